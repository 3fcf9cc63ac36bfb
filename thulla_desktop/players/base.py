"""The interface that every level plays through."""

from random import Random
from typing import Protocol

from thulla_desktop.rules import Card, View


class Player(Protocol):
    """A player keeps no state: its answers follow from the view and the random source alone."""

    def card(self, view: View, rng: Random) -> Card:
        """One of `view.playable`, which holds at least two cards."""

    def wants_hand(self, view: View, rng: Random) -> bool:
        """Whether to take the next seat's hand, when this seat has the chance."""
