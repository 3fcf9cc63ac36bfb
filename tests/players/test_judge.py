"""The judge, and the sampled deals that it rests on."""

from pathlib import Path
from random import Random

import pytest

from tests.counting.deals import random_play, random_rules, small_position
from tests.players.test_levels import view_after
from thulla_desktop.counting import Knowledge
from thulla_desktop.players.judgement import Estimate
from thulla_desktop.players.search.judge import judge, judge_all, judge_take, prospect
from thulla_desktop.players.search.sampling import uniform_hands
from thulla_desktop.rules import (
    Card,
    CardSet,
    HouseRules,
    IllegalMoveError,
    Play,
    from_record,
    numbered_deal,
    read_record,
)

EFFORT = 0.05


def recorded_view(name):
    deal = read_record((Path(__file__).parents[1] / f"data/positions/{name}.json").read_bytes())
    return deal.view(deal.turn)


def some_views(seats, count):
    rng = Random(seats)
    played = random_play(numbered_deal(seats, seats, random_rules(rng)), rng, take_chance=0.03)
    turns = [deal for deal in played if deal.playable]
    return [deal.view(deal.turn) for deal in [*rng.sample(turns, count), turns[-1]]]


@pytest.mark.parametrize("seats", range(3, 9))
def test_a_judgement_is_whole_and_the_same_alone_as_in_a_batch(seats):
    views = some_views(seats, 4)
    for view, judgement in zip(views, judge_all(views, EFFORT), strict=True):
        assert list(judgement.estimates.items()) == list(judge(view, EFFORT).estimates.items())
        assert CardSet(judgement.estimates) == view.playable
        assert judgement.best in judgement.equal
        for card, estimate in judgement.estimates.items():
            assert judgement.cost(card) >= 0
            assert 0 < estimate.chance < 1 or estimate.solved


def test_a_proven_ending_is_called_proven():
    judgement = judge(view_after(["2H AS", "3H KS", ""]))
    assert judgement.estimates[Card.parse("AS")] == Estimate(0, 0, solved=True)


def test_an_ending_too_big_for_the_solver_is_played_out():
    view = view_after(["2H 5H 9H KH 3S 7S JS 4D 8D QD 6C", "3H 8H JH 2S 9S KS 5D 9D KD 2C 9C", ""])
    estimates = judge(view, 0.01).estimates.values()
    assert not any(estimate.solved for estimate in estimates)
    assert all(0 < estimate.chance < 1 for estimate in estimates)


def test_a_worn_card_has_a_chance_but_is_not_the_best():
    judgement = judge(view_after(["2H 3H 4C", "5C 6C 7C 8C", "9C 10C"], "2H 5C 2H 6C"), EFFORT)
    assert Card.parse("2H") in judgement.estimates
    assert judgement.best != Card.parse("2H")


def test_spades_on_a_safe_first_trick_are_about_equal_and_the_highest_is_best():
    judgement = judge(recorded_view("first-trick-about-equal"))
    assert (judgement.best, judgement.equal) == (Card.parse("JS"), CardSet.parse("6S 8S JS"))


@pytest.mark.parametrize("number", [14, 54, 84])
def test_noise_does_not_keep_the_highest_spade_from_a_safe_first_trick(number):
    deal = numbered_deal(number, 4, HouseRules())
    deal = deal.after(Play(Card.parse("AS")))
    assert judge(deal.view(deal.turn)).best == max(deal.playable)


def test_only_the_ace_wins_the_lead():
    judgement = judge(recorded_view("take-the-lead"))
    assert judgement.equal == CardSet.parse("AD")
    assert judgement.chances[Card.parse("AD")] == pytest.approx(0.5, abs=0.1)
    assert judgement.chances[Card.parse("QD")] > 0.95


def test_a_seat_is_judged_only_on_what_it_may_do():
    deal = numbered_deal(1, 4, HouseRules())
    with pytest.raises(IllegalMoveError, match="no card to play"):
        judge(deal.view(deal.next_seat(deal.turn)))
    with pytest.raises(IllegalMoveError, match="may not take"):
        judge_take(deal.view(deal.turn))


def test_low_cards_have_better_prospects_than_high_ones():
    low, high, rest = "2H 3S 2D", "AH KS AD", ["5H 9S 7D", "8H 6S 9D"]
    assert prospect(view_after([low, *rest])).chance < 0.15
    assert prospect(view_after([high, *rest])).chance > 0.5


@pytest.mark.parametrize("seats", [3, 5, 8])
def test_deals_sampled_in_bulk_follow_the_trackers_exact_odds(seats):
    rng = Random(seats)
    start = small_position(rng, random_rules(rng, take_hand="anyone"), [4] * seats, ranks=8)
    for deal in [each for each in random_play(start, rng, 0.1) if each.playable][:24:4]:
        knowledge = Knowledge.of(deal.view(deal.turn))
        hands = uniform_hands(knowledge, rng, 2000)
        assert {tuple(m.bit_count() for m in each) for each in hands.T.tolist()} == {deal.counts}
        for card, odds in knowledge.odds().items():
            shares = (hands >> card & 1).mean(axis=1).tolist()
            assert shares == pytest.approx(odds, abs=0.05)
            assert [share == 0 for share in shares] == [chance == 0 for chance in odds]


def test_of_ducks_that_do_as_well_the_highest_is_shed():
    hands = [
        "2S 9S 10S 7H 7D KD 4C 5C 6C 7C 10C JC QC",
        "6S 7S 2H 4H 5H AH 2D 4D 5D 6D 8D JD 2C",
        "3S 4S 5S 8S JS KS AS QH KH 10D QD 8C KC",
        "QS 3H 6H 8H 9H 10H JH 3D 9D AD 3C 9C AC",
    ]
    moves = (
        "AS QS 10S 7S QH JH 7H AH JD 10D 9D KD 7D 6D QD AD "
        "3D 9S 9S 2S 6S KS KH 10H QC 8C 3C 7C 2C QC 9C"
    )
    view = from_record({"hands": hands, "moves": moves.split()}).view(0)
    assert str(judge(view).best) == "JC"
