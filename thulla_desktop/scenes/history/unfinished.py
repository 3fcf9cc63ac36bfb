"""Every game that can be resumed."""

from collections.abc import Iterator
from functools import partial

from thulla_desktop.scenes.play import GameScene
from thulla_desktop.scenes.shell.dialogs import confirm
from thulla_desktop.scenes.shell.listing import Entry, ListPage, text_badge
from thulla_desktop.storage.sessions import UnfinishedGame
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.dates import moment_name, players
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.tables import progress_words, table_summary


class UnfinishedScene(ListPage):
    def title(self) -> str:
        return _("Unfinished games")

    def subtitle(self) -> str:
        return _("Choose one to carry on where you left it.") if self.count() else ""

    def count(self) -> int:
        return self.app.store.unfinished_count()

    def when_empty(self) -> tuple[str, str]:
        return (
            _("No unfinished games"),
            _("Leave a game at any moment, and it waits for you here."),
        )

    def entries(self, start: int, count: int) -> Iterator[Entry]:
        for game in self.app.store.unfinished(start, count):
            yield Entry(
                players(game.setup),
                partial(self._resume, game),
                text_badge(str(len(game.setup.seats))),
                table_summary(game.setup),
                (moment_name(game.latest.date, self.app.today()), progress_words(game)),
                [Button("discard", _("Discard"), partial(self._ask_to_discard, game))],
            )

    def _resume(self, game: UnfinishedGame) -> None:
        if session := self.app.store.resume(game.id):
            self.navigator.push_on_root(GameScene(self.app, session))
        else:
            self.show_changes()

    def _ask_to_discard(self, game: UnfinishedGame) -> None:
        def discard() -> None:
            self.app.store.discard(game.id)
            self.show_changes()

        text = _("It cannot be resumed afterwards. Its finished deals stay in your history.")
        confirm(self.app, _("Discard this game?"), text, _("Discard"), discard)
