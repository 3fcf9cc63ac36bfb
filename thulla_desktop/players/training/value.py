"""Trains the value network by TD(lambda), on deals that the policy plays against itself."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from thulla_desktop.players.policy.masks import Bytes, Floats, Ints, pick, size
from thulla_desktop.players.policy.network import UNIT, WEIGHT_STEP, shipped_policy
from thulla_desktop.players.policy.simulator import Simulator
from thulla_desktop.players.search.playouts import TEMPERATURE, TO_THE_END
from thulla_desktop.players.training.network import Network
from thulla_desktop.players.training.tables import random_deals, random_rules
from thulla_desktop.players.value.inputs import describe_deals
from thulla_desktop.players.value.network import LOST, SEATS_IN, ValueNetwork, by_seats_in

DEALS_PER_TABLE = 2048
_SEAT_COUNTS = ((4,), (3, 4, 5), (5, 6), (7, 8))
"""A round has one table from each group."""
_ENCODER_WIDTHS = (64, 48)
_HEAD_WIDTHS = (96, 48)
_RANDOM_CARDS = 0.05
"""The share of cards played at random, so that the network meets what weaker players leave."""
_TRACE = 0.7
"""Lambda: how much of a position's target comes from later tricks, not the next estimate."""
_ENDING_EVERY = 3
"""Endings are long and soon learned, so only one deal in so many goes on once two are left."""
_MINIBATCH = 256
_FIRST_RATE, _LAST_RATE = 2e-3, 2e-5
_SHARE_STUDIED, _SHARE_KEPT = 0.8, 0.6
"""Of the pool of examples, in each round. Keeping some mixes several rounds' house rules."""


class Examples(NamedTuple):
    """Positions with the same number of seats in. The last axis of each array is the position."""

    by_suit: Bytes
    overall: Bytes
    targets: Floats

    def select(self, positions: Ints) -> Examples:
        return Examples._make(array.take(positions, axis=-1) for array in self)

    def between(self, start: int, end: int) -> Examples:
        return Examples._make(array[..., start:end] for array in self)


def train_value(seed: int, rounds: int, deals: int = DEALS_PER_TABLE) -> Iterator[ValueNetwork]:
    """The network after each round."""
    rng = np.random.default_rng(seed)
    sample = _play_round(None, deals, rng, [(seats,) for seats in SEATS_IN[1:]])
    learners = {n: _Learner(_joined(sample[n]), rng) for n in SEATS_IN}
    network = None
    for progress in np.linspace(0, 1, rounds).tolist():
        for seats_in, examples in _play_round(network, deals, rng, list(_SEAT_COUNTS)).items():
            learners[seats_in].learn(examples, _FIRST_RATE + progress * (_LAST_RATE - _FIRST_RATE))
        network = ValueNetwork({n: learner.rounded() for n, learner in learners.items()})
        yield network


def _play_round(
    network: ValueNetwork | None,
    deals: int,
    rng: np.random.Generator,
    groups: list[tuple[int, ...]],
) -> dict[int, list[Examples]]:
    examples = defaultdict(list)
    for group in groups:
        table = random_deals(random_rules(rng), int(rng.choice(group)), deals, rng)
        for each in _examples(network, *_play_table(table, rng)):
            examples[len(each.targets)].append(each)
    return examples


def _play_table(deals: Simulator, rng: np.random.Generator) -> tuple[list[Simulator], Ints, Ints]:
    """Plays the deals out, and returns what `_examples` needs."""
    policy, leads, strayed_before = shipped_policy(), [], []
    left_in, strayed = deals.seats_in.copy(), np.zeros(len(deals), np.int64)
    for _ in range(TO_THE_END):
        cards = policy.cards(deals, TEMPERATURE)
        at_random = (rng.random(len(deals)) < _RANDOM_CARDS).nonzero()[0]
        others = pick(deals.playable()[at_random], rng.integers(1 << 30, size=len(at_random)))
        strayed[deals.lane[at_random]] |= others != cards[at_random]
        cards[at_random] = others
        deals.play(cards)
        left_in[deals.lane] = deals.seats_in
        running, at_lead = ~deals.is_over, deals.table == 0
        leads.append(deals.select((running & at_lead).nonzero()[0]))
        strayed_before.append(strayed[leads[-1].lane])
        strayed[leads[-1].lane] = 0
        stops = running & at_lead & (size(deals.seats_in) == 2) & (deals.lane % _ENDING_EVERY != 0)
        strayed[deals.lane[stops]] = 1
        if not (running := running & ~stops).all():
            deals = deals.select(running.nonzero()[0])
        if not len(deals):
            break
    return leads, np.concatenate([*strayed_before, strayed]), left_in


def _examples(
    network: ValueNetwork | None, leads: list[Simulator], strayed: Ints, left_in: Ints
) -> Iterator[Examples]:
    """Each position before a lead, with its lambda-return as the target.

    `leads` has those positions after each move, and `left_in` the seats in as each deal stopped.
    `strayed` says whether the trick before each position had a random card, then the same for each
    deal's last trick, or whether the deal was stopped early.
    As in Watkins's Q(lambda), nothing is learned across such a trick.
    """
    positions = Simulator.joined(leads)
    everything, seats = np.arange(len(positions)), np.arange(positions.seats)[:, None]
    groups = []
    estimates = np.zeros((positions.seats, len(positions)), np.float32)
    for members, circle in by_seats_in(positions, everything):
        inputs = describe_deals(positions, members, circle)
        groups.append((members, circle, inputs))
        estimates[circle, members] = (
            network.losses_from_leader(inputs, len(circle)) / LOST if network else 1 / len(circle)
        )

    targets, usable = np.empty_like(estimates), np.empty(len(positions), np.bool_)
    ahead, cut = (left_in >> seats & 1) / size(left_in), strayed[len(positions) :] != 0
    end = len(positions)
    for step in reversed(leads):
        span, lanes = slice(end - len(step), end), step.lane
        targets[:, span], usable[span] = ahead[:, lanes], ~cut[lanes]
        trace = _TRACE * usable[span]
        ahead[:, lanes] = trace * targets[:, span] + (1 - trace) * estimates[:, span]
        cut[lanes], end = strayed[span], span.start

    for members, circle, inputs in groups:
        yield Examples(*inputs, targets[circle, members]).select(usable[members].nonzero()[0])


def _joined(parts: list[Examples]) -> Examples:
    return Examples(*(np.concatenate(arrays, axis=-1) for arrays in zip(*parts, strict=True)))


class _Standardiser:
    """Centres and scales the features, all but the constant first."""

    def __init__(self, sample: Bytes) -> None:
        rows = sample.reshape(len(sample), -1)
        self._centre = rows.mean(axis=1, dtype=np.float32)
        self._centre[0] = 0
        self._scale = 1 / np.maximum(rows.std(axis=1, dtype=np.float32), 0.5)

    def rows(self, features: Bytes) -> Floats:
        """A row for each example."""
        rows = features.astype(np.float32, order="C").reshape(len(features), -1).T
        rows -= self._centre
        rows *= self._scale
        return rows

    def fold_into(self, layer: Floats) -> None:
        """Makes the layer's first columns take the plain features, and give sums times `UNIT`."""
        columns = layer[:, : len(self._scale)]
        columns *= self._scale * UNIT
        columns[:, 0] -= columns @ self._centre


class _Learner:
    """The encoder and the head for one number of seats in, trained by cross-entropy."""

    def __init__(self, sample: Examples, rng: np.random.Generator) -> None:
        self._rng = rng
        self._waiting: list[Examples] = []
        self._by_suit, self._overall = _Standardiser(sample.by_suit), _Standardiser(sample.overall)
        *hidden, code = _ENCODER_WIDTHS
        self._encoder = Network((len(sample.by_suit), *hidden), rng, outputs=code, last_scale=0.5)
        self._head = Network(
            (len(sample.overall) + code, *_HEAD_WIDTHS), rng, outputs=len(sample.targets)
        )

    def learn(self, fresh: list[Examples], rate: float) -> None:
        pool = _joined(self._waiting + fresh)
        count = pool.targets.shape[-1]
        pool = pool.select(self._rng.permutation(count))
        self._waiting = [pool.between(0, int(_SHARE_KEPT * count))]
        for end in range(count, int((1 - _SHARE_STUDIED) * count) + _MINIBATCH, -_MINIBATCH):
            self._step(pool.between(end - _MINIBATCH, end), rate)

    def _step(self, batch: Examples, rate: float) -> None:
        _, suits, count = batch.by_suit.shape
        codes = self._encoder.outputs(self._by_suit.rows(batch.by_suit)).reshape(suits, count, -1)
        pooled = np.maximum(codes, 0).sum(axis=0)
        scores = self._head.outputs(np.hstack([self._overall.rows(batch.overall), pooled]))
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        # Rounding leaves targets just short of 1, which would push every score down without end.
        targets = (batch.targets / batch.targets.sum(axis=0)).T
        errors = (odds / odds.sum(axis=1, keepdims=True) - targets) / count
        slopes = self._head.descend(errors, rate) @ self._head.layers[0][:, len(batch.overall) :]
        self._encoder.descend((slopes * (codes > 0)).reshape(suits * count, -1), rate)

    def rounded(self) -> tuple[Floats, ...]:
        """The layers as `ValueNetwork` takes them."""
        encoder, head = ([w.copy() for w in net.layers] for net in (self._encoder, self._head))
        self._by_suit.fold_into(encoder[0])
        self._overall.fold_into(head[0])
        steps = (np.rint(layer / WEIGHT_STEP) for layer in encoder + head)
        return tuple((step * WEIGHT_STEP).astype(np.float32) for step in steps)
