"""The finished deals, newest first."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from thulla_desktop.rules import ThullaError
from thulla_desktop.scenes.play import Games
from thulla_desktop.scenes.replay.controller import Replay
from thulla_desktop.scenes.shell.chooser import FileChooser, deal_files
from thulla_desktop.scenes.shell.errors import file_message
from thulla_desktop.scenes.shell.listing import FIRST_ITEM, ListItem, item_list, text_badge
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import avatar
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.session import Origin
from thulla_desktop.storage.deal_files import read_deal_file
from thulla_desktop.storage.played import Aid, PlayedDeal
from thulla_desktop.ui.widgets import Button, Node
from thulla_desktop.wording.dates import moment_name
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import joined, mention, ordinal
from thulla_desktop.wording.tables import seat_names, table_summary


class HistoryScene(Page):
    default_focus = FIRST_ITEM

    def __init__(self, shell: Shell, games: Games, today: Callable[[], date]) -> None:
        super().__init__(shell)
        self._games, self._store, self._today = games, games.store, today

    def title(self) -> str:
        return _("History")

    def subtitle(self) -> str:
        return (
            _("Choose a deal to step through it with all hands face up.")
            if self._store.deal_count()
            else ""
        )

    def buttons(self) -> Sequence[Button]:
        return [self.back_button(), Button("open", _("Open a deal file"), self._choose_file)]

    def body(self) -> Node:
        when_empty = (
            _("No deals yet"),
            _("Every deal that you finish is kept here, to step through or to play again."),
        )
        return item_list(self.list, self._store.deal_count(), self._items, when_empty)

    def _items(self, start: int, count: int) -> Iterator[ListItem]:
        for played in self._store.past_deals(start, count):
            if played:
                yield self._item(played)
            else:
                yield ListItem(_("This deal cannot be read"), lambda: None, text_badge("?"))

    def _item(self, played: PlayedDeal) -> ListItem:
        deal, place = played.round.deal, played.place
        if place is None:
            loser = deal.loser or 0
            name = seat_names(played.setup)[loser]
            title = _("{name} lost this deal").format(name=mention(name))
            badge = avatar(loser, name)
        else:
            lost = place == deal.seats
            title = _("You lost this deal") if lost else _("You got away")
            badge = text_badge(ordinal(place), lit=not lost)
        return ListItem(
            title,
            lambda: self.navigator.push(Replay(self.shell, self._games, played).scene),
            badge,
            table_summary(played.setup),
            (moment_name(played.date, self._today()), _marks(played)),
        )

    def _choose_file(self) -> None:
        self.navigator.push(
            FileChooser(
                self.shell,
                self._store.notebook,
                deal_files(),
                _("Open a deal file"),
                partial(open_deal_file, self._games),
                subtitle=_("You can also drop a file on this window at any time."),
            )
        )


def _marks(played: PlayedDeal) -> str:
    number = played.round.number
    numbered = "" if number is None else _("No. {number}").format(number=number)
    origins = {
        Origin.DAILY: _("Deal of the day"),
        Origin.REPLAYED: _("Played again"),
        Origin.IMPORTED: _("From a file"),
    }
    return joined(
        _("Shared screen") if played.setup.is_shared else "",
        {
            Aid.COUNTER: _("Counter"),
            Aid.ASSISTED: _("Assisted"),
            Aid.SEEN: _("Cards seen before"),
        }.get(played.aid, ""),
        origins.get(played.origin, numbered),
    )


def open_deal_file(games: Games, path: Path) -> None:
    """Show the deal in a file, or say why it cannot be shown."""
    shell = games.shell
    try:
        played = read_deal_file(path)
    except (OSError, ThullaError) as error:
        title = _("This file cannot be opened as a deal")
        shell.navigator.push(file_message(shell, title, path, error))
    else:
        shell.navigator.push(Replay(shell, games, played).scene)
