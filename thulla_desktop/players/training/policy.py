"""Trains the policy: who plays whom in each round, and how fast it learns."""

from collections.abc import Iterator

import numpy as np

from thulla_desktop.players.policy.masks import Floats
from thulla_desktop.players.policy.network import Policy
from thulla_desktop.players.training.ppo import Learner
from thulla_desktop.players.training.selfplay import Step, play_table
from thulla_desktop.players.training.tables import random_deals, random_rules

DEALS_PER_TABLE = 1536
_SEAT_COUNTS = ((4,), (3, 3, 4, 5), (5, 6, 7, 8))
"""A round has one table from each group."""
_FIRST_RATE, _LAST_RATE = 3e-3, 1e-4
_FIRST_ENTROPY, _LAST_ENTROPY = 0.008, 0.002


def train_policy(seed: int, rounds: int, deals: int = DEALS_PER_TABLE) -> Iterator[Policy]:
    """The policy after each round."""
    rng = np.random.default_rng(seed)
    learner = Learner(rng)
    policy = learner.policy()
    learner.fit_scales([step for steps, _ in _play_round(policy, deals, rng) for step in steps])
    for progress in np.linspace(0, 1, rounds).tolist():
        learner.learn(
            _play_round(policy, deals, rng),
            rate=_FIRST_RATE + progress * (_LAST_RATE - _FIRST_RATE),
            entropy=_FIRST_ENTROPY + progress * (_LAST_ENTROPY - _FIRST_ENTROPY),
        )
        policy = learner.policy()
        yield policy


def _play_round(
    policy: Policy, deals: int, rng: np.random.Generator
) -> list[tuple[list[Step], Floats]]:
    tables = []
    for group in _SEAT_COUNTS:
        seats = int(rng.choice(group))
        everyone = np.full(deals, (1 << seats) - 1)
        alone = 1 << rng.integers(seats, size=deals)
        some = alone | rng.integers(1 << seats, size=deals)
        learners = np.choose(rng.choice(3, deals, p=(0.4, 0.4, 0.2)), (everyone, alone, some))
        tables.append(
            play_table(policy, random_deals(random_rules(rng), seats, deals, rng), learners)
        )
    return tables
