"""The value network: one for each number of seats in, shaped as Deep Sets over the four suits.

One encoder reads each suit. The four results are added, since it makes no difference which suit is
which, and a head turns the sum into a score for each seat. Their softmax is the chance of losing.
As in the policy, every sum is exact in float32, so the answer is the same on every machine.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from thulla_desktop.players.policy.masks import Floats, Ints, size
from thulla_desktop.players.policy.network import UNIT, WEIGHT_STEP
from thulla_desktop.players.policy.simulator import Simulator
from thulla_desktop.players.value.inputs import Inputs, describe_deals
from thulla_desktop.resources import asset_path
from thulla_desktop.rules.position import MAX_SEATS

WEIGHTS = asset_path("value.npz")
SEATS_IN = range(2, MAX_SEATS + 1)
ENCODER_LAYERS, HEAD_LAYERS = 2, 3

LOST = 840 * 16
"""A whole loss. Chances are whole numbers of parts of it, and any seats can share it evenly."""

_ODDS = np.array(
    [round(2**24 * 2.718281828 ** (-gap / UNIT)) for gap in range(16 * UNIT)], np.int64
)
"""By how far a seat's score is below the highest."""
_LANES_AT_ONCE = 256
"""So many fit the processor's cache."""


@dataclass(frozen=True, slots=True)
class ValueNetwork:
    layers: Mapping[int, tuple[Floats, ...]]
    """For each number of seats in, the encoder's layers and then the head's."""

    @classmethod
    def load(cls, path: Path) -> ValueNetwork:
        depths = range(ENCODER_LAYERS + HEAD_LAYERS)
        with np.load(path, allow_pickle=False) as arrays:
            return cls(
                {
                    n: tuple((arrays[f"{n}-{d}"] * WEIGHT_STEP).astype(np.float32) for d in depths)
                    for n in SEATS_IN
                }
            )

    def save(self, path: Path) -> None:
        arrays = {
            f"{seats_in}-{depth}": (layer / WEIGHT_STEP).astype(np.int32)
            for seats_in, layers in self.layers.items()
            for depth, layer in enumerate(layers)
        }
        with path.open("wb") as file:
            np.savez_compressed(file, allow_pickle=False, **arrays)

    def losses(self, deals: Simulator, lanes: Ints) -> Ints:
        """Each seat's chance of losing, in parts of `LOST`, with a row for each seat.

        The lanes must be between two tricks, with two or more seats in.
        """
        losses = np.zeros((deals.seats, len(lanes)), np.int64)
        for members, circle in by_seats_in(deals, lanes):
            inputs = describe_deals(deals, lanes[members], circle)
            losses[circle, members] = self.losses_from_leader(inputs, len(circle))
        return losses

    def losses_from_leader(self, inputs: Inputs, seats_in: int) -> Ints:
        """The same, with a row for each seat that is in, the leader first."""
        starts = range(0, inputs.overall.shape[-1], _LANES_AT_ONCE)
        parts = (inputs.select(slice(start, start + _LANES_AT_ONCE)) for start in starts)
        scores = np.hstack([self._scores(part, seats_in) for part in parts]).astype(np.int64)
        odds = _ODDS.take(scores.max(axis=0) - scores, mode="clip")
        losses: Ints = odds * LOST // odds.sum(axis=0)
        return losses

    def _scores(self, inputs: Inputs, seats_in: int) -> Floats:
        layers = self.layers[seats_in]
        features, suits, lanes = inputs.by_suit.shape
        signal = inputs.by_suit.astype(np.float32, order="C").reshape(features, -1)
        for layer in layers[:ENCODER_LAYERS]:
            signal = _activated(layer @ signal)
        signal = np.vstack([inputs.overall, signal.reshape(-1, suits, lanes).sum(axis=1)])
        for layer in layers[ENCODER_LAYERS:-1]:
            signal = _activated(layer @ signal)
        scores: Floats = np.rint(layers[-1] @ signal)
        return scores


def _activated(sums: Floats) -> Floats:
    """ReLU, rounded to whole numbers."""
    np.maximum(sums, np.zeros(sums.shape[-1], np.float32), out=sums)
    return np.rint(sums, out=sums)


def by_seats_in(deals: Simulator, lanes: Ints) -> Iterator[tuple[Ints, Ints]]:
    """For each number of seats in: its indices into `lanes`, and their seats from the leader."""
    seats_in = deals.seats_in[lanes]
    counts = size(seats_in)
    for count in np.bincount(counts).nonzero()[0].tolist():
        members = (counts == count).nonzero()[0]
        yield members, deals.circle(seats_in[members], deals.turn[lanes[members]], count)


@cache
def shipped_value_network() -> ValueNetwork:
    return ValueNetwork.load(WEIGHTS)
