"""What the school's menus are made of: large pictured buttons, and a banner."""

from collections.abc import Iterator

from pygame import FRect

from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.theme import Theme
from thulla_desktop.ui.widgets import Button, Description, Label, Ornament, Widget, paint_panel
from thulla_desktop.ui.widgets.fan import paint_fan
from thulla_desktop.wording.phrases import with_commas

_LEAST_PICTURED = 150


class Entry(Button):
    ring_radius = 16

    def __init__(
        self, command: Button, box: FRect, cards: str, text: str, standing: str, done: bool = False
    ) -> None:
        super().__init__(command.key, command.label, command.action, detail=text)
        self.box = box
        self.standing = standing
        self._cards, self._done = cards, done

    def describe(self) -> Description:
        return (
            super()
            .describe()
            ._replace(value=with_commas(filter(None, [self.standing, self.detail])))
        )

    def draw(self, canvas: Canvas) -> None:
        theme, box = canvas.theme, self.box
        canvas.box(box, theme.panel if self.pointer is None else theme.control, 16)
        stack = Stack(box.inflate(-24, -14))
        if box.height > _LEAST_PICTURED:
            picture = stack.take(stack.rest.height - 84)
            paint_fan(self._cards, canvas, picture.inflate(0, 6).move(0, -3))
        canvas.text(self.label, stack.take(26), Style(19, theme.gold, True, Align.CENTRE))
        canvas.text(self.detail, stack.take(stack.rest.height - 19), Style(15, align=Align.CENTRE))
        colour = theme.good if self._done else theme.quiet
        canvas.text(self.standing, stack.rest, Style(13, colour, True, Align.CENTRE))
        if self._done:
            canvas.star((box.right - 18, box.bottom - 18), 22)


def entry_boxes(box: FRect) -> list[FRect]:
    """Room for six."""
    return [cell for row in rows(box, 2, 12) for cell in columns(row, 3, 12)]


def banner(box: FRect, title: str, text: str, command: Button, theme: Theme) -> Iterator[Widget]:
    words, side = columns(box.inflate(-44, -20), (box.width - 240, 180), 16)
    heading, below = rows(words, (30, 38))
    yield Ornament(paint_panel).at(box)
    yield Label(title, Style(21, theme.gold, bold=True)).at(heading)
    yield Label(text, Style(16)).at(below)
    yield command.at(box_at(side.center, side.width, 44))
