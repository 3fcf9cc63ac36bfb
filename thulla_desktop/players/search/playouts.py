"""Plays sampled deals to the end with the learned policy in every seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random

import numpy as np
from numpy.typing import NDArray

from thulla_desktop.counting import Knowledge
from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.policy.masks import size
from thulla_desktop.players.policy.network import shipped_policy
from thulla_desktop.players.policy.simulator import LUCK_BITS, Simulator
from thulla_desktop.rules import CardSet, View

Losses = NDArray[np.int64]

LOST = 840
"""A whole loss. Any number of seats can share it without rounding."""
TEMPERATURE = 0.5
_MAX_MOVES = 160
_STRAGGLERS = 0.005
"""Play stops with this share of deals unfinished: a step costs much the same however few."""


@dataclass(frozen=True, slots=True)
class Estimate:
    """A chance of losing the deal. A proven one is 0 or 1, and holds against the best play."""

    chance: float
    error: float
    """The standard error from sampling."""
    proven: bool = False


def mean_of(losses: Losses) -> Estimate:
    count, total, squares = len(losses), int(losses.sum()), int(losses @ losses)
    return Estimate(total / count / LOST, sqrt((squares * count - total**2) / count**3) / LOST)


def sampled_deals(knowledge: Knowledge, rng: Random, count: int) -> Simulator:
    """A lane for each of `count` deals that agree with what the seat has seen."""
    return lanes_for(knowledge.view, [knowledge.sample(rng) for _ in range(count)], rng)


def lanes_for(view: View, deals: Sequence[Sequence[CardSet]], rng: Random) -> Simulator:
    """A lane for each set of hands, with luck of its own."""
    luck = [int(rng.random() * 2**LUCK_BITS) for _ in deals]
    return Belief.of(view).simulator(deals, luck)


def play_out(deals: Simulator, seat: int) -> Losses:
    """Whether `seat` loses in each lane. If play is cut short, the seats in share the loss."""
    policy = shipped_policy()
    deals.lane = np.arange(len(deals))
    left_in = deals.seats_in.copy()
    for _ in range(_MAX_MOVES):
        running = (~deals.is_over & (deals.seats_in & 1 << seat != 0)).nonzero()[0]
        if len(running) <= _STRAGGLERS * len(left_in):
            break
        if len(running) < len(deals):
            deals = deals.select(running)
        deals.play(policy.cards(deals, TEMPERATURE))
        left_in[deals.lane] = deals.seats_in
    return (left_in >> seat & 1) * LOST // size(left_in).astype(np.int64)
