"""Whether a seat's result is all but settled, so that the table can offer to play it out."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal

import numpy as np

from thulla_desktop.counting import Knowledge
from thulla_desktop.players.base import decision_rng
from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.policy.masks import spread
from thulla_desktop.players.search import playouts
from thulla_desktop.players.search.judge import judge, judge_take
from thulla_desktop.players.search.sampling import uniform_hands
from thulla_desktop.players.value.network import LOST
from thulla_desktop.rules import View

_WORTH_CHECKING = 0.1
"""The judge's short playouts are seldom surer than this, so long ones have the last word."""
_DOUBT = 0.02
"""The most chance that may be left for the other result."""
_DEALS = 100


def settled_result(
    view: View, effort: float = 1.0, *, weak_rivals: bool = False
) -> Literal["lost", "needs_a_slip", "away"] | None:
    """For the seat whose turn it is to play a card. None while the result is open.

    The result must be the same whichever card is played, in playouts among good players: an ending
    that is lost only to perfect play is worth playing on. `weak_rivals` let slip many a deal that
    a good player would not, so one that duckers might let slip is not lost, but needs a slip.

    The playouts take no hands. So while the rules allow that, no seat is safe, and a loss needs
    a slip: somebody may yet take the seat's hand. It is told only on the lead, where the seat's
    own take can be judged.
    """
    may_take = view.rules.take_hand != "off" and len(view.seats_in) > 2
    if may_take and view.trick:
        return None
    chances = judge(view, effort).chances.values()
    if min(chances) >= 1 - _WORTH_CHECKING:
        playouts_against = _played_out(view)
        if min(next(playouts_against)) < 1 - _DOUBT:
            return None
        if view.seat in view.takers and judge_take(view, effort).taken.chance < 1 - _WORTH_CHECKING:
            return None
        may_slip = may_take or (weak_rivals and min(next(playouts_against)) < 1 - _DOUBT)
        return "needs_a_slip" if may_slip else "lost"
    if max(chances) <= _WORTH_CHECKING / 2 and not may_take:
        rivals = islice(_played_out(view), 2 if weak_rivals else 1)
        return "away" if max(map(max, rivals)) <= _DOUBT else None
    return None


def _played_out(view: View) -> Iterator[list[float]]:
    """The chance of losing after each run of cards: against good players, then against duckers."""
    assert view.seat is not None
    rng = decision_rng(view, 0)
    deals = playouts.lanes_for(Belief.of(view), uniform_hands(Knowledge.of(view), rng, _DEALS), rng)
    cards = spread(deals.run_tops(deals.playable())[:1])[1]
    deals = deals.select(np.tile(np.arange(_DEALS), len(cards)))
    deals.play(cards.repeat(_DEALS))
    seats, moves = (np.full(len(deals), each) for each in (view.seat, playouts.TO_THE_END))
    yield list(playouts.play_out(deals, seats, moves).reshape(-1, _DEALS).mean(axis=1) / LOST)
    against_duckers = playouts.play_out_against_duckers(deals, view.seat)
    yield list(against_duckers.reshape(-1, _DEALS).mean(axis=1) / LOST)
