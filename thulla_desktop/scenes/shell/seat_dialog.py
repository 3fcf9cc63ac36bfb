"""Asks the player to pick a seat."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import Command, Dialog, button_row
from thulla_desktop.ui.drawing.boxes import columns
from thulla_desktop.ui.widgets import Widget
from thulla_desktop.wording.i18n import _


class SeatDialog(Dialog):
    def __init__(
        self, app: App, question: str, names: Mapping[int, str], choose: Callable[[int], object]
    ) -> None:
        super().__init__(app)
        self._question = question
        self._names = names
        self._choose = choose

    def build(self) -> Iterator[Widget]:
        lines = -(-len(self._names) // 2)
        widgets, stack = self.panel(self._question, 480, 136 + 52 * lines)
        yield from widgets
        cells = [cell for _line in range(lines) for cell in columns(stack.take(42), 2, 10)]
        for (seat, name), cell in zip(self._names.items(), cells, strict=False):
            yield Command(f"seat{seat}", name, partial(self._pick, seat)).at(cell)
        stack.skip(10)
        yield from button_row(stack.take(44), [Command("cancel", _("Cancel"), self.back)])

    def _pick(self, seat: int) -> None:
        self.navigator.pop()
        self._choose(seat)
