"""The best play against the policy, with two in."""

from random import Random

import pytest

from tests.counting.deals import random_rules, small_position
from thulla_desktop.players.endgame import solve
from thulla_desktop.players.roster import choose_card
from thulla_desktop.players.search.response import response_chances
from thulla_desktop.rules import Play


@pytest.mark.parametrize("last_two", ["escape", "draw_hand", "draw_discard"])
def test_no_card_fares_worse_against_the_policy_than_against_perfect_play(last_two):
    rng = Random(0)
    slack = 0.05 if last_two == "draw_discard" else 1e-6  # It may draw the last trick's cards.
    agreed = []
    for _ in range(20):
        view = small_position(rng, random_rules(rng, last_two=last_two), [3, 3, 0], ranks=8)
        view = view.view(view.turn)
        outcomes = solve(view)
        for card, chance in response_chances(view, view.playable, 500).items():
            assert chance <= outcomes[card].loss_chance + slack
            agreed.append(chance >= outcomes[card].loss_chance - slack)
    assert sum(agreed) > 0.8 * len(agreed)


def test_the_expert_saves_endings_that_are_proven_lost():
    def loses(deal, level):
        seat = deal.turn
        while not deal.is_over:
            player = level if deal.turn == seat else "strong"
            deal = deal.after(Play(choose_card(deal.view(deal.turn), player, 0, effort=0.2)))
        return deal.loser == seat

    rng = Random(0)
    deals = (
        small_position(rng, random_rules(rng, last_two="escape"), [7, 7, 0], ranks=5)
        for _ in range(80)
    )
    solved = ((deal, solve(deal.view(deal.turn), stop_at_win=True)) for deal in deals)
    lost = [deal for deal, found in solved if all(each.proven_loss for each in found.values())]
    assert sum(loses(deal, "expert") for deal in lost) < sum(loses(deal, "strong") for deal in lost)


def test_where_nothing_helps_the_expert_plays_as_strong_does():
    rng = Random(0)
    hopeless = 0
    for _ in range(30):
        deal = small_position(rng, random_rules(rng, last_two="escape"), [6, 3, 0], ranks=8)
        view = deal.view(deal.turn)
        if set(response_chances(view, view.playable, 2000).values()) == {1}:
            hopeless += 1
            assert choose_card(view, "expert", 0) == choose_card(view, "strong", 0)
    assert hopeless >= 5
