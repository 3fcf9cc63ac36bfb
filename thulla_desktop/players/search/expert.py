"""The expert: the judge, on deals that explain the others' choices, and a cunning ending."""

from random import Random

from thulla_desktop.counting import Knowledge
from thulla_desktop.players.endgame import solve
from thulla_desktop.players.judgement import TRIFLE
from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.policy.learned import NEAR_TIE, preferences, top_of_run
from thulla_desktop.players.search.halving import MIN_DEALS, PlayoutBudget, run_together
from thulla_desktop.players.search.judge import PendingJudgement
from thulla_desktop.players.search.reading import WALKERS, reading_sampler
from thulla_desktop.players.search.response import response_chances
from thulla_desktop.rules import Card, CardSet, View

_BUDGET = PlayoutBudget(rounds=(640, 480), most_deals=128, moves=28, temperature=0.3)
_SOLVER_NODES = 30_000
_RESPONSE_WIDTH = 500
_UNSOLVED = 0.5
"""Stands in for the solver's figure where its budget ran out."""
_SOLVER_WEIGHT = 0.3
"""How far the other seat is trusted to find the best play, where nothing is proven."""


def expert(view: View, options: CardSet, rng: Random, effort: float) -> Card:
    return expert_ties(view, options, rng, effort)[0]


def expert_ties(view: View, options: CardSet, rng: Random, effort: float) -> list[Card]:
    """The best card, and then those that are near it both by the search and by the policy."""
    if len(view.seats_in) == 2:
        return [_ending_card(view, options, effort)]
    liked = preferences(Belief.of(view), options)
    if len(liked) == 1 or not _buys_search(effort):
        best = next(iter(liked))
        return [card for card in sorted(options, reverse=True) if top_of_run(card, liked) == best]
    sampler = reading_sampler(Knowledge.of(view), rng, int(WALKERS * effort))
    pending = PendingJudgement(view, rng, effort, sampler, _BUDGET)
    assert pending.comparison
    run_together([pending.comparison])
    judgement = pending.judgement()
    close = (card for card in judgement.estimates if judgement.cost(card) <= TRIFLE)
    least = max(liked.values()) - NEAR_TIE
    sound = CardSet(card for card in options if liked[top_of_run(card, liked)] >= least)
    return [judgement.best, *(card for card in close if card in sound)]


def _buys_search(effort: float) -> bool:
    return _BUDGET.rounds[0] * effort >= MIN_DEALS


def _ending_card(view: View, options: CardSet, effort: float) -> Card:
    """A proven win or, failing that, the card that a fallible rival is likeliest to answer badly.

    The policy breaks ties: in a lost ending it knows what keeps a weaker rival guessing.
    """
    outcomes = solve(view, int(_SOLVER_NODES * effort), stop_at_win=True)
    if wins := [card for card, outcome in outcomes.items() if outcome.proven_win]:
        return wins[0]
    options = options - CardSet(c for c, each in outcomes.items() if each.proven_loss) or options
    liked = preferences(Belief.of(view), options)
    if len(options) == 1 or not _buys_search(effort):
        return next(iter(liked))
    chances = response_chances(view, options, int(_RESPONSE_WIDTH * effort))
    for card in options:
        likely, solved = chances[card], _UNSOLVED
        if card in outcomes:
            solved = outcomes[card].loss_chance
            likely = min(likely, solved)
        chances[card] = _SOLVER_WEIGHT * solved + (1 - _SOLVER_WEIGHT) * likely
    return min(options, key=lambda card: (chances[card], -liked[top_of_run(card, liked)], -card))
