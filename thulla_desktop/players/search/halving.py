"""Compares cards by playing each of them out on the same sampled deals.

After each round the cards that are clearly worse are dropped, and the rest share the next round.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random

import numpy as np

from thulla_desktop.players.search.playouts import Estimate, Losses, lanes_for, mean_of, play_out
from thulla_desktop.players.search.reading import Hands
from thulla_desktop.rules import Card, View

ROUNDS = 3
MIN_DEALS = 8

_DOUBT = 0.25
"""Standard errors added to a card's chance for each unit of log-odds that it is disliked by."""
_MAX_DISLIKE = 4.0
_CLEAR = 1.5
"""The standard errors by which a card must trail to be dropped."""
_TRIFLE = 0.003
"""A difference in the chance of losing that is not worth another round."""


def race(
    view: View, samples: Iterator[Hands], liked: dict[Card, float], rng: Random, playouts: int
) -> dict[Card, Estimate]:
    """Estimates for the cards, best first. `liked` has the policy's log-odds, best first."""
    seat = view.seat
    assert seat is not None
    losses = {card: np.zeros(0, np.int64) for card in liked}
    running = list(liked)
    for _ in range(ROUNDS):
        count = max(playouts // ROUNDS // max(len(running), 2), MIN_DEALS)
        deals = lanes_for(view, list(islice(samples, count)), rng)
        deals = deals.select(np.tile(np.arange(count), len(running)))
        deals.play(np.repeat(running, count))
        for card, more in zip(running, play_out(deals, seat).reshape(-1, count), strict=True):
            losses[card] = np.append(losses[card], more)

        leader = min(running, key=lambda card: losses[card].sum())
        gaps = {c: _gap(losses[c], losses[leader], liked[leader] - liked[c]) for c in liked}
        best, *rest = sorted(running, key=lambda card: (gaps[card].chance, -liked[card]))
        lead = gaps[best].chance
        errors = {card: _gap(losses[card], losses[best], 0).error for card in rest}
        rest = [card for card in rest if gaps[card].chance - lead + _TRIFLE < _CLEAR * errors[card]]
        running = [best, *rest[: (len(running) + 1) // 2]]
        if not rest:
            break

    least = mean_of(losses[best]).chance
    return {
        card: Estimate(
            min(least + max(gaps[card].chance - lead, 0), 1), mean_of(losses[card]).error
        )
        for card in sorted(liked, key=lambda card: (card != best, gaps[card].chance))
    }


def _gap(losses: Losses, rival: Losses, dislike: float) -> Estimate:
    """How much worse than its rival a card is. Where playouts leave doubt, the policy has a say."""
    gap = mean_of(losses - rival[: len(losses)])
    dislike = max(-_MAX_DISLIKE, min(dislike, _MAX_DISLIKE))
    return Estimate(gap.chance + _DOUBT * dislike * gap.error, gap.error)
