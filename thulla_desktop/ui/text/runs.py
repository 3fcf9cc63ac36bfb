"""The runs that a line is made of: Latin letters, suit symbols and boxes for missing glyphs."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Protocol

import pygame

from thulla_desktop.rules.cards import Suit
from thulla_desktop.ui.art import suit_ink, suit_symbol
from thulla_desktop.ui.text.fonts import Weight, font
from thulla_desktop.ui.theme import Colour, Deck
from thulla_desktop.wording.characters import visible
from thulla_desktop.wording.phrases import SUIT_SIGNS

CAPITAL_HEIGHT = 0.64


_LIGHT_RED = (255, 144, 144)
_LIGHT_INKS = {Suit.HEARTS: _LIGHT_RED, Suit.DIAMONDS: _LIGHT_RED}
_FOUR_LIGHT_INKS = _LIGHT_INKS | {Suit.DIAMONDS: (128, 192, 255), Suit.CLUBS: (112, 224, 128)}
_DARKEST_LIGHT_TEXT = 110

_suit_picture = lru_cache(maxsize=64)(suit_symbol)


_SUIT_OR_LETTERS = re.compile("[♠♥♦♣]|[^♠♥♦♣]+")


class Run(Protocol):
    """A stretch of a line in one font and direction."""

    @property
    def width(self) -> int: ...

    @property
    def overhang(self) -> tuple[int, int]:
        """How far ink reaches beyond the left and right edges."""

    @property
    def reach(self) -> tuple[int, int]:
        """How far ink goes above the baseline and below it, or zeros if it is never far."""

    def advance(self, characters: int) -> int:
        """The width of the first so many characters."""

    def draw(self, line: pygame.Surface, x: int, baseline: int, colour: Colour) -> None: ...


@dataclass(frozen=True, slots=True)
class LatinRun:
    text: str
    size: int
    weight: Weight
    overhang = reach = (0, 0)

    @property
    def width(self) -> int:
        return self.advance(len(self.text))

    def advance(self, characters: int) -> int:
        return font(self.size, self.weight).size(visible(self.text[:characters]))[0]

    def draw(self, line: pygame.Surface, x: int, baseline: int, colour: Colour) -> None:
        if self.width:
            face = font(self.size, self.weight)
            letters = face.render(visible(self.text), True, colour)
            line.blit(letters, (x, baseline - face.get_ascent()))


@dataclass(frozen=True, slots=True)
class Placeholder:
    """A box, for a cluster that no font has."""

    size: int
    overhang = reach = (0, 0)

    @property
    def width(self) -> int:
        return max(1, round(self.size * 0.6))

    def advance(self, characters: int) -> int:
        return self.width if characters else 0

    def draw(self, line: pygame.Surface, x: int, baseline: int, colour: Colour) -> None:
        stroke = max(1, round(self.size / 16))
        height = round(self.size * CAPITAL_HEIGHT)
        box = (x + stroke, baseline - height, self.width - 2 * stroke, height)
        pygame.draw.rect(line, colour, box, stroke)


@dataclass(frozen=True, slots=True)
class SuitRun:
    """A suit symbol among letters, drawn as on the cards."""

    suit: Suit
    size: int
    overhang = reach = (0, 0)

    @property
    def width(self) -> int:
        return self._side + 2 * self._margin

    def advance(self, characters: int) -> int:
        return self.width if characters else 0

    def draw(self, line: pygame.Surface, x: int, baseline: int, colour: Colour) -> None:
        picture = _suit_picture(self.suit, self._side, colour)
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


class Span(NamedTuple):
    """A run, with the slice of the text that it shows and its bidirectional embedding level."""

    start: int
    end: int
    level: int
    run: Run

    @property
    def right_to_left(self) -> bool:
        return self.level % 2 == 1


def plain_spans(text: str, size: int, weight: Weight) -> list[Span]:
    """Split text that has only Latin letters and suit symbols."""
    spans = []
    for match in _SUIT_OR_LETTERS.finditer(text):
        part = match[0]
        run = (
            SuitRun(SUIT_SIGNS[part], size) if part in SUIT_SIGNS else LatinRun(part, size, weight)
        )
        spans.append(Span(match.start(), match.end(), 0, run))
    return spans
