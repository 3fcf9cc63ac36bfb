"""What every widget has, and the widgets that only show something."""

from __future__ import annotations

from collections.abc import Callable

from pygame import FRect, Vector2

from thulla_desktop.ui.drawing.canvas import Canvas, Style
from thulla_desktop.ui.platform.inputs import Key
from thulla_desktop.ui.theme import Colour


class Widget:
    """A scene builds its widgets anew at each change. `key` says which new one is which old one."""

    takes_focus = True
    takes_double_click = False
    """Whether a quick second click counts, as on a stepper."""
    ring_radius: float | None = 999
    """The rounding of the focus ring. None if the widget shows its focus itself."""
    standing = ""
    """In words, whatever it shows only as a picture."""
    is_mirrored = True
    """Whether its inside follows the language's direction. Cards and typing do not."""

    def __init__(self, key: str, label: str, box: FRect, *, enabled: bool = True) -> None:
        self.key = key
        self.label = label
        self.box = box
        self.enabled = enabled
        self.focused = False
        self.pointer: Vector2 | None = None
        """Where the mouse is, while it is over the widget."""
        self.window: FRect | None = None
        """The part of the scene that it shows through, if it scrolls."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def inherit(self, earlier: Widget) -> None:
        """Carry on from the widget that this one replaces."""

    def on_key(self, key: Key) -> bool:
        """Return whether the key was used."""
        return False

    def on_text(self, text: str) -> None:
        pass

    def on_focus(self) -> None:
        pass

    def on_hover(self, position: Vector2) -> None:
        pass

    def on_interrupt(self) -> None:
        """The press that the widget got will have no release."""

    def on_press(self, position: Vector2) -> None:
        pass

    def on_drag(self, position: Vector2) -> None:
        pass

    def on_release(self, position: Vector2) -> None:
        if self.box.collidepoint(position):
            self.on_click(position)

    def on_click(self, position: Vector2) -> None:
        """The mouse was pressed and released over the widget."""

    def fill_colour(self, canvas: Canvas) -> Colour:
        hovered = self.pointer is not None and self.enabled
        return canvas.theme.control_hover if hovered else canvas.theme.control


class Picture(Widget):
    """Whatever `paint` draws in the box."""

    takes_focus = False

    def __init__(self, box: FRect, paint: Callable[[Canvas, FRect], None], label: str = "") -> None:
        super().__init__("", label, box)
        self._paint = paint

    def draw(self, canvas: Canvas) -> None:
        self._paint(canvas, self.box)


class Label(Picture):
    def __init__(self, text: str, box: FRect, style: Style, *, shrink: bool = True) -> None:
        super().__init__(
            box, lambda canvas, box: canvas.text(text, box, style, shrink=shrink), text
        )


class Panel(Picture):
    """A dark card for other widgets to lie on."""

    def __init__(self, box: FRect) -> None:
        super().__init__(box, lambda canvas, box: canvas.box(box, canvas.theme.panel, 18))
