"""Whether a computer player takes the next seat's hand.

The judge assumes that everyone plays well. Against weak players a seat would nearly always get
away without a take, which then only adds cards. No player is told another's level, so a take has
to help against good players and do no harm against duckers.
"""

from random import Random

import numpy as np

from thulla_desktop.counting import Knowledge
from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.search.judge import judge_take
from thulla_desktop.players.search.playouts import lanes_for, mean_of, play_out_against_duckers
from thulla_desktop.players.search.sampling import uniform_hands
from thulla_desktop.rules import View

_LEAST_EFFORT = 0.1
_DEALS_AGAINST_DUCKERS = 400
_SMALL_HAND = 4


def take_helps(view: View, rng: Random, effort: float) -> bool:
    return (
        effort >= _LEAST_EFFORT
        and _is_worth_weighing(view)
        and judge_take(view, effort, rng).helps
        and _gain_against_duckers(view, rng, int(_DEALS_AGAINST_DUCKERS * effort)) >= 0
    )


def _is_worth_weighing(view: View) -> bool:
    """A take can pay by reaching the last two on lead, or by removing a seat that gives thullas."""
    assert view.seat is not None
    if view.seat == view.turn and len(view.seats_in) == 3:
        return True
    giver = view.next_seat(view.seat)
    return view.counts[giver] <= _SMALL_HAND and any(
        view.hand.of_suit(suit) for suit in Knowledge.of(view).voids[giver]
    )


def _gain_against_duckers(view: View, rng: Random, count: int) -> float:
    assert view.seat is not None
    deals = lanes_for(Belief.of(view), uniform_hands(Knowledge.of(view), rng, count), rng)
    deals = deals.select(np.tile(np.arange(count), 2))
    deals.take(np.arange(count, 2 * count), view.seat)
    declined, taken = play_out_against_duckers(deals, view.seat).reshape(2, count)
    return mean_of(declined - taken).chance
