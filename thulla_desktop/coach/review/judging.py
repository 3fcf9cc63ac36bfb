"""Judges one decision from the seat's view alone.

The best of several noisy estimates looks better than it is. So the search only names a candidate,
and the gap to the card that was played is then measured afresh, on deals that had no say in it.
"""

from math import hypot
from typing import NamedTuple

import numpy as np

from thulla_desktop.coach.hints import shown_chance
from thulla_desktop.coach.reasons import explain
from thulla_desktop.coach.review.findings import Decision, Mistake, Verdict
from thulla_desktop.coach.review.oversights import warning_sign
from thulla_desktop.counting import Knowledge
from thulla_desktop.players.base import decision_rng
from thulla_desktop.players.endgame import DEFAULT_NODES, Outcome, best_card, solve
from thulla_desktop.players.search.expert import chance_after_take, loss_chances
from thulla_desktop.players.search.playouts import Estimate, mean_of, play_out, sampled_deals
from thulla_desktop.rules import Card, Take, View

CLEAR = 3.0
"""The standard errors that a gap must exceed. It is high because a deal has many decisions."""
LEAST_COST = 0.03

_DEALS = 1500


class Comparison(NamedTuple):
    played: Estimate
    better: Estimate
    error: float
    """Of the gap between them."""

    @property
    def gap(self) -> float:
        return self.played.chance - self.better.chance

    @property
    def is_clear(self) -> bool:
        return self.gap >= max(LEAST_COST, CLEAR * self.error)


def judge(decision: Decision, seed: int = 0, effort: float = 1.0) -> Verdict:
    view, move = decision.view, decision.move
    if isinstance(move, Take):
        return _judge_take(decision, seed, effort)
    solved = _solved(view, effort)
    if move.card in solved:
        better = best_card(solved)
        exact = (solved[card].loss_chance for card in (move.card, better))
        comparison = _unpaired(*(Estimate(chance, 0, proven=chance in (0, 1)) for chance in exact))
    else:
        estimates = loss_chances(view, seed, effort)
        better, best = next(iter(estimates.items()))
        if estimates[move.card].chance - best.chance < LEAST_COST / 2:
            return Verdict(decision, shown_chance(estimates[move.card]))
        comparison = compare(view, move.card, better, seed + 1, effort)
    mistake = None
    if comparison.is_clear:
        sign = warning_sign(view, move.card, better, seed)
        mistake = Mistake(
            shown_chance(comparison.better), better, explain(view, better, seed), sign
        )
    return Verdict(
        decision, shown_chance(comparison.played), mistake, is_solved=move.card in solved
    )


def _solved(view: View, effort: float) -> dict[Card, Outcome]:
    """A solved card is compared only with solved ones: playouts face a weaker opponent."""
    outcomes = solve(view, int(DEFAULT_NODES * effort)) if len(view.seats_in) == 2 else {}
    return {card: outcome for card, outcome in outcomes.items() if outcome.exact}


def compare(view: View, played: Card, better: Card, seed: int, effort: float = 1.0) -> Comparison:
    """Both cards, played out on the same sampled deals."""
    assert view.seat is not None
    count = int(_DEALS * effort)
    deals = sampled_deals(Knowledge.of(view), decision_rng(view, seed), count)
    deals = deals.select(np.tile(np.arange(count), 2))
    deals.play(np.repeat([played, better], count))
    first, second = play_out(deals, view.seat).reshape(2, count)
    return Comparison(mean_of(first), mean_of(second), mean_of(first - second).error)


def _judge_take(decision: Decision, seed: int, effort: float) -> Verdict:
    view = decision.view
    assert view.seat is not None
    deals = sampled_deals(Knowledge.of(view), decision_rng(view, seed + 1), int(_DEALS * effort))
    comparison = _unpaired(
        chance_after_take(view, seed, effort), mean_of(play_out(deals, view.seat))
    )
    mistake = Mistake(shown_chance(comparison.better)) if comparison.is_clear else None
    return Verdict(decision, shown_chance(comparison.played), mistake)


def _unpaired(played: Estimate, better: Estimate) -> Comparison:
    return Comparison(played, better, hypot(played.error, better.error))
