"""The expert's choices, and the chances behind hints."""

from random import Random

import pytest

from tests.counting.deals import random_play, random_rules, small_position
from tests.players.test_levels import view_after
from thulla_desktop.players.roster import LEVELS, choose_card, may_take, wants_hand
from thulla_desktop.players.search.expert import Estimate, chance_after_take, loss_chances
from thulla_desktop.rules import Card, from_record

EFFORT = 0.05


def test_every_playable_card_has_a_chance_and_the_first_is_the_experts():
    rng = Random(0)
    for seed in range(8):
        start = small_position(rng, random_rules(rng), [4, 3, 4])
        for deal in random_play(start, rng, take_chance=0):
            if deal.playable and rng.random() < 0.4:
                view = deal.view(deal.turn)
                chances = loss_chances(view, seed, EFFORT)
                assert set(chances) == set(view.playable)
                assert all(0 <= estimate.chance <= 1 for estimate in chances.values())
                assert next(iter(chances)) == choose_card(view, "expert", seed, EFFORT)


def test_a_proven_ending_is_called_proven():
    view = view_after(["2H AS", "3H KS", ""])
    assert loss_chances(view, 0)[Card.parse("AS")] == Estimate(0, 0, proven=True)


def test_a_worn_card_has_a_chance_but_is_not_the_best():
    view = view_after(["2H 3H 4C", "5C 6C 7C 8C", "9C 10C"], "2H 5C 2H 6C")
    assert list(loss_chances(view, 0, EFFORT))[-1] == Card.parse("2H")


def test_without_effort_the_expert_plays_as_strong_does():
    view = view_after(["2H 9H 4C KC 7S", "3H 5C 6C 8S", "JH 9C 2S AS"])
    assert choose_card(view, "expert", 0, effort=0) == choose_card(view, "strong", 0)


def view_before_take(hands):
    return from_record({"rules": {"take_hand": "leader"}, "hands": hands, "leader": 0}).view(0)


@pytest.mark.parametrize("level", LEVELS)
def test_the_top_levels_take_a_hand_that_helps(level):
    view = view_before_take(["10D KC AC", "10H KH QD QC", "QS JH AD"])
    assert wants_hand(view, level, 0) == may_take(level)
    assert not wants_hand(view, level, 0, effort=0)


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_no_level_takes_a_hand_that_hurts(level):
    view = view_before_take(["2H", "AH KH QH", "JH 10H 9H"])
    assert not wants_hand(view, level, 0)
    assert chance_after_take(view, 0).chance > loss_chances(view, 0)[Card.parse("2H")].chance
