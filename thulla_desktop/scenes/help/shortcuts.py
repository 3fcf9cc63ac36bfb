"""Every key, on one page."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.widgets import Ornament, Picture, Widget, paint_panel
from thulla_desktop.wording.i18n import _

Shortcut = tuple[str, str]


def table_keys() -> list[Shortcut]:
    return [
        (_("Arrows"), _("Choose a card")),
        (_("Enter"), _("Play it, or hurry the table")),
        (_("Tab"), _("Move to the buttons")),
        ("H", _("Hint")),
        ("C", _("Card counter")),
        ("U, R", _("Undo, redo")),
        ("L", _("See the last trick")),
        ("T", _("Take a hand")),
        (_("Esc"), _("Pause, or go back")),
        ("F1", _("Show every key")),
    ]


def _window_keys() -> list[Shortcut]:
    return [("M", _("Mute")), ("F11", _("Full screen")), ("Ctrl+Q", _("Quit"))]


def _speech_keys() -> list[Shortcut]:
    return [
        ("F2", _("Turn it on or off")),
        ("F3", _("Read the screen")),
        ("S", _("Read my hand")),
        ("D", _("Read the trick")),
        ("F", _("Read the card counts")),
        ("A", _("Say it again")),
    ]


def key_rows(shortcuts: Sequence[Shortcut], box: FRect) -> Iterator[Widget]:
    for (key, use), row in zip(shortcuts, rows(box, len(shortcuts)), strict=True):

        def paint(canvas: Canvas, row: FRect, key: str = key, use: str = use) -> None:
            cap, meaning = columns(row, (1, 2.9), 12)
            cap = box_at(cap.center, cap.width, min(28, cap.height - 3))
            canvas.box(cap, canvas.theme.control, 6)
            canvas.text(key, cap.inflate(-4, 0), Style(15, bold=True, align=Align.CENTRE))
            canvas.text(use, meaning, Style(16))

        yield Picture(f"{key}: {use}", paint).at(row)


def toggle_shortcuts(app: App) -> None:
    if isinstance(app.navigator.top, ShortcutsScene):
        app.navigator.pop()
    else:
        app.navigator.push(ShortcutsScene(app))


class ShortcutsScene(Page):
    def title(self) -> str:
        return _("Keys")

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        first, second = columns(box, 2, 12)
        anywhere, spoken = rows(second, (4.4, 7.4), 8)
        for title, shortcuts, panel in (
            (_("At the table"), table_keys(), first),
            (_("Anywhere"), _window_keys(), anywhere),
            (_("Spoken mode"), _speech_keys(), spoken),
        ):
            yield Ornament(paint_panel).at(panel)
            stack = Stack(panel.inflate(-40, -min(28, box.height / 24)))
            yield self.heading(title, stack.take(28))
            yield from key_rows(shortcuts, stack.rest)
