"""The style of a text, and how it is made to fit a box."""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from thulla_desktop.ui.text import ellipsized, line_width, wrap
from thulla_desktop.ui.text.fonts import Weight
from thulla_desktop.ui.theme import Colour

LINE_SPACING = 1.25
SMALLEST_TEXT = 11
MOST_SHRINKING = 0.72


class Align(Enum):
    START = 0.0
    CENTRE = 0.5
    END = 1.0


@dataclass(frozen=True, slots=True)
class Style:
    size: float = 16
    colour: Colour | None = None
    """None for the theme's text colour."""
    bold: bool = False
    align: Align = Align.START

    @property
    def weight(self) -> Weight:
        return Weight.BOLD if self.bold else Weight.REGULAR


def breadth(text: str) -> float:
    """How wide the text is, in average Latin letters, for sharing out a row between labels."""
    return line_width(text, 30, Weight.BOLD) / 14


class Fitted(NamedTuple):
    size: int
    lines: tuple[str, ...]
    is_whole: bool


@lru_cache(maxsize=512)
def fitted(text: str, room: tuple[int, int], size: int, smallest: int, weight: Weight) -> Fitted:
    """The text at the largest size that fits, or else cut short. All lengths are in pixels."""
    width, height = room
    while True:
        lines = wrap(text, width, size, weight)
        rows = max(1, int((height + 1) / (size * LINE_SPACING)))
        if len(lines) <= rows and all(line_width(line, size, weight) <= width for line in lines):
            return Fitted(size, lines, is_whole=True)
        if size <= smallest:
            break
        size = max(smallest, size - max(1, smallest // SMALLEST_TEXT))
    kept = filter(None, [*lines[: rows - 1], " ".join(lines[rows - 1 :])])
    return Fitted(size, tuple(ellipsized(line, width, size, weight) for line in kept), False)
