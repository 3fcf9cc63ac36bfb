"""The shipped policy, and the training that makes it."""

import subprocess
import sys

import numpy as np
import pytest

from benchmarks.seats import losses_against_duckers
from tests.players.test_simulator import follow, simulator_of
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.policy.ducking import ducker_cards
from thulla_desktop.players.policy.features import describe
from thulla_desktop.players.policy.network import Policy, shipped_policy
from thulla_desktop.players.roster import choose_card, lineup
from thulla_desktop.players.simple.habits import ducker
from thulla_desktop.players.training.policy import train_policy
from thulla_desktop.players.training.tables import random_deals
from thulla_desktop.rules import PRESETS, HouseRules, numbered_deal
from thulla_desktop.rules.cards import DECK


def loss_rate_against_duckers(policy, rules, seats, lanes):
    deals = random_deals(rules, seats, lanes, np.random.default_rng(99))
    return losses_against_duckers(policy, deals) / lanes


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("seats", [3, 5, 8])
def test_the_shipped_policy_loses_a_quarter_of_par_at_most(preset, seats):
    assert loss_rate_against_duckers(shipped_policy(), PRESETS[preset], seats, 800) < 0.25 / seats


def test_scores_are_exact_so_that_no_blas_library_can_change_a_choice():
    policy = shipped_policy()
    precise = Policy(tuple(layer.astype(np.float64) for layer in policy.layers))
    deals = random_deals(HouseRules(), 4, 100, np.random.default_rng(0))
    while len(deals):
        choices = describe(deals, np.arange(len(deals)), deals.options())
        assert (policy.scores(choices) == precise.scores(choices)).all()
        deals.play(policy.cards(deals, temperature=1))
        deals = deals.select((~deals.is_over).nonzero()[0])


@pytest.mark.parametrize("preset", ["getaway", "thulla"])
def test_the_policy_in_the_simulator_plays_as_strong_does(preset):
    for seats in (3, 4, 7):
        deal = numbered_deal(seats, seats, PRESETS[preset])
        lanes = simulator_of(deal)
        while not deal.is_over:
            (card,) = shipped_policy().cards(lanes)
            assert deal.draw or card == choose_card(deal.view(deal.turn), "strong", 0)
            lanes.play(np.array([card]))
            deal = follow(lanes, 0, deal, DECK[card])


class NeverAtRandom:
    def random(self):
        return 0.5


@pytest.mark.parametrize("preset", PRESETS)
def test_the_sparring_partner_is_the_ducker(preset):
    for number in range(3):
        deal = numbered_deal(number, 4 + number, PRESETS[preset])
        while not deal.is_over:
            if deal.playable:
                expected = ducker(deal.view(deal.turn), deal.playable, NeverAtRandom())
                assert ducker_cards(simulator_of(deal, luck=[1 << 8])) == expected
            deal = deal.after(next_move(deal, lineup(["ducker"] * deal.seats), number))


def test_a_little_training_beats_the_ducker():
    *_, policy = train_policy(seed=1, rounds=4, deals=200)
    assert loss_rate_against_duckers(policy, HouseRules(), 4, 500) < 0.2


def test_a_seed_repeats_its_weights_and_they_survive_a_file(tmp_path, monkeypatch):
    monkeypatch.setattr("thulla_desktop.players.training.selfplay._MAX_MOVES", 80)
    (first,), (second,) = (train_policy(seed=2, rounds=1, deals=4) for _ in range(2))
    first.save(tmp_path / "weights")
    loaded = Policy.load(tmp_path / "weights")
    assert all((a == b).all() for a, b in zip(loaded.layers, second.layers, strict=True))


def test_training_refuses_an_output_that_it_could_not_write(tmp_path):
    output = tmp_path / "missing" / "policy.npz"
    command = [sys.executable, "-m", "thulla_desktop.players.training", "--output", output]
    finished = subprocess.run(command, capture_output=True, text=True, check=False)
    assert finished.returncode == 2
    assert "--output" in finished.stderr
