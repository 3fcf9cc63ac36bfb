"""Measures and draws one line."""

from functools import lru_cache

import pygame

from thulla_desktop.ui.fonts import Weight, font
from thulla_desktop.ui.text.layout import lay_out
from thulla_desktop.ui.text.runs import CAPITAL_HEIGHT
from thulla_desktop.ui.theme import Colour


@lru_cache(maxsize=2048)
def line_width(text: str, size: int, weight: Weight) -> int:
    return lay_out(text, size, weight).width


def caret_offset(text: str, index: int, size: int, weight: Weight) -> int:
    """How far from the line's left edge a caret before `text[index]` stands.

    Where the direction changes, it stands by the character that follows.
    """
    in_reading_order = sorted(lay_out(text, size, weight).spans, key=lambda item: item[1].start)
    if not in_reading_order:
        return 0
    x, span = next((item for item in in_reading_order if index < item[1].end), in_reading_order[-1])
    advance = span.run.advance(max(0, min(index, span.end) - span.start))
    return x + (span.run.width - advance if span.right_to_left else advance)


@lru_cache(maxsize=256)
def render_line(text: str, size: int, weight: Weight, colour: Colour) -> pygame.Surface:
    """The line, on a surface whose middle is the middle of a capital letter.

    Its height depends on the size alone.
    """
    face = font(size, weight)
    half_capital = round(size * CAPITAL_HEIGHT / 2)
    middle = face.get_ascent() - half_capital
    half = max(middle, face.get_height() - middle)
    layout = lay_out(text, size, weight)
    line = pygame.Surface((layout.width, 2 * half), pygame.SRCALPHA)
    for x, span in layout.spans:
        span.run.draw(line, x, half + half_capital, colour)
    return line
