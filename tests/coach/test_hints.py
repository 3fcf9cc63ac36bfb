import pickle
import subprocess
import sys
from random import Random

import pytest

from tests.counting.deals import random_play, random_rules
from thulla_desktop.coach import advice, hints
from thulla_desktop.coach.hints import hint
from thulla_desktop.players.judgement import Estimate, TakeJudgement
from thulla_desktop.rules import Card, CardSet, IllegalMoveError, from_record, numbered_deal
from tools.redeal import redeal

EFFORT = 0.02


def position(*hands, moves="", **rules):
    return from_record({"rules": rules, "hands": [*hands], "leader": 0, "moves": moves.split()})


@pytest.mark.parametrize("seats", range(3, 9))
def test_a_hint_is_whole_and_does_not_depend_on_hidden_cards(seats):
    rng = Random(seats)
    played = random_play(numbered_deal(seats, seats, random_rules(rng)), rng, take_chance=0.05)
    for deal in rng.sample([deal for deal in played if deal.playable], 4):
        given = hint(deal.view(deal.turn), 5, EFFORT)
        assert given == hint(redeal(deal, deal.turn, rng).view(deal.turn), 6, EFFORT)
        assert given.card in given.equal
        assert set(given.chances) == set(deal.playable)
        assert all(0 <= chance <= 1 for chance in given.chances.values())
        assert (given.take is not None) == (deal.turn in deal.takers)
        assert not given.proven or len(deal.seats_in) == 2 or given.reason == advice.GetsAway()
        assert pickle.loads(pickle.dumps(given)) == given


def test_a_proven_ending_is_called_proven():
    given = hint(position("2H AS", "5H 3D 4D", "").view(0), 0, EFFORT)
    assert (given.card, given.reason) == (Card.parse("2H"), advice.Strands(1))
    assert given.is_proven
    assert given.chances[given.card] == 0


def test_a_lost_ending_says_so():
    given = hint(position("KH AS", "5H 3D", "").view(0), 0, EFFORT)
    assert given.reason == advice.NoEscape(1)
    assert given.proven == CardSet.parse("KH AS")


def test_an_ending_that_a_draw_decides_is_not_proven():
    assert not hint(position("AH", "2H KS", "").view(0), 0, EFFORT).is_proven


def test_a_last_card_that_gets_away_is_proven():
    given = hint(position("KH 2S", "5H", "6H 3S", moves="KH").view(1), 0, EFFORT)
    assert given.reason == advice.GetsAway()
    assert given.is_proven


@pytest.mark.parametrize(("error", "advised"), [(0.01, True), (0.5, False)])
def test_taking_is_advised_only_if_clearly_better(monkeypatch, error, advised):
    take = TakeJudgement(Estimate(0.3, error, error), Estimate(0.4, error))
    monkeypatch.setattr(hints, "judge_take", lambda *_: take)
    given = hint(position("AH AS", "2H", "3H 2S", take_hand="leader").view(0), 0, 0.1)
    declined = given.chances[given.card]
    assert given.take == advice.TakeAdvice(1, pytest.approx(declined - 0.1), declined, advised)


def test_a_seat_that_does_not_lead_gets_no_hint():
    deal = position("AH KH QH", "2H", "AS KS AD", "3H 4S", take_hand="anyone")
    with pytest.raises(IllegalMoveError, match="no card to play"):
        hint(deal.view(1), 0)


def test_the_window_can_read_hints_reviews_and_ratings_without_numpy():
    code = "import sys, thulla_desktop.coach.rating; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
