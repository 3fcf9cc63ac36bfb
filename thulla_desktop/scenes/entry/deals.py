"""The deals that the player has entered, newest first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from thulla_desktop.scenes.entry.page import EntryScene
from thulla_desktop.scenes.play import Games
from thulla_desktop.scenes.review.export import export_deal
from thulla_desktop.scenes.shell.dialogs import confirm
from thulla_desktop.scenes.shell.listing import FIRST_ITEM, ListItem, item_list, text_badge
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.session.entry import Entry, Part
from thulla_desktop.storage.entries import Entries, as_played
from thulla_desktop.ui.widgets import Button, Node
from thulla_desktop.wording.dates import day_name, players
from thulla_desktop.wording.entry import entry_state
from thulla_desktop.wording.house_rules import rules_name
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import joined


class EnteredDealsScene(Page):
    def __init__(self, games: Games) -> None:
        super().__init__(games.shell)
        self._games, self._entries = games, Entries(games.store.notebook)

    def on_show(self) -> None:
        self.default_focus = FIRST_ITEM if len(self._entries) else "new"

    def title(self) -> str:
        return _("Real deals")

    def subtitle(self) -> str:
        return _("They do not count in your statistics or your rating.")

    def buttons(self) -> Sequence[Button]:
        return [self.back_button(), Button("new", _("Enter a deal"), self._begin, primary=True)]

    def body(self) -> Node:
        when_empty = (
            _("What should I have played last night?"),
            _(
                "Enter your own cards and tap the rest as they fell, or set up a position that you "
                "remember. You need not know the other hands."
            ),
        )
        return item_list(self.list, len(self._entries), self._items, when_empty)

    def _items(self, start: int, count: int) -> Iterator[ListItem]:
        for entry in self._entries.page(start, count):
            kind = _("A position") if entry.is_position else _("A whole deal")
            export = Button(
                "export", _("Export"), partial(self._export, entry), enabled=not entry.fault
            )
            yield ListItem(
                players(entry.setup),
                partial(self._open, entry, entry.unfinished_part),
                text_badge(str(entry.seats)),
                joined(kind, rules_name(entry.rules)),
                (day_name(entry.day), entry_state(entry)),
                [export, Button("delete", _("Delete"), partial(self._ask_to_delete, entry))],
            )

    def _begin(self) -> None:
        """The same people usually play again, so the last entry's table is kept."""
        games = self._games
        entry = Entry(
            f"{games.rng.getrandbits(64):016x}", games.today(), games.store.last_table().rules
        )
        for last in self._entries.page(0, 1):
            entry = replace(entry, rules=last.rules, seats=last.seats, names=last.names)
        self._open(entry, Part.TABLE)

    def _open(self, entry: Entry, part: Part) -> None:
        self.navigator.push(EntryScene(self._games, entry, part))

    def _export(self, entry: Entry) -> None:
        if played := as_played(entry):
            export_deal(self.shell, self._games.store.notebook, played)

    def _ask_to_delete(self, entry: Entry) -> None:
        def delete() -> None:
            self._entries.delete(entry)
            self.on_show()
            self.list.go_to()

        text = _("All that you entered of it will be lost.")
        confirm(self.shell, _("Delete this deal?"), text, _("Delete"), delete)
