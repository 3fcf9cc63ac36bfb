from itertools import islice
from random import Random

import pytest

from thulla_desktop.coach.contrast import Motif, Void
from thulla_desktop.coach.review import (
    Decision,
    decisions,
    findings,
    mistakes,
)
from thulla_desktop.coach.review.judging import judge
from thulla_desktop.counting import Clue, Evidence
from thulla_desktop.players.endgame import solve
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.roster import lineup
from thulla_desktop.rules import (
    PRESETS,
    Card,
    Play,
    Suit,
    Take,
    from_record,
    numbered_deal,
)
from tools.redeal import redeal

EFFORT = 0.1
NO_HEARTS = ["QS 6H KH 2C", "5S 2H 9H 9C 3D", "4S 8S JC KD AD", "6S 8H 10H QC 7D"]
SHOWN = ["9H", "KD", "5S", "8S", "6S", "QS"]
"""Seat 2 shows no hearts in trick 2, seat 1 picks up, and seat 0 wins the next trick."""


def position(hands, moves=(), leader=0, **rules):
    return from_record({"rules": rules, "hands": hands, "leader": leader, "moves": list(moves)})


def played_deal(deal, level):
    """Seat 0 plays at `level`, against casual players."""
    while not deal.is_over:
        deal = deal.after(next_move(deal, lineup([level, *["casual"] * deal.seats]), seed=1))
    return deal


def choosing(deal, card):
    return Decision(deal.view(deal.turn), Play(Card.parse(card)))


@pytest.mark.parametrize(("preset", "seats"), [("getaway", 4), ("thulla", 3), ("punjab", 7)])
def test_a_verdict_is_unchanged_when_the_unseen_cards_are_dealt_again(preset, seats):
    deal = played_deal(numbered_deal(3, seats, PRESETS[preset]), "random")
    moves = [d for d in deal.history()[1:] if d.previous.turn == 0 and not d.previous.draw]
    for after in islice(moves, 2, 6, 3):
        other = redeal(after, 0, Random(1))
        assert other.hands != after.hands
        first, second = (judge(list(decisions(d, 0))[-1], effort=EFFORT) for d in (after, other))
        assert first == second


def test_decisions_are_the_seats_cards_and_takes_but_not_its_draws():
    moves = ["take 0", "KH", "2H", "3H", "4C", "2C", "3C", "draw 9D"]
    deal = position(["KH", "4C", "2H 2C 5D", "3H 3C 6D"], moves, take_hand="anyone")
    assert [str(decision.move) for decision in decisions(deal, 0)] == ["take 0", "KH", "4C"]


def test_leading_high_into_a_known_void_is_a_mistake_with_its_trick():
    verdict = judge(choosing(position(NO_HEARTS, SHOWN, leader=1), "KH"), effort=0.5)
    void = Void(2, Suit.HEARTS, Evidence(Clue.SHOWED_VOID, 2))
    why = verdict.mistake.contrast.difference
    assert (why.motif, why.void, why.known) == (Motif.PICKUP, void, Card.parse("9H"))
    assert verdict.cost >= findings.LEAST_COST


def test_throwing_away_a_proven_win_costs_everything():
    deal = position(["KC 4D", "7C 9D", ""])
    wrong, right = judge(choosing(deal, "4D")), judge(choosing(deal, "KC"))
    assert (wrong.chance, wrong.cost, wrong.mistake.better) == (1, 1, Card.parse("KC"))
    assert (right.chance, right.mistake) == (0, None)
    assert mistakes([right, wrong]) == [wrong]


def test_a_solved_card_is_measured_only_against_perfect_play():
    deal = position(["2C 9D", "7C", ""])
    verdict, outcomes = judge(choosing(deal, "9D")), solve(deal.view(0))
    assert verdict.is_solved
    assert verdict.chance == 1
    assert verdict.mistake.chance == pytest.approx(outcomes[Card.parse("2C")].loss_chance)


@pytest.mark.parametrize("card", ["JH", "JD"])
def test_noise_does_not_make_a_mistake(card):
    """The two jacks are exactly as good as each other."""
    deal = position(["JH JD", "2H 3H 2D 3D", "QH KH QD KD", "9H 8H 9D 8D"])
    for effort in (0.05, 0.1, 0.2, 0.4, 1):
        assert judge(choosing(deal, card), effort).mistake is None


def test_a_foolish_take_is_a_mistake():
    deal = position(["2H", "AH KH AD KD AC KC", "3H 4H 3D 4C", "5H 6H 5D 5C"], take_hand="leader")
    verdict = judge(Decision(deal.view(0), Take(0)), effort=0.3)
    assert verdict.mistake.better is None
    assert verdict.cost > 0.1
