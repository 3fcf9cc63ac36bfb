"""Samples deals that agree with a view, favouring those that explain the other seats' choices.

Many deals walk at once. Each swaps two unseen cards at a step, by Metropolis's rule. Surprise is
given its weight in stages, and at each stage the likelier deals replace the less likely.
"""

from random import Random

import numpy as np

from thulla_desktop.counting import Knowledge
from thulla_desktop.players.policy.masks import Ints, pick
from thulla_desktop.players.search.sampling import Sampler, uniform_sampler
from thulla_desktop.players.search.surprise import Surprise, telling_plays
from thulla_desktop.rules import CardSet
from thulla_desktop.rules.events import Took

WALKERS = 128
_MIN_WALKERS = 16
_FIRST_DEALS = 4
"""For each walker."""
_STEPS_BY_STAGE = (3, 3, 3, 8)
_STAGES = len(_STEPS_BY_STAGE)
_ONE = 1 << 30
_ODDS = np.array([round(_ONE * 2 ** (-n / _STAGES)) for n in range(32 * _STAGES)], np.int64)
"""In parts of `_ONE`, by bits of surprise times the stage. Whole numbers add alike everywhere."""


def reading_sampler(knowledge: Knowledge, rng: Random, walkers: int) -> Sampler:
    """Its deals are uniform if there is nothing to read, or if there are too few walkers."""
    uniform = uniform_sampler(knowledge, rng)
    if walkers < _MIN_WALKERS or not _is_readable(knowledge):
        return uniform
    first = uniform(_FIRST_DEALS * walkers)
    plays = telling_plays(knowledge, tuple(map(CardSet.from_mask, first[:, 0].tolist())))
    if not plays:
        return uniform
    walk = _Walk(knowledge, Surprise(plays, knowledge.unseen), first, rng)
    walk.anneal(walkers)
    return walk.sample


def _is_readable(knowledge: Knowledge) -> bool:
    """A take moves unseen cards. Before one, the cards must be weighed as the take itself is."""
    view = knowledge.view
    taken = any(isinstance(event, Took) for event in view.events)
    return bool(knowledge.unseen) and not taken and view.seat not in view.takers


class _Walk:
    def __init__(self, knowledge: Knowledge, surprise: Surprise, first: Ints, rng: Random) -> None:
        self._unseen = knowledge.unseen.mask
        self._holders = np.flatnonzero(knowledge.unseen_counts)
        self._possible = np.array([cards.mask for cards in knowledge.possible], np.int64)
        self._surprise = surprise
        self._chance = np.random.PCG64(int(rng.random() * _ONE))
        self._hands = first
        self._bits = surprise.of(self._hands)

    def anneal(self, walkers: int) -> None:
        for stage, steps in enumerate(_STEPS_BY_STAGE, 1):
            self._resample(walkers)
            for _ in range(steps):
                self._step(stage)

    def sample(self, count: int) -> Ints:
        """Takes one more step, then gives each walker's deal as many times as it takes."""
        self._step(_STAGES)
        # Copies of one deal are neighbours, so the walkers are taken in a random order.
        return self._hands[:, np.resize(self._numbers().argsort(kind="stable"), count)]

    def _resample(self, walkers: int) -> None:
        running = _ODDS.take(self._bits - self._bits.min(), mode="clip").cumsum()
        chosen = running.searchsorted((2 * np.arange(walkers) + 1) * running[-1] // (2 * walkers))
        self._hands, self._bits = self._hands[:, chosen], self._bits[chosen]

    def _step(self, stage: int) -> None:
        hands = self._swapped()
        bits = self._surprise.of(hands)
        accepted = self._numbers() < _ODDS.take((bits - self._bits) * stage, mode="clip")
        self._hands = np.where(accepted, hands, self._hands)
        self._bits = np.where(accepted, bits, self._bits)

    def _swapped(self) -> Ints:
        """In each deal two seats exchange an unseen card, unless that breaks a void."""
        hands, walker, holders = self._hands.copy(), np.arange(len(self._bits)), len(self._holders)
        place = self._numbers() % holders
        one = self._holders[place]
        other = self._holders[(place + 1 + self._numbers() % (holders - 1)) % holders]
        given, got = (
            1 << pick(hands[seat, walker] & self._unseen, self._numbers()) for seat in (one, other)
        )
        allowed = (given & self._possible[other] != 0) & (got & self._possible[one] != 0)
        for seat in (one, other):
            hands[seat, walker] ^= (given | got) * allowed
        return hands

    def _numbers(self) -> Ints:
        """A random number below `_ONE` for each walker."""
        return (self._chance.random_raw(len(self._bits)) % _ONE).astype(np.int64)
