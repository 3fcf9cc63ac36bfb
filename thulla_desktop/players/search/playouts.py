"""Truncated rollouts: the policy plays a few tricks, and the value network estimates the rest.

What happens in a lane never depends on the lanes beside it. So positions can share a batch, which
is much quicker, and still get the answers that they would get alone.
"""

from math import sqrt
from random import Random

import numpy as np

from thulla_desktop.players.judgement import Estimate
from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.policy.ducking import ducker_cards
from thulla_desktop.players.policy.masks import Ints, size
from thulla_desktop.players.policy.network import shipped_policy
from thulla_desktop.players.policy.simulator import LUCK_BITS, Simulator
from thulla_desktop.players.search.sampling import random_numbers
from thulla_desktop.players.value.network import LOST, shipped_value_network

TEMPERATURE = 0.5
"""How far the players in a playout stray from the policy's favourite card."""
TO_THE_END = 160
"""Enough moves to finish all but the rarest deal."""
_LANES_AT_ONCE = 4096


def mean_of(losses: Ints) -> Estimate:
    """The mean of losses in parts of `LOST`, with its standard error."""
    count, total, squares = len(losses), int(losses.sum()), int(losses @ losses)
    return Estimate(total / count / LOST, sqrt((squares * count - total**2) / count**3) / LOST)


def lanes_for(belief: Belief, hands: Ints, rng: Random) -> Simulator:
    """A lane for each sampled deal, with luck of its own."""
    return belief.lanes(hands, random_numbers(rng, hands.shape[1], LUCK_BITS))


def play_out(deals: Simulator, seats: Ints, moves: Ints, temperature: float = TEMPERATURE) -> Ints:
    """In each lane, the chance that its seat loses, in parts of `LOST`.

    A lane plays its number of `moves` and finishes that trick, unless the seat's result is known
    sooner. `deals` is left as it was.
    """
    losses = np.empty(len(deals), np.int64)
    for lanes in np.array_split(np.arange(len(deals)), -(-len(deals) // _LANES_AT_ONCE)):
        losses[lanes] = _play_out(deals.select(lanes), seats[lanes], moves[lanes], temperature)
    return losses


def _play_out(deals: Simulator, seats: Ints, moves: Ints, temperature: float) -> Ints:
    policy = shipped_policy()
    deals.lane = np.arange(len(deals))
    losses = np.zeros(len(deals), np.int64)
    paused = []
    played = 0
    while True:
        is_in, is_over = deals.seats_in >> seats[deals.lane] & 1 == 1, deals.is_over
        losses[deals.lane[is_in & is_over]] = LOST
        running = is_in & ~is_over
        pausing = running & (deals.table == 0) & (moves[deals.lane] <= played)
        if pausing.any():
            paused.append(deals.select(pausing.nonzero()[0]))
            running &= ~pausing
        if not running.any():
            break
        if not running.all():
            deals = deals.select(running.nonzero()[0])
        deals.play(policy.cards(deals, temperature))
        played += 1
    if paused:
        ends = Simulator.joined(paused)
        every = np.arange(len(ends))
        losses[ends.lane] = shipped_value_network().losses(ends, every)[seats[ends.lane], every]
    return losses


def play_out_against_duckers(deals: Simulator, seat: int) -> Ints:
    """Whether the seat loses in each lane, in parts of `LOST`, if all the others are duckers.

    The value network knows only good players, so these playouts go on to the end. In the rare lane
    that does not end, the seats in share the loss.
    """
    policy = shipped_policy()
    deals.lane = np.arange(len(deals))
    left_in = deals.seats_in.copy()
    for _ in range(TO_THE_END):
        running = (~deals.is_over & (deals.seats_in >> seat & 1 == 1)).nonzero()[0]
        if not len(running):
            break
        deals = deals.select(running)
        cards = ducker_cards(deals)
        if len(own := (deals.turn == seat).nonzero()[0]):
            cards[own] = policy.cards(deals.select(own))
        deals.play(cards)
        left_in[deals.lane] = deals.seats_in
    return (left_in >> seat & 1) * LOST // size(left_in).astype(np.int64)
