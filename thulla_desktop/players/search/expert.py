"""The expert's search, which also gives hints their figures."""

from collections.abc import Iterable
from random import Random

from thulla_desktop.counting import Knowledge
from thulla_desktop.players.base import decision_rng
from thulla_desktop.players.endgame import DEFAULT_NODES, Outcome, solve
from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.policy.learned import preferences
from thulla_desktop.players.search.halving import MIN_DEALS, ROUNDS, race
from thulla_desktop.players.search.playouts import Estimate
from thulla_desktop.players.search.reading import WALKERS, likely_deals
from thulla_desktop.players.search.response import response_chances
from thulla_desktop.players.search.taking import chance_after_take
from thulla_desktop.players.simple.repetition import fresh_cards
from thulla_desktop.rules import Card, CardSet, View

__all__ = ["Estimate", "chance_after_take", "expert", "loss_chances"]

PLAYOUTS = 6000
_WIDTH = 2000
_UNSOLVED = 0.5
"""Stands in for the solver's figure where its budget ran out."""
_SOLVER_WEIGHT = 0.5
"""How far the other seat is trusted to find the best play, where nothing is proven."""


def expert(view: View, options: CardSet, rng: Random, effort: float) -> Card:
    outcomes = {}
    if two_in := len(view.seats_in) == 2:
        outcomes = solve(view, int(DEFAULT_NODES * effort), stop_at_win=True)
        if win := _proven_win(outcomes):
            return win
        options = options - _proven_losses(outcomes) or options
    liked = preferences(Belief.of(view), options)
    if len(options if two_in else liked) == 1 or PLAYOUTS * effort < ROUNDS * MIN_DEALS:
        return next(iter(liked))
    if two_in:
        return next(iter(_weigh_ending(view, options, outcomes, effort)))
    return next(iter(_play_out(view, options, rng, effort)))


def loss_chances(view: View, seed: int, effort: float = 1.0) -> dict[Card, Estimate]:
    """Every playable card's chance of losing the deal.

    The first card is the best: the one that `expert` plays with the same seed and effort, unless
    a rut has worn out every card, or the effort buys no playouts.
    """
    options = fresh_cards(view) or view.playable
    if len(view.seats_in) > 2:
        rng = decision_rng(view, seed)
        estimates = _play_out(view, options, rng, effort)
        if worn := view.playable - options:
            estimates |= _play_out(view, worn, rng, effort / ROUNDS)
        return estimates

    nodes = int(DEFAULT_NODES * effort)
    outcomes = solve(view, nodes, stop_at_win=True)
    estimates = {}
    if win := _proven_win(outcomes):
        outcomes = solve(view, nodes)
        estimates[win] = Estimate(0, 0, proven=True)
    proofs = {
        card: Estimate(outcome.loss_chance, 0, proven=True)
        for card, outcome in outcomes.items()
        if outcome.proven_win or outcome.proven_loss
    }
    if unproven := options - CardSet(proofs):
        estimates |= _weigh_ending(view, unproven, outcomes, effort)
    elif not win:
        estimates |= _weigh_ending(view, options, outcomes, effort)
    return estimates | proofs


def _play_out(view: View, options: CardSet, rng: Random, effort: float) -> dict[Card, Estimate]:
    """Estimates for all of `options`, best first. The cards of a run share their playouts."""
    liked = preferences(Belief.of(view), options)
    deals = likely_deals(Knowledge.of(view), rng, int(WALKERS * effort))
    tops = race(view, deals, liked, rng, int(PLAYOUTS * effort))
    estimates = tops | {card: tops[_top_of_run(card, tops)] for card in options}
    return dict(sorted(estimates.items(), key=lambda item: item[1].chance))


def _weigh_ending(
    view: View, options: CardSet, outcomes: dict[Card, Outcome], effort: float
) -> dict[Card, Estimate]:
    """Estimates for all of `options`, best first.

    The policy breaks ties: in a lost ending it knows what keeps a weaker rival guessing.
    """
    chances = response_chances(view, options, int(_WIDTH * effort))
    for card in options:
        likely, solved = chances[card], _UNSOLVED
        if card in outcomes:
            solved = outcomes[card].loss_chance
            likely = min(likely, solved)
        chances[card] = _SOLVER_WEIGHT * solved + (1 - _SOLVER_WEIGHT) * likely
    liked = preferences(Belief.of(view), options)
    ranked = sorted(options, key=lambda c: (chances[c], -liked[_top_of_run(c, liked)], -c))
    return {card: Estimate(chances[card], 0) for card in ranked}


def _top_of_run(card: Card, tops: Iterable[Card]) -> Card:
    return min(top for top in tops if top >= card)


def _proven_win(outcomes: dict[Card, Outcome]) -> Card | None:
    return next((card for card, outcome in outcomes.items() if outcome.proven_win), None)


def _proven_losses(outcomes: dict[Card, Outcome]) -> CardSet:
    return CardSet(card for card, outcome in outcomes.items() if outcome.proven_loss)
