"""Many deals under one set of house rules, advancing together one card at a time.

Each deal is a lane: an index into the last axis of every array. Sets of cards and sets of seats
are bitmasks. Arrays with a row for each seat have one more row, always empty, for "no seat".
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache

import numpy as np

from thulla_desktop.players.policy.masks import SUIT_OF, Flags, Ints, lowest, pick, run_tops, size
from thulla_desktop.rules import HouseRules
from thulla_desktop.rules.cards import ACE_OF_SPADES, FULL_PACK
from thulla_desktop.rules.position import seats_from

LUCK_BITS = 48
_LUCK_STEP = 0x9E37_79B9_7F4B


@cache
def _circles(seats: int, step: int) -> Ints:
    """Column `seats_in * seats + seat` lists that seat, the others in after it, then no seat."""
    table = np.full((seats, seats << seats), seats, np.int64)
    for seats_in in range(1 << seats):
        for seat in range(seats):
            others = [n for n in seats_from(seat, seats, step)[1:] if seats_in >> n & 1]
            table[: 1 + len(others), seats_in * seats + seat] = [seat, *others]
    return table


def _clear(lanes: Flags, *arrays: Ints) -> None:
    kept = lanes.astype(np.int64) - 1
    for masks in arrays:
        masks &= kept


@dataclass(slots=True)
class Simulator:
    rules: HouseRules

    hands: Ints
    known: Ints
    """The part of each hand that the whole table has seen."""
    voids: Ints
    """The suits, as sets of cards, that the rest of each hand is known to lack."""
    played_once: Ints
    """What each seat has played in this rut."""
    played_twice: Ints
    followed: Ints
    """Each seat's card in this trick, if it is of the led suit."""

    lane: Ints
    """A label that stays with its deal as others are dropped."""
    luck: Ints
    """Decides the draws and the players' random choices, so that lanes can share their luck."""
    turn: Ints
    seats_in: Ints
    holding: Ints
    """The seats that hold cards."""
    waiting: Ints
    """The seats yet to play to this trick, with the one whose turn it is."""
    table: Ints
    led: Ints
    top_card: Ints
    """As a mask, which is empty if there is no top seat."""
    top_seat: Ints
    discard: Ints
    first_trick: Flags
    drawn_lead: Flags

    @classmethod
    def begin(cls, rules: HouseRules, hands: Ints, luck: Ints) -> Simulator:
        """Fresh deals, from hands with a row for each seat."""
        seats, lanes = hands.shape
        everyone = (1 << seats) - 1
        by_seat = np.zeros((6, seats + 1, lanes), np.int64)
        by_seat[0, :seats] = hands
        held, known, voids, played_once, played_twice, followed = by_seat
        return cls(
            rules=rules,
            hands=held,
            known=known,
            voids=voids,
            played_once=played_once,
            played_twice=played_twice,
            followed=followed,
            lane=np.arange(lanes),
            luck=luck.copy(),
            turn=(hands >> ACE_OF_SPADES & 1).argmax(axis=0),
            seats_in=np.full(lanes, everyone),
            holding=np.full(lanes, everyone),
            waiting=np.full(lanes, everyone),
            table=np.zeros(lanes, np.int64),
            led=np.zeros(lanes, np.int64),
            top_card=np.zeros(lanes, np.int64),
            top_seat=np.zeros(lanes, np.int64),
            discard=np.zeros(lanes, np.int64),
            first_trick=np.ones(lanes, np.bool_),
            drawn_lead=np.zeros(lanes, np.bool_),
        )

    @classmethod
    def joined(cls, parts: Sequence[Simulator]) -> Simulator:
        """The lanes of all the parts, which share their house rules."""
        arrays = {name: np.hstack([getattr(part, name) for part in parts]) for name in _ARRAYS}
        return cls(parts[0].rules, **arrays)

    def __len__(self) -> int:
        return len(self.lane)

    @property
    def seats(self) -> int:
        return len(self.hands) - 1

    @property
    def is_over(self) -> Flags:
        """Finished lanes have only their loser in. They must be dropped before the next move."""
        over: Flags = size(self.seats_in) == 1
        return over

    def select(self, lanes: Ints) -> Simulator:
        """A copy with just these lanes, which may repeat."""
        arrays = {name: getattr(self, name).take(lanes, axis=-1) for name in _ARRAYS}
        return Simulator(self.rules, **arrays)

    def circle(self, seats_in: Ints, seat: Ints, length: int) -> Ints:
        """A row for `seat`, then one for each seat in after it."""
        return _circles(self.seats, self.rules.step)[:length].take(seats_in * self.seats + seat, 1)

    def playable(self) -> Ints:
        hand = self.hands.take(self._places(self.turn))
        following = hand & self.led
        cards = np.where(following, following, hand)
        cards[self.first_trick & (self.table == 0)] = 1 << ACE_OF_SPADES
        return cards

    def options(self) -> Ints:
        """The cards worth weighing: not worn out in a rut, and the highest of their run."""
        cards = self.playable()
        fresh = cards & ~self.played_twice.take(self._places(self.turn))
        return self.run_tops(np.where((fresh != 0) & (size(self.seats_in) > 2), fresh, cards))

    def run_tops(self, cards: Ints) -> Ints:
        hand = self.hands.take(self._places(self.turn))
        return run_tops(cards, FULL_PACK.mask ^ self.discard ^ hand)

    def play(self, cards: Ints) -> None:
        """Play a card in each lane. A draw that follows is made, and leaves a forced lead."""
        seat, were_in = self.turn, self.seats_in.copy()
        mover, seat_bit, card, suit = self._places(seat), 1 << seat, 1 << cards, SUIT_OF[cards]
        self.led = np.where(self.led, self.led, suit)
        off_suit = suit != self.led
        contender = card * ~off_suit

        hand = self.hands.take(mover) ^ card
        self.hands.ravel()[mover] = hand
        self.known.ravel()[mover] &= ~card
        self.voids.ravel()[mover] |= self.led * off_suit
        self.played_twice.ravel()[mover] |= self.played_once.take(mover) & card
        self.played_once.ravel()[mover] |= card
        self.followed.ravel()[mover] = contender
        self.table |= card
        self.waiting ^= seat_bit
        self.holding ^= seat_bit * (hand == 0)
        if self.rules.last_card == "escape_at_once":
            leaves = (hand == 0) & (size(were_in) > 2)
            self.seats_in ^= seat_bit * leaves
            contender *= ~leaves
        self.top_seat = np.where(contender > self.top_card, seat, self.top_seat)
        self.top_card = np.maximum(contender, self.top_card)
        self.turn = self._next(self.seats_in, seat)

        thulla = off_suit & ~self.first_trick if self.rules.first_trick == "safe" else off_suit
        clean = (self.waiting == 0) & ~thulla
        discarded = clean | (thulla & (self.top_card == 0))
        if len(lanes := thulla.nonzero()[0]):
            self._end_in_thulla(lanes, seat[lanes])
        if len(lanes := clean.nonzero()[0]):
            self._end_clean(lanes)
        self._clear_tricks(thulla | clean, discarded)
        _clear(discarded | (self.seats_in != were_in), self.played_once, self.played_twice)
        self.luck += _LUCK_STEP

    def take(self, lanes: Ints, taker: int) -> None:
        """In these lanes, this seat takes the next seat's hand."""
        giver = self._next(self.seats_in[lanes], np.full(len(lanes), taker))
        into, out_of = (taker, lanes), (giver, lanes)
        own, given = (
            np.where(self.hands[at] == self.known[at], FULL_PACK.mask, self.voids[at])
            for at in (into, out_of)
        )
        self.voids[into] = own & given
        for cards in (self.hands, self.known):
            cards[into] |= cards[out_of]
            cards[out_of] = 0
        for seats in (self.seats_in, self.holding, self.waiting):
            seats[lanes] ^= 1 << giver
        self.turn[lanes] = np.where(giver == self.turn[lanes], taker, self.turn[lanes])
        self.played_once[:, lanes] = self.played_twice[:, lanes] = 0

    def _end_in_thulla(self, lanes: Ints, giver: Ints) -> None:
        top, has_top = self.top_seat[lanes], self.top_card[lanes] != 0
        picker = top * len(self) + lanes
        cards = self.table[lanes] * has_top
        self.hands.ravel()[picker] |= cards
        self.known.ravel()[picker] |= cards
        self.holding[lanes] |= (1 << top) * has_top
        seats_in = self.holding[lanes]
        if self.rules.sudden_death:
            sudden = self.drawn_lead[lanes] & (size(self.seats_in[lanes]) == 2)
            seats_in = np.where(sudden, 1 << top, seats_in)
        self.seats_in[lanes] = seats_in
        self.drawn_lead[lanes] = False
        if not has_top.all():
            stand_in = np.where(seats_in >> giver & 1, giver, self._next(seats_in, giver))
            top = np.where(has_top, top, stand_in)
        self.turn[lanes] = top

    def _end_clean(self, lanes: Ints) -> None:
        top, holding = self.top_seat[lanes], self.holding[lanes]
        last_two = size(self.seats_in[lanes]) == 2
        escapes = self._rule_is("escape", last_two) & (holding != 0)
        seats_in = holding | (1 << top) * ~escapes
        self.seats_in[lanes] = seats_in
        draws = (seats_in != holding) & (holding != 0)
        self.drawn_lead[lanes] = draws
        if self.rules.last_card in ("escape", "escape_at_once"):
            self.turn[lanes] = np.where(draws, top, self._leader(lanes, seats_in))
        else:
            self.turn[lanes] = top
        if draws.any():
            self._draw(lanes[draws], self._rule_is("draw_hand", last_two[draws]))

    def _leader(self, lanes: Ints, seats_in: Ints) -> Ints:
        """Who leads after a clean trick whose highest card may have got its player away."""
        followed = self.followed.take(lanes, axis=1)
        if self.rules.next_lead == "next_highest":
            followed *= seats_in >> np.arange(self.seats + 1)[:, None] & 1
        highest = followed.argmax(axis=0)
        return np.where(seats_in >> highest & 1, highest, self._next(seats_in, highest))

    def _draw(self, lanes: Ints, from_hand: Flags) -> None:
        drawer = self.turn[lanes]
        source = np.where(from_hand, self._next(self.seats_in[lanes], drawer), self.seats)
        pile = np.where(self.discard[lanes], self.discard[lanes], self.table[lanes])
        candidates = np.where(from_hand, self.hands[source, lanes], pile)
        card = 1 << pick(candidates, self.luck[lanes] >> 16)
        for cards in (self.hands, self.known):
            cards[source, lanes] &= ~card
            cards[drawer, lanes] = card
        self.discard[lanes] &= ~card
        self.table[lanes] &= ~card
        emptied = (1 << source) * (from_hand & (candidates == lowest(candidates)))
        self.seats_in[lanes] ^= emptied
        self.holding[lanes] ^= emptied | 1 << drawer

    def _clear_tricks(self, ended: Flags, discarded: Flags) -> None:
        self.discard |= self.table * discarded
        self.waiting = np.where(ended, self.seats_in, self.waiting)
        self.first_trick &= ~ended
        _clear(ended, self.table, self.led, self.top_card, self.followed)

    def _rule_is(self, value: str, last_two: Flags) -> Flags:
        return np.where(last_two, self.rules.last_two == value, self.rules.last_card == value)

    def _next(self, seats_in: Ints, seat: Ints) -> Ints:
        following: Ints = _circles(self.seats, self.rules.step)[1]
        return following.take(seats_in * self.seats + seat)

    def _places(self, seat: Ints) -> Ints:
        """Where each lane's seat is in a flattened array with a row for each seat."""
        return seat * len(self) + np.arange(len(self))


_ARRAYS = tuple(field.name for field in fields(Simulator) if field.name != "rules")
