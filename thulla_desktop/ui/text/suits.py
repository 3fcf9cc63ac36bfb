"""Suit symbols that stand among letters."""

from functools import lru_cache

import pygame

from thulla_desktop.rules.cards import Suit
from thulla_desktop.ui.art import suit_symbol
from thulla_desktop.ui.theme import Colour

SUITS = {"♠": Suit.SPADES, "♥": Suit.HEARTS, "♦": Suit.DIAMONDS, "♣": Suit.CLUBS}
LIGHT_RED = (255, 128, 128)
DEEP_RED = (176, 16, 40)


def suit_width(size: int) -> int:
    return _side(size) + 2 * _margin(size)


def draw_suit(
    line: pygame.Surface, symbol: str, x: int, baseline: int, size: int, colour: Colour
) -> None:
    if symbol in "♥♦":
        colour = LIGHT_RED if pygame.Color(colour).grayscale().r >= 110 else DEEP_RED
    picture = _picture(symbol, _side(size), colour)
    line.blit(picture, (x + _margin(size), baseline - picture.height))


def _side(size: int) -> int:
    return max(1, round(size * 0.68))


def _margin(size: int) -> int:
    return max(1, round(size * 0.04))


@lru_cache(maxsize=64)
def _picture(symbol: str, side: int, colour: Colour) -> pygame.Surface:
    return suit_symbol(SUITS[symbol], side, colour)
