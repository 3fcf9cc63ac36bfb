"""With the unseen cards dealt again, the same seed gives the same answer."""

from functools import cache
from random import Random

import numpy as np
import pytest

from tests.counting.deals import random_play, random_rules
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.policy.features import describe
from thulla_desktop.players.roster import ROSTER, lineup
from thulla_desktop.players.search.judge import judge_all, judge_take, prospect
from thulla_desktop.rules import numbered_deal
from tools.redeal import redeal

EFFORT = 0.02


@cache
def twins():
    """Pairs of deals with different hands that look the same to the seat to play."""
    rng = Random(0)
    pairs = []
    for number in range(6):
        start = numbered_deal(number, 3 + number, random_rules(rng, take_hand="leader"))
        choices = [d for d in random_play(start, rng, 0.05) if len(d.playable) > 1]
        others = ((deal, redeal(deal, deal.turn, rng)) for deal in rng.sample(choices, 4))
        pairs += [(deal, other) for deal, other in others if other.hands != deal.hands]
    assert len(pairs) >= 10
    return pairs


@pytest.mark.parametrize("level", ROSTER)
def test_a_level_makes_the_same_move(level):
    for seed, pair in enumerate(twins()):
        assert (
            len({next_move(deal, lineup([level] * deal.seats), seed, EFFORT) for deal in pair}) == 1
        )


def test_the_judge_gives_the_same_figures():
    for pair in twins():
        views = [deal.view(deal.turn) for deal in pair]
        first, second = (judge_all([view], EFFORT)[0].estimates for view in views)
        assert list(first.items()) == list(second.items())
        assert len({prospect(view, EFFORT) for view in views}) == 1


def test_takes_are_weighed_the_same():
    pairs = [pair for pair in twins() if pair[0].takers]
    assert pairs
    for pair in pairs[:3]:
        views = [deal.view(deal.turn) for deal in pair]
        assert len({judge_take(view, EFFORT) for view in views}) == 1
        for level in ("strong", "expert"):
            assert len({ROSTER[level].wants_hand(view, 7, 0.25) for view in views}) == 1


def test_the_policy_cannot_see_hidden_cards_inside_a_playout():
    for deal, other in twins():
        lanes = Belief.of(deal.view(deal.turn)).simulator([deal.hands, other.hands], [0, 0])
        first, second = np.hsplit(describe(lanes, np.arange(2), lanes.options()).features, 2)
        assert (first == second).all()
