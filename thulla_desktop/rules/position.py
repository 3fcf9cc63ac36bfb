"""The part of a deal that everyone at the table can see."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from thulla_desktop.rules.cards import ACE_OF_SPADES, NO_CARDS, CardSet, Suit
from thulla_desktop.rules.events import MustDraw, Played
from thulla_desktop.rules.house import HouseRules

MIN_SEATS = 3
MAX_SEATS = 8


def seats_from(first: int, seats: int, step: int) -> list[int]:
    """Every seat once, in the direction of play."""
    return [(first + step * offset) % seats for offset in range(seats)]


def next_seat_in(seat: int, seats: int, step: int, away: Collection[int]) -> int:
    seat = (seat + step) % seats
    while seat in away:
        seat = (seat + step) % seats
    return seat


def highest_play(plays: Iterable[Played], away: Collection[int] = ()) -> Played | None:
    """The highest card of the led suit that a seat still in has played."""
    contenders = [play for play in plays if not play.off_suit and play.seat not in away]
    return max(contenders, key=lambda play: play.card, default=None)


@dataclass(frozen=True, slots=True)
class Remembered:
    """What the table knew of one hand, where a deal starts from a remembered position."""

    cards: CardSet = NO_CARDS
    voids: frozenset[Suit] = frozenset()
    """The suits that the rest of the hand lacks."""


@dataclass(frozen=True, slots=True)
class Position:
    """Public facts. A `Deal` adds every hand to them, and a `View` what one seat has seen."""

    rules: HouseRules
    counts: tuple[int, ...]
    """How many cards each seat holds."""
    discard: CardSet
    trick: tuple[Played, ...]
    turn: int | None
    """The seat to play or draw; None once the deal is over."""
    away: tuple[int, ...]
    """In the order of getting away."""
    trick_number: int
    """Counted from 1. A deal that starts from a given position starts at 2."""
    draw: MustDraw | None
    """Set while the seat whose turn it is has to draw."""
    drawn_lead: bool
    hand_taken: bool
    """Whether the one take before this lead has been used."""
    remembered: tuple[Remembered, ...] = field(default=(), kw_only=True)
    """Of each hand at the start. Empty if nothing was."""

    @property
    def seats(self) -> int:
        return len(self.counts)

    @property
    def seats_in(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.seats) if seat not in self.away)

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    def loser(self) -> int | None:
        return self.seats_in[0] if self.is_over else None

    @property
    def led_suit(self) -> Suit | None:
        return self.trick[0].led if self.trick else None

    @property
    def top(self) -> Played | None:
        """The play that would pick up if a thulla came now."""
        return highest_play(self.trick, self.away)

    @property
    def is_safe_trick(self) -> bool:
        """Whether an off-suit card leaves this trick running."""
        return self.trick_number == 1 and self.rules.first_trick == "safe"

    @property
    def yet_to_play(self) -> tuple[int, ...]:
        """The seats that come after the one whose turn it is, if the trick goes all round."""
        if self.turn is None:
            return ()
        done = {play.seat for play in self.trick}
        later = seats_from(self.turn, self.seats, self.rules.step)[1:]
        return tuple(seat for seat in later if seat not in done and seat not in self.away)

    @property
    def takers(self) -> tuple[int, ...]:
        """The seats that may take a hand now, in the order in which they get the chance."""
        if (
            self.rules.take_hand == "off"
            or self.turn is None
            or self.trick
            or self.trick_number == 1
            or self.draw
            or self.hand_taken
            or self.seats - len(self.away) < MIN_SEATS
        ):
            return ()
        return (self.turn,) if self.rules.take_hand == "leader" else (self.turn, *self.yet_to_play)

    def next_seat(self, seat: int) -> int:
        """The next seat still in, in the direction of play."""
        return next_seat_in(seat, self.seats, self.rules.step, self.away)

    def _playable_from(self, hand: CardSet) -> CardSet:
        if self.trick:
            return hand.of_suit(self.trick[0].led) or hand
        return CardSet([ACE_OF_SPADES]) if self.trick_number == 1 else hand
