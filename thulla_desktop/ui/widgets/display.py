"""The widgets that only show something."""

from collections.abc import Callable, Iterator

from pygame import FRect

from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text.style import BODY, Style
from thulla_desktop.ui.widgets.base import Heights, Node, Widget

Paint = Callable[[Canvas, FRect], object]


class Ornament(Widget):
    """Whatever `paint` draws in the box. It says nothing, so it must mean nothing."""

    takes_focus = False

    def __init__(self, paint: Paint) -> None:
        super().__init__("", "")
        self._paint = paint

    def draw(self, canvas: Canvas) -> None:
        self._paint(canvas, self.box)


class Picture(Ornament):
    """Whatever `paint` draws in the box, and the same in words for the voice."""

    def __init__(self, description: str, paint: Paint) -> None:
        if not description:
            raise ValueError("a picture needs a description; without one it is an Ornament")
        super().__init__(paint)
        self.label = description


class Label(Widget):
    """Wrapped text. Beyond `lines` lines it shrinks, if it may, and then is cut short."""

    takes_focus = False

    def __init__(
        self, text: str, style: Style = BODY, *, lines: int = 999, shrink: bool = True
    ) -> None:
        super().__init__("", text)
        self._text = text
        """What is drawn. A scene may give the voice another `label`."""
        self._style, self._lines, self._shrink = style, lines, shrink

    def measure(self, canvas: Canvas, width: float) -> Heights:
        height = canvas.text_height(self._text, width, self._style, self._lines)
        return Heights(height, height)

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self._text, self.box, self._style, shrink=self._shrink)


class Title(Label):
    """What a screen is called. The voice reads it before anything else."""


class Composite(Widget):
    """A tree of widgets that is placed, drawn and spoken as one."""

    content: Node

    def measure(self, canvas: Canvas, width: float) -> Heights:
        return self.content.heights(canvas, width)

    def place(self, canvas: Canvas, box: FRect) -> Iterator[Widget]:
        self._parts = list(self.content.lay_out(canvas, box))
        return super().place(canvas, box)

    def draw(self, canvas: Canvas) -> None:
        for part in self._parts:
            part.draw(canvas)


class Described(Composite):
    """Widgets for which the voice says one thing, such as the cells of a table's row."""

    takes_focus = False

    def __init__(self, description: str, content: Node) -> None:
        super().__init__("", description)
        self.content = content
