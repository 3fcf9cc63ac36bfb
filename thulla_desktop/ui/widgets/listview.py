"""A list of any length, which builds only the rows that are in sight."""

from collections.abc import Callable, Iterable, Iterator
from typing import Self

from pygame import FRect

from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.inputs import Action, Input, Key
from thulla_desktop.ui.widgets.base import Heights, Node, Widget
from thulla_desktop.ui.widgets.group import WidgetGroup
from thulla_desktop.ui.widgets.scrolling import ARROWS, PAGING, Scroller

Rows = Callable[[int, int], Iterable[Node]]
"""Builds so many rows, from a first index."""


def row_key(index: int) -> str:
    """The key of a row that takes the focus."""
    return f"row{index}"


class ListView(Scroller):
    """It scrolls by whole rows. The arrows walk along it; Page Up, Page Down, Home and End jump."""

    def __init__(self, widgets: WidgetGroup, changed: Callable[[], None]) -> None:
        super().__init__(widgets, changed)
        self._count = self._current = 0
        self._fitting, self._pitch = 1, 1.0
        self._wanted: int | None = None
        self._is_scrolling = False

    def showing(self, count: int, rows: Rows, row_height: float, gap: float = 0) -> Self:
        self._count, self._rows, self._row_height, self._gap = count, rows, row_height, gap
        self._measured = None
        return self

    def go_to(self, index: int | None = None) -> None:
        """List the rows afresh, with the focus on this one or where it was."""
        self._wanted = self._current if index is None else index
        self._changed()
        self._wanted = None

    def measure(self, canvas: Canvas, width: float) -> Heights:
        return Heights(2 * self._row_height + self._gap, 2 * self._row_height + self._gap)

    def place(self, canvas: Canvas, box: FRect) -> Iterator[Widget]:
        focused, gap = self._focused_row(), self._gap
        current = next(each for each in (self._wanted, focused, self._current) if each is not None)
        current, top = min(current, self._count - 1), self._offset / self._pitch
        self._fitting = fitting = max(1, int((box.height + gap) / (self._row_height + gap)))
        self._pitch = pitch = (box.height + gap) / fitting
        if not self._is_scrolling:
            top = min(current, max(top, current - fitting + 1))
        self._offset = top * pitch
        self._set_extent(box, box.height + (self._count - fitting) * pitch)
        first = round(self._offset / pitch)
        self._current = max(first, min(current, first + fitting - 1))
        widgets = [
            widget
            for slot, row in enumerate(self._rows(first, fitting))
            for widget in row.lay_out(
                canvas, FRect(box.left, box.top + slot * pitch, box.width, pitch - gap)
            )
        ]
        key = row_key(self._current)
        if (self._wanted, focused) != (None, None) and any(each.key == key for each in widgets):
            self._widgets.focus_key = key
        return self._shown(canvas, box, widgets)

    def handle(self, event: Input) -> bool:
        if not isinstance(event, Key) or event.by_wheel:
            return super().handle(event)
        action, focused = event.action, self._focused_row()
        current = self._current if focused is None else focused
        if action in ARROWS and focused is not None:
            target = focused + ARROWS[action]
            if not 0 <= target < self._count:
                return False
        elif action in PAGING and self._overflow:
            target = current + PAGING[action] * self._fitting
            self._offset += PAGING[action] * self._fitting * self._pitch
        elif action in (Action.FIRST, Action.LAST) and not self._widgets.is_typing:
            target = 0 if action is Action.FIRST else self._count - 1
        else:
            return super().handle(event)
        self.go_to(target)
        return True

    def _scroll_to(self, offset: float) -> bool:
        """While the list is scrolled the focus follows it. At other times it follows the focus."""
        self._is_scrolling = True
        moved = super()._scroll_to(offset)
        self._is_scrolling = False
        return moved

    def _focused_row(self) -> int | None:
        number = (self._widgets.focus_key or "").removeprefix("row")
        return int(number) if number.isdecimal() else None
