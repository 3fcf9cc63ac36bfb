"""How the regulars take each move: a look and, now and then, a line.

Only a spectator's events come in, so a reaction is never a tell.
"""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from thulla_desktop.rules.events import Event, GotAway, Lost, MustDraw, PickedUp, Played, Took
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.portraits import Expression

_BIG_PICKUP = 4  # cards
_FEWEST_SLOTS = 8
_USUAL_LONG_SESSION = 12  # deals


class Occasion(StrEnum):
    """When one move brings several, the first of them here is remarked on."""

    PERSON_GOT_AWAY = auto()
    GOT_AWAY = auto()
    PICKED_UP = auto()
    GAVE_THULLA = auto()


class Remark(NamedTuple):
    seat: int
    words: str


class Reaction(NamedTuple):
    looks: Mapping[int, Expression]
    remark: Remark | None = None


def greeting(setup: TableSetup, seed: int) -> Reaction:
    """For the start of a session."""
    keys = {number: seat.regular.key for number, seat in enumerate(setup.seats) if seat.regular}
    if not keys:
        return Reaction({})
    seat = list(keys)[seed % len(keys)]
    return Reaction({seat: Expression.PLEASED}, Remark(seat, greetings()[keys[seat]]))


def reaction(
    setup: TableSetup, seed: int, ordinal: int, earlier: Sequence[Event], latest: Sequence[Event]
) -> Reaction:
    """To the `latest` events of the session's deal number `ordinal`, counted from 0.

    Each occasion's lines are shuffled once among the session's deals, and only its first time in
    a deal is remarked on. So no line comes twice, even in a game that was closed and resumed.
    """
    looks = {seat: look for seat, look in _looks(latest) if setup.seats[seat].regular}
    past, present = dict(_occasions(setup, earlier)), dict(_occasions(setup, latest))
    for occasion in Occasion:
        if occasion not in present or occasion in past:
            continue
        slots = max(_FEWEST_SLOTS, setup.deal_count or _USUAL_LONG_SESSION)
        own = lines()[occasion]
        deals = Random(f"{seed}:{occasion}").sample(range(slots), len(own))
        if ordinal in deals:
            seat = present[occasion]
            remark = Remark(seat, own[deals.index(ordinal)])
            return Reaction({seat: Expression.PLEASED} | looks, remark)
    return Reaction(looks)


def _looks(events: Sequence[Event]) -> Iterator[tuple[int, Expression]]:
    for event in events:
        match event:
            case Played(seat, thulla=True) | GotAway(seat):
                yield seat, Expression.PLEASED
            case PickedUp(seat, cards):
                yield seat, Expression.SURPRISED if len(cards) >= _BIG_PICKUP else Expression.RUEFUL
            case MustDraw(seat) | Lost(seat):
                yield seat, Expression.RUEFUL
            case Took(giver=giver):
                yield giver, Expression.SURPRISED


def _occasions(setup: TableSetup, events: Sequence[Event]) -> Iterator[tuple[Occasion, int]]:
    """Each with the seat of the regular who would speak."""
    regulars = [number for number, seat in enumerate(setup.seats) if seat.regular]
    for event in events:
        match event:
            case GotAway(seat) if seat in regulars:
                yield Occasion.GOT_AWAY, seat
            case GotAway(seat) if seat in setup.humans and regulars:
                yield Occasion.PERSON_GOT_AWAY, next((n for n in regulars if n > seat), regulars[0])
            case PickedUp(seat, cards) if seat in regulars and len(cards) >= _BIG_PICKUP:
                yield Occasion.PICKED_UP, seat
            case Played(seat, thulla=True) if seat in regulars:
                yield Occasion.GAVE_THULLA, seat


def greetings() -> dict[str, str]:
    return {
        "amrit": _("Homework is all done!"),
        "zoya": _("Nobody help me!"),
        "meher": _("I brought the good pack."),
        "bilal": _("The tea is on its way."),
        "simran": _("Just one, then I study."),
        "harjit": _("The fields can wait."),
        "noor": _("A night off at last!"),
        "kabir": _("Now it’s a party!"),
        "yusuf": _("Gently does it, friends."),
        "kamla": _("All present? Let’s begin."),
        "rashida": _("Come, sit by me."),
        "gurdev": _("Right on time."),
    }


def lines() -> dict[Occasion, tuple[str, ...]]:
    return {
        Occasion.PERSON_GOT_AWAY: (
            *(_("Shabash!"), _("Nicely played."), _("Teach me that!")),
            *(_("Well earned."), _("Wah, what a finish!"), _("Bravo!")),
        ),
        Occasion.GOT_AWAY: (
            *(_("Phew!"), _("Time for my tea."), _("Good luck, everyone.")),
            *(_("Empty hands at last!"), _("The cards were kind."), _("Now I can just watch.")),
        ),
        Occasion.PICKED_UP: (
            *(_("Oho! All for me?"), _("So many guests!"), _("Well, more to choose from.")),
            *(_("That was a good one."), _("It isn’t over yet."), _("I need bigger hands!")),
        ),
        Occasion.GAVE_THULLA: (
            *(_("A small present."), _("Sorry, none left!"), _("With my love.")),
            *(_("No hard feelings?"), _("Look after it for me."), _("It had to be done.")),
        ),
    }
