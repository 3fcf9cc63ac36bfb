"""Measures and draws one line."""

import re
from functools import lru_cache

import pygame

from thulla_desktop.ui.fonts import Weight, font
from thulla_desktop.ui.text.suits import SUITS, draw_suit, suit_width
from thulla_desktop.ui.theme import Colour


@lru_cache(maxsize=2048)
def line_width(text: str, size: int, weight: Weight) -> int:
    face = font(size, weight)
    return sum(suit_width(size) if run in SUITS else face.size(run)[0] for run in _runs(text))


def _runs(text: str) -> list[str]:
    return re.findall("[♠♥♦♣]|[^♠♥♦♣\0\u2066-\u2069]+", text)


def caret_offset(text: str, index: int, size: int, weight: Weight) -> int:
    """How far from the line's left edge a caret before `text[index]` stands."""
    return line_width(text[:index], size, weight)


@lru_cache(maxsize=256)
def render_line(text: str, size: int, weight: Weight, colour: Colour) -> pygame.Surface:
    """The line, on a surface whose middle is the middle of a capital letter."""
    face = font(size, weight)
    middle = face.get_ascent() - round(size * 0.32)
    half = max(middle, face.get_height() - middle)
    line = pygame.Surface((line_width(text, size, weight), 2 * half), pygame.SRCALPHA)
    x = 0
    for run in _runs(text):
        if run in SUITS:
            draw_suit(line, run, x, half - middle + face.get_ascent(), size, colour)
        else:
            line.blit(face.render(run, True, colour), (x, half - middle))
        x += line_width(run, size, weight)
    return line
