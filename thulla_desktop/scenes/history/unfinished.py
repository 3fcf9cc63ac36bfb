"""Every game that can be resumed."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from thulla_desktop.scenes.play import Games
from thulla_desktop.scenes.shell.dialogs import confirm
from thulla_desktop.scenes.shell.listing import FIRST_ITEM, ListItem, item_list, text_badge
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.journey import JourneyProgress
from thulla_desktop.storage.sessions import UnfinishedGame
from thulla_desktop.ui.widgets import Button, Node
from thulla_desktop.wording.dates import moment_name, players
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.tables import progress_words, table_summary


class UnfinishedScene(Page):
    default_focus = FIRST_ITEM

    def __init__(self, shell: Shell, games: Games, today: Callable[[], date]) -> None:
        super().__init__(shell)
        self._games, self._store, self._today = games, games.store, today

    def title(self) -> str:
        return _("Unfinished games")

    def subtitle(self) -> str:
        return (
            _("Choose one to carry on where you left it.") if self._store.unfinished_count() else ""
        )

    def body(self) -> Node:
        when_empty = (
            _("No unfinished games"),
            _("Leave a game at any moment, and it waits for you here."),
        )
        return item_list(self.list, self._store.unfinished_count(), self._items, when_empty)

    def _items(self, start: int, count: int) -> Iterator[ListItem]:
        journey = JourneyProgress(self._store.notebook)
        for game in self._store.unfinished(start, count):
            yield ListItem(
                players(game.setup),
                partial(self._resume, game),
                text_badge(str(len(game.setup.seats))),
                table_summary(game.setup),
                (moment_name(game.latest.date, self._today()), progress_words(game, journey)),
                [Button("discard", _("Discard"), partial(self._ask_to_discard, game))],
            )

    def _resume(self, game: UnfinishedGame) -> None:
        if session := self._store.resume(game.id):
            self._games.open(session)
        else:
            self.list.go_to()

    def _ask_to_discard(self, game: UnfinishedGame) -> None:
        def discard() -> None:
            self._store.discard(game.id)
            self.list.go_to()

        text = _(
            "It cannot be resumed afterwards. Its finished deals stay in your history, and a deal "
            "in play counts as abandoned."
        )
        confirm(self.shell, _("Discard this game?"), text, _("Discard"), discard)
