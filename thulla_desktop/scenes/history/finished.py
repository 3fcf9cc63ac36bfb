"""The finished deals, newest first."""

from collections.abc import Iterator, Sequence
from functools import partial

from thulla_desktop.scenes.replay.controller import ReplayScene, open_deal_file
from thulla_desktop.scenes.shell.chooser import OpenChooser
from thulla_desktop.scenes.shell.listing import Badge, Entry, ListPage, text_badge
from thulla_desktop.session.session import Origin
from thulla_desktop.storage.played import Aid, PlayedDeal
from thulla_desktop.ui.drawing.avatars import draw_avatar
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.dates import joined, moment_name
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import mention, ordinal
from thulla_desktop.wording.tables import seat_names, table_summary


class HistoryScene(ListPage):
    def title(self) -> str:
        return _("History")

    def subtitle(self) -> str:
        return _("Choose a deal to step through it with all hands face up.") if self.count() else ""

    def buttons(self) -> Sequence[Button]:
        return [self.back_button(), Button("open", _("Open a deal file"), self._choose_file)]

    def count(self) -> int:
        return self.app.store.deal_count()

    def when_empty(self) -> tuple[str, str]:
        return (
            _("No deals yet"),
            _("Every deal that you finish is kept here, to step through or to play again."),
        )

    def entries(self, start: int, count: int) -> Iterator[Entry]:
        for played in self.app.store.past_deals(start, count):
            if played:
                yield self._entry(played)
            else:
                yield Entry(_("This deal cannot be read"), None, text_badge("?"))

    def _entry(self, played: PlayedDeal) -> Entry:
        deal, place = played.round.deal, played.place
        badge: Badge
        if place is None:
            loser = deal.loser or 0
            name = seat_names(played.setup)[loser]
            title = _("{name} lost this deal").format(name=mention(name))
            badge = partial(draw_avatar, radius=18, seat=loser, name=name)
        else:
            lost = place == deal.seats
            title = _("You lost this deal") if lost else _("You got away")
            badge = text_badge(ordinal(place), lit=not lost)
        return Entry(
            title,
            lambda: self.navigator.push(ReplayScene(self.app, played)),
            badge,
            table_summary(played.setup),
            (moment_name(played.date, self.app.today()), _marks(played)),
        )

    def _choose_file(self) -> None:
        self.navigator.push(OpenChooser(self.app, partial(open_deal_file, self.app)))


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
        {Aid.COUNTER: _("Counter"), Aid.ASSISTED: _("Assisted")}.get(played.aid, ""),
        origins.get(played.origin, numbered),
    )
