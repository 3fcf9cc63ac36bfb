"""Opens a file of one deal, or offers those of a file that has many."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from thulla_desktop.rules import ThullaError
from thulla_desktop.scenes.history.items import deal_item, unreadable_item
from thulla_desktop.scenes.play import Games
from thulla_desktop.scenes.shell.errors import file_message
from thulla_desktop.scenes.shell.listing import FIRST_ITEM, ListItem, item_list
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.storage.deal_files import read_deal, read_records
from thulla_desktop.ui.widgets import Node
from thulla_desktop.wording.i18n import _


def open_deal_file(games: Games, today: Callable[[], date], path: Path) -> None:
    try:
        records = read_records(path)
    except (OSError, ThullaError) as error:
        _refuse(games, path, error)
        return
    if len(records) == 1:
        _replay(games, path, records[0])
    else:
        games.shell.navigator.push(DealFileScene(games, today, path, records))


class DealFileScene(Page):
    """The last line comes first, as in the history. Only the deals in sight are replayed."""

    default_focus = FIRST_ITEM

    def __init__(
        self, games: Games, today: Callable[[], date], path: Path, records: Sequence[bytes | str]
    ) -> None:
        super().__init__(games.shell)
        self._games, self._today, self._path = games, today, path
        self._records = records[::-1]

    def title(self) -> str:
        return _("Deals in this file")

    def subtitle(self) -> str:
        return _("Choose a deal to step through it with all hands face up.")

    def body(self) -> Node:
        return item_list(self.list, len(self._records), self._items)

    def _items(self, start: int, count: int) -> Iterator[ListItem]:
        for record in self._records[start : start + count]:
            replay = partial(_replay, self._games, self._path, record)
            try:
                yield deal_item(read_deal(record), self._today(), replay)
            except ThullaError:
                yield unreadable_item(replay)


def _replay(games: Games, path: Path, record: bytes | str) -> None:
    try:
        played = read_deal(record)
    except ThullaError as error:
        _refuse(games, path, error)
    else:
        games.store.note_seen(played.round.deal)
        games.analyse(played)


def _refuse(games: Games, path: Path, error: Exception) -> None:
    title = _("This file cannot be opened as a deal")
    games.shell.navigator.push(file_message(games.shell, title, path, error))
