"""Describes each card that a seat may play by small whole numbers, for the policy to score.

The other hands are read only for their sizes and their union, both of which the seat knows.
"""

from dataclasses import dataclass
from functools import reduce

import numpy as np

from thulla_desktop.players.policy.masks import (
    SUIT_MASKS,
    SUIT_NUMBER,
    SUIT_OF,
    Bytes,
    Floats,
    Ints,
    first_rows,
    lowest,
    size,
    spread,
)
from thulla_desktop.players.policy.simulator import Simulator
from thulla_desktop.rules.cards import DECK, RANKS

PHASES = 6
"""Leading, following and playing off suit: first with three or more in, then with two."""
FEATURES = 54

_CERTAIN = 32
"""Chances are counted in parts of this."""
_NONE_HELD = np.array(
    [(_CERTAIN - share) ** n / _CERTAIN**n for share in range(_CERTAIN + 1) for n in range(16)],
    np.float32,
)
"""At `16 * share + n`: the chance of holding none of n cards, each held with that chance."""
_RANK = np.array([card.rank for card in DECK], np.uint8)
_HIGH_CARDS = sum(1 << card for card in DECK if card.rank >= RANKS - 4)
_LOW_CARDS = sum(1 << card for card in DECK if card.rank < 4)


@dataclass(frozen=True, slots=True)
class Choices:
    """A row for each option of each deciding lane. Lanes are sorted by phase."""

    lanes: Ints
    phases: Bytes
    first_rows: Ints
    lane_of_row: Ints
    """As an index into `lanes`."""
    cards: Ints
    features: Bytes
    """A line for each feature, and a column for each row."""

    def phase_bounds(self) -> list[int]:
        """The row at which each phase starts, and then the number of rows."""
        starts = np.append(self.first_rows, len(self.cards))
        bounds: list[int] = starts[self.phases.searchsorted(np.arange(PHASES + 1))].tolist()
        return bounds


def describe(deals: Simulator, lanes: Ints, options: Ints) -> Choices:
    """The features of `options[lanes]`, for the seats whose turn it is."""
    led = deals.led[lanes]
    phases = (led != 0).view(np.uint8) + ((led != 0) & (options[lanes] & led == 0))
    phases += (size(deals.seats_in[lanes]) == 2) * np.uint8(3)
    order = phases.argsort(kind="stable")
    lanes, phases = lanes[order], phases[order]
    options = options[lanes]
    lane_of_row, cards = spread(options)

    seen = _SeatKnowledge(deals, lanes)
    of_position = np.array(_position_features(deals, lanes, seen), np.uint8)
    features = np.empty((FEATURES, len(cards)), np.uint8)
    of_position.take(lane_of_row, axis=1, out=features[: len(of_position)], mode="clip")
    for line, values in enumerate(_card_features(seen, lane_of_row, cards), len(of_position)):
        features[line] = values
    starts = first_rows(size(options).astype(np.int64))
    return Choices(lanes, phases, starts, lane_of_row, cards, features)


class _SeatKnowledge:
    """What the seat to play knows. Arrays by seat have a row for each rival, in playing order."""

    def __init__(self, deals: Simulator, lanes: Ints) -> None:
        seats_in = deals.seats_in[lanes]
        self.rivals = size(seats_in) - np.uint8(1)
        circle = deals.circle(seats_in, deals.turn[lanes], max(int(self.rivals.max()) + 1, 3))
        places = circle * len(deals) + lanes
        hands, known, voids = (a.take(places) for a in (deals.hands, deals.known, deals.voids))

        self.hand, self.own_known, self.own_voids = hands[0], known[0], voids[0]
        self.counts = size(hands[1:])
        self.known = known[1:]
        self.out = reduce(np.bitwise_or, hands[1:])
        self.unseen = self.out & ~reduce(np.bitwise_or, self.known)
        self.shares = self._shares(voids[1:])
        self.top_card = deals.top_card[lanes]
        self.to_follow = size(deals.waiting[lanes]) - np.uint8(1)
        # The rival to watch is the top seat or, if there is none, the last to play.
        is_top = circle[1:] == deals.top_seat[lanes]
        top_row = (is_top * np.arange(len(is_top), dtype=np.uint8)[:, None]).max(axis=0)
        self.watched = np.where(self.top_card, top_row, self.rivals - 1).astype(np.int64)

    def _shares(self, voids: Ints) -> Bytes:
        """By rival and suit, a quick estimate of its chance of holding any one unseen card."""
        possible = size(self.unseen & SUIT_MASKS) * (voids[:, None] & SUIT_MASKS == 0)
        expected = possible.astype(np.float32)
        room = np.maximum(reduce(np.add, expected.swapaxes(0, 1)), 1)
        expected *= ((self.counts - size(self.known)) / room)[:, None]
        expected *= _CERTAIN / np.maximum(reduce(np.add, expected), 1e-6)
        shares: Bytes = (expected + 0.5).astype(np.uint8)
        return shares


def _position_features(deals: Simulator, lanes: Ints, seen: _SeatKnowledge) -> list[np.ndarray]:
    rules = deals.rules
    own, out = seen.hand & SUIT_MASKS, seen.out & SUIT_MASKS
    own_sizes, out_sizes = size(own), size(out)
    held, contested = own_sizes != 0, out_sizes != 0
    holds_lowest = lowest(own | out) & own != 0
    watched_count = seen.counts.take(seen.watched * len(lanes) + np.arange(len(lanes)))
    two_in = seen.rivals == 1
    always = np.ones(len(lanes), np.bool_)

    def total(by_suit: np.ndarray) -> Bytes:
        sums: Bytes = by_suit.sum(axis=0, dtype=np.uint8)
        return sums

    return [
        always,
        size(seen.hand),
        size(seen.hand & _HIGH_CARDS),
        size(seen.hand & _LOW_CARDS),
        size(seen.out),
        size(seen.out & _HIGH_CARDS),
        total(held),
        total(holds_lowest & contested),
        total(held & ~holds_lowest),
        total(own_sizes * ~contested),
        total(out_sizes * ~held),
        total(contested & ~held),
        np.minimum(seen.counts[0], 8),
        np.minimum(watched_count, 8),
        watched_count == 0,
        total(seen.counts == 1),
        seen.rivals,
        seen.to_follow,
        seen.to_follow == 0,
        deals.first_trick[lanes] & (rules.first_trick == "safe"),
        always & (rules.last_two == "draw_hand"),
        np.where(two_in, rules.last_two == "escape", rules.last_card.startswith("escape")),
        always & rules.sudden_death,
    ]


def _card_features(seen: _SeatKnowledge, lane: Ints, cards: Ints) -> list[np.ndarray]:
    card, suit = 1 << cards, SUIT_OF[cards]
    below = (card - 1) & suit
    kept, out = (seen.hand[lane] & suit) ^ card, seen.out[lane] & suit
    own_known = seen.own_known[lane] & suit
    top_card = seen.top_card[lane] & suit
    out_size, out_below = size(out), size(out & below)
    kept_size = size(kept)
    under_kept = size(out & (lowest(kept) - 1)) * (kept_size != 0)
    on_top = card > top_card
    return [
        _RANK[cards],
        out_below,
        out_size - out_below,
        out_below == 0,
        out_below == out_size,
        out_size == 0,
        kept_size,
        kept_size == 0,
        size(kept & below),
        under_kept,
        under_kept != 0,
        size(kept & (lowest(out) - 1)),
        kept > out,
        own_known & card != 0,
        size(own_known & kept),
        seen.own_voids[lane] & suit != 0,
        on_top,
        *_rival_features(seen, lane, cards, (np.maximum(card, top_card) - 1) & suit),
    ]


def _rival_features(
    seen: _SeatKnowledge, lane: Ints, cards: Ints, ducking: Ints
) -> list[np.ndarray]:
    """How the rivals stand in each card's suit. `ducking` is what would stay under the top card."""
    rows, suit = len(cards), SUIT_OF[cards]
    shares = seen.shares.reshape(len(seen.shares), -1)
    share = shares.take(SUIT_NUMBER[cards] * len(seen.hand) + lane, axis=1).astype(np.int16)
    known, unseen = seen.known.take(lane, axis=1), seen.unseen[lane]
    known_size, unseen_size = size(known & suit), size(unseen & suit)
    void = _NONE_HELD.take(share * 16 + unseen_size) * (known_size == 0)
    cannot_duck = _NONE_HELD.take(share * 16 + size(unseen & ducking)) * (known & ducking == 0)
    length = (share * unseen_size >> 3) + known_size * np.uint8(4)

    follows = np.arange(len(void), dtype=np.uint8)[:, None] < seen.to_follow[lane]
    gives_thulla, can_duck = void * follows, 1 - cannot_duck * follows
    all_follow, all_duck, picks_up = 1 - gives_thulla[0], can_duck[0], gives_thulla[0]
    for rival in range(1, len(void)):
        picks_up = picks_up + all_duck * gives_thulla[rival]
        all_follow = all_follow * (1 - gives_thulla[rival])
        all_duck = all_duck * can_duck[rival]

    watched = seen.watched[lane] * rows + np.arange(rows)
    must_cover = cannot_duck - void
    has_second = seen.rivals[lane] > 1
    chances: Floats = np.array(
        [
            all_follow,
            all_duck,
            picks_up,
            void[0],
            must_cover[0],
            void[1] * has_second,
            must_cover[1],
            void.take(watched),
            must_cover.take(watched),
            (must_cover * follows).max(axis=0),
        ]
    )

    return [*(chances * _CERTAIN + 0.5), length[0], length[1], length.take(watched), void[0] == 1]
