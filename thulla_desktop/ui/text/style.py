"""The named styles of text, and the height of a line."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from thulla_desktop.ui.text import line_width
from thulla_desktop.ui.text.fonts import Weight
from thulla_desktop.ui.text.installed import nastaliq_file
from thulla_desktop.ui.theme import Colour, Role
from thulla_desktop.wording.i18n import current_language

USUAL_LINE_SPACING = 1.25
NASTALIQ_LINE_SPACING = 1.85
SMALLEST_NASTALIQ = 14
SMALLEST_TEXT = 11
MOST_SHRINKING = 0.72


def prefers_nastaliq(size: float) -> bool:
    """Whether text of this size is set in Nastaliq where it has room. Only Urdu seeks the font."""
    is_wanted = size >= SMALLEST_NASTALIQ and current_language().code == "ur"
    return is_wanted and nastaliq_file(Weight.REGULAR) is not None


def line_spacing(size: float = SMALLEST_NASTALIQ) -> float:
    """The height of a line in the current language, for each unit of size. Layout follows it."""
    return NASTALIQ_LINE_SPACING if prefers_nastaliq(size) else USUAL_LINE_SPACING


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
        return self.size * line_spacing(self.size)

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
    scripts = {False, prefers_nastaliq(style.size)}
    return max(line_width(text, 30, style.weight, each) for each in scripts) * style.size / 29 + 4
