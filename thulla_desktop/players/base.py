"""The interface that every level plays through."""

from random import Random
from typing import Protocol

from thulla_desktop.rules import Card, CardSet, View


class Player(Protocol):
    """A player keeps no state: its answer follows from the view and the random source alone."""

    def __call__(self, view: View, options: CardSet, rng: Random, /) -> Card:
        """One of `options`, which are playable."""


def any_card(cards: CardSet, rng: Random) -> Card:
    # Of Random's methods, only random() is promised to repeat in every Python version.
    return list(cards)[int(rng.random() * len(cards))]


def decision_rng(view: View, seed: int) -> Random:
    """One seed serves a whole deal: each decision draws its own numbers from it."""
    return Random(f"{seed}:{view.seat}:{len(view.events)}")
