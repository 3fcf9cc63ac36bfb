"""A button."""

from collections.abc import Callable

from pygame import FRect, Vector2

from thulla_desktop.ui.drawing.boxes import rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.platform.inputs import Action, Key
from thulla_desktop.ui.widgets.base import Widget


class Button(Widget):
    def __init__(
        self,
        key: str,
        label: str,
        box: FRect,
        action: Callable[[], object],
        *,
        primary: bool = False,
        enabled: bool = True,
        detail: str = "",
        repeatable: bool = False,
    ) -> None:
        super().__init__(key, label, box, enabled=enabled)
        self.primary = primary
        self.detail = detail
        self.takes_double_click = repeatable
        self._action = action

    def on_key(self, key: Key) -> bool:
        if key.action is not Action.CONFIRM:
            return False
        self._action()
        return True

    def on_click(self, position: Vector2) -> None:
        self._action()

    def draw(self, canvas: Canvas) -> None:
        look = (self.label, self.detail, self.enabled, self.primary, self.pointer is None)
        canvas.stamp(("button", look), self.box, lambda: self._paint_face(canvas))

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
            canvas.text(self.detail, below, Style(13, quiet, align=Align.CENTRE))
        canvas.text(self.label, inside, Style(size, ink, bold=True, align=Align.CENTRE))
