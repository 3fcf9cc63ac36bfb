"""The solver against plain exhaustive search through `rules`."""

from functools import cache
from itertools import product
from random import Random
from statistics import fmean

import pytest

from tests.counting.deals import random_play, random_rules, small_position
from thulla_desktop.players.endgame import best_card, solve
from thulla_desktop.rules import Card, CardSet, Deal, HouseRules, Play, from_record
from thulla_desktop.rules.house import OPTIONS


def loss_chance(deal, seat):
    return _loss_chance(deal, deal.drawable, seat)


@cache
def _loss_chance(deal, _drawable, seat):
    if deal.is_over:
        return float(deal.loser == seat)
    chances = (loss_chance(deal.after(move), seat) for move in deal.legal_moves())
    if deal.draw:
        return fmean(chances)
    perfect, found = float(deal.turn != seat), []
    for chance in chances:
        if chance == perfect:
            return chance
        found.append(chance)
    return min(found) if deal.turn == seat else max(found)


def check_against_exhaustive_search(deal):
    outcomes = solve(deal.view(deal.turn))
    assert set(outcomes) == set(deal.playable)
    for card, outcome in outcomes.items():
        truth = loss_chance(deal.after(Play(card)), deal.turn)
        assert outcome.exact
        assert outcome.loss_chance == pytest.approx(truth, abs=1e-7)
        assert (outcome.proven_win, outcome.proven_loss) == (truth == 0, truth == 1)


def two_hands(leader, follower, rules=None):
    return Deal.begin(rules or HouseRules(), [*map(CardSet.parse, (leader, follower, ""))], 0)


@pytest.mark.parametrize(
    ("rule", "sudden_death"), list(product(OPTIONS["last_two"], (False, True)))
)
def test_outcomes_equal_exhaustive_search(rule, sudden_death):
    rng = Random(f"{rule}{sudden_death}")
    # A draw from the discard pile has some 45 branches, which plain search pays for dearly.
    positions, most = (12, 3) if rule == "draw_discard" else (15, 5)
    for _ in range(positions):
        rules = random_rules(rng, last_two=rule, sudden_death=sudden_death)
        start = small_position(rng, rules, [rng.randint(1, most), 0, rng.randint(2, most)], 4)
        for deal in random_play(start, rng):
            if deal.playable:
                check_against_exhaustive_search(deal)


def test_cards_of_departed_seats_may_still_be_on_the_table():
    rng, checked = Random(0), 0
    while checked < 80:
        rule = rng.choice(["draw_hand", "escape"])
        rules = random_rules(rng, last_card="escape_at_once", last_two=rule)
        sizes = rng.sample([1, 1, 3, 4], 4)
        for deal in random_play(small_position(rng, rules, sizes), rng):
            departed = any(play.seat in deal.away for play in deal.trick)
            if len(deal.seats_in) == 2 and departed:
                check_against_exhaustive_search(deal)
                checked += 1


def test_ranks_count_across_a_draw():
    low, high = (solve(two_hands("AH", f"2H {kept}").view(0)) for kept in ("2S", "KS"))
    assert low[Card.parse("AH")].proven_loss
    assert high[Card.parse("AH")].loss_chance == pytest.approx(38 / 49)


def test_a_draw_from_an_empty_discard_pile_is_never_called_proven():
    rest = CardSet(map(Card, range(52))) - CardSet.parse("AH")
    [outcome] = solve(two_hands("AH", str(rest)).view(0)).values()
    assert 0 < outcome.loss_chance < 1
    assert not outcome.exact


def test_a_small_budget_leaves_cards_out_but_changes_no_proof():
    deal = small_position(Random(3), HouseRules(), [13, 13, 0], 13)
    view = deal.view(deal.turn)
    before, full, after = solve(view, 300), solve(view), solve(view, 300)
    assert before == after
    assert len(before) < len(full)
    for card, outcome in before.items():
        assert not outcome.exact or outcome == full[card]
    assert solve(view, 0) == {}


def test_it_can_stop_at_the_first_win():
    outcomes = solve(two_hands("2H 3H 2S", "4H 5H 3S 4C").view(0), stop_at_win=True)
    assert len(outcomes) == 1
    assert outcomes[best_card(outcomes)].proven_win


def test_it_refuses_three_seats():
    deal = from_record({"hands": ["2H", "3H", "4H"], "leader": 0})
    with pytest.raises(ValueError, match="two seats"):
        solve(deal.view(0))
