"""Suit symbols that stand among letters."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from thulla_desktop.rules.cards import Suit
from thulla_desktop.ui.art import suit_ink, suit_symbol
from thulla_desktop.ui.theme import Colour, Deck
from thulla_desktop.wording.phrases import SUIT_SIGNS

_LIGHT_RED = (255, 144, 144)
_LIGHT_INKS = {Suit.HEARTS: _LIGHT_RED, Suit.DIAMONDS: _LIGHT_RED}
_FOUR_LIGHT_INKS = _LIGHT_INKS | {Suit.DIAMONDS: (128, 192, 255), Suit.CLUBS: (112, 224, 128)}
_DARKEST_LIGHT_TEXT = 110

_picture = lru_cache(maxsize=64)(suit_symbol)


@dataclass(frozen=True, slots=True)
class SuitRun:
    suit: Suit
    size: int
    overhang = (0, 0)

    @property
    def width(self) -> int:
        return self._side + 2 * self._margin

    def advance(self, characters: int) -> int:
        return self.width if characters else 0

    def draw(self, line: pygame.Surface, x: int, baseline: int, colour: Colour) -> None:
        picture = _picture(self.suit, self._side, colour)
        line.blit(picture, (x + self._margin, baseline - self._side))

    @property
    def _side(self) -> int:
        return max(1, round(self.size * 0.68))

    @property
    def _margin(self) -> int:
        return max(1, round(self.size * 0.04))


def symbol_colour(suit: Suit, text_colour: Colour, four_colour: bool) -> Colour:
    """Black suits take the colour of the text. The others are light where the text is."""
    light_inks = _FOUR_LIGHT_INKS if four_colour else _LIGHT_INKS
    if suit not in light_inks:
        return text_colour
    if pygame.Color(text_colour).grayscale().r >= _DARKEST_LIGHT_TEXT:
        return light_inks[suit]
    return suit_ink(suit, Deck(four_colour=four_colour))


def completes_card(text: str, index: int) -> bool:
    """Whether `text[index]` is the suit of a card such as Q♥."""
    return (
        0 < index < len(text) and text[index] in SUIT_SIGNS and text[index - 1] in "234567890JQKA"
    )
