"""Lays out, measures and draws one line. With `nastaliq`, Urdu is in that style and not Naskh."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

import pygame

from thulla_desktop.ui.text.fonts import Weight
from thulla_desktop.ui.text.runs import CAPITAL_HEIGHT, Span, SuitRun, plain_spans, symbol_colour
from thulla_desktop.ui.theme import Colour
from thulla_desktop.wording.characters import is_plain

_SMALL_TEXT = 22
_HALF_HEIGHT = 0.96
"""How far Urdu's stacked marks go above or below the middle, for each pixel of size."""


class Layout(NamedTuple):
    spans: tuple[tuple[int, Span], ...]
    """From left to right, each with the x of its left edge."""
    width: int


@lru_cache(maxsize=128)
def lay_out(text: str, size: int, weight: Weight, nastaliq: bool = False) -> Layout:
    if is_plain(text):
        spans = plain_spans(text, size, weight)
    else:
        # Imported late, so that a game in Latin letters never loads the shaping libraries.
        from thulla_desktop.ui.text.mixed import mixed_spans

        spans = mixed_spans(text, size, weight, nastaliq)
    if not spans:
        return Layout((), 0)
    placed = []
    x = spans[0].run.overhang[0]
    for span in spans:
        placed.append((x, span))
        x += span.run.width
    return Layout(tuple(placed), x + spans[-1].run.overhang[1])


def _oversampling(size: int) -> int:
    """Glyphs land on whole pixels, which in small text runs "rn" together unless drawn larger."""
    return 3 if size < _SMALL_TEXT else 1


@lru_cache(maxsize=2048)
def line_width(text: str, size: int, weight: Weight, nastaliq: bool = False) -> int:
    times = _oversampling(size)
    return -(-lay_out(text, size * times, weight, nastaliq).width // times)


@lru_cache(maxsize=512)
def nastaliq_reach(text: str, size: int, weight: Weight) -> tuple[int, int]:
    """How far the ink goes above the line's middle, and below it. Each word has its own height."""
    times, half_capital = _oversampling(size), round(size * CAPITAL_HEIGHT / 2)
    reaches = [span.run.reach for _x, span in lay_out(text, size * times, weight, True).spans]
    above, below = (ceil(max(each) / times) for each in zip((0, 0), *reaches, strict=True))
    return max(half_capital, above - half_capital), below + half_capital


def caret_offset(text: str, index: int, size: int, weight: Weight) -> int:
    """How far from the line's left edge a caret before `text[index]` stands.

    Where the direction changes, it stands by the character that follows.
    """
    times = _oversampling(size)
    spans = lay_out(text, size * times, weight).spans
    in_reading_order = sorted(spans, key=lambda item: item[1].start)
    if not in_reading_order:
        return 0
    x, span = next((item for item in in_reading_order if index < item[1].end), in_reading_order[-1])
    advance = span.run.advance(max(0, min(index, span.end) - span.start))
    return -(-(x + (span.run.width - advance if span.right_to_left else advance)) // times)


@lru_cache(maxsize=256)
def render_line(
    text: str,
    size: int,
    weight: Weight,
    colour: Colour,
    four_colour: bool = False,
    nastaliq: bool = False,
) -> pygame.Surface:
    """The line, on a surface whose middle is the middle of a capital letter.

    Its height depends on the size alone, unless Nastaliq needs more.
    """
    half, half_capital = ceil(size * _HALF_HEIGHT), round(size * CAPITAL_HEIGHT / 2)
    if nastaliq:
        half = max(half, max(nastaliq_reach(text, size, weight)) + 1)
    width, times = line_width(text, size, weight, nastaliq), _oversampling(size)
    line = pygame.Surface((width * times, 2 * half * times), pygame.SRCALPHA)
    line.fill((*colour, 0))
    for x, span in lay_out(text, size * times, weight, nastaliq).spans:
        run = span.run
        ink = symbol_colour(run.suit, colour, four_colour) if isinstance(run, SuitRun) else colour
        run.draw(line, x, (half + half_capital) * times, ink)
    return line if times == 1 else pygame.transform.smoothscale(line, (width, 2 * half))
