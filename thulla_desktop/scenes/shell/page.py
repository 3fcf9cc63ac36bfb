"""A whole screen, and the bar along its top."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pygame import FRect

from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.drawing.boxes import within
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.platform.scaling import SMALLEST_AREA
from thulla_desktop.ui.text.style import HEADING, SMALL, TITLE, prefers_nastaliq
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    WIDE,
    Button,
    Node,
    Ornament,
    Title,
    Widget,
    button_row,
)
from thulla_desktop.ui.widgets.listview import ListView
from thulla_desktop.wording.i18n import _

_BORDER_HEIGHT = 10
_FOOT_HEIGHT = 44
_LARGEST_PAGE = (960, 660)
_BAR_HEIGHT = 44
"""Enough for a subtitle of two usual lines, or of one in Nastaliq."""


def below_the_bar(area: FRect) -> FRect:
    top = _BAR_HEIGHT + _BORDER_HEIGHT
    return FRect(0, top, area.width, area.height - top)


def top_bar(canvas: Canvas, title: str, detail: str, buttons: Sequence[Button]) -> Iterator[Widget]:
    """The title and a quieter detail, with small buttons at the far end. The detail comes last."""
    area, height = canvas.area, _BAR_HEIGHT
    yield Ornament(_paint_bar).at(FRect(0, 0, area.width, height + _BORDER_HEIGHT))
    padding = 20 if area.width < SMALLEST_AREA[0] else 26
    widths = [canvas.text_width(each.label, SMALL.strong) + padding for each in buttons]
    left = end = area.width - 4 - sum(width + GAP for width in widths)
    for button, width in zip(buttons, widths, strict=True):
        yield button.at(FRect(left, height / 2 - 15, width, 30))
        left += width + GAP
    style = HEADING if prefers_nastaliq(TITLE.size) else TITLE  # Or it would leave the window.
    start = min(end, canvas.text_width(title, style) + 34)
    yield Title(title, style).at(FRect(18, 0, start - 28, height))
    room, parts = FRect(start, 0, end - start - 10, height), detail.split(" · ")
    if len(parts) > 1 and canvas.text_width(detail, SMALL) > room.width:
        half = len(parts) // 2
        detail = "\n".join(" · ".join(line) for line in (parts[:half], parts[half:]))
    yield Title(detail, SMALL.coloured(Role.QUIET)).at(room)


def _paint_bar(canvas: Canvas, box: FRect) -> None:
    canvas.fill(box, canvas.theme.panel)
    canvas.embroidery(FRect(0, box.bottom - _BORDER_HEIGHT, box.width, _BORDER_HEIGHT))


class Page(Scene):
    """A whole screen: a title, a body that scrolls if it must, and a row of buttons at the foot."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.navigator)
        self.shell = shell
        self.list = ListView(self.widgets, self.refresh)
        """For a body that shows a long list."""

    @property
    def is_short(self) -> bool:
        """Whether large text has left the page less height than the smallest window usually has."""
        return self.area.height < SMALLEST_AREA[1]

    @property
    def body_height(self) -> float:
        """About how much the body has without scrolling."""
        return self._room.height - _FOOT_HEIGHT - WIDE

    @property
    def _room(self) -> FRect:
        return within(below_the_bar(self.area).inflate(-32, -26), _LARGEST_PAGE)

    def title(self) -> str:
        raise NotImplementedError

    def subtitle(self) -> str:
        return ""

    def body(self) -> Node:
        raise NotImplementedError

    def buttons(self) -> Sequence[Button]:
        return [self.back_button()]

    def bar_buttons(self) -> Sequence[Button]:
        return []

    def back_button(self) -> Button:
        return Button("back", _("Back"), self.back)

    def build(self) -> Iterator[Widget]:
        canvas, buttons = self.shell.canvas, button_row(self.buttons())
        body = self._room
        foot = FRect(body.topleft, (body.width, buttons.heights(canvas, body.width).usual))
        foot.bottom = body.bottom
        body.height -= foot.height + WIDE
        yield from top_bar(canvas, self.title(), self.subtitle(), self.bar_buttons())
        yield from self.scroller.around(self.body()).lay_out(canvas, body)
        yield from buttons.lay_out(canvas, foot)
