"""Whether taking the next seat's hand helps."""

from random import Random

import numpy as np

from thulla_desktop.counting import Knowledge
from thulla_desktop.players.base import decision_rng
from thulla_desktop.players.search.playouts import (
    Estimate,
    Losses,
    mean_of,
    play_out,
    sampled_deals,
)
from thulla_desktop.rules import View

DEALS = {"strong": 150, "expert": 600}
_MIN_DEALS = 30
_SMALL_HAND = 4
_CLEAR = 2.0
"""The standard errors by which taking must be better."""


def take_helps(view: View, rng: Random, deals: int) -> bool:
    if deals < _MIN_DEALS or not _is_worth_weighing(view):
        return False
    declined, taken = _losses(view, rng, deals)
    gain = mean_of(declined - taken)
    return gain.chance > _CLEAR * gain.error


def chance_after_take(view: View, seed: int, effort: float = 1.0) -> Estimate:
    """The seat's chance of losing if it takes the next hand now. It must be in `view.takers`."""
    deals = max(int(DEALS["expert"] * effort), _MIN_DEALS)
    return mean_of(_losses(view, decision_rng(view, seed), deals)[1])


def _is_worth_weighing(view: View) -> bool:
    """A take can pay by reaching the last two on lead, or by removing a seat that gives thullas."""
    assert view.seat is not None
    if view.seat == view.turn and len(view.seats_in) == 3:
        return True
    giver = view.next_seat(view.seat)
    return view.counts[giver] <= _SMALL_HAND and any(
        view.hand.of_suit(suit) for suit in Knowledge.of(view).voids[giver]
    )


def _losses(view: View, rng: Random, count: int) -> tuple[Losses, Losses]:
    """The outcomes of declining and of taking, on the same sampled deals."""
    assert view.seat is not None
    deals = sampled_deals(Knowledge.of(view), rng, count).select(np.tile(np.arange(count), 2))
    deals.take(np.arange(count, 2 * count), view.seat)
    declined, taken = play_out(deals, view.seat).reshape(2, count)
    return declined, taken
