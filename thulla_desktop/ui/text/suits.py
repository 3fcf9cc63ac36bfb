"""Suit symbols that stand among letters."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from thulla_desktop.rules.cards import Suit
from thulla_desktop.ui.art import suit_symbol
from thulla_desktop.ui.theme import Colour

SUITS = {"♠": Suit.SPADES, "♥": Suit.HEARTS, "♦": Suit.DIAMONDS, "♣": Suit.CLUBS}
LIGHT_RED = (255, 128, 128)
DEEP_RED = (176, 16, 40)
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
        if self.suit in (Suit.HEARTS, Suit.DIAMONDS):
            is_light = pygame.Color(colour).grayscale().r >= _DARKEST_LIGHT_TEXT
            colour = LIGHT_RED if is_light else DEEP_RED
        picture = _picture(self.suit, self._side, colour)
        line.blit(picture, (x + self._margin, baseline - self._side))

    @property
    def _side(self) -> int:
        return max(1, round(self.size * 0.68))

    @property
    def _margin(self) -> int:
        return max(1, round(self.size * 0.04))


def completes_card(text: str, index: int) -> bool:
    """Whether `text[index]` is the suit of a card such as Q♥."""
    return 0 < index < len(text) and text[index] in SUITS and text[index - 1] in "234567890JQKA"
