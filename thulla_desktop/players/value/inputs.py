"""Describes a deal between two tricks by small whole numbers, for the value network.

Seats are listed from the leader in playing order, and those that are away are left out. So a
description does not depend on seat numbers, on the direction of play, or on how many seats began.
"""

from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from thulla_desktop.players.policy.masks import Bytes, Ints
from thulla_desktop.players.policy.simulator import Simulator
from thulla_desktop.rules.cards import RANKS, SUITS

_Holdings = NDArray[Any]
"""Sets of cards within one suit, as 16-bit masks."""

_SUIT_SHIFTS = RANKS * np.arange(len(SUITS))[:, None]
_WHOLE_SUIT = (1 << RANKS) - 1
_HALF = 7
"""A suit is renumbered in two parts of up to this many bits, which keeps the table small."""
_LOWEST_PLACES = 8


class Inputs(NamedTuple):
    """The first axis is the feature and the last is the lane. The first feature is always 1."""

    by_suit: Bytes
    """The middle axis is the suit."""
    overall: Bytes

    def select(self, lanes: Ints | slice) -> "Inputs":
        return Inputs(self.by_suit[..., lanes], self.overall[..., lanes])


def describe_deals(deals: Simulator, lanes: Ints, circle: Ints) -> Inputs:
    """`circle` has a row for each seat that is in, the leader first, and a column for each lane."""
    places = circle * len(deals) + lanes
    hands, known, voids = (
        _by_suit(a.take(places)) for a in (deals.hands, deals.known, deals.voids)
    )
    in_play = reduce(np.bitwise_or, hands)
    lengths, seen = np.bitwise_count(hands), np.bitwise_count(known)
    sizes = lengths.sum(axis=1, dtype=np.uint8)
    lowest, highest = hands & -hands, _HIGHEST.take(hands)
    order = _renumbered(hands, in_play)
    lowest_place = order & -order
    all_but_lowest: _Holdings = order ^ lowest_place

    by_seat_and_suit = [
        *(order >> place & 1 for place in range(_LOWEST_PLACES)),
        _rank_of(lowest_place),
        _rank_of(all_but_lowest & -all_but_lowest),
        _HIGHEST.take(order),
        _rank_of(lowest),
        highest,
        lengths,
        lengths == 0,
        lengths == 1,
        lengths == 2,
        seen,
        lowest & known != 0,
        (voids != 0) & (known == 0),
        np.broadcast_to(np.minimum(sizes, 8)[:, None], hands.shape),
    ]
    by_suit = np.ones((1 + len(by_seat_and_suit) * len(circle), *in_play.shape), np.uint8)
    np.concatenate(by_seat_and_suit, out=by_suit[1:], casting="unsafe")

    rules = deals.rules
    constants = [
        True,
        *(rules.last_two == value for value in ("draw_hand", "escape")),
        *(rules.last_card == value for value in ("draw_hand", "escape", "escape_at_once")),
        rules.last_card.startswith("escape") and rules.next_lead == "next_seat",
        rules.sudden_death,
    ]
    overall = [
        np.broadcast_to(np.array(constants)[:, None], (len(constants), len(lanes))),
        deals.drawn_lead[None, lanes],
        sizes,
        sizes == 1,
        sizes == 2,
        sizes == 3,
        sizes - seen.sum(axis=1, dtype=np.uint8),
        (lengths != 0).sum(axis=1, dtype=np.uint8),
    ]
    return Inputs(by_suit, np.concatenate(overall, dtype=np.uint8))


def _by_suit(masks: Ints) -> _Holdings:
    return (masks[:, None] >> _SUIT_SHIFTS).astype(np.uint16) & _WHOLE_SUIT


def _rank_of(card: _Holdings) -> Bytes:
    """For a set of one card, how many ranks lie below it. An empty set counts as above them all."""
    ranks: Bytes = np.bitwise_count((card - 1) & _WHOLE_SUIT)
    return ranks


def _renumbered(holdings: _Holdings, in_play: _Holdings) -> _Holdings:
    """The holdings with discarded ranks squeezed out, as the PEXT instruction would do it."""
    low = (1 << _HALF) - 1
    lower = _SQUEEZED.take((in_play & low) << _HALF | holdings & low)
    upper = _SQUEEZED.take((in_play >> _HALF) << _HALF | holdings >> _HALF)
    joined: _Holdings = lower | upper << np.bitwise_count(in_play & low)
    return joined


def _squeezed() -> _Holdings:
    in_play, holding = np.divmod(np.arange(1 << 2 * _HALF), 1 << _HALF)
    places = (
        (holding >> rank & 1) << np.bitwise_count(in_play & (1 << rank) - 1)
        for rank in range(_HALF)
    )
    table: _Holdings = reduce(np.bitwise_or, places).astype(np.uint16)
    return table


_SQUEEZED = _squeezed()
_HIGHEST = np.frexp(np.arange(1 << RANKS))[1].astype(np.uint8)
"""For each holding, 1 more than its highest rank, or 0 if it is empty."""
