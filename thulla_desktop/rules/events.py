"""What a move brings about, as facts in the order in which they happen."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from thulla_desktop.rules.cards import Card, CardSet, Suit


@dataclass(frozen=True, slots=True)
class Played:
    """A card went to the trick. Off suit it is a thulla, except in a safe first trick."""

    seat: int
    card: Card
    led: Suit
    thulla: bool = False

    @property
    def off_suit(self) -> bool:
        return self.card.suit != self.led


@dataclass(frozen=True, slots=True)
class PickedUp:
    seat: int
    cards: CardSet


@dataclass(frozen=True, slots=True)
class Discarded:
    """The trick went to the discard pile. `highest` played the highest card of the led suit."""

    cards: CardSet
    highest: int


@dataclass(frozen=True, slots=True)
class MustDraw:
    """A last card won its trick. `source` is a seat, or None for the discard pile."""

    seat: int
    source: int | None
    last_two: bool  # Whether `last_two` decided this, rather than `last_card`.


@dataclass(frozen=True, slots=True)
class Drew:
    """The drawn card joined the seat's hand. Unless the deal ends here, it is led next."""

    seat: int
    card: Card
    source: int | None


@dataclass(frozen=True, slots=True)
class Took:
    """`seat` took the whole hand of `giver`. Only those two see `cards`."""

    seat: int
    giver: int
    count: int
    cards: CardSet | None


class Exit(Enum):
    """How a seat got away."""

    OUT_OF_CARDS = auto()
    AT_ONCE = auto()
    ESCAPED = auto()
    DRAWN_FROM = auto()
    HAND_TAKEN = auto()
    SUDDEN_DEATH = auto()


@dataclass(frozen=True, slots=True)
class GotAway:
    seat: int
    how: Exit


@dataclass(frozen=True, slots=True)
class LeadPassed:
    """The seat with the highest card got away, so `seat` leads in its place."""

    seat: int
    highest: int
    after_thulla: bool


@dataclass(frozen=True, slots=True)
class Lost:
    seat: int


TrickEnd = PickedUp | Discarded
Event = Played | PickedUp | Discarded | MustDraw | Drew | Took | GotAway | LeadPassed | Lost


def hide_taken_hands(events: Iterable[Event], seen_by: Collection[int] = ()) -> tuple[Event, ...]:
    """The events as the seats in `seen_by` saw them: by default, as a spectator did."""
    return tuple(
        replace(event, cards=None)
        if isinstance(event, Took) and event.seat not in seen_by and event.giver not in seen_by
        else event
        for event in events
    )
