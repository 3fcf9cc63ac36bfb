"""Whether taking the next seat's hand helps."""

from random import Random

import numpy as np

from thulla_desktop.counting import Knowledge
from thulla_desktop.players.base import decision_rng
from thulla_desktop.players.playouts import Estimate, mean_of, play_out, sampled_deals
from thulla_desktop.players.race import MIN_DEALS
from thulla_desktop.players.simulator import Simulator
from thulla_desktop.rules import View

DEALS = 600


def chance_after_take(view: View, seed: int, effort: float = 1.0) -> Estimate:
    """The seat's chance of losing if it takes the next hand now. It must be in `view.takers`."""
    deals = _deals(view, decision_rng(view, seed), int(DEALS * effort))
    return mean_of(_losses_after_take(deals, view))


def _deals(view: View, rng: Random, count: int) -> Simulator:
    return sampled_deals(Knowledge.of(view), rng, max(count, MIN_DEALS))


def _losses_after_take(deals: Simulator, view: View) -> np.ndarray:
    assert view.seat is not None
    deals.take(np.full(len(deals), view.seat))
    return play_out(deals, view.seat)
