"""A panel over the bottom hand, for what the table must stop to say. It never covers the trick."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from thulla_desktop.ui.drawing.boxes import box_at, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.widgets import Button, Label, Ornament, Widget, button_row

_WIDE = 780
"""In a narrower tray, the words take all the height that there is."""


class Tray(NamedTuple):
    title: str
    text: str
    commands: Sequence[Button]
    """The first is the natural next step."""

    def widgets(self, hand: FRect, canvas: Canvas) -> Iterator[Widget]:
        box = box_at(hand.center, min(hand.width, 860), hand.height - 2)
        yield Ornament(partial(paint_gilt_panel, rounding=18)).at(box)
        height = 122 if box.width >= _WIDE else box.height - 16
        inside = box_at((box.centerx, box.centery - 2), box.width - 40, height)
        title, text, buttons = rows(inside, (26, height - 80, 36), 6)
        yield Label(self.title, Style(19, canvas.theme.gold, bold=True, align=Align.CENTRE)).at(
            title
        )
        yield Label(self.text, Style(16, align=Align.CENTRE)).at(text)
        yield from button_row(self.commands).lay_out(canvas, buttons)


def paint_gilt_panel(canvas: Canvas, box: FRect, rounding: float = 16) -> None:
    canvas.box(box, canvas.theme.panel, rounding)
    canvas.box(box, canvas.theme.gold, rounding, line=1.5)
