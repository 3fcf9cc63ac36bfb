"""The expert's choices, and taking a hand."""

import pytest

from tests.players.test_levels import view_after
from thulla_desktop.players.roster import LEVELS, ROSTER, choose_card
from thulla_desktop.players.search.judge import judge_take
from thulla_desktop.rules import Card, from_record


def test_the_expert_plays_a_proven_win():
    assert choose_card(view_after(["KC 4D", "7C 9D", ""]), "expert", 0) == Card.parse("KC")


def test_the_expert_does_not_play_a_worn_card():
    view = view_after(["2H 3H 4C", "5C 6C 7C 8C", "9C 10C"], "2H 5C 2H 6C")
    assert choose_card(view, "expert", 0, 0.2) != Card.parse("2H")


def test_without_effort_the_expert_plays_as_strong_does():
    view = view_after(["2H 9H 4C KC 7S", "3H 5C 6C 8S", "JH 9C 2S AS"])
    assert choose_card(view, "expert", 0, effort=0) == choose_card(view, "strong", 0)


def view_before_take(hands):
    return from_record({"rules": {"take_hand": "leader"}, "hands": hands, "leader": 0}).view(0)


@pytest.mark.parametrize("level", LEVELS)
def test_the_top_levels_take_a_hand_that_helps(level):
    view = view_before_take(["AH AD JC", "QH JD", "KH KC AC"])
    assert ROSTER[level].wants_hand(view, 0) == bool(ROSTER[level].take)
    assert not ROSTER[level].wants_hand(view, 0, effort=0)


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_no_level_takes_a_hand_that_hurts(level):
    view = view_before_take(["2H", "AH KH QH", "JH 10H 9H"])
    assert not ROSTER[level].wants_hand(view, 0)
    assert judge_take(view).gain < 0


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_no_level_takes_a_hand_that_helps_only_against_good_players(level):
    view = view_before_take(["10D KC AC", "10H KH QD QC", "QS JH AD"])
    assert judge_take(view).helps
    assert not ROSTER[level].wants_hand(view, 0)
