"""A part of a scene that scrolls when it is taller than its room."""

from collections.abc import Callable, Iterable, Iterator
from typing import Self

from pygame import FRect, Vector2

from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.inputs import Action, Input, Interrupted, Key, Moved, Press, Release
from thulla_desktop.ui.widgets.base import Heights, Node, Widget
from thulla_desktop.ui.widgets.group import WidgetGroup

ARROWS = {Action.UP: -1, Action.DOWN: 1}
PAGING = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}
_STEP = 90
_DRAG_SLOP = 14
_RING_ROOM = 6
_SIDE_ROOM = 16
_BAR_WIDTH = 7
_SHORTEST_THUMB = 28


class Scroller(Widget):
    """Moved by the wheel, by a finger, by its bar, by keys, and to keep the focus in sight.

    Unlike other widgets it lasts from one build to the next. What it draws is its bar.
    """

    takes_focus = False

    def __init__(self, widgets: WidgetGroup, changed: Callable[[], None]) -> None:
        super().__init__("", "")
        self._widgets = widgets
        self._changed = changed
        self._content = Node()
        self._offset = self._overflow = 0.0
        self._viewport = FRect()
        self._inside: list[Widget] = []
        self._grip: tuple[Vector2, float] | None = None
        self._is_dragging = False
        self.grow = 1

    def around(self, content: Node) -> Self:
        self._content, self._measured = content, None
        return self

    def measure(self, canvas: Canvas, width: float) -> Heights:
        return Heights(0, self._content.heights(canvas, width).usual)

    def place(self, canvas: Canvas, box: FRect) -> Iterator[Widget]:
        least, usual = self._content.heights(canvas, box.width)
        height = box.height if least <= box.height + 0.01 else usual
        self._set_extent(box, height)
        whole = FRect(box.left, box.top - self._offset, box.width, height)
        return self._shown(canvas, box, self._content.lay_out(canvas, whole))

    def handle(self, event: Input) -> bool:
        """Return whether the input was used to scroll."""
        if not self._overflow:
            return False
        match event:
            case Key(action) if step := PAGING.get(action) or self._arrow_step(action):
                return self._scroll_to(self._offset + step * _STEP)
            case Press(position) if self._viewport.collidepoint(position):
                self._grip = position, self._offset
            case Moved(position) if self._grip:
                return self._drag(position, *self._grip)
            case Release() | Interrupted():
                self._grip, self._is_dragging = None, False
        return False

    def show_focus(self) -> None:
        focused = self._widgets.focused
        if self._overflow and focused and focused in self._inside:
            box = focused.box.inflate(0, 2 * _RING_ROOM)
            self._scroll_to(self._offset + box.top - box.clamp(self._viewport).top)

    def draw(self, canvas: Canvas) -> None:
        if self._overflow:
            track, length = self.box, self._thumb_length
            top = track.top + (track.height - length) * self._offset / self._overflow
            canvas.box(track, canvas.theme.panel)
            canvas.box(FRect(track.left, top, track.width, length), canvas.theme.gold)

    def _set_extent(self, room: FRect, height: float) -> None:
        self._overflow = max(0, height - room.height)
        self._offset = max(0, min(self._offset, self._overflow))
        self._viewport = room.inflate(2 * _SIDE_ROOM, 2 * _RING_ROOM)

    def _shown(self, canvas: Canvas, room: FRect, widgets: Iterable[Widget]) -> Iterator[Widget]:
        self._inside = list(widgets)
        for widget in self._inside if self._overflow else ():
            widget.window = self._viewport.clip(widget.window or self._viewport) or self._viewport
        yield from self._inside
        yield from super().place(canvas, FRect(room.right + 5, room.top, _BAR_WIDTH, room.height))

    def _arrow_step(self, action: Action) -> int:
        """The arrows scroll wherever there is no control for the focus to lead on to."""
        step, focused = ARROWS.get(action, 0), self._widgets.focused
        controls = [each for each in self._inside if each.key in self._widgets]
        if not (focused and controls):
            return step
        leads_on = any(
            step * (each.box.centery - focused.box.centery)
            > (focused.box.height + each.box.height) / 2 - 1
            for each in controls
        )
        return step if focused in controls and not leads_on else 0

    def _drag(self, position: Vector2, start: Vector2, offset: float) -> bool:
        moved = position - start
        if not self._is_dragging and abs(moved.y) > max(_DRAG_SLOP, abs(moved.x)):
            self._is_dragging = True
            self._widgets.handle(Interrupted())
        if self._is_dragging:
            on_bar = start.x > self._viewport.right - _SIDE_ROOM
            gearing = self._overflow / max(1, self.box.height - self._thumb_length)
            self._scroll_to(offset + moved.y * (gearing if on_bar else -1))
        return self._is_dragging

    def _scroll_to(self, offset: float) -> bool:
        before, self._offset = self._offset, max(0, min(self._overflow, offset))
        if self._offset != before:
            self._changed()
        return self._offset != before

    @property
    def _thumb_length(self) -> float:
        track = self.box.height
        return max(_SHORTEST_THUMB, track * track / (track + self._overflow))
