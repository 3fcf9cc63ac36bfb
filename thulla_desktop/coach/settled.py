"""Whether a seat's result is all but settled, so that the table can offer to play it out."""

from collections.abc import Iterator
from typing import Literal

import numpy as np

from thulla_desktop.counting import Knowledge
from thulla_desktop.players.base import decision_rng
from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.policy.masks import spread
from thulla_desktop.players.search import playouts
from thulla_desktop.players.search.judge import judge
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
) -> Literal["lost", "away"] | None:
    """For the seat whose turn it is to play a card. None while the result is open.

    The result must be the same whichever card is played, in playouts among good players: an ending
    that is lost only to perfect play is worth playing on. With `weak_rivals` it must also be the
    same against duckers, who let slip many a deal that a good player would not.
    """
    chances = judge(view, effort).chances.values()
    if min(chances) >= 1 - _WORTH_CHECKING:
        return "lost" if min(_played_out(view, weak_rivals)) >= 1 - _DOUBT else None
    if max(chances) <= _WORTH_CHECKING / 2:
        return "away" if max(_played_out(view, weak_rivals)) <= _DOUBT else None
    return None


def _played_out(view: View, weak_rivals: bool) -> Iterator[float]:
    """The chance of losing after each run of cards, against good players and perhaps duckers."""
    assert view.seat is not None
    rng = decision_rng(view, 0)
    deals = playouts.lanes_for(Belief.of(view), uniform_hands(Knowledge.of(view), rng, _DEALS), rng)
    cards = spread(deals.run_tops(deals.playable())[:1])[1]
    deals = deals.select(np.tile(np.arange(_DEALS), len(cards)))
    deals.play(cards.repeat(_DEALS))
    seats, moves = (np.full(len(deals), each) for each in (view.seat, playouts.TO_THE_END))
    yield from playouts.play_out(deals, seats, moves).reshape(-1, _DEALS).mean(axis=1) / LOST
    if weak_rivals:
        against_duckers = playouts.play_out_against_duckers(deals, view.seat)
        yield from against_duckers.reshape(-1, _DEALS).mean(axis=1) / LOST
