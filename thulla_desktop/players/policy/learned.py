"""The levels that play the learned policy without search."""

from random import Random

import numpy as np

from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.policy.features import describe
from thulla_desktop.players.policy.network import UNIT, shipped_policy
from thulla_desktop.rules import Card, CardSet, View
from thulla_desktop.rules.cards import DECK


def skilled(view: View, options: CardSet, rng: Random) -> Card:
    return _favourite(Belief.of(view).faded(rng), options)


def strong(view: View, options: CardSet, rng: Random) -> Card:
    return _favourite(Belief.of(view), options)


def preferences(belief: Belief, options: CardSet) -> dict[Card, float]:
    """The policy's log-odds for the highest of each run of `options`, best first."""
    deals = belief.simulator([belief.any_hands()], [0])
    choices = describe(deals, np.arange(1), deals.run_tops(np.array([options.mask])))
    scores = (shipped_policy().scores(choices) / UNIT).tolist()
    ranked = sorted(zip(scores, choices.cards.tolist(), strict=True), reverse=True)
    return {DECK[card]: score for score, card in ranked}


def _favourite(belief: Belief, options: CardSet) -> Card:
    return next(iter(preferences(belief, options)))
