"""The finished deals, newest first."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial

from thulla_desktop.scenes.entry.deals import EnteredDealsScene
from thulla_desktop.scenes.history.deal_file import open_deal_file
from thulla_desktop.scenes.history.items import deal_item, unreadable_item
from thulla_desktop.scenes.play import Games
from thulla_desktop.scenes.shell.chooser import FileChooser, deal_files
from thulla_desktop.scenes.shell.listing import FIRST_ITEM, ListItem, item_list
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.widgets import Button, Node
from thulla_desktop.wording.i18n import _


class HistoryScene(Page):
    default_focus = FIRST_ITEM

    def __init__(self, shell: Shell, games: Games, today: Callable[[], date]) -> None:
        super().__init__(shell)
        self._games, self._store, self._today = games, games.store, today

    def title(self) -> str:
        return _("History")

    def subtitle(self) -> str:
        return (
            _("Choose a deal to step through it, or to review it.")
            if self._store.deal_count()
            else ""
        )

    def buttons(self) -> Sequence[Button]:
        return [
            self.back_button(),
            Button("open", _("Open a deal file"), self._choose_file),
            Button(
                "real", _("Real deals"), lambda: self.navigator.push(EnteredDealsScene(self._games))
            ),
        ]

    def body(self) -> Node:
        when_empty = (
            _("No deals yet"),
            _("Every deal that you finish is kept here, to step through or to play again."),
        )
        return item_list(self.list, self._store.deal_count(), self._items, when_empty)

    def _items(self, start: int, count: int) -> Iterator[ListItem]:
        for played in self._store.past_deals(start, count):
            if played:
                yield deal_item(played, self._today(), partial(self._games.analyse, played))
            else:
                yield unreadable_item()

    def _choose_file(self) -> None:
        self.navigator.push(
            FileChooser(
                self.shell,
                self._store.notebook,
                deal_files(),
                _("Open a deal file"),
                partial(open_deal_file, self._games, self._today),
                subtitle=_("You can also drop a file on this window at any time."),
            )
        )
