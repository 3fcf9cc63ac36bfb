"""A part of a scene that scrolls, for when large text makes it taller than its room."""

from collections.abc import Callable, Iterable, Iterator

from pygame import FRect, Vector2

from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.inputs import Action, Input, Interrupted, Key, Moved, Press, Release
from thulla_desktop.ui.widgets import Picture, Widget, WidgetGroup

_STEP = 90
_DRAG_SLOP = 14
_RING_ROOM = 6
_BAR_WIDTH = 7
_PAGING = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}
_ARROWS = {Action.UP: -1, Action.DOWN: 1}


class Scroller:
    """Moved by the wheel, by a finger, by its bar, by keys, and to keep the focus in sight."""

    def __init__(self, widgets: WidgetGroup, changed: Callable[[], None]) -> None:
        self._widgets = widgets
        self._changed = changed
        self._offset = self._overflow = 0.0
        self._window = FRect()
        self._grip: tuple[Vector2, float] | None = None
        self._is_dragging = False

    def lay_out(
        self, room: FRect, least_height: float, build: Callable[[FRect], Iterable[Widget]]
    ) -> Iterator[Widget]:
        """What `build` puts in `room` or, if that is too short, in a taller box behind it."""
        self._overflow = max(0, least_height - room.height)
        self._offset = min(self._offset, self._overflow)
        if not self._overflow:
            yield from build(room)
            return
        self._window = room.inflate(32, 2 * _RING_ROOM)
        for widget in build(FRect(room.left, room.top - self._offset, room.width, least_height)):
            widget.window = self._window
            yield widget
        yield Picture(FRect(room.right + 5, room.top, _BAR_WIDTH, room.height), self._paint_bar)

    def handle(self, event: Input) -> bool:
        """Return whether the input was used to scroll."""
        if not self._overflow:
            return False
        match event:
            case Key(action) if step := _PAGING.get(action) or self._arrow_step(action):
                return self._scroll_to(self._offset + step * _STEP)
            case Press(position) if self._window.collidepoint(position):
                self._grip = position, self._offset
            case Moved(position) if self._grip:
                return self._drag(position, *self._grip)
            case Release() | Interrupted():
                self._grip, self._is_dragging = None, False
        return False

    def show_focus(self) -> None:
        focused = self._widgets.focused
        if self._overflow and focused and focused.window:
            box = focused.box.inflate(0, 2 * _RING_ROOM)
            self._scroll_to(self._offset + box.top - box.clamp(self._window).top)

    def _arrow_step(self, action: Action) -> int:
        """The arrows scroll wherever there is no control for the focus to lead on to."""
        step, focused = _ARROWS.get(action, 0), self._widgets.focused
        controls = [each for each in self._widgets.all if each.window and each.key in self._widgets]
        if not (focused and controls):
            return step
        leads_on = any(
            step * (each.box.centery - focused.box.centery) > focused.box.height / 2
            for each in controls
        )
        return step if focused.window and not leads_on else 0

    def _drag(self, position: Vector2, start: Vector2, offset: float) -> bool:
        moved = position - start
        if not self._is_dragging and abs(moved.y) > max(_DRAG_SLOP, abs(moved.x)):
            self._is_dragging = True
            self._widgets.handle(Interrupted())
        if self._is_dragging:
            on_bar = start.x > self._window.right - 16
            self._scroll_to(offset + moved.y / self._share if on_bar else offset - moved.y)
        return self._is_dragging

    def _scroll_to(self, offset: float) -> bool:
        before, self._offset = self._offset, max(0, min(self._overflow, offset))
        if self._offset != before:
            self._changed()
        return self._offset != before

    @property
    def _share(self) -> float:
        return self._window.height / (self._window.height + self._overflow)

    def _paint_bar(self, canvas: Canvas, track: FRect) -> None:
        canvas.box(track, canvas.theme.panel)
        length = track.height * self._share
        top = track.top + (track.height - length) * self._offset / self._overflow
        canvas.box(FRect(track.left, top, track.width, length), canvas.theme.gold)
