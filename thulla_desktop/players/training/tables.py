"""Random tables to train on."""

import numpy as np

from thulla_desktop.players.policy.simulator import LUCK_BITS, Simulator
from thulla_desktop.rules import PRESETS, HouseRules
from thulla_desktop.rules.cards import DECK
from thulla_desktop.rules.house import OPTIONS


def random_rules(rng: np.random.Generator) -> HouseRules:
    """A preset or, one time in six, any mix of house rules."""
    if rng.integers(6):
        return PRESETS[str(rng.choice(["getaway", "getaway", "thulla", "thulla", "punjab"]))]
    return HouseRules.from_json(
        {option: values[rng.integers(len(values))] for option, values in OPTIONS.items()}
    )


def random_deals(rules: HouseRules, seats: int, lanes: int, rng: np.random.Generator) -> Simulator:
    packs = 1 << rng.random((lanes, len(DECK))).argsort(axis=1)
    hands = np.array([packs[:, seat::seats].sum(axis=1) for seat in range(seats)])
    return Simulator.begin(rules, hands, rng.integers(1 << LUCK_BITS, size=lanes))
