"""How the regulars take each move: a look and, now and then, a line.

Only a spectator's events come in, so a reaction is never a tell.
"""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from thulla_desktop.players.roster import REGULARS
from thulla_desktop.rules.events import Event, GotAway, Lost, MustDraw, PickedUp, Played, Took
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.portraits import Expression

_BIG_PICKUP = 4  # cards
_PICKUP_WORTH_A_WORD = 3  # cards
_USUAL_LONG_SESSION = 10  # deals
_TIMES_REMARKED_ON = (0, 2, 5)
"""Which of an occasion's times in a deal may get a line, so that the talk is spread out."""


class Occasion(StrEnum):
    """When one move brings several, the first of them here that has a line is remarked on."""

    PERSON_GOT_AWAY = auto()
    LAST_TWO = auto()
    GOT_AWAY = auto()
    PERSON_PICKED_UP = auto()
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

    Each occasion's lines are shuffled once and dealt round the session's deals, and a regular's
    own line belongs to one deal. So no line comes twice, even in a game that was resumed.
    """
    looks = {seat: look for seat, look in _looks(latest) if setup.seats[seat].regular}
    past = list(_occasions(setup, earlier))
    present = dict(list(_occasions(setup, [*earlier, *latest]))[len(past) :])
    deals = setup.deal_count or _USUAL_LONG_SESSION
    for occasion in Occasion:
        if occasion not in present or ordinal >= deals:
            continue
        seat, rng = present[occasion], Random(f"{seed}:{occasion}")
        pool, turn = list(lines()[occasion]), (ordinal + rng.randrange(deals)) % deals
        rng.shuffle(pool)
        by_time = dict(zip(_TIMES_REMARKED_ON, pool[turn::deals], strict=False))
        words = by_time.get(sum(each is occasion for each, _seat in past))
        if occasion is Occasion.GAVE_THULLA and (occasion, seat) not in past:
            regular = setup.seats[seat].regular
            if regular and (seed + REGULARS.index(regular)) % deals == ordinal:
                words = own_lines()[regular.key]
        if words:
            return Reaction({seat: Expression.PLEASED} | looks, Remark(seat, words))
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
    still_in, last_to_play = set(range(len(setup.seats))), 0
    for event in events:
        match event:
            case GotAway(seat):
                still_in.discard(seat)
                if seat in regulars:
                    yield Occasion.GOT_AWAY, seat
                elif seat in setup.humans and regulars:
                    neighbour = next((n for n in regulars if n > seat), regulars[0])
                    yield Occasion.PERSON_GOT_AWAY, neighbour
                if len(still_in) == 2 and (duellists := still_in.intersection(regulars)):
                    yield Occasion.LAST_TWO, min(duellists)
            case PickedUp(seat, cards) if len(cards) >= _PICKUP_WORTH_A_WORD:
                if seat in regulars:
                    yield Occasion.PICKED_UP, seat
                elif seat in setup.humans and last_to_play in regulars:
                    yield Occasion.PERSON_PICKED_UP, last_to_play
            case Played(seat, thulla=thulla):
                last_to_play = seat
                if thulla and seat in regulars:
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


def own_lines() -> dict[str, str]:
    """What each regular says on giving a thulla."""
    return {
        "amrit": _("Did everyone see that?"),
        "zoya": _("Nani taught me this!"),
        "meher": _("A little extra colour."),
        "bilal": _("Served piping hot!"),
        "simran": _("Just as calculated."),
        "harjit": _("A good crop this year."),
        "noor": _("Take twice a day."),
        "kabir": _("Right on the beat!"),
        "yusuf": _("Made to measure."),
        "kamla": _("Here is your homework."),
        "rashida": _("Have some more, dear."),
        "gurdev": _("A parcel for you."),
    }


def lines() -> dict[Occasion, tuple[str, ...]]:
    return {
        Occasion.PERSON_GOT_AWAY: (
            *(_("Shabash!"), _("Nicely played."), _("Teach me that!")),
            *(_("Well earned."), _("Wah, what a finish!"), _("Bravo!")),
        ),
        Occasion.LAST_TWO: (
            *(_("Just us two now."), _("Now it gets serious."), _("Deep breath…")),
            *(_("Everyone is watching!"), _("On to the finish!")),
        ),
        Occasion.PERSON_PICKED_UP: (
            *(_("You’ll bounce back."), _("It happens to us all."), _("Still friends?")),
            *(_("My turn next, I’m sure."), _("They may come in handy."), _("Chin up!")),
        ),
        Occasion.GOT_AWAY: (
            *(_("That’s me done!"), _("Who wants a samosa?")),
            *(_("Phew!"), _("Time for my tea."), _("Good luck, everyone.")),
            *(_("Empty hands at last!"), _("The cards were kind."), _("Now I can just watch.")),
        ),
        Occasion.PICKED_UP: (
            *(_("Oh dear, oh dear!"), _("I didn’t see that coming."), _("Welcome back, cards.")),
            _("How generous!"),
            *(_("Oho! All for me?"), _("So many guests!"), _("Well, more to choose from.")),
            *(_("That was a good one."), _("It isn’t over yet."), _("I need bigger hands!")),
        ),
        Occasion.GAVE_THULLA: (
            *(_("Surprise!"), _("Here it comes!"), _("I was saving this one."), _("All yours.")),
            *(_("A small present."), _("Sorry, none left!"), _("With my love.")),
            *(_("No hard feelings?"), _("Look after it for me."), _("It had to be done.")),
        ),
    }
