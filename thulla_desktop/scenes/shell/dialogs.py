"""The small questions that the library asks."""

from collections.abc import Callable, Iterator

from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import Command, Dialog, Message, button_row
from thulla_desktop.session.setup import MAX_NAME_LENGTH
from thulla_desktop.ui.drawing.canvas import Align
from thulla_desktop.ui.widgets import TextField, Widget
from thulla_desktop.wording.i18n import _


def confirm(app: App, title: str, text: str, verb: str, action: Callable[[], object]) -> None:
    """Ask before something that cannot be taken back. Enter alone cancels."""
    cancel = Command("cancel", _("Cancel"), lambda: None, primary=True)
    app.navigator.push(Message(app, title, text, [cancel, Command("confirm", verb, action)]))


class NameDialog(Dialog):
    """Asks for a name that is neither blank nor among `taken`, which are in folded case."""

    def __init__(
        self, app: App, title: str, name: str, taken: set[str], accept: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self._title, self._name = title, name
        self._taken = taken
        self._accept = accept

    @property
    def _is_taken(self) -> bool:
        return self._name.strip().casefold() in self._taken

    @property
    def _is_valid(self) -> bool:
        return bool(self._name.strip()) and not self._is_taken

    def build(self) -> Iterator[Widget]:
        widgets, stack = self.panel(self._title, 460, 208)
        yield from widgets
        yield TextField(
            "name",
            _("Name"),
            stack.take(42),
            self._name,
            self._edit,
            limit=MAX_NAME_LENGTH,
            placeholder=_("Name"),
            submit=self._submit,
        )
        objection = _("That name is already in use.") if self._is_taken else ""
        yield self.remark(objection, stack.take(20), Align.CENTRE)
        done = Command("done", _("Done"), self._submit, primary=True, enabled=self._is_valid)
        yield from button_row(stack.take(44), [Command("cancel", _("Cancel"), self.back), done])

    def _edit(self, name: str) -> None:
        self._name = name
        self.refresh()

    def _submit(self) -> None:
        if self._is_valid:
            self.navigator.pop()
            self._accept(self._name)
