"""The levels by name, and the two questions that they answer."""

from random import Random

from thulla_desktop.players.base import Player
from thulla_desktop.rules import Card, View

LEVELS = ("beginner", "casual")
DEFAULT_LEVEL = "casual"


def thinks_in_worker(level: str) -> bool:
    """Whether the level needs NumPy or time, and so must stay out of the window's process."""
    return level not in ("beginner", "casual")


def may_take(level: str) -> bool:
    """Whether the level ever takes a hand. The others need not be asked."""
    return level in ("strong", "expert")


def choose_card(view: View, level: str, seed: int, effort: float = 1.0) -> Card:
    """The level's card. `effort` scales the search budget; 0 means no search at all."""
    playable = view.playable
    if len(playable) == 1:
        return next(iter(playable))
    return _player(level, effort).card(view, _rng(view, seed))


def wants_hand(view: View, level: str, seed: int, effort: float = 1.0) -> bool:
    """Whether the level takes the next seat's hand now."""
    if view.seat not in view.takers or not may_take(level):
        return False
    return _player(level, effort).wants_hand(view, _rng(view, seed))


def _rng(view: View, seed: int) -> Random:
    return Random(f"{seed}:{view.seat}:{len(view.events)}")


def _player(level: str, effort: float) -> Player:
    from thulla_desktop.players.habits import Ducker

    return Ducker()
