"""The learned policy: a small network for each phase of play, which scores every option.

Features and activations are whole numbers and weights are multiples of `WEIGHT_STEP`, so every
sum is exact in float32. Scores are then the same whatever order a BLAS library adds in.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from thulla_desktop.players.policy.features import Choices, describe
from thulla_desktop.players.policy.masks import Floats, Ints, size
from thulla_desktop.players.policy.simulator import Simulator
from thulla_desktop.resources import asset_path

WEIGHTS = asset_path("policy.npz")
WEIGHT_STEP = 2.0**-10
UNIT = 32
"""The score that stands for a factor of e in the odds of playing a card."""

_NOISE = np.rint(-UNIT * np.log(-np.log(np.random.default_rng(0).random(1 << 14)))).astype("f4")
"""Gumbel noise: adding it to the scores and taking the best samples from their softmax."""


@dataclass(frozen=True, slots=True)
class Policy:
    layers: tuple[Floats, ...]
    """Each is indexed by phase, output and input."""

    @classmethod
    def load(cls, path: Path) -> Policy:
        with np.load(path, allow_pickle=False) as arrays:
            return cls(tuple((arrays[name] * WEIGHT_STEP).astype(np.float32) for name in arrays))

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(file, *((w / WEIGHT_STEP).astype(np.int32) for w in self.layers))

    def scores(self, choices: Choices) -> Floats:
        scores = np.empty(len(choices.cards), np.float32)
        for phase, (start, end) in enumerate(pairwise(choices.phase_bounds())):
            if start < end:
                signal = choices.features[:, start:end].astype(np.float32)
                zeros = np.zeros(end - start, np.float32)  # Twice as fast as a scalar 0.
                for layer in self.layers[:-1]:
                    signal = layer[phase] @ signal
                    np.rint(np.maximum(signal, zeros, out=signal), out=signal)
                scores[start:end] = self.layers[-1][phase, 0] @ signal
        return scores

    def gaps(self, choices: Choices) -> Ints:
        """How far each option's score is below the best of its lane, rounded up."""
        scores = self.scores(choices)
        best = np.maximum.reduceat(scores, choices.first_rows)
        gaps: Ints = np.ceil(best[choices.lane_of_row] - scores).astype(np.int64)
        return gaps

    def cards(self, deals: Simulator, temperature: float = 0) -> Ints:
        """A card for each lane: the best or, the higher the temperature, any likely one."""
        options = deals.options()
        cards = size(options - 1).astype(np.int64)
        deciding = (size(options) > 1).nonzero()[0]
        if len(deciding):
            choices = describe(deals, deciding, options)
            rows = chosen_rows(deals, choices, self.scores(choices), temperature)
            cards[choices.lanes] = choices.cards[rows]
        return cards


def chosen_rows(deals: Simulator, choices: Choices, scores: Floats, temperature: float) -> Ints:
    if temperature:
        luck = deals.luck[choices.lanes][choices.lane_of_row]
        scores = scores + temperature * _NOISE[(luck + choices.cards) & (len(_NOISE) - 1)]
    ranked = (scores * UNIT).astype(np.int64) << 32 | np.arange(len(scores))
    rows: Ints = np.maximum.reduceat(ranked, choices.first_rows) & 0xFFFF_FFFF
    return rows


@cache
def shipped_policy() -> Policy:
    return Policy.load(WEIGHTS)
