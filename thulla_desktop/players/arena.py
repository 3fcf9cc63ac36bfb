"""Plays levels and baselines against each other, and counts who loses."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from math import sqrt
from random import Random
from typing import NamedTuple

from thulla_desktop.players.moves import next_move
from thulla_desktop.players.parallel import in_parallel
from thulla_desktop.players.roster import ComputerPlayer, lineup, prepare
from thulla_desktop.rules import Deal, HouseRules, Play, numbered_deal
from thulla_desktop.rules.chance import MAX_DEAL_NUMBER

MAX_MOVES = 2000
"""A deal that is still going after this many moves counts as stalled."""
_Z_95 = 1.959964


class DealResult(NamedTuple):
    loser: str | None
    """None if the deal stalled."""
    moves: int
    times: list[tuple[str, float]]
    """The player and the CPU seconds of each choice between cards."""


def play_deal(
    deal: Deal, players: Sequence[ComputerPlayer], seed: int, effort: float = 1.0
) -> DealResult:
    times: list[tuple[str, float]] = []
    for moves in range(MAX_MOVES):
        if deal.turn is None:
            return DealResult(players[deal.seats_in[0]].key, moves, times)
        started = time.process_time()
        move = next_move(deal, players, seed, effort)
        if isinstance(move, Play) and len(deal.playable) > 1:
            times.append((players[deal.turn].key, time.process_time() - started))
        deal = deal.after(move)
    return DealResult(None, MAX_MOVES, times)


@dataclass(frozen=True, slots=True)
class Match:
    """Each shuffle is played once for every seat, with the players moved on one place each time."""

    players: tuple[str, ...]
    rules: HouseRules
    seed: int = 0

    def run(self, deals: int, jobs: int | None = None) -> MatchResult:
        results = MatchResult(self.players)
        for result in in_parallel(self.play, deals, jobs):
            results.add(result)
        return results

    def table(self, index: int) -> tuple[Deal, tuple[ComputerPlayer, ...]]:
        """One deal of the match, and the player in each seat."""
        seats = len(self.players)
        shuffle, shift = divmod(index, seats)
        number = int(Random(f"arena:{self.seed}:{shuffle}").random() * MAX_DEAL_NUMBER)
        seated = lineup(self.players[shift:] + self.players[:shift])
        return numbered_deal(number, seats, self.rules), seated

    def play(self, index: int) -> DealResult:
        deal, seated = self.table(index)
        if any(player.needs_worker for player in seated):
            prepare()
        return play_deal(deal, seated, seed=index)


@dataclass(slots=True)
class PlayerResult:
    """The results of all the seats that one player holds."""

    seats: int
    deals: int = 0
    lost: int = 0
    times: Counter[float] = field(default_factory=Counter)
    """How many decisions took each number of CPU seconds, to three figures."""

    @property
    def loss_rate(self) -> float:
        """For one seat."""
        return self.lost / self.deals / self.seats

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for `loss_rate`."""
        pad = _Z_95**2
        centre = self.lost + pad / 2
        reach = _Z_95 * sqrt(self.lost * (self.deals - self.lost) / self.deals + pad / 4)
        scale = (self.deals + pad) * self.seats
        return max(centre - reach, 0) / scale, min((centre + reach) / scale, 1)

    @property
    def median_time(self) -> float:
        times = sorted(self.times)
        running = zip(times, accumulate(self.times[each] for each in times), strict=True)
        return next((each for each, count in running if 2 * count >= self.times.total()), 0)

    @property
    def longest_time(self) -> float:
        return max(self.times, default=0)


class MatchResult:
    def __init__(self, players: Sequence[str]) -> None:
        self.players = {name: PlayerResult(seats) for name, seats in Counter(players).items()}
        self.stalled = 0

    def add(self, result: DealResult) -> None:
        self.stalled += result.loser is None
        for name, player in self.players.items():
            player.deals += 1
            player.lost += name == result.loser
        for name, seconds in result.times:
            self.players[name].times[float(f"{seconds:.3g}")] += 1
