"""The hint for a decision: the expert's card, each card's chance, and a reason."""

from math import hypot

from thulla_desktop.coach.advice import GetsAway, Hint, NoEscape, TakeAdvice
from thulla_desktop.coach.chances import uncertain
from thulla_desktop.coach.reasons import explain
from thulla_desktop.players.search.expert import chance_after_take, loss_chances
from thulla_desktop.players.search.playouts import Estimate
from thulla_desktop.rules import IllegalMoveError, View

_CLEAR = 2.0
"""The standard errors by which taking a hand must be better."""


def hint(view: View, seed: int, effort: float = 1.0) -> Hint:
    """The hint for the seat whose turn it is to play a card. `effort` scales the search."""
    if view.seat is None or not view.playable:
        raise IllegalMoveError("this seat has no card to play now")
    estimates = loss_chances(view, seed, effort)
    card, best = next(iter(estimates.items()))
    reason = explain(view, card, seed)
    chances = {each: shown_chance(estimates[each]) for each in view.playable}
    if isinstance(reason, GetsAway):
        chances[card] = 0.0
    elif len(chances) > 1 and chances[card] == 1:
        reason = NoEscape(view.next_seat(view.seat))
    take = _against_take(view, best, seed, effort) if view.seat in view.takers else None
    return Hint(card, reason, chances, take)


def _against_take(view: View, declined: Estimate, seed: int, effort: float) -> TakeAdvice:
    assert view.seat is not None
    taken = chance_after_take(view, seed, effort)
    is_better = declined.chance - taken.chance > _CLEAR * hypot(declined.error, taken.error)
    return TakeAdvice(
        view.next_seat(view.seat), shown_chance(taken), shown_chance(declined), is_better
    )


def shown_chance(estimate: Estimate) -> float:
    return float(estimate.chance) if estimate.proven else uncertain(estimate.chance)
