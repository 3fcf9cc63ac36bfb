"""The dialog, and its everyday uses: a message, a confirmation and a seat."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.drawing.boxes import within
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.text.style import PLAIN, TITLE
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    WIDE,
    Button,
    Column,
    Label,
    Node,
    Panel,
    Title,
    Widget,
    button_row,
    grid,
)
from thulla_desktop.wording.i18n import _

MESSAGE = PLAIN.centred


class Dialog(Scene):
    """A panel over the dimmed scene below. It is as tall as its body, which scrolls if it must."""

    is_overlay = True
    width: float = 580

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.navigator)
        self.shell = shell

    def title(self) -> str:
        raise NotImplementedError

    def body(self) -> Node:
        raise NotImplementedError

    def buttons(self) -> Sequence[Button]:
        return [Button("done", _("Done"), self.back, primary=True)]

    def build(self) -> Iterator[Widget]:
        canvas, buttons = self.shell.canvas, self.buttons()
        panel = Panel(
            Title(self.title(), TITLE.centred).sized(height=36),
            self.scroller.around(self.body()),
            button_row(buttons) if buttons else None,
            gap=WIDE,
            padding=(24, 18),
            rim=Role.EDGE,
        )
        room = self.area.inflate(-2 * WIDE, -WIDE)
        height = panel.heights(canvas, min(self.width, room.width)).usual
        return panel.lay_out(canvas, within(room, (self.width, height)))

    def close_and(self, action: Callable[[], object]) -> None:
        self.navigator.pop()
        action()


class Message(Dialog):
    """Something to read. Each of `choices` closes it and then acts; with none there is an OK."""

    def __init__(self, shell: Shell, title: str, text: str, choices: Sequence[Button] = ()) -> None:
        super().__init__(shell)
        self._title, self.text = title, text
        self._choices = choices or [Button("ok", _("OK"), lambda: None, primary=True)]
        self.default_focus = next((each.key for each in self._choices if each.primary), None)

    def title(self) -> str:
        return self._title

    def body(self) -> Node:
        return Column(Label(self.text, MESSAGE), padding=(0, 4))

    def buttons(self) -> Sequence[Button]:
        return [
            Button(each.key, each.label, partial(self.close_and, each.action), primary=each.primary)
            for each in self._choices
        ]


def confirm(shell: Shell, title: str, text: str, verb: str, action: Callable[[], object]) -> None:
    """Ask before something that cannot be taken back. Enter alone cancels."""
    cancel = Button("cancel", _("Cancel"), lambda: None, primary=True)
    shell.navigator.push(Message(shell, title, text, [cancel, Button("confirm", verb, action)]))


class SeatDialog(Dialog):
    """Asks the player to pick a seat."""

    width = 480

    def __init__(
        self, shell: Shell, question: str, names: Mapping[int, str], choose: Callable[[int], object]
    ) -> None:
        super().__init__(shell)
        self._question, self._names, self._choose = question, names, choose

    def title(self) -> str:
        return self._question

    def body(self) -> Node:
        seats = [
            Button(f"seat{seat}", name, partial(self.close_and, partial(self._choose, seat)))
            for seat, name in self._names.items()
        ]
        return Column(grid(seats, across=2, gap=10), padding=(0, 4))

    def buttons(self) -> Sequence[Button]:
        return [Button("cancel", _("Cancel"), self.back)]
