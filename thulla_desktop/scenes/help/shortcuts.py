"""Every key, on one page."""

from collections.abc import Sequence

from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.text.style import HEADING, SMALL
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    TIGHT,
    WIDE,
    Column,
    Described,
    Label,
    Node,
    Panel,
    Row,
    centred,
)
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
        ("L, E", _("Last trick, the deal so far")),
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


def key_panel(title: str, shortcuts: Sequence[Shortcut], note: Node | None = None) -> Panel:
    def row(key: str, use: str) -> Node:
        cap = Panel(
            Label(key, SMALL.strong.centred, lines=1),
            padding=(2, TIGHT),
            fill=Role.CONTROL,
            radius=6,
        )
        parts = Row(centred(cap), Label(use).sized(grow=2.9), gap=WIDE)
        return Described(f"{key}: {use}", parts).sized(grow=1)

    return Panel(Label(title, HEADING), *(row(*each) for each in shortcuts), note, gap=TIGHT)


def toggle_shortcuts(shell: Shell) -> None:
    if isinstance(shell.navigator.top, ShortcutsScene):
        shell.navigator.pop()
    else:
        shell.navigator.push(ShortcutsScene(shell))


class ShortcutsScene(Page):
    def title(self) -> str:
        return _("Keys")

    def body(self) -> Node:
        elsewhere = Column(
            key_panel(_("Anywhere"), _window_keys()).sized(grow=4.4),
            key_panel(_("Spoken mode"), _speech_keys()).sized(grow=7.4),
        )
        return Row(key_panel(_("At the table"), table_keys()), elsewhere, gap=WIDE)
