"""The named styles of text, the height of a line, and how a text is made to fit a box."""

from __future__ import annotations

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from thulla_desktop.ui.text import ellipsized, line_width, wrap
from thulla_desktop.ui.text.fonts import Weight
from thulla_desktop.ui.theme import Colour, Role
from thulla_desktop.wording.i18n import current_language

USUAL_LINE_SPACING = 1.25
LINE_SPACINGS: dict[str, float] = {}
"""By language code, for a script that needs taller lines than usual. All layout follows it."""
SMALLEST_TEXT = 11
MOST_SHRINKING = 0.72


def line_spacing() -> float:
    """The height of a line in the current language, for each unit of the text's size."""
    return LINE_SPACINGS.get(current_language().code, USUAL_LINE_SPACING)


class Align(Enum):
    START = 0.0
    CENTRE = 0.5
    END = 1.0


class Style(NamedTuple):
    size: float = 16
    colour: Colour | Role | None = None
    """None for the theme's text colour."""
    bold: bool = False
    align: Align = Align.START

    @property
    def weight(self) -> Weight:
        return Weight.BOLD if self.bold else Weight.REGULAR

    @property
    def line_height(self) -> float:
        return self.size * line_spacing()

    @property
    def centred(self) -> Style:
        return self._replace(align=Align.CENTRE)

    @property
    def at_end(self) -> Style:
        return self._replace(align=Align.END)

    @property
    def strong(self) -> Style:
        return self._replace(bold=True)

    def coloured(self, colour: Colour | Role | None) -> Style:
        return self._replace(colour=colour)


LOGO = Style(92, Role.GOLD, bold=True, align=Align.CENTRE)
HEADLINE = Style(34, Role.GOLD, bold=True, align=Align.CENTRE)
FIGURE = Style(28, Role.GOLD, bold=True, align=Align.CENTRE)
TITLE = Style(24, Role.GOLD, bold=True)
PROMPT = Style(22, bold=True, align=Align.CENTRE)
HEADING = Style(19, Role.GOLD, bold=True)
LARGE = Style(18)
ITEM = Style(17, bold=True)
PLAIN = Style(17)
BODY = Style(16)
SMALL = Style(15)
REMARK = Style(14, Role.QUIET)
CAPTION = Style(13, Role.QUIET)


def breadth(text: str) -> float:
    """How wide the text is, in average Latin letters, for sharing out a row between labels."""
    return line_width(text, 30, Weight.BOLD) / 14


def natural_width(text: str, style: Style) -> float:
    """A width that holds the text on one line, at any scale."""
    return line_width(text, 30, style.weight) * style.size / 29 + 4


class Fitted(NamedTuple):
    size: int
    lines: tuple[str, ...]
    is_whole: bool


@lru_cache(maxsize=512)
def fitted(
    text: str, room: tuple[int, int], size: int, smallest: int, weight: Weight, spacing: float
) -> Fitted:
    """The text at the largest size that fits, or else cut short. All lengths are in pixels."""
    width, height = room
    while True:
        lines = wrap(text, width, size, weight)
        rows = max(1, int((height + 1) / (size * spacing)))
        if len(lines) <= rows and all(line_width(line, size, weight) <= width for line in lines):
            return Fitted(size, lines, is_whole=True)
        if size <= smallest:
            break
        size = max(smallest, size - max(1, smallest // SMALLEST_TEXT))
    kept = filter(None, [*lines[: rows - 1], " ".join(lines[rows - 1 :])])
    return Fitted(size, tuple(ellipsized(line, width, size, weight) for line in kept), False)
