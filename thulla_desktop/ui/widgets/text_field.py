"""One line of text to type in."""

import unicodedata
from collections.abc import Callable

import pygame
from pygame import FRect

from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.inputs import Action, Key
from thulla_desktop.ui.text import caret_offset, render_line
from thulla_desktop.ui.text.style import BODY
from thulla_desktop.ui.widgets.base import Description, Widget
from thulla_desktop.ui.widgets.button import Control
from thulla_desktop.wording.clusters import next_boundary, previous_boundary
from thulla_desktop.wording.direction import is_right_to_left
from thulla_desktop.wording.i18n import pgettext

_EDITING = {
    *(Action.LEFT, Action.RIGHT, Action.FIRST, Action.LAST),
    *(Action.ERASE, Action.DELETE, Action.SELECT_ALL),
    *(Action.COPY, Action.CUT, Action.PASTE),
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
        self._caret = self._anchor = len(text)
        """The selection lies between the two."""
        self._is_composing = False
        """Whether the selection is an input method's unfinished text."""

    def describe(self) -> Description:
        value = self.text.strip() or pgettext("control", "empty")
        return Description(self.label, pgettext("control", "text field"), value)

    def inherit(self, earlier: Widget) -> None:
        if isinstance(earlier, TextField) and earlier.text == self.text:
            self._caret, self._anchor = earlier._caret, earlier._anchor
            self._is_composing = earlier._is_composing

    def on_focus(self) -> None:
        self._anchor, self._caret, self._is_composing = 0, len(self.text), False

    def on_text(self, text: str) -> None:
        self._replace_selection(text)

    def compose(self, text: str) -> None:
        """Unfinished text is part of the value, so a click on Done keeps what the field shows."""
        if text or self._is_composing:
            self._replace_selection(text, is_composing=bool(text))

    def on_key(self, key: Key) -> bool:
        if key.types_text or self._is_composing:  # A Mac passes on the input method's own keys.
            return True
        if key.action is Action.CONFIRM and self._submit:
            self._submit()
            return True
        if key.action not in _EDITING or (not self.text and key.action is not Action.PASTE):
            return False
        self._edit(key.mirrored() if is_right_to_left(self.text) else key)
        return True

    def _edit(self, key: Key) -> None:
        text, caret = self.text, self._caret
        start, end = sorted((self._anchor, caret))
        steps = start == end or key.with_shift
        match key.action:
            case Action.SELECT_ALL:
                self.on_focus()
            case Action.COPY | Action.CUT if start < end:
                pygame.scrap.put_text(text[start:end])
                if key.action is Action.CUT:
                    self._replace_selection("")
            case Action.PASTE if pasted := pygame.scrap.get_text():
                self._replace_selection(pasted)
            case Action.ERASE | Action.DELETE:
                if start == end:
                    erases = key.action is Action.ERASE
                    self._anchor = max(0, caret - 1) if erases else next_boundary(text, caret)
                self._replace_selection("")
            case Action.LEFT:
                self._move_caret(previous_boundary(text, caret) if steps else start, key)
            case Action.RIGHT:
                self._move_caret(next_boundary(text, caret) if steps else end, key)
            case Action.FIRST:
                self._move_caret(0, key)
            case Action.LAST:
                self._move_caret(len(text), key)

    def _move_caret(self, index: int, key: Key) -> None:
        self._caret = index
        if not key.with_shift:
            self._anchor = index

    def _replace_selection(self, text: str, *, is_composing: bool = False) -> None:
        start, end = sorted((self._anchor, self._caret))
        typed = "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cs"))
        typed = typed[: max(0, self._limit - len(self.text) + end - start)]
        self.text = self.text[:start] + typed + self.text[end:]
        self._caret, self._is_composing = start + len(typed), is_composing
        self._anchor = start if is_composing else self._caret
        self._change(self.text)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.box(self.box, self.fill_colour(canvas))
        inside = self.box.inflate(-28, -4)
        style = BODY.at_end if canvas.right_to_left else BODY
        if not self.text:
            canvas.text(self._placeholder, inside, style.coloured(theme.quiet), shrink=False)
        if not self.focused:
            canvas.text(self.text, inside, style, shrink=False)
            return

        size = canvas.pixels(style.size)
        caret, anchor = (
            caret_offset(self.text, index, size, style.weight) / canvas.scale
            for index in (self._caret, self._anchor)
        )
        width = canvas.text_width(self.text, style)
        left = inside.left + (inside.width - width) * style.align.value
        left += max(inside.left, min(inside.right - 2, left + caret)) - (left + caret)
        middle = inside.centery
        with canvas.clipped(inside.inflate(4, 0).clip(self.window or canvas.area)):
            selection = FRect(left + min(caret, anchor), middle - 11, abs(caret - anchor), 22)
            if abs(self._caret - self._anchor) == len(self.text):
                selection.left, selection.width = left, width  # It may run both ways.
            if self._is_composing:
                canvas.fill(FRect(selection.bottomleft, (selection.width, 2)), theme.text)
            elif selection:
                canvas.fill(selection, theme.highlight)
            if self.text:
                line = render_line(
                    self.text, size, style.weight, theme.text, theme.deck.four_colour
                )
                canvas.place(line, (left + width / 2, middle))
            canvas.fill(FRect(left + caret - 1, middle - 10, 2, 20), theme.gold)
