"""With two in, the best play against a rival who chooses much as the policy does.

An expectimax search, a card at a time in the simulator. Where there are too many lines to follow,
it keeps those that stray least from the policy.
"""

from functools import cache, reduce
from typing import NamedTuple

import numpy as np

from thulla_desktop.counting import Knowledge
from thulla_desktop.players.endgame.draws import CERTAIN, DiscardDraws, holder_chance
from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.policy.features import describe
from thulla_desktop.players.policy.masks import Flags, Ints
from thulla_desktop.players.policy.network import UNIT, shipped_policy
from thulla_desktop.players.policy.simulator import Simulator
from thulla_desktop.rules import Card, CardSet, Suit, View

_UNKNOWN = 2 * CERTAIN
"""The chance of a line that was not followed to its end."""
_MIN_WIDTH = 64
_FAVOURITE_WEIGHT = 64
_HALVING_GAP = UNIT // 4
"""The rival is half as likely to play a card for each such gap in its score."""
_RIVAL_STRAYING = 2
_MAX_OWN_STRAYING = 3 * UNIT
_LONGEST_EXACT_HAND = 4
_SCRAMBLE = 0x2545_F491_4F6C_DD1D


class _Ply(NamedTuple):
    """The positions after so many cards, and the moves that were followed from them."""

    chances: Ints
    searched_as: Ints
    """For each position, the lane in which it, or a copy of it, was searched."""
    parents: Ints
    is_own: Flags
    weights: Ints


def response_chances(view: View, options: CardSet, width: int) -> dict[Card, float]:
    """Each card's chance of losing, from following up to `width` positions at each depth."""
    assert view.seat is not None
    width = max(width, _MIN_WIDTH)
    ends = _Ends(view, view.seat)
    deals = Belief.of(view).simulator([Knowledge.of(view).known] * len(options), [0] * len(options))
    deals.play(np.array(list(options), np.int64))
    strayed = np.zeros(len(deals), np.int64)
    plies = []
    while ((chances := ends.chances(deals)) == _UNKNOWN).any():
        lanes, searched_as = _distinct(deals, (chances == _UNKNOWN).nonzero()[0], strayed)
        choices = describe(deals, lanes[:width], deals.options())
        parents, gaps = choices.lanes[choices.lane_of_row], shipped_policy().gaps(choices)
        is_own = deals.turn[parents] == view.seat
        weights = _FAVOURITE_WEIGHT >> np.minimum(-(-gaps // _HALVING_GAP), 32)
        straying = np.where(is_own, np.minimum(gaps, _MAX_OWN_STRAYING), _RIVAL_STRAYING * gaps)
        strayed = strayed[parents] + straying
        rows = (is_own | (weights > 0)).nonzero()[0]
        rows = rows[strayed[rows].argsort(kind="stable")[: 2 * width]]
        plies.append(_Ply(chances, searched_as, parents[rows], is_own[rows], weights[rows]))
        deals, strayed = deals.select(parents[rows]), strayed[rows]
        deals.play(choices.cards[rows])
    chances = np.minimum(reduce(_backed_up, reversed(plies), chances), CERTAIN)
    return dict(zip(options, (chances / CERTAIN).tolist(), strict=True))


def _distinct(deals: Simulator, lanes: Ints, strayed: Ints) -> tuple[Ints, Ints]:
    """A lane for each position, the least strayed first, and which of them stands for each lane."""
    lanes = lanes[strayed[lanes].argsort(kind="stable")]
    parts = np.vstack([deals.hands, deals.known, deals.table, deals.turn])[:, lanes]
    keys = reduce(lambda key, part: (key ^ key >> 29) * _SCRAMBLE + part, parts)
    _, firsts, copies = np.unique(keys, return_index=True, return_inverse=True)
    searched_as = np.arange(len(deals))
    searched_as[lanes] = lanes[firsts][copies]
    return lanes[np.sort(firsts)], searched_as


def _backed_up(after: Ints, ply: _Ply) -> Ints:
    """The best of the seat's own moves, or the weighted mean of the rival's."""
    chances = ply.chances.copy()
    np.minimum.at(chances, ply.parents[ply.is_own], after[ply.is_own])
    weights = ply.weights * (~ply.is_own & (after != _UNKNOWN))
    totals, shares = np.zeros((2, len(chances)), np.int64)
    np.add.at(totals, ply.parents, after * weights)
    np.add.at(shares, ply.parents, weights)
    return np.where(shares, totals // np.maximum(shares, 1), chances)[ply.searched_as]


class _Ends:
    """A line ends with the deal, or at a draw: searching on would mean knowing the card."""

    def __init__(self, view: View, seat: int) -> None:
        self._seat = seat
        self._rule = view.rules.last_two
        self._draws = DiscardDraws(lambda _: None)
        self._holder_chance = cache(self._chance_against_draws)

    def chances(self, deals: Simulator) -> Ints:
        chances = np.where(deals.is_over, (deals.seats_in >> self._seat & 1) * CERTAIN, _UNKNOWN)
        lanes = (deals.drawn_lead & (deals.table == 0) & ~deals.is_over).nonzero()[0]
        drawer = deals.turn[lanes]
        hands = deals.hands[:, lanes].sum(axis=0)
        if self._rule == "draw_discard":
            hands ^= deals.hands[drawer, lanes]
        holder_wins = np.array([self._holder_chance(hand) for hand in hands.tolist()], np.int64)
        chances[lanes] = np.where(drawer == self._seat, holder_wins, CERTAIN - holder_wins)
        return chances

    def _chance_against_draws(self, hand: int) -> int:
        if self._rule == "draw_discard" and hand.bit_count() <= _LONGEST_EXACT_HAND:
            return self._draws.holder_chance(hand, 0)
        lengths = sorted(len(CardSet.from_mask(hand).of_suit(suit)) for suit in Suit)
        return holder_chance(self._rule, tuple(lengths))
