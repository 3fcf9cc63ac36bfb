"""A deal from a real table, as a player enters it. It may be unfinished, or impossible."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, IntEnum, auto
from functools import cached_property
from typing import NamedTuple, TypeVar

from thulla_desktop.rules import Card, CardSet, Deal, HouseRules, Suit
from thulla_desktop.rules.cards import ACE_OF_SPADES, DECK, FULL_PACK, NO_CARDS
from thulla_desktop.rules.fitting import Misfit, NoDealFitsError, fit
from thulla_desktop.rules.moves import SeenMove
from thulla_desktop.rules.outline import Outline
from thulla_desktop.rules.position import MAX_SEATS, Remembered, seats_from
from thulla_desktop.session.setup import HUMAN, STAND_IN, Seat, TableSetup

T = TypeVar("T")

YOU = 0
MOST_MOVES = 2_000
"""A real deal has about a hundred."""
_USUAL_SIZE = 5


class Part(IntEnum):
    """In the order in which they are entered."""

    TABLE = auto()
    CARDS = auto()
    MOVES = auto()


class Problem(Enum):
    """What is wrong with a start, before any move."""

    NO_RIVAL = auto()
    LEADER_AWAY = auto()
    NO_CARDS = auto()
    HAND_SIZE = auto()
    NO_OPENER = auto()
    TOO_MANY_KNOWN = auto()
    TOO_MANY_HELD = auto()
    GONE_COUNT = auto()


class StartFault(NamedTuple):
    problem: Problem
    seat: int = YOU
    marked: int = 0
    wanted: int = 0


@dataclass(frozen=True)
class Entry:
    """Tuples have an item for the largest table, so that changing the seats loses nothing."""

    key: str
    day: date
    rules: HouseRules = field(default_factory=HouseRules)
    seats: int = 4
    names: tuple[str, ...] = ("",) * MAX_SEATS
    is_position: bool = False
    """Whether it starts from a remembered position, and not from the first card."""
    dealer: int = YOU
    leader: int = YOU
    held: tuple[CardSet, ...] = (NO_CARDS,) * MAX_SEATS
    """The player's cards and, in a position, those that each rival is known to hold."""
    gone: CardSet = NO_CARDS
    sizes: tuple[int, ...] = (_USUAL_SIZE,) * MAX_SEATS
    voids: tuple[frozenset[Suit], ...] = (frozenset(),) * MAX_SEATS
    moves: tuple[SeenMove, ...] = ()
    """A drawn card is entered like any other, since a correction may turn one into the other."""

    @cached_property
    def setup(self) -> TableSetup:
        """The rivals are visitors, since none of the regulars sat at a real table."""
        rivals = (Seat(name, STAND_IN) for name in self.names[1 : self.seats])
        setup = TableSetup((HUMAN, *rivals), self.rules, deals=1)
        for seat in range(1, self.seats):
            setup = setup.with_visitor(seat, STAND_IN)
        return setup

    @property
    def counts(self) -> tuple[int, ...]:
        """How many cards each seat starts with."""
        if self.is_position:
            return len(self.held[YOU]), *self.sizes[1 : self.seats]
        each, extra = divmod(len(DECK), self.seats)
        order = seats_from(self.dealer + self.rules.step, self.seats, self.rules.step)
        return tuple(each + (seat in order[:extra]) for seat in range(self.seats))

    @property
    def discard(self) -> CardSet:
        """In a position, the cards that are marked as gone and those that nobody can hold."""
        unplaced = (card for card in FULL_PACK if self.holder(card) is None)
        with_room = [n for n in range(1, self.seats) if len(self.held[n]) < self.sizes[n]]
        return self.gone | CardSet(
            card for card in unplaced if all(card.suit in self.voids[n] for n in with_room)
        )

    @property
    def deal(self) -> Deal | None:
        """As far as it is possible. None if not even its start is."""
        return self._checked[0]

    @property
    def fault(self) -> StartFault | Misfit | None:
        return self._checked[1]

    @property
    def faulty_move(self) -> int | None:
        """The index of the first impossible move. Those after it wait for it to be corrected."""
        return len(self.deal.moves) if self.deal and self.fault else None

    @property
    def unfinished_part(self) -> Part:
        if self.deal:
            return Part.MOVES
        is_of_cards = isinstance(self.fault, StartFault) and self.fault.problem not in (
            Problem.NO_RIVAL,
            Problem.LEADER_AWAY,
        )
        return Part.CARDS if is_of_cards else Part.TABLE

    def with_seats(self, seats: int) -> Entry:
        dealer, leader = (each if each < seats else YOU for each in (self.dealer, self.leader))
        return replace(self, seats=seats, dealer=dealer, leader=leader)

    def marked(self, seat: int | None) -> CardSet:
        """A seat's cards or, with None, those that are gone."""
        return self.gone if seat is None else self.held[seat]

    def with_marked(self, seat: int | None, cards: CardSet) -> Entry:
        """The cards leave wherever else they were marked."""
        held = tuple(cards if n == seat else each - cards for n, each in enumerate(self.held))
        return replace(self, held=held, gone=cards if seat is None else self.gone - cards)

    def with_moves(self, start: int, stop: int, new: Iterable[SeenMove]) -> Entry:
        return replace(self, moves=(*self.moves[:start], *new, *self.moves[stop:]))

    def holder(self, card: Card) -> int | None:
        seats = range(self.seats if self.is_position else 1)
        return next((seat for seat in seats if card in self.held[seat]), None)

    @cached_property
    def _checked(self) -> tuple[Deal | None, StartFault | Misfit | None]:
        if fault := self._position_fault() if self.is_position else self._fresh_fault():
            return None, fault
        outline = self._outline()
        try:
            return fit(outline, self.moves, infers_draws=True), None
        except NoDealFitsError as error:
            sound = self.moves[: error.number - 1]
            return fit(outline, sound, infers_draws=True) if error.number else None, error.misfit

    def _outline(self) -> Outline:
        hand = self.held[YOU]
        hands: tuple[CardSet | int, ...] = (hand, *self.counts[1:])
        if not self.is_position:
            return Outline(self.rules, hands, opener=None if ACE_OF_SPADES in hand else self.leader)
        rivals = [
            Remembered(self.held[seat], self.voids[seat]) if self.sizes[seat] else Remembered()
            for seat in range(1, self.seats)
        ]
        remembered = (Remembered(), *rivals) if set(rivals) != {Remembered()} else ()
        return Outline(self.rules, hands, self.leader, discard=self.discard, remembered=remembered)

    def _fresh_fault(self) -> StartFault | None:
        hand = self.held[YOU]
        if len(hand) != self.counts[YOU]:
            return StartFault(Problem.HAND_SIZE, YOU, len(hand), self.counts[YOU])
        if ACE_OF_SPADES not in hand and self.leader == YOU:
            return StartFault(Problem.NO_OPENER)
        return None

    def _position_fault(self) -> StartFault | None:
        counts = self.counts
        if not any(counts[1:]):
            return StartFault(Problem.NO_RIVAL)
        if self.leader != YOU and not counts[self.leader]:
            return StartFault(Problem.LEADER_AWAY, self.leader)
        if not counts[YOU]:
            return StartFault(Problem.NO_CARDS)
        for seat, count in enumerate(counts):
            if len(self.held[seat]) > count:
                return StartFault(Problem.TOO_MANY_KNOWN, seat, len(self.held[seat]), count)
        if sum(counts) > len(DECK):
            return StartFault(Problem.TOO_MANY_HELD, marked=sum(counts))
        if (gone := len(self.discard)) != (wanted := len(DECK) - sum(counts)):
            return StartFault(Problem.GONE_COUNT, YOU, gone, wanted)
        return None


def with_item(items: Sequence[T], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
