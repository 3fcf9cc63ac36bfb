"""The value network and its training."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from thulla_desktop.players.policy.network import WEIGHT_STEP, shipped_policy
from thulla_desktop.players.search.playouts import TO_THE_END, play_out
from thulla_desktop.players.training.tables import random_deals
from thulla_desktop.players.training.value import train_value
from thulla_desktop.players.value import network
from thulla_desktop.players.value.inputs import describe_deals
from thulla_desktop.players.value.network import (
    ENCODER_LAYERS,
    LOST,
    ValueNetwork,
    by_seats_in,
    shipped_value_network,
)
from thulla_desktop.rules import PRESETS
from thulla_desktop.rules.cards import RANKS


def leads(seats, preset="getaway", moves=40, lanes=600):
    """Deals that stand between two tricks after so many moves."""
    deals = random_deals(PRESETS[preset], seats, lanes, np.random.default_rng(seats))
    for _ in range(moves):
        deals.play(shipped_policy().cards(deals, 0.5))
        deals = deals.select((~deals.is_over).nonzero()[0])
    return deals.select((deals.table == 0).nonzero()[0])


def losses(deals):
    return shipped_value_network().losses(deals, np.arange(len(deals)))


@pytest.mark.parametrize(("seats", "preset"), [(3, "punjab"), (4, "getaway"), (8, "thulla")])
def test_it_foretells_who_loses_better_than_an_even_share(seats, preset):
    deals = leads(seats, preset)
    is_in = deals.seats_in >> np.arange(seats)[:, None] & 1
    chances = losses(deals) / LOST
    assert chances.sum(axis=0) == pytest.approx(1, abs=0.001)
    assert not (chances * (1 - is_in)).any()
    lost = play_out(deals, deals.turn, np.full(len(deals), TO_THE_END)) / LOST
    foretold, even = chances[deals.turn, np.arange(len(deals))], 1 / is_in.sum(axis=0)
    assert np.mean((foretold - lost) ** 2) < 0.9 * np.mean((even - lost) ** 2)


def test_it_makes_no_difference_which_suit_is_which():
    def rotated(masks):
        return masks >> RANKS | (masks & (1 << RANKS) - 1) << 3 * RANKS

    deals = leads(5, lanes=60)
    changed = {name: rotated(getattr(deals, name)) for name in ("hands", "known", "voids")}
    assert (losses(replace(deals, **changed)) == losses(deals)).all()


@pytest.mark.parametrize(("seats", "moves"), [(3, 12), (3, 60), (8, 16), (8, 60)])
def test_its_sums_are_exact_in_float32_in_any_order(seats, moves):
    deals = leads(seats, moves=moves, lanes=100)
    for members, circle in by_seats_in(deals, np.arange(len(deals))):
        inputs = describe_deals(deals, members, circle)
        signal = inputs.by_suit.reshape(len(inputs.by_suit), -1).astype(float)
        for depth, layer in enumerate(shipped_value_network().layers[len(circle)]):
            if depth == ENCODER_LAYERS:
                pooled = signal.reshape(len(signal), -1, len(members)).sum(axis=1)
                signal = np.vstack([inputs.overall, pooled])
            assert (abs(layer) @ signal).max() / WEIGHT_STEP < 2**23
            signal = np.rint(np.maximum(layer @ signal, 0))


def test_training_repeats_and_its_weights_survive_a_file(tmp_path, monkeypatch):
    monkeypatch.setattr("thulla_desktop.players.training.value.TO_THE_END", 70)
    monkeypatch.setattr("thulla_desktop.players.training.value._SEAT_COUNTS", [(3,)])
    monkeypatch.setattr("thulla_desktop.players.training.value._MINIBATCH", 16)
    (first,), (second,) = (train_value(seed=3, rounds=1, deals=24) for _ in range(2))
    first.save(tmp_path / "value.npz")
    loaded = ValueNetwork.load(tmp_path / "value.npz")
    for seats_in in network.SEATS_IN:
        for saved, again in zip(loaded.layers[seats_in], second.layers[seats_in], strict=True):
            assert (saved == again).all()


def test_the_command_refuses_an_unknown_network():
    command = [sys.executable, "-m", "thulla_desktop.players.training", "--network", "luck"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert "'policy', 'value'" in done.stderr.replace("policy, value", "'policy', 'value'")
