"""Improves the policy from recorded play, by PPO with a learned baseline."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from thulla_desktop.players.policy.features import FEATURES, PHASES
from thulla_desktop.players.policy.masks import Bytes, Floats, Ints, first_rows
from thulla_desktop.players.policy.network import UNIT, WEIGHT_STEP, Policy
from thulla_desktop.players.training.network import Network
from thulla_desktop.players.training.selfplay import Step

_ACTOR_WIDTHS = (FEATURES, 48, 24)
_CRITIC_WIDTHS = (FEATURES, 48, 24)
_MINIBATCHES = 12
_CLIP = 0.25
_TRACE = 0.8
"""How much of a decision's outcome comes from later play, rather than the next estimate."""


@dataclass(frozen=True, slots=True)
class Decisions:
    """A round's decisions in order of play. `features` and `chances` have a row per option."""

    features: Bytes
    chances: Floats
    phases: Bytes
    sizes: Ints
    chosen: Ints
    """Counted from the decision's first row."""

    @classmethod
    def of(cls, steps: list[Step]) -> Decisions:
        starts = [step.choices.first_rows for step in steps]
        sizes = np.concatenate([np.bincount(step.choices.lane_of_row) for step in steps])
        return cls(
            features=np.concatenate([step.choices.features.T.copy() for step in steps]),
            chances=_softmax(np.concatenate([step.scores for step in steps]) / UNIT, sizes),
            phases=np.concatenate([step.choices.phases for step in steps]),
            sizes=sizes,
            chosen=np.concatenate([step.chosen_rows for step in steps]) - np.concatenate(starts),
        )


class Learner:
    """An actor and a critic for each phase. The critic estimates the chance of losing."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self._actors = [Network(_ACTOR_WIDTHS, rng) for _ in range(PHASES)]
        self._critics = [Network(_CRITIC_WIDTHS, rng) for _ in range(PHASES)]
        self._centre = np.zeros(FEATURES, np.float32)
        self._scale = np.zeros(FEATURES, np.float32)

    def fit_scales(self, steps: list[Step]) -> None:
        """Standardise the features from a sample of play, all but the constant first."""
        features = Decisions.of(steps).features
        self._centre[1:] = features.mean(axis=0)[1:]
        self._scale[:] = 1 / np.maximum(features.std(axis=0), 0.5)

    def policy(self) -> Policy:
        """The actors, with the scales folded in and the weights rounded."""
        layers = [np.array(each) for each in zip(*(a.layers for a in self._actors), strict=True)]
        layers[0] *= self._scale * UNIT
        layers[0][:, :, 0] -= layers[0] @ self._centre
        return Policy(tuple(np.rint(layer / WEIGHT_STEP) * WEIGHT_STEP for layer in layers))

    def learn(self, tables: list[tuple[list[Step], Floats]], rate: float, entropy: float) -> None:
        decisions = Decisions.of([step for steps, _ in tables for step in steps])
        starts = first_rows(decisions.sizes)
        by_phase = [(decisions.phases == phase).nonzero()[0] for phase in range(PHASES)]

        # The critic sees the likeliest option, which does not depend on the one that was sampled.
        ranked = (decisions.chances * 2**20).astype(np.int64) << 32
        likeliest = np.maximum.reduceat(ranked | np.arange(len(ranked)), starts) & 0xFFFF_FFFF
        positions = self._inputs(decisions.features, likeliest)
        estimates = np.empty(len(starts), np.float32)
        for critic, members in zip(self._critics, by_phase, strict=True):
            estimates[members] = _sigmoid(critic.forward(positions[members]))
        outcomes = _outcomes(tables, estimates)

        for actor, critic, members in zip(self._actors, self._critics, by_phase, strict=True):
            for batch in np.array_split(self._rng.permutation(members), _MINIBATCHES):
                if not len(batch):
                    continue
                errors = _sigmoid(critic.forward(positions[batch])) - outcomes[batch]
                critic.descend(errors / len(batch), rate)
                sizes = decisions.sizes[batch]
                local = first_rows(sizes)
                rows = np.repeat(starts[batch] - local, sizes) + np.arange(sizes.sum())
                chances = _softmax(actor.forward(self._inputs(decisions.features, rows)), sizes)
                chosen = local + decisions.chosen[batch]
                ratios = chances[chosen] / (decisions.chances[rows[chosen]] + 1e-9)
                pulls = _clipped(estimates[batch] - outcomes[batch], ratios)
                slopes = chances * np.repeat(pulls, sizes)
                slopes[chosen] -= pulls
                slopes -= entropy * _entropy_slopes(chances, sizes)
                actor.descend(slopes / np.float32(len(batch)), rate)

    def _inputs(self, features: Bytes, rows: Ints) -> Floats:
        inputs = features.take(rows, axis=0).astype(np.float32)
        inputs -= self._centre
        inputs *= self._scale
        return inputs


def _outcomes(tables: list[tuple[list[Step], Floats]], estimates: Floats) -> Floats:
    """Each decision's TD(lambda) return, along the later decisions of the same player."""
    outcomes = np.empty_like(estimates)
    end = len(estimates)
    for steps, losses in reversed(tables):
        ahead = losses.copy()
        for step in reversed(steps):
            span = slice(end - len(step.players), end)
            outcomes[span] = ahead[step.players]
            ahead[step.players] = _TRACE * outcomes[span] + (1 - _TRACE) * estimates[span]
            end = span.start
    return outcomes


def _clipped(advantages: Floats, ratios: Floats) -> Floats:
    """How hard to pull towards each chosen card: not at all once its chance has moved enough."""
    within = np.where(advantages > 0, ratios < 1 + _CLIP, ratios > 1 - _CLIP)
    pulls: Floats = advantages * np.minimum(ratios, 3) * within
    return pulls


def _entropy_slopes(chances: Floats, sizes: Ints) -> Floats:
    surprise = -chances * np.log(chances + 1e-9)
    slopes: Floats = surprise - chances * _totals(surprise, sizes)
    return slopes


def _softmax(logits: Floats, sizes: Ints) -> Floats:
    peaks = np.repeat(np.maximum.reduceat(logits, first_rows(sizes)), sizes)
    odds = np.exp(np.maximum(logits - peaks, -30))
    chances: Floats = odds / _totals(odds, sizes)
    return chances


def _totals(values: Floats, sizes: Ints) -> Floats:
    """The sum over each decision, repeated for each of its rows."""
    return np.repeat(np.add.reduceat(values, first_rows(sizes)), sizes)


def _sigmoid(logits: Floats) -> Floats:
    return (0.5 + 0.5 * np.tanh(logits / 2)).astype(np.float32, copy=False)
