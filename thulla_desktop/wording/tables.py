"""What seats, levels, speeds, games and profiles are called."""

from collections.abc import Iterator, Sequence

from thulla_desktop.session.session import Origin, Session
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.storage.profiles import Profile
from thulla_desktop.storage.sessions import UnfinishedGame
from thulla_desktop.wording.house_rules import rules_name
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.names import distinct_names, name_key
from thulla_desktop.wording.phrases import SeatLabel


def level_name(level: str | None) -> str:
    names = {
        None: _("Human"),
        "beginner": _("Beginner"),
        "casual": _("Casual"),
        "skilled": _("Skilled"),
        "strong": _("Strong"),
        "expert": _("Expert"),
    }
    return names.get(level, str(level))


def level_sentence(level: str | None) -> str:
    return {
        None: _("Human: several can share the screen, with a curtain between their turns."),
        "beginner": _("Beginner: a few simple habits, and no memory."),
        "casual": _("Casual: plays under the highest card, and remembers the last few thullas."),
        "skilled": _("Skilled: plays well, but forgets some of the cards."),
        "strong": _("Strong: plays well, and counts every card that has been shown."),
        "expert": _("Expert: counts every card, thinks ahead, and works out the ending."),
    }[level]


def fairness_sentence() -> str:
    return _("The computer never sees your cards, and the deal never depends on the level.")


def speed_names() -> dict[str, str]:
    return {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}


def deal_count(count: int) -> str:
    return ngettext("{count} deal", "{count} deals", count).format(count=count)


def house_name(seat: int) -> str:
    """What the computer player in this seat is called, unless it is given a name."""
    return (
        *(_("Amrit"), _("Meher"), _("Bilal"), _("Simran")),
        *(_("Zoya"), _("Harjit"), _("Noor"), _("Kabir")),
    )[seat]


def default_name(setup: TableSetup, seat: int) -> str:
    if seat == setup.solo_seat:
        return _("You")
    if setup.seats[seat].is_human:
        return _("Player {number}").format(number=setup.humans.index(seat) + 1)
    typed = {name_key(each.name) for each in setup.seats}
    if name_key(house_name(seat)) in typed:
        return _("Seat {number}").format(number=seat + 1)
    return house_name(seat)


def seat_names(setup: TableSetup) -> list[str]:
    """As typed, except that a blank name gets the default and a repeated one gets a number."""
    names = [
        seat.name if name_key(seat.name) else default_name(setup, number)
        for number, seat in enumerate(setup.seats)
    ]
    return [*distinct_names(names)]


def seat_labels(setup: TableSetup) -> list[SeatLabel]:
    return [
        SeatLabel(name, "" if seat.is_human else level_name(seat.level))
        for name, seat in zip(seat_names(setup), setup.seats, strict=True)
    ]


def table_summary(setup: TableSetup) -> str:
    """Such as "4 seats · Casual · Get Away rules"."""
    levels = {seat.level for seat in setup.seats if seat.level}
    opponents = _("Mixed levels") if len(levels) > 1 else level_name(min(levels, default=None))
    seats = _("{count} seats").format(count=len(setup.seats))
    if setup.is_shared:
        opponents = _("{count} humans").format(count=len(setup.humans))
    elif not setup.humans:
        opponents = _("Watching")
    return " · ".join([seats, opponents, rules_name(setup.rules)])


def deal_words(session: Session) -> Iterator[str]:
    if (count := session.setup.deals) > 1:
        yield _("Deal {number} of {count}").format(number=len(session.rounds), count=count)
    if session.round.number is not None:
        yield _("No. {number}").format(number=session.round.number)


def progress_words(game: UnfinishedGame) -> str:
    deal = game.latest.round.deal
    if game.latest.origin is Origin.DAILY:
        which = _("Deal of the day")
    elif game.latest.origin is Origin.REPLAYED:
        which = _("Played again")
    elif game.latest.origin is Origin.IMPORTED:
        which = _("From a file")
    else:
        which = _("Deal {number} of {count}").format(number=game.deal_count, count=game.setup.deals)
    trick = _("Trick {number}").format(number=deal.trick_number)
    return " · ".join([which, _("Finished") if deal.is_over else trick])


def profile_name(profile: Profile) -> str:
    return profile.name if name_key(profile.name) else _("Main profile")


def profile_names(profiles: Sequence[Profile]) -> list[str]:
    return [*distinct_names(list(map(profile_name, profiles)))]
