"""Whole reviews: their accuracy, their stored form, the rating, and settled results."""

import json
import pickle
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from tests.coach.test_review import NO_HEARTS, SHOWN, choosing, played_deal, position
from tests.players.test_judge import recorded_view
from thulla_desktop.coach import rating as ratings
from thulla_desktop.coach.rating import points_lost, rating
from thulla_desktop.coach.review import (
    DealSummary,
    Decision,
    Review,
    accuracy,
    best_move,
    decisions,
    distinct_mistakes,
    summary_from_json,
    summary_to_json,
    verdict_from_json,
    verdict_to_json,
)
from thulla_desktop.coach.review.judging import judge, luck_of_deal, review_deal
from thulla_desktop.coach.settled import settled_result
from thulla_desktop.rules import PRESETS, Take, numbered_deal

EFFORT = 0.2


@cache
def reviewed(level):
    deal = played_deal(numbered_deal(7, 4, PRESETS["thulla"]), level)
    return deal, review_deal(deal, 0, EFFORT)


def through_json(data):
    return json.loads(json.dumps(data))


def test_a_review_is_the_verdicts_that_were_given_one_by_one():
    deal, review = reviewed("random")
    assert review.verdicts[:8] == tuple(judge(d, EFFORT) for d in list(decisions(deal, 0))[:8])
    assert all(deal.moves[v.decision.number - 1] == v.decision.move for v in review.verdicts)


def test_a_summary_sets_the_players_cards_beside_those_of_the_levels():
    poor, good = (reviewed(level)[1].summary() for level in ("random", "strong"))
    assert poor.cost > poor.strong_cost
    assert good.cost == good.strong_cost
    assert sum(poor.by_kind.values()) == pytest.approx(sum(poor.by_overlooked.values()))


def test_accuracy_runs_from_0_to_100_and_needs_a_choice():
    deal = position(["KC 4D", "7C 9D", ""])
    wrong, right = (judge(choosing(deal, card)) for card in ("4D", "KC"))
    no_matter = judge(choosing(position(["KH AS", "5H 3D", ""]), "KH"))
    assert (accuracy([wrong]), accuracy([right]), accuracy([no_matter])) == (0, 100, 100)
    assert accuracy([wrong, *[no_matter] * 10]) == 0
    assert accuracy([judge(choosing(position(["KC", "7C", ""]), "KC"))]) is None


def test_points_are_put_down_to_the_kind_of_choice_and_to_what_was_overlooked():
    view = recorded_view("take-the-lead")
    ducked = judge(Decision(view, choosing(position(["QD", "2D", ""]), "QD").move))
    led = judge(choosing(position(NO_HEARTS, SHOWN, leader=1), "KH"))
    summary = Review((ducked, led)).summary()
    assert summary.by_kind == {"following": ducked.cost, "leading": led.cost}
    assert summary.by_overlooked == {"lead": ducked.cost, "known_card": led.cost}


def test_the_best_move_is_a_right_card_that_a_casual_player_would_miss():
    deal = position(["KC 4D 5D", "7C 9D 10D", ""])
    verdicts = [judge(choosing(deal, str(card))) for card in deal.playable]
    right = next(v for v in verdicts if v.decision.move.card == v.judgement.best)
    wrong = max(verdicts, key=lambda verdict: verdict.cost)
    missed = replace(right, references=right.references._replace(casual=wrong.decision.move.card))
    obvious = replace(right, references=right.references._replace(casual=right.judgement.best))
    assert best_move([wrong, obvious, missed]) is missed
    assert best_move([wrong, obvious]) is None
    same_card_wrongly = replace(wrong, decision=right.decision)
    assert best_move([same_card_wrongly, missed]) is None


def test_a_mistake_that_is_repeated_is_only_one_to_practise():
    deal = position(["KC 4D 5D", "7C 9D 10D", ""])
    wrong = max((judge(choosing(deal, str(card))) for card in deal.playable), key=lambda v: v.cost)
    assert distinct_mistakes([wrong, replace(wrong), replace(wrong)]) == [wrong]


def test_luck_is_of_the_cards_dealt_and_not_of_how_they_were_played():
    assert reviewed("random")[1].luck == reviewed("strong")[1].luck
    assert reviewed("strong")[1].luck.par == 0.25
    assert luck_of_deal(position(["KC 4D", "7C 9D", ""]), 2) is None


def test_verdicts_and_summaries_come_back_from_json_and_from_a_pickle():
    review = reviewed("random")[1]
    take = position(["2H", "AH KH AD KD AC KC", "3H 4H 3D 4C", "5H 6H 5D 5C"], take_hand="leader")
    others = [
        judge(Decision(take.view(0), Take(0))),
        judge(choosing(position(NO_HEARTS, SHOWN, leader=1), "KH")),
        judge(choosing(position(["KC 4D", "7C 9D", ""]), "4D")),
    ]
    assert all(verdict.mistake for verdict in others)
    for verdict in (*review.verdicts, *others):
        again = verdict_from_json(through_json(verdict_to_json(verdict)), verdict.decision)
        assert repr(again) == repr(verdict)
    assert summary_from_json(through_json(summary_to_json(review.summary()))) == review.summary()
    assert pickle.loads(pickle.dumps(review)) == review


@pytest.mark.parametrize(
    "change",
    [{"version": 0}, {"move": "2C"}, {"chance": None}, {"estimates": [[1]]}, {"mistake": ["Gone"]}],
)
def test_a_stale_or_damaged_verdict_has_to_be_judged_again(change):
    verdict = judge(choosing(position(["KC 4D", "7C 9D", ""]), "4D"))
    assert verdict_from_json(verdict_to_json(verdict) | change, verdict.decision) is None


@pytest.mark.parametrize("data", [None, [], {}, {"version": 0}, {"version": 1, "accuracy": "x"}])
def test_a_stale_or_damaged_summary_has_to_be_judged_again(data):
    assert summary_from_json(data) is None


def deals_of(shortfall, count, rng):
    """Summaries of a player who gives up this share of what the weak players do, beyond strong."""
    stakes = [rng.uniform(0.05, 0.25) for _ in range(count)]
    return [
        DealSummary(9, 80, None, 0.4 + rng.gauss(shortfall * each, 0.1), 0.4, 0.4 + each, {}, {})
        for each in stakes
    ]


def test_the_margin_narrows_and_holds_the_true_rating_19_times_in_20():
    rng, margins = Random(0), []
    for count in (1, 5, 30, 100):
        rated = [rating(deals_of(1, count, rng)) for _ in range(200)]
        assert sum(abs(each.value - ratings.WEAK) <= each.margin for each in rated) >= 184
        margins.append(sum(each.margin for each in rated))
    assert margins == sorted(margins, reverse=True)


def test_only_the_latest_deals_with_a_choice_are_rated():
    rng = Random(1)
    latest = deals_of(0, ratings.RATED_DEALS, rng)
    no_choice = replace(latest[0], choices=0)
    assert rating([*deals_of(2, 50, rng), *latest, no_choice]) == rating(latest)
    assert ratings.Rating(ratings.STRONG - 20, 100, 30).nearest_level == "strong"
    assert rating([no_choice]) is None


def test_points_lost_are_means_for_a_deal_with_the_costliest_first():
    deal = deals_of(0, 1, Random(0))[0]
    lost = points_lost(
        [
            replace(deal, by_kind={"leading": 0.1}, by_overlooked={"void": 0.1}),
            replace(deal, by_kind={"thulla": 0.5}, by_overlooked={"void": 0.5}),
        ]
    )
    assert list(lost.by_kind.items()) == [("thulla", 0.25), ("leading", 0.05)]
    assert lost.by_overlooked == {"void": pytest.approx(0.3)}


@pytest.mark.parametrize(
    ("view", "result"),
    [
        (recorded_view("stuck-on-lead"), "needs_a_slip"),
        (recorded_view("take-the-lead"), None),
        (recorded_view("first-trick-about-equal"), None),
        (position(["KH AS", "5H 3D", ""]).view(0), "lost"),
        (position(["2H", "5H 6H", "7H 8H"]).view(0), "away"),
        (position(["KC 4D", "7C 9D", ""]).view(0), None),
    ],
)
def test_a_result_is_settled_only_if_no_card_changes_it(view, result):
    assert settled_result(view) == result


def test_a_deal_that_duckers_would_let_slip_needs_a_slip_among_weak_rivals():
    assert settled_result(recorded_view("stuck-on-lead"), weak_rivals=True) == "needs_a_slip"
    assert settled_result(position(["KH AS", "5H 3D", ""]).view(0), weak_rivals=True) == "lost"
