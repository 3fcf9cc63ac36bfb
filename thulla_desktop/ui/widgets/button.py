"""Buttons, and what all controls share."""

from collections.abc import Callable, Sequence

from pygame import Vector2

from thulla_desktop.ui.drawing.boxes import rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.platform.inputs import Action, Key
from thulla_desktop.ui.text.style import CAPTION, HEADING, SMALL, breadth
from thulla_desktop.ui.widgets.base import Description, Heights, Node, Widget
from thulla_desktop.ui.widgets.display import Composite
from thulla_desktop.ui.widgets.layout import WIDE, Row
from thulla_desktop.wording.i18n import pgettext

_CONTROL_HEIGHT = 42
_WIDEST_BUTTON = 200


class Control(Widget):
    """A pill that holds one line of text."""

    fills_row = False

    def measure(self, canvas: Canvas, width: float) -> Heights:
        return Heights(SMALL.line_height + 11, _CONTROL_HEIGHT)


class Button(Control):
    def __init__(
        self,
        key: str,
        label: str,
        action: Callable[[], object],
        *,
        primary: bool = False,
        enabled: bool = True,
        detail: str = "",
        repeatable: bool = False,
    ) -> None:
        super().__init__(key, label, enabled=enabled)
        self.primary = primary
        self.detail = detail
        self.takes_double_click = repeatable
        self.action = action

    def measure(self, canvas: Canvas, width: float) -> Heights:
        if not self.detail:
            return super().measure(canvas, width)
        height = HEADING.line_height + CAPTION.line_height + 16
        return Heights(height, height)

    def describe(self) -> Description:
        return Description(self.label, pgettext("control", "button"), self.detail)

    def on_key(self, key: Key) -> bool:
        if key.action is not Action.CONFIRM:
            return False
        self.action()
        return True

    def on_click(self, position: Vector2) -> None:
        self.action()

    def draw(self, canvas: Canvas) -> None:
        look = (self.label, self.detail, self.enabled, self.primary, self.pointer is None)
        reach = self.box.inflate(0, 8)  # A tall word in Nastaliq may rise past a low button.
        canvas.stamp(("button", look), reach, lambda: self._paint_face(canvas))

    def _paint_face(self, canvas: Canvas) -> None:
        theme = canvas.theme
        fill, ink, quiet = self.fill_colour(canvas), theme.text, theme.quiet
        if not self.enabled:
            ink = quiet = theme.disabled
        elif self.primary:
            fill = theme.gold if self.pointer is None else theme.gold_hover
            ink = quiet = theme.ink
        canvas.box(self.box, fill)
        if self.enabled and not self.primary:
            canvas.box(self.box, theme.quiet, alpha=46, line=1)

        inside = self.box.inflate(-min(24, self.box.height / 2, self.box.width / 8), -4)
        size = min(20, 6 + self.box.height * 0.29)
        if self.detail:
            inside, below = rows(inside.inflate(0, -8), (3, 2))
            canvas.text(self.detail, below, CAPTION.coloured(quiet).centred)
        canvas.text(self.label, inside, Style(size, ink, bold=True, align=Align.CENTRE))


class Tile(Composite, Button):
    """A button whose face is a tree of widgets. The voice says its label and its detail."""

    fills_row = True

    def __init__(
        self,
        key: str,
        label: str,
        action: Callable[[], object],
        content: Node,
        *,
        detail: str = "",
        on_panel: bool = False,
    ) -> None:
        super().__init__(key, label, action, detail=detail)
        self.content = content
        self._on_panel = on_panel
        self.ring_radius: float = 12 if on_panel else 16

    def draw(self, canvas: Canvas) -> None:
        on_felt = canvas.theme.panel if self.pointer is None else canvas.theme.control
        fill = self.fill_colour(canvas) if self._on_panel else on_felt
        canvas.box(self.box, fill, self.ring_radius)
        super().draw(canvas)


def button_row(buttons: Sequence[Button]) -> Row:
    """Buttons side by side in the middle, each about as wide as its label needs."""
    sized = (each.sized(grow=max(10, breadth(each.label)) + 6, height=44) for each in buttons)
    return Row(*sized, gap=WIDE).sized(width=(_WIDEST_BUTTON + WIDE) * len(buttons))
