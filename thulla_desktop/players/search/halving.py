"""Successive halving: compares a seat's options by playing each out on the same sampled deals.

After each round the options that are clearly worse are dropped, and the rest share the next round.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import hypot
from random import Random

import numpy as np

from thulla_desktop.players.judgement import Estimate, uncertain
from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.policy.masks import Ints
from thulla_desktop.players.policy.simulator import Simulator
from thulla_desktop.players.search.playouts import TEMPERATURE, lanes_for, mean_of, play_out
from thulla_desktop.players.search.sampling import Sampler

TAKE, PLAY_ON = -1, -2
"""Options that are not cards: take the next hand, or let the policy go on from here."""

MIN_DEALS = 8
_TOKEN_EFFORT = 0.015
"""Less than this buys one round of the fewest deals, played to the end of the trick."""
_DOUBT = 0.25
"""Standard errors added to an option's chance for each unit of log-odds that it is disliked by."""
MAX_DISLIKE = 6.0
_CLEAR = 1.5
"""The standard errors by which an option must trail to be dropped."""
_NOT_WORTH_A_ROUND = 0.006
"""So small a difference in the chance of losing."""
_NETWORK_ERROR = 0.01
"""What the value network adds to the standard error of a gap. More deals do not shrink it."""


@dataclass(frozen=True, slots=True)
class PlayoutBudget:
    """Counted in playouts and moves, never in seconds, so that answers repeat."""

    rounds: tuple[int, ...]
    """The playouts of each round, for all the options together."""
    most_deals: int
    """In one round."""
    moves: int
    """Of each playout, before the value network takes over."""
    temperature: float = TEMPERATURE

    def scaled(self, effort: float) -> PlayoutBudget:
        rounds = tuple(int(playouts * effort) for playouts in self.rounds)
        if effort < _TOKEN_EFFORT:
            return replace(self, rounds=rounds[:1], most_deals=MIN_DEALS, moves=0)
        return replace(self, rounds=rounds, most_deals=int(self.most_deals * effort))


class Comparison:
    """The options of one position. `liked` gives each its log-odds before any playout."""

    def __init__(
        self,
        belief: Belief,
        liked: Mapping[int, float],
        sampler: Sampler,
        rng: Random,
        budget: PlayoutBudget,
    ) -> None:
        assert belief.view.seat is not None
        self.seat, self.moves, self.temperature = belief.view.seat, budget.moves, budget.temperature
        self._belief, self._liked, self._sampler, self._rng = belief, liked, sampler, rng
        self._rounds, self._most_deals = list(budget.rounds), budget.most_deals
        self._losses = {option: np.zeros(0, np.int64) for option in liked}
        self._running = list(liked)

    @property
    def is_done(self) -> bool:
        return not self._rounds

    def next_round(self) -> Simulator:
        """A block of lanes for each option that is still running, on the same fresh deals."""
        count = max(min(self._rounds.pop(0) // len(self._running), self._most_deals), MIN_DEALS)
        deals = lanes_for(self._belief, self._sampler(count), self._rng)
        deals = deals.select(np.tile(np.arange(count), len(self._running)))
        options = np.repeat(self._running, count)
        if options[0] >= 0:
            deals.play(options)
        elif TAKE in self._running:
            deals.take((options == TAKE).nonzero()[0], self.seat)
        return deals

    def record(self, losses: Ints) -> None:
        """Takes the results of `next_round`, and drops the options that trail."""
        for option, more in zip(self._running, losses.reshape(len(self._running), -1), strict=True):
            self._losses[option] = np.append(self._losses[option], more)
        leader = min(self._running, key=lambda option: self._losses[option].sum())
        behind = {option: self._behind(option, leader) for option in self._running}
        best, *rest = sorted(self._running, key=lambda each: (behind[each], -self._liked[each]))
        rest = [
            option
            for option in rest
            if behind[option] - behind[best] + _NOT_WORTH_A_ROUND
            < _CLEAR * self._gap(option, best).error
        ]
        self._running = [best, *rest[: (len(self._running) + 1) // 2]]
        if not rest:
            self._rounds.clear()

    def estimates(self) -> dict[int, Estimate]:
        """Best first. An option that beat the best only by noise is given the best's chance."""
        best = self._running[0]
        least = mean_of(self._losses[best]).chance
        estimates = {}
        for option, losses in self._losses.items():
            gap = self._gap(option, best)
            chance = uncertain(least + max(gap.chance, 0))
            gap_error = 0.0 if option == best else hypot(gap.error, _NETWORK_ERROR)
            estimates[option] = Estimate(chance, mean_of(losses).error, gap_error)
        return dict(sorted(estimates.items(), key=lambda item: (item[0] != best, item[1].chance)))

    def _gap(self, option: int, other: int) -> Estimate:
        shared = min(len(self._losses[option]), len(self._losses[other]))
        return mean_of(self._losses[option][:shared] - self._losses[other][:shared])

    def _behind(self, option: int, leader: int) -> float:
        """The gap to the leader. Where the playouts leave doubt, the liking has a say."""
        gap = self._gap(option, leader)
        dislike = max(-MAX_DISLIKE, min(self._liked[leader] - self._liked[option], MAX_DISLIKE))
        return gap.chance + _DOUBT * dislike * gap.error


def run_together(comparisons: Sequence[Comparison]) -> None:
    """Plays all their rounds. They must share their house rules, seats and temperature."""
    while active := [comparison for comparison in comparisons if not comparison.is_done]:
        parts = [comparison.next_round() for comparison in active]
        sizes = [len(part) for part in parts]
        seats = np.repeat([comparison.seat for comparison in active], sizes)
        moves = np.repeat([comparison.moves for comparison in active], sizes)
        losses = play_out(Simulator.joined(parts), seats, moves, active[0].temperature)
        for comparison, own in zip(active, np.split(losses, np.cumsum(sizes)[:-1]), strict=True):
            comparison.record(own)
