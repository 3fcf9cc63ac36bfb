"""What seats, levels, speeds, games and profiles are called."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from thulla_desktop.players.roster import ROSTER
from thulla_desktop.session.journey import JourneyProgress
from thulla_desktop.session.session import Origin, Session
from thulla_desktop.session.setup import (
    CHARACTERS,
    PERSON,
    Controller,
    Format,
    Identity,
    TableSetup,
)
from thulla_desktop.storage.profiles import Profile
from thulla_desktop.storage.sessions import UnfinishedGame
from thulla_desktop.wording.cast import borrowed_portraits, house_name
from thulla_desktop.wording.gender import Gender, gender_of
from thulla_desktop.wording.house_rules import rules_name
from thulla_desktop.wording.i18n import (
    Language,
    _,
    current_language,
    ngettext,
    readers_gender,
    translate_marked,
)
from thulla_desktop.wording.journey import place_name
from thulla_desktop.wording.names import distinct_names, name_key, with_portrait
from thulla_desktop.wording.phrases import SeatLabel, joined
from thulla_desktop.wording.portraits import STAR, own_portraits


def controller_name(controller: Controller, player: str = "") -> str:
    """It agrees in gender with the player whose name it labels."""
    return translate_marked(controller.name, gender_of(player))


def controller_sentence(controller: Controller, player: str = "") -> str:
    return translate_marked(controller.sentence, gender_of(player))


def level_name(key: str) -> str:
    """For a key from storage, which this version's roster may lack."""
    return controller_name(ROSTER[key]) if key in ROSTER else key


def fairness_sentence() -> str:
    return _("The computer never sees your cards, and the deal never depends on the level.")


def speed_names() -> dict[str, str]:
    return {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}


def deal_count(count: int) -> str:
    return ngettext("{count} deal", "{count} deals", count).format(count=count)


def player_name(player: Identity) -> str:
    name = player.name if name_key(player.name) else _("You")
    return with_portrait(name, player.portrait or STAR, readers_gender())


def default_name(setup: TableSetup, seat: int) -> str:
    kept_number = setup.seats[seat].player_number
    if seat == setup.solo_seat and not kept_number:
        return _("You")
    if setup.seats[seat].is_human:
        return _("Player {number}").format(number=kept_number or setup.humans.index(seat) + 1)
    typed = {name_key(each.name) for each in setup.seats}
    character = setup.seats[seat].character or 0
    name = house_name(character)
    # A character's key is its name in Latin letters, in which people type in any language.
    is_taken = name_key(name) in typed or CHARACTERS[character] in typed
    return _("Seat {number}").format(number=seat + 1) if is_taken else name


def _portrait(setup: TableSetup, number: int) -> str:
    """A person who has chosen none has the one that goes with their number, or the next free."""
    seat = setup.seats[number]
    if not seat.is_human:
        return borrowed_portraits(setup).get(number, CHARACTERS[seat.character or 0])
    keys, taken = list(own_portraits()), {each.portrait for each in setup.seats if each.is_human}
    for count, other in enumerate(setup.humans):
        first = (setup.seats[other].player_number or count + 1) - 1
        free = (key for key in (*keys[first:], *keys) if key not in taken)
        taken.add(portrait := setup.seats[other].portrait or next(free))
        if other == number:
            break
    return portrait


def seat_names(setup: TableSetup) -> list[str]:
    """As typed, except that a blank name gets the default and a repeated one gets a number."""
    return list(_seat_names(setup, current_language(), readers_gender()))


@lru_cache(maxsize=32)
def _seat_names(setup: TableSetup, language: Language, reader: Gender) -> list[str]:
    """A computer player who has been given a name may be anyone, so has no gender."""
    names = []
    for number, seat in enumerate(setup.seats):
        text = seat.name if name_key(seat.name) else default_name(setup, number)
        gender = Gender(seat.gender) if seat.is_human else gender_of(text)
        if number == setup.solo_seat and not seat.player_number:
            gender = reader
        names.append(with_portrait(text, _portrait(setup, number), gender))
    distinct = distinct_names(names)
    for name, seat in zip(distinct, setup.seats, strict=True):
        name.colour = seat.colour
    return [*distinct]


def seat_labels(setup: TableSetup) -> list[SeatLabel]:
    return [
        SeatLabel(name, "" if seat.is_human else controller_name(seat.controller, name))
        for name, seat in zip(seat_names(setup), setup.seats, strict=True)
    ]


def table_summary(setup: TableSetup) -> str:
    """Such as "4 seats · Casual · Get Away rules"."""
    levels = {ROSTER[each.level] for each in setup.computer_players}
    opponents = (
        _("Mixed levels") if len(levels) > 1 else controller_name(next(iter(levels), PERSON))
    )
    seats = _("{count} seats").format(count=len(setup.seats))
    if setup.is_shared:
        opponents = _("{count} humans").format(count=len(setup.humans))
    elif not setup.humans:
        opponents = _("Watching")
    return " · ".join([seats, opponents, rules_name(setup.rules)])


def format_names() -> dict[Format, str]:
    return {Format.DEALS: _("Deals"), Format.LOSSES: _("Losses"), Format.KNOCKOUT: _("Knockout")}


def losses_limit(count: int) -> str:
    return ngettext("First to {count} loss", "First to {count} losses", count).format(count=count)


def session_length(setup: TableSetup) -> str:
    if setup.format is Format.KNOCKOUT:
        return _("Knockout")
    return deal_count(setup.deals) if setup.format is Format.DEALS else losses_limit(setup.losses)


def _which_deal(opening: TableSetup, number: int) -> str:
    count = opening.deal_count
    if count is None:
        return joined(losses_limit(opening.losses), _("Deal {number}").format(number=number))
    if opening.format is Format.DEALS:
        return _("Deal {number} of {count}").format(number=number, count=count)
    if number == count:
        return _("Knockout final")
    return _("Knockout {number} of {count}").format(number=number, count=count)


def deal_words(session: Session) -> Iterator[str]:
    if not session.opening.is_one_deal:
        yield _which_deal(session.opening, len(session.rounds))
    if session.round.number is not None:
        yield _("No. {number}").format(number=session.round.number)


def progress_words(game: UnfinishedGame, journey: JourneyProgress) -> str:
    deal = game.latest.round.deal
    if table := journey.table_of(game.key):
        which = _which_deal(game.setup, game.deal_count + deal.is_over)
        return joined(place_name(table.key), which)
    if game.latest.origin is Origin.DAILY:
        which = _("Deal of the day")
    elif game.latest.origin is Origin.REPLAYED:
        which = _("Played again")
    elif game.latest.origin is Origin.IMPORTED:
        which = _("From a file")
    elif deal.is_over:
        return _which_deal(game.setup, game.deal_count + 1)
    else:
        which = _which_deal(game.setup, game.deal_count)
    trick = _("Trick {number}").format(number=deal.trick_number)
    return " · ".join([which, _("Finished") if deal.is_over else trick])


def profile_name(profile: Profile) -> str:
    return profile.name if name_key(profile.name) else _("Main profile")


def profile_names(profiles: Sequence[Profile]) -> list[str]:
    return [*distinct_names(list(map(profile_name, profiles)))]
