"""Measures and draws one line."""

from functools import lru_cache

import pygame

from thulla_desktop.ui.fonts import Weight, font
from thulla_desktop.ui.theme import Colour


@lru_cache(maxsize=2048)
def line_width(text: str, size: int, weight: Weight) -> int:
    return font(size, weight).size(text)[0]


def caret_offset(text: str, index: int, size: int, weight: Weight) -> int:
    """How far from the line's left edge a caret before `text[index]` stands."""
    return line_width(text[:index], size, weight)


@lru_cache(maxsize=256)
def render_line(text: str, size: int, weight: Weight, colour: Colour) -> pygame.Surface:
    """The line, on a surface whose middle is the middle of a capital letter."""
    face = font(size, weight)
    glyphs = face.render(text, True, colour)
    middle = face.get_ascent() - round(size * 0.32)
    half = max(middle, glyphs.height - middle)
    line = pygame.Surface((glyphs.width, 2 * half), pygame.SRCALPHA)
    line.blit(glyphs, (0, half - middle))
    return line
