"""One line of text to type in."""

import unicodedata
from collections.abc import Callable

import pygame
from pygame import FRect, Vector2

from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.platform.inputs import Action, Key
from thulla_desktop.ui.text import caret_offset, render_line
from thulla_desktop.ui.widgets.base import Description, Widget
from thulla_desktop.ui.widgets.button import Control
from thulla_desktop.wording.clusters import next_boundary, previous_boundary
from thulla_desktop.wording.direction import is_right_to_left
from thulla_desktop.wording.i18n import pgettext

_STYLE = Style(16)
_EDITING = {
    *(Action.LEFT, Action.RIGHT, Action.FIRST, Action.LAST),
    *(Action.ERASE, Action.DELETE, Action.PASTE, Action.SELECT_ALL),
}


class TextField(Control):
    """It gains the focus with its text selected. Enter calls `submit`, or else moves on."""

    takes_double_click = True
    is_mirrored = False

    def __init__(
        self,
        key: str,
        label: str,
        text: str,
        change: Callable[[str], object],
        *,
        limit: int,
        placeholder: str = "",
        submit: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(key, label)
        self.text = text
        self._change = change
        self._limit = limit
        self._placeholder = placeholder
        self._submit = submit
        self._caret = len(text)
        self._all_selected = False

    def describe(self) -> Description:
        value = self.text.strip() or pgettext("control", "empty")
        return Description(self.label, pgettext("control", "text field"), value)

    def inherit(self, earlier: Widget) -> None:
        if isinstance(earlier, TextField) and earlier.text == self.text:
            self._caret, self._all_selected = earlier._caret, earlier._all_selected

    def on_focus(self) -> None:
        self._caret, self._all_selected = len(self.text), bool(self.text)

    def on_click(self, position: Vector2) -> None:
        pygame.key.start_text_input()  # Brings up a touch screen's keyboard.

    def on_text(self, text: str) -> None:
        start, end = (0, len(self.text)) if self._all_selected else (self._caret, self._caret)
        typed = "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cs"))
        self._replace(start, end, typed[: max(0, self._limit - len(self.text) + end - start)])

    def on_key(self, key: Key) -> bool:
        if key.types_text:
            return True
        if key.action is Action.CONFIRM and self._submit:
            self._submit()
            return True
        if key.action not in _EDITING or (not self.text and key.action is not Action.PASTE):
            return False
        self._edit((key.mirrored() if is_right_to_left(self.text) else key).action)
        return True

    def _edit(self, action: Action) -> None:
        text, caret = self.text, self._caret
        match action:
            case Action.SELECT_ALL:
                self.on_focus()
                return
            case Action.PASTE:
                self.on_text(pygame.scrap.get_text())
            case Action.ERASE | Action.DELETE if self._all_selected:
                self._replace(0, len(text), "")
            case Action.ERASE:
                self._replace(max(0, caret - 1), caret, "")
            case Action.DELETE:
                self._replace(caret, next_boundary(text, caret), "")
            case Action.LEFT:
                self._caret = 0 if self._all_selected else previous_boundary(text, caret)
            case Action.RIGHT:
                self._caret = next_boundary(text, caret)
            case Action.FIRST:
                self._caret = 0
            case Action.LAST:
                self._caret = len(text)
        self._all_selected = False

    def _replace(self, start: int, end: int, text: str) -> None:
        self.text = self.text[:start] + text + self.text[end:]
        self._caret, self._all_selected = start + len(text), False
        self._change(self.text)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.box(self.box, self.fill_colour(canvas))
        inside = self.box.inflate(-28, -4)
        align = Align.END if canvas.right_to_left else Align.START
        if not self.text:
            canvas.text(
                self._placeholder, inside, Style(16, theme.quiet, align=align), shrink=False
            )
        if not self.focused:
            canvas.text(self.text, inside, Style(16, align=align), shrink=False)
            return

        size = canvas.pixels(_STYLE.size)
        caret = caret_offset(self.text, self._caret, size, _STYLE.weight) / canvas.scale
        width = canvas.text_width(self.text, _STYLE)
        left = inside.left + (inside.width - width) * align.value
        left += max(inside.left, min(inside.right - 2, left + caret)) - (left + caret)
        middle = inside.centery
        with canvas.clipped(inside.inflate(4, 0).clip(self.window or canvas.area)):
            if self._all_selected:
                canvas.fill(FRect(left, middle - 11, width, 22), theme.highlight)
            if self.text:
                line = render_line(
                    self.text, size, _STYLE.weight, theme.text, theme.deck.four_colour
                )
                canvas.place(line, (left + width / 2, middle))
            canvas.fill(FRect(left + caret - 1, middle - 10, 2, 20), theme.gold)
