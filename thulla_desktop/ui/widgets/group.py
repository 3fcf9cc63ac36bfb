"""A scene's widgets, with the keyboard's focus and the mouse's press."""

from collections.abc import Iterable

from pygame import FRect, Vector2

from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.inputs import (
    Action,
    Composing,
    Input,
    Interrupted,
    Key,
    Moved,
    Press,
    Release,
    Typed,
)
from thulla_desktop.ui.widgets.base import Widget
from thulla_desktop.ui.widgets.text_field import TextField
from thulla_desktop.wording.i18n import current_language

_ROW_REACH = 60
DIRECTIONS = {
    Action.LEFT: Vector2(-1, 0),
    Action.RIGHT: Vector2(1, 0),
    Action.UP: Vector2(0, -1),
    Action.DOWN: Vector2(0, 1),
}


class WidgetGroup:
    """Tab follows the order of the widgets, and the arrows follow their places."""

    def __init__(self) -> None:
        self.all: list[Widget] = []
        self.focus_key: str | None = None
        self._controls: dict[str, Widget] = {}
        self._pressed: str | None = None
        self._last_pressed: str | None = None
        self._pointer: Vector2 | None = None

    def __getitem__(self, key: str) -> Widget:
        return self._controls[key]

    def __contains__(self, key: str) -> bool:
        """Whether there is such a widget, and it is enabled."""
        return key in self._controls

    @property
    def focused(self) -> Widget | None:
        return self._controls.get(self.focus_key or "")

    @property
    def is_typing(self) -> bool:
        return isinstance(self.focused, TextField)

    def replace(self, widgets: Iterable[Widget], default_focus: str | None) -> None:
        earlier = self._controls
        self.all = list(widgets)
        self._controls = {each.key: each for each in self.all if each.takes_focus and each.enabled}
        for key in self._controls.keys() & earlier.keys():
            self._controls[key].inherit(earlier[key])
        if self.focused is None:
            self.focus(default_focus if default_focus in self._controls else None)
        self._mark()

    def focus(self, key: str | None) -> None:
        """Focus this widget or, with None, the first."""
        earlier, self.focus_key = self.focus_key, key or next(iter(self._controls), None)
        if self.focused and self.focus_key != earlier:
            self.focused.on_focus()
        self._mark()

    def handle(self, event: Input) -> bool:
        """Return whether the input was used, or changed how a widget looks."""
        match event:
            case Key():
                return self._on_key(event)
            case Typed(text) if self.focused:
                self.focused.on_text(text)
                return True
            case Composing(text) if isinstance(self.focused, TextField):
                self.focused.compose(text)
                return True
            case Moved(position):
                return self._on_move(position)
            case Press():
                return self._on_press(event)
            case Release(position, by_finger):
                pressed, self._pressed = self._controls.get(self._pressed or ""), None
                if by_finger:
                    self._pointer = None
                    self._mark()
                if pressed:
                    pressed.on_release(_inside(pressed, position))
                return pressed is not None
            case Interrupted():
                if pressed := self._controls.get(self._pressed or ""):
                    pressed.on_interrupt()
                self._pressed = self._pointer = None
                self._mark()
        return False

    def draw(self, canvas: Canvas) -> None:
        for each in self.all:
            if each.window or _is_unmirrored(each):
                right_to_left = canvas.right_to_left and each.is_mirrored
                with (
                    canvas.clipped(each.window),
                    canvas.facing(each.box, right_to_left=right_to_left),
                ):
                    each.draw(canvas)
            else:
                each.draw(canvas)
        if (widget := self.focused) and widget.ring_radius is not None:
            with canvas.clipped(widget.window):
                ring = widget.box.inflate(8, 8)
                line = 4 if widget.key == self._pressed else 2
                canvas.box(ring, canvas.theme.text, widget.ring_radius + 4, line=line)

    def _on_key(self, key: Key) -> bool:
        focused = self.focused
        if focused is None:
            return False
        if focused.on_key(key.mirrored() if _is_unmirrored(focused) else key):
            return True
        if key.action in DIRECTIONS:
            self._focus_towards(focused, DIRECTIONS[key.action])
        elif key.action in (Action.NEXT, Action.PREVIOUS, Action.CONFIRM):
            keys = list(self._controls)
            step = -1 if key.action is Action.PREVIOUS else 1
            self.focus(keys[(keys.index(focused.key) + step) % len(keys)])
        else:
            return False
        return True

    def _on_move(self, position: Vector2) -> bool:
        was_over = self._at(self._pointer)
        self._pointer = position
        self._mark()
        if pressed := self._controls.get(self._pressed or ""):
            pressed.on_drag(_inside(pressed, position))
        elif hovered := self._at(position):
            hovered.on_hover(_inside(hovered, position))
        return bool(pressed or was_over or self._at(position))

    def _on_press(self, press: Press) -> bool:
        self._pointer = press.position  # A finger arrives without having moved there.
        self._mark()
        widget = self._at(press.position)
        earlier, self._last_pressed = self._last_pressed, widget.key if widget else None
        if widget is None:
            return False
        if not press.is_repeat or (widget.takes_double_click and widget.key == earlier):
            self._pressed = widget.key
            self.focus(widget.key)
            widget.on_press(_inside(widget, press.position))
        return True

    def _focus_towards(self, origin: Widget, direction: Vector2) -> None:
        distances = {
            widget.key: (widget.window != origin.window, distance)
            for widget in self._controls.values()
            if (distance := _distance(origin.box, widget.box, direction)) is not None
        }
        if distances:
            self.focus(min(distances, key=distances.__getitem__))

    def _at(self, position: Vector2 | None) -> Widget | None:
        if position is None:
            return None
        controls = reversed(self._controls.values())
        in_sight = (each for each in controls if (each.window or each.box).collidepoint(position))
        return next((widget for widget in in_sight if widget.box.collidepoint(position)), None)

    def _mark(self) -> None:
        hovered = self._at(self._pointer)
        for widget in self._controls.values():
            widget.focused = widget.key == self.focus_key
            widget.pointer = self._pointer if widget is hovered else None


def _is_unmirrored(widget: Widget) -> bool:
    return not widget.is_mirrored and current_language().right_to_left


def _inside(widget: Widget, position: Vector2) -> Vector2:
    """The position as the widget counts it."""
    if _is_unmirrored(widget):
        return Vector2(2 * widget.box.centerx - position.x, position.y)
    return position


def _distance(origin: FRect, target: FRect, direction: Vector2) -> float | None:
    """How far `target` lies that way, counting sideways double. None if it lies elsewhere."""
    offset = Vector2(target.center) - origin.center
    reach = (Vector2(origin.size) + target.size) / 2
    along, across = (0, 1) if direction.x else (1, 0)
    ahead = offset[along] * direction[along] - reach[along]
    aside = max(0, abs(offset[across]) - reach[across] + 8)
    if ahead < -1 or (direction.x and aside > _ROW_REACH):
        return None
    return ahead + 2 * aside + abs(offset[across]) / 100
