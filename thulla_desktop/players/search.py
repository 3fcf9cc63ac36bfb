"""The expert's search, which also gives hints their figures."""

from random import Random

from thulla_desktop.counting import Knowledge
from thulla_desktop.players.base import decision_rng
from thulla_desktop.players.belief import Belief
from thulla_desktop.players.endgame import DEFAULT_NODES, Outcome, solve
from thulla_desktop.players.learned import preferences
from thulla_desktop.players.playouts import Estimate
from thulla_desktop.players.race import MIN_DEALS, ROUNDS, race
from thulla_desktop.players.ruts import fresh_cards
from thulla_desktop.players.taking import chance_after_take
from thulla_desktop.rules import Card, CardSet, View

__all__ = ["Estimate", "chance_after_take", "expert", "loss_chances"]

PLAYOUTS = 10_500
_ENDGAME_PLAYOUTS = 3000
_SOLVER_WEIGHT = 0.5
"""How far the other seat is trusted to find the best play, where nothing is proven."""


def expert(view: View, options: CardSet, rng: Random, effort: float) -> Card:
    if len(view.seats_in) == 2:
        outcomes = solve(view, int(DEFAULT_NODES * effort), stop_at_win=True)
        if win := _proven_win(outcomes):
            return win
        options = options - _proven_losses(outcomes) or options
    else:
        outcomes = {}
    liked = preferences(Belief.of(view), options)
    distinct = options if outcomes else liked
    if len(distinct) == 1 or PLAYOUTS * effort < ROUNDS * MIN_DEALS:
        return next(iter(liked))
    return next(iter(_weigh(view, options, outcomes, rng, effort)))


def loss_chances(view: View, seed: int, effort: float = 1.0) -> dict[Card, Estimate]:
    """Every playable card's chance of losing the deal.

    The first card is the best: the one that `expert` plays with the same seed and effort, unless
    a rut has worn out every card, or the effort buys no playouts.
    """
    rng = decision_rng(view, seed)
    options = fresh_cards(view) or view.playable
    if len(view.seats_in) > 2:
        estimates = _weigh(view, options, {}, rng, effort)
        if worn := view.playable - options:
            estimates |= _weigh(view, worn, {}, rng, effort / ROUNDS)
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
        estimates |= _weigh(view, unproven, outcomes, rng, effort)
    elif not win:
        estimates |= _weigh(view, options, outcomes, rng, effort)
    return estimates | proofs


def _weigh(
    view: View, options: CardSet, outcomes: dict[Card, Outcome], rng: Random, effort: float
) -> dict[Card, Estimate]:
    """Estimates for all of `options`, best first. The cards of a run share their playouts."""
    playouts = _ENDGAME_PLAYOUTS if len(view.seats_in) == 2 else PLAYOUTS
    liked = preferences(Belief.of(view), options)
    tops = race(Knowledge.of(view), liked, rng, int(playouts * effort))
    estimates = tops | {card: tops[min(top for top in tops if top >= card)] for card in options}
    for card in outcomes.keys() & estimates.keys():
        played, solved = estimates[card], outcomes[card].loss_chance
        chance = _SOLVER_WEIGHT * solved + (1 - _SOLVER_WEIGHT) * min(played.chance, solved)
        estimates[card] = Estimate(chance, (1 - _SOLVER_WEIGHT) * played.error)
    return dict(sorted(estimates.items(), key=lambda item: item[1].chance))


def _proven_win(outcomes: dict[Card, Outcome]) -> Card | None:
    return next((card for card, outcome in outcomes.items() if outcome.proven_win), None)


def _proven_losses(outcomes: dict[Card, Outcome]) -> CardSet:
    return CardSet(card for card, outcome in outcomes.items() if outcome.proven_loss)
