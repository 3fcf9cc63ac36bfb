"""The levels that play the learned policy without search."""

from collections.abc import Iterable
from random import Random

import numpy as np

from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.policy.features import describe
from thulla_desktop.players.policy.network import UNIT, shipped_policy
from thulla_desktop.rules import Card, CardSet, View
from thulla_desktop.rules.cards import DECK

NEAR_TIE = 1.5
"""In the policy's log-odds."""


def skilled(view: View, options: CardSet, rng: Random) -> Card:
    return _favourite(Belief.of(view).faded(rng), options)


def strong(view: View, options: CardSet, rng: Random) -> Card:
    return _favourite(Belief.of(view), options)


def skilled_ties(view: View, options: CardSet, rng: Random) -> list[Card]:
    return _near_ties(Belief.of(view).faded(rng), options)


def strong_ties(view: View, options: CardSet, rng: Random) -> list[Card]:
    return _near_ties(Belief.of(view), options)


def _near_ties(belief: Belief, options: CardSet) -> list[Card]:
    """Best first, with every card of each run. With two in, too much hangs on each card."""
    liked = preferences(belief, options)
    best = next(iter(liked))
    if len(belief.view.seats_in) == 2:
        return [best]
    close = (top for top, odds in liked.items() if odds >= liked[best] - NEAR_TIE)
    downwards = sorted(options, reverse=True)
    return [card for top in close for card in downwards if top_of_run(card, liked) == top]


def preferences(belief: Belief, options: CardSet) -> dict[Card, float]:
    """The policy's log-odds for the highest of each run of `options`, best first."""
    deals = belief.simulator([belief.any_hands()], [0])
    choices = describe(deals, np.arange(1), deals.run_tops(np.array([options.mask])))
    scores = (shipped_policy().scores(choices) / UNIT).tolist()
    ranked = sorted(zip(scores, choices.cards.tolist(), strict=True), reverse=True)
    return {DECK[card]: score for score, card in ranked}


def _favourite(belief: Belief, options: CardSet) -> Card:
    return next(iter(preferences(belief, options)))


def top_of_run(card: Card, tops: Iterable[Card]) -> Card:
    """Cards of one suit with no rival card between them are a run, and share their playouts."""
    return min(top for top in tops if top >= card)
