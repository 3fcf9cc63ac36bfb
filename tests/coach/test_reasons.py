"""The reason for one card, which scripts can ask for."""

from random import Random

import pytest

from tests.coach.test_review import NO_HEARTS, SHOWN, position
from thulla_desktop.coach import advice
from thulla_desktop.coach.contrast import Motif, Void
from thulla_desktop.coach.reasons import explain
from thulla_desktop.counting import Clue, Evidence
from thulla_desktop.rules import Card, HouseRules, Suit, numbered_deal
from tools.redeal import redeal


@pytest.mark.parametrize(
    ("deal", "expected"),
    [
        (numbered_deal(1, 4, HouseRules()), advice.OpeningAce()),
        (position(["KH 2S", "5H 3C", "6H 3S"], ["KH"]), advice.OnlyCard()),
        (position(["KH 2S", "5H", "6H 3S"], ["KH"]), advice.GetsAway()),
        (position(["KH 2S", "5C", "6H 3S"], ["KH"]), advice.GetsAway()),
        (position(["KH", "5H", "6H 3S"], last_card="escape_at_once"), advice.GetsAway()),
        (position(["KH", "5H", "6H 3S"]), advice.LastCard()),
    ],
)
def test_a_forced_card(deal, expected):
    assert explain(deal.view(deal.turn), min(deal.playable), 0) == expected


def test_a_choice_is_compared_with_a_worse_card_from_what_the_seat_has_seen():
    deal, low = position(NO_HEARTS, SHOWN, leader=1), Card.parse("2C")
    reason = explain(deal.view(0), low, 0)
    assert (reason.card, reason.difference.motif) == (low, Motif.PICKUP)
    assert reason.difference.void == Void(2, Suit.HEARTS, Evidence(Clue.SHOWED_VOID, 2))
    assert explain(redeal(deal, 0, Random(0)).view(0), low, 1) == reason


def test_nothing_is_claimed_for_the_worst_card():
    view = position(["2H AS", "5H 3D 4D", ""]).view(0)
    assert explain(view, Card.parse("AS"), 0) == advice.BestChance()
