"""How surprising the other seats' past choices would be, if they held certain hands.

A seat is taken to play as the policy does or by the ducker's habits, whichever fits better.
Surprise is counted in whole bits: each one halves the chance that the hands are the real ones.
"""

from itertools import pairwise

import numpy as np

from thulla_desktop.counting import Knowledge
from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.policy.ducking import habitual_cards
from thulla_desktop.players.policy.features import describe
from thulla_desktop.players.policy.masks import Ints, size
from thulla_desktop.players.policy.network import UNIT, shipped_policy
from thulla_desktop.players.policy.simulator import Simulator
from thulla_desktop.rules import CardSet, Deal, Draw, Play, View
from thulla_desktop.rules.cards import DECK
from thulla_desktop.rules.events import Drew, PickedUp, Played, TrickEnd

_LATEST_PLAYS = 48
_LEAST_BITS = 3
"""For a card that the policy would not have played, before its log-odds are added."""
_MOST_BITS = 7
_HABIT_BITS = 2
"""For playing by habit at all, and not by the policy."""
_TRUSTED_BITS = 8
"""A seat that surprises by more than this has a style of its own, so the rest is discounted."""
_DISCOUNT = 4


def telling_plays(knowledge: Knowledge, hands: tuple[CardSet, ...]) -> list[tuple[Deal, int]]:
    """The latest plays by seats that hold unseen cards, each with the deal before it."""
    counts = knowledge.unseen_counts
    plays: list[tuple[Deal, int]] = [
        (before, after.last_move.card)
        for before, after in pairwise(_replay(knowledge.view, hands).history())
        if isinstance(after.last_move, Play) and before.turn is not None and counts[before.turn]
    ]
    return plays[-_LATEST_PLAYS:]


class Surprise:
    """A seat's choices depend on its own hand alone, so each hand is judged once."""

    def __init__(self, plays: list[tuple[Deal, int]], unseen: CardSet) -> None:
        self._unseen = unseen.mask
        self._cards = np.array([card for _, card in plays], np.int64)
        self._moments = Simulator.joined(
            [Belief.of(deal.view(None)).simulator([deal.hands], [0]) for deal, _ in plays]
        )
        self._moments.hands &= ~self._unseen
        self._seats = np.unique(self._moments.turn)
        self._judged: dict[int, int] = {}

    def of(self, hands: Ints) -> Ints:
        """The bits for each deal. `hands` has a row for each seat and a column for each deal."""
        labelled = hands[self._seats] | self._seats[:, None] << len(DECK)
        keys, places, copies = np.unique(labelled.ravel(), return_index=True, return_inverse=True)
        bits = np.array([self._judged.get(key, -1) for key in keys.tolist()], np.int64)
        if len(new := (bits < 0).nonzero()[0]):
            bits[new] = self._judge(keys[new] >> len(DECK), hands[:, places[new] % hands.shape[1]])
            self._judged.update(zip(keys[new].tolist(), bits[new].tolist(), strict=True))
        totals: Ints = bits[copies].reshape(labelled.shape).sum(axis=0)
        return totals

    def _judge(self, seats: Ints, hands: Ints) -> Ints:
        """The bits for one seat of each deal. Unseen cards have been where they are all along."""
        deal, moment = (seats[:, None] == self._moments.turn).nonzero()
        lanes = self._moments.select(moment)
        lanes.hands[:-1] |= hands[:, deal] & self._unseen
        cards = self._cards[moment]
        by_policy = np.bincount(deal, _bits_of_play(lanes, cards))
        by_habit = np.bincount(deal, _MOST_BITS * (habitual_cards(lanes) != cards))
        bits = np.minimum(by_policy, _HABIT_BITS + by_habit).astype(np.int64)
        discounted: Ints = np.minimum(bits, _TRUSTED_BITS + (bits - _TRUSTED_BITS) // _DISCOUNT)
        return discounted


def _bits_of_play(lanes: Simulator, cards: Ints) -> Ints:
    options = lanes.options()
    bits = np.where(options >> cards & 1, 0, _MOST_BITS)
    if len(deciding := ((size(options) > 1) & (bits == 0)).nonzero()[0]):
        choices = describe(lanes, deciding, options)
        played = choices.cards == cards[choices.lanes][choices.lane_of_row]
        gaps = shipped_policy().gaps(choices)[played]
        bits[choices.lanes] = np.minimum(_LEAST_BITS - -gaps // UNIT, _MOST_BITS) * (gaps > 0)
    return bits


def _replay(view: View, hands: tuple[CardSet, ...]) -> Deal:
    """The whole deal so far, had it led to these hands. No hand may have been taken."""
    dealt = list(hands)
    for event in reversed(view.events):
        match event:
            case Played(seat, card):
                dealt[seat] |= CardSet([card])
            case PickedUp(seat, cards):
                dealt[seat] -= cards
            case Drew(seat, card, source):
                dealt[seat] = dealt[seat].without(card)
                if source is not None:
                    dealt[source] |= CardSet([card])
    plays = [event for event in view.events if isinstance(event, Played)]
    tricks = sum(isinstance(event, TrickEnd) for event in view.events)
    leader = plays[0].seat if plays else view.turn
    deal = Deal.begin(view.rules, dealt, None if view.trick_number == tricks + 1 else leader)
    for play in plays:
        deal = deal.after(Draw(play.card) if deal.draw else Play(play.card))
    return deal
