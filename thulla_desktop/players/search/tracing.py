"""Playouts that keep a record of each trick, so that two cards' futures can be compared."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from thulla_desktop.players.policy.masks import SUIT_NUMBER, SUIT_OF, Ints
from thulla_desktop.players.policy.network import shipped_policy
from thulla_desktop.players.policy.simulator import Simulator
from thulla_desktop.players.search.playouts import TEMPERATURE

NONE = -1
"""No seat, suit or card. A lane that has stopped has it throughout."""


@dataclass(frozen=True, slots=True)
class Trick:
    """One trick, or the rest of one, with an entry for each lane."""

    first: Ints
    """The seat that played first: the leader, unless the trick was under way."""
    suit: Ints
    giver: Ints
    """The seat that gave a thulla."""
    picker: Ints
    next_leader: Ints
    seats_in: Ints
    """Afterwards, as a bitmask."""
    cards: Ints
    """A row for each card played."""


def play_trick(deals: Simulator, seat: int, cards: Ints | None = None) -> tuple[Simulator, Trick]:
    """Plays each lane to the end of its trick, starting with `cards` if they are given.

    A lane stops once the seat's result is known. `deals` is left as it was.
    """
    deals.lane = np.arange(len(deals))
    first, suit, giver, picker, next_leader = np.full((5, len(deals)), NONE)
    played = np.full((deals.seats, len(deals)), NONE)
    has_stopped = deals.is_over | (deals.seats_in >> seat & 1 == 0)
    ended, running = (deals.select(each.nonzero()[0]) for each in (has_stopped, ~has_stopped))
    parts = [ended]
    first[running.lane] = running.turn
    for row in played:
        if not len(running):
            break
        lanes, mover = running.lane, running.turn
        chosen = shipped_policy().cards(running, TEMPERATURE) if cards is None else cards[lanes]
        led = np.where(running.led, running.led, SUIT_OF[chosen])
        is_safe = running.first_trick & (running.rules.first_trick == "safe")
        is_thulla = (SUIT_OF[chosen] != led) & ~is_safe
        has_top = running.top_card != 0
        row[lanes], cards = chosen, None
        suit[lanes] = SUIT_NUMBER[np.bitwise_count(led - 1 & ~led)]
        giver[lanes] = np.where(is_thulla, mover, NONE)
        picker[lanes] = np.where(is_thulla & has_top, running.top_seat, NONE)
        running.play(chosen)
        goes_on = (running.table != 0) & ~running.is_over
        next_leader[lanes] = np.where(running.is_over, NONE, running.turn)
        if not goes_on.all():
            parts.append(running.select((~goes_on).nonzero()[0]))
            running = running.select(goes_on.nonzero()[0])
    after = Simulator.joined(parts)
    after = after.select(after.lane.argsort())
    return after, Trick(first, suit, giver, picker, next_leader, after.seats_in, played)
