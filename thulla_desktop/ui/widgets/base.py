"""A node of the layout tree, and a widget, which is a node that is drawn and spoken."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from pygame import FRect, Vector2

from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.inputs import Key
from thulla_desktop.ui.theme import Colour
from thulla_desktop.wording.phrases import with_commas


class Heights(NamedTuple):
    """A node is squeezed from its usual height down to its least before anything scrolls."""

    least: float
    usual: float


class Node:
    """Laid out as in CSS flexbox: widths are handed down, and heights are measured upwards."""

    width: float | None = None
    grow: float = 0
    fills_row = True
    """Whether it takes the whole height of a row. A control keeps its own, in the middle."""
    peers: Sequence[Node] = ()
    """It is as tall as the tallest of these."""
    _asked = Heights(0, 0)
    _measured: tuple[Canvas, float, Heights] | None = None

    def sized(
        self, *, width: float | None = None, height: float = 0, least: float = 0, grow: float = 0
    ) -> Self:
        """Set its size. Neither `height` nor `least` makes it too short for its own text.

        `width` is its width in a row, and elsewhere its greatest width. `grow` is its share of a
        row's width, by default 1, or of a column's height, by default none.
        """
        self.width, self.grow = width or self.width, grow or self.grow
        self._asked = Heights(least or self._asked.least, height or self._asked.usual)
        return self

    def heights(self, canvas: Canvas, width: float) -> Heights:
        width = min(width, self.width or width)
        if self._measured is None or self._measured[:2] != (canvas, width):
            found = [each.measure(canvas, width) for each in self.peers or (self,)]
            least = max(self._asked.least, *(each.least for each in found))
            usual = self._asked.usual or max(each.usual for each in found)
            self._measured = canvas, width, Heights(least, max(least, usual))
        return self._measured[2]

    def lay_out(self, canvas: Canvas, box: FRect) -> Iterator[Widget]:
        """Its widgets, each given its place in `box`. In too short a box, the text shrinks."""
        if self.width is not None and self.width < box.width:
            box = box.inflate(self.width - box.width, 0)
        return self.place(canvas, box)

    def measure(self, canvas: Canvas, width: float) -> Heights:
        """What its content needs."""
        return Heights(0, 0)

    def place(self, canvas: Canvas, box: FRect) -> Iterator[Widget]:
        return iter(())


class Description(NamedTuple):
    """What the voice says of a widget."""

    label: str
    kind: str = ""
    value: str = ""

    def __str__(self) -> str:
        return with_commas(filter(None, self))


class Widget(Node):
    """A scene builds its widgets anew at each change. `key` says which new one is which old one."""

    takes_focus = True
    takes_double_click = False
    """Whether a quick second click counts, as on a stepper."""
    ring_radius: float | None = 999
    """The rounding of the focus ring. None if the widget shows its focus itself."""
    is_mirrored = True
    """Whether its inside follows the language's direction. Cards and typing do not."""

    def __init__(self, key: str, label: str, *, enabled: bool = True) -> None:
        self.key = key
        self.label = label
        self.box = FRect()
        self.enabled = enabled
        self.focused = False
        self.pointer: Vector2 | None = None
        """Where the mouse is, while it is over the widget."""
        self.window: FRect | None = None
        """The part of the scene that it shows through, if it scrolls."""

    def at(self, box: FRect) -> Self:
        """Place it by hand."""
        self.box = box
        return self

    def place(self, canvas: Canvas, box: FRect) -> Iterator[Widget]:
        self.window = None
        yield self.at(box)

    def describe(self) -> Description:
        return Description(self.label)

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
