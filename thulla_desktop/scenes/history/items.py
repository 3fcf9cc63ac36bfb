"""A deal as an item of a list."""

from collections.abc import Callable
from datetime import date

from thulla_desktop.scenes.shell.listing import ListItem, text_badge
from thulla_desktop.scenes.shell.parts import avatar
from thulla_desktop.session.session import Origin
from thulla_desktop.storage.played import Aid, PlayedDeal
from thulla_desktop.wording.dates import moment_name
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import joined, mention, place_label
from thulla_desktop.wording.tables import seat_names, table_summary


def deal_item(played: PlayedDeal, today: date, replay: Callable[[], object]) -> ListItem:
    deal, place = played.round.deal, played.place
    if deal.loser is None:
        title, badge = _("An unfinished deal"), text_badge("…")
    elif place is None:
        name = seat_names(played.setup)[deal.loser]
        title = _("{name} lost this deal").format(name=mention(name))
        badge = avatar(deal.loser, name)
    else:
        lost = place == deal.seats
        title = _("You lost this deal") if lost else _("You got away")
        badge = text_badge(place_label(place), lit=not lost)
    aside = (moment_name(played.date, today), _marks(played))
    return ListItem(title, replay, badge, table_summary(played.setup), aside)


def unreadable_item(open_it: Callable[[], object] = lambda: None) -> ListItem:
    return ListItem(_("This deal cannot be read"), open_it, text_badge("?"))


def _marks(played: PlayedDeal) -> str:
    number = played.round.number
    numbered = "" if number is None else _("No. {number}").format(number=number)
    origins = {
        Origin.DAILY: _("Deal of the day"),
        Origin.PRACTICE: _("Practice table"),
        Origin.REPLAYED: _("Played again"),
        Origin.IMPORTED: joined(numbered, _("From a file")),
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
