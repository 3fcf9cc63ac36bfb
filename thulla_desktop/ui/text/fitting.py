"""Makes a text fit a box: it is wrapped, then shrunk, then cut short. Lengths are in pixels."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from thulla_desktop.ui.text.fonts import Weight
from thulla_desktop.ui.text.line import line_width, nastaliq_reach
from thulla_desktop.ui.text.style import NASTALIQ_LINE_SPACING, SMALLEST_TEXT, USUAL_LINE_SPACING
from thulla_desktop.ui.text.wrapping import ellipsized, wrap

_ONE_NASTALIQ_LINE = 1.55
"""The least height for a line with no other above or below it, for each pixel of size."""
_NASTALIQ_DROP = 0.08
"""Nastaliq rises much further than it falls, so it looks centred when it is this much lower."""
_MOST_NASTALIQ_DROP = 0.26
"""For a tall word. Any more would take it out of line with its neighbours."""


class Fitted(NamedTuple):
    size: int
    lines: tuple[str, ...]
    is_whole: bool = True
    nastaliq: bool = False
    drop: int = 0
    """How far below the middle of the box the lines belong."""

    @property
    def line_height(self) -> float:
        return self.size * (NASTALIQ_LINE_SPACING if self.nastaliq else USUAL_LINE_SPACING)


@lru_cache(maxsize=512)
def fitted(text: str, room: tuple[int, int], size: int, smallest: int, weight: Weight) -> Fitted:
    """The text at the largest size that fits, or else cut short."""
    width, height = room
    for tried in _sizes(size, smallest):
        lines = wrap(text, width, tried, weight)
        rows = max(1, int((height + 1) / (tried * USUAL_LINE_SPACING)))
        if len(lines) <= rows and all(line_width(line, tried, weight) <= width for line in lines):
            return Fitted(tried, lines)
    kept = filter(None, [*lines[: rows - 1], " ".join(lines[rows - 1 :])])
    return Fitted(tried, tuple(ellipsized(line, width, tried, weight) for line in kept), False)


@lru_cache(maxsize=512)
def fitted_in_nastaliq(
    text: str, room: tuple[int, int], size: int, smallest: int, weight: Weight
) -> Fitted | None:
    """None if it cannot fit whole."""
    width, height = room
    for tried in _sizes(size, smallest):
        if height + 1 < tried * _ONE_NASTALIQ_LINE:
            continue
        rows = max(1, int((height + 1) / (tried * NASTALIQ_LINE_SPACING)))
        if len(text) < width and line_width(text, tried, weight, True) > rows * (width + tried):
            continue  # It cannot fit, however it is wrapped.
        lines = wrap(text, width, tried, weight, True)
        if len(lines) <= rows and all(
            line_width(line, tried, weight, True) <= width for line in lines
        ):
            drop = 0 if text.isascii() else _drop(lines, height, tried, weight)
            return Fitted(tried, lines, nastaliq=True, drop=drop)
    return None


def _sizes(size: int, smallest: int) -> Iterator[int]:
    yield from range(size, smallest, -max(1, smallest // SMALLEST_TEXT))
    yield min(size, smallest)


def _drop(lines: tuple[str, ...], height: int, size: int, weight: Weight) -> int:
    """A tall word is lowered until it is inside the box or, at most, until the ink is centred."""
    room = (height - (len(lines) - 1) * size * NASTALIQ_LINE_SPACING) / 2
    over = nastaliq_reach(lines[0], size, weight)[0] - room
    under = nastaliq_reach(lines[-1], size, weight)[1] - room
    wanted = min(over, (over - under) / 2, size * _MOST_NASTALIQ_DROP)
    return round(max(size * _NASTALIQ_DROP, wanted))
