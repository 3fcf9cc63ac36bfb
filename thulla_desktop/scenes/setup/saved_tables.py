"""Tables kept by name: seats, rules, length and speed."""

from collections.abc import Callable, Iterator
from functools import partial

from thulla_desktop.scenes.shell.dialogs import confirm
from thulla_desktop.scenes.shell.listing import FIRST_ITEM, ListItem, item_list, text_badge
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell, change_settings
from thulla_desktop.session.setup import MAX_NAME_LENGTH, TableSetup
from thulla_desktop.storage import Store
from thulla_desktop.storage.profiles import SavedTable
from thulla_desktop.ui.widgets import Button, Node, Row, TextField
from thulla_desktop.wording.dates import players
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.names import name_key
from thulla_desktop.wording.phrases import joined, mention
from thulla_desktop.wording.tables import session_length, speed_names, table_summary


class SavedTablesScene(Page):
    """Choosing a table sets its speed, closes the scene and hands the table to `on_choose`."""

    default_focus = FIRST_ITEM

    def __init__(
        self,
        shell: Shell,
        store: Store,
        setup: TableSetup,
        on_choose: Callable[[TableSetup], object],
    ) -> None:
        super().__init__(shell)
        self._store = store
        self._setup = setup
        self._on_choose = on_choose
        self._name = ""

    def title(self) -> str:
        return _("Saved tables")

    def subtitle(self) -> str:
        return _("Your table now: {summary}").format(summary=table_summary(self._setup))

    def body(self) -> Node:
        field = TextField(
            "name",
            _("Name"),
            self._name,
            self._edit,
            limit=MAX_NAME_LENGTH,
            placeholder=_("A name for your table, such as “Sunday with the cousins”"),
            submit=self._ask_to_save,
        )
        named = bool(name_key(self._name))
        save = Button("save", _("Save this table"), self._ask_to_save, primary=True, enabled=named)
        when_empty = (
            _("No saved tables yet"),
            _("Give your table a name to keep its seats, rules, length and speed."),
        )
        header = [Row(field.sized(grow=3), save)]
        return item_list(self.list, len(self._names()), self._items, when_empty, header=header)

    def _items(self, start: int, count: int) -> Iterator[ListItem]:
        for table in self._store.saved_tables()[start : start + count]:
            setup = table.setup
            yield ListItem(
                table.name,
                partial(self._choose, table),
                text_badge(str(len(setup.seats))),
                table_summary(setup),
                (players(setup), joined(session_length(setup), speed_names()[table.speed])),
                [Button("delete", _("Delete"), partial(self._ask_to_delete, table))],
            )

    def _edit(self, name: str) -> None:
        self._name = name
        self.refresh()

    def _names(self) -> list[str]:
        return [table.name for table in self._store.saved_tables()]

    def _ask_to_save(self) -> None:
        if self._name in self._names():
            title = _("Replace {name}?").format(name=mention(self._name))
            text = _("You already have a table of that name.")
            confirm(self.shell, title, text, _("Replace"), self._save)
        elif name_key(self._name):
            self._save()

    def _save(self) -> None:
        name, self._name = self._name, ""
        self._store.save_table(SavedTable(name, self._setup, self.shell.settings.speed))
        self.list.go_to(self._names().index(name))

    def _choose(self, table: SavedTable) -> None:
        change_settings(self.shell, speed=table.speed)
        self.navigator.pop()
        self._on_choose(table.setup)

    def _ask_to_delete(self, table: SavedTable) -> None:
        def delete() -> None:
            self._store.delete_table(table.name)
            self.list.go_to()

        title = _("Delete {name}?").format(name=mention(table.name))
        confirm(self.shell, title, _("The games played at it are kept."), _("Delete"), delete)
