"""Every computer player. A new one is one entry in `ROSTER`, and its translations."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

from thulla_desktop.players.base import Player, any_card, decision_rng
from thulla_desktop.players.simple import habits
from thulla_desktop.players.simple.repetition import fresh_cards
from thulla_desktop.players.threads import use_one_blas_thread
from thulla_desktop.rules import Card, View


def N_(message: str) -> str:  # noqa: N802
    """Gettext's mark for a message that is translated later, where it is shown."""
    return message


@dataclass(frozen=True, slots=True)
class ComputerPlayer:
    key: str
    """Its name in files and on the command line, which never changes."""
    play: Callable[[float], Player] = field(repr=False)
    """Gives its way of choosing a card, for an effort."""
    take: Callable[[View, Random, float], bool] | None = field(default=None, repr=False)
    """Whether it takes the next seat's hand, for an effort. None if it never does."""
    needs_worker: bool = False
    """Whether it needs NumPy or time, and so must stay out of the window's process."""
    is_offered: bool = True
    """False for a baseline, which plays only in the arena and may go round in circles."""
    name: str = ""
    sentence: str = ""
    """How it plays, as the set-up page says it."""

    def choose_card(self, view: View, seed: int, effort: float = 1.0) -> Card:
        """`effort` scales the search budget, and 0 means no search at all."""
        options = fresh_cards(view) if self.is_offered else view.playable
        if len(options) == 1:
            return min(options)
        rng = decision_rng(view, seed)
        if not options:
            return any_card(view.playable, rng)
        if self.needs_worker:
            use_one_blas_thread()
        return self.play(effort)(view, options, rng)

    def wants_hand(self, view: View, seed: int, effort: float = 1.0) -> bool:
        if self.take is None or view.seat not in view.takers:
            return False
        use_one_blas_thread()
        return self.take(view, decision_rng(view, seed), effort)

    def __reduce__(self) -> tuple[Any, ...]:
        return _by_key, (self.key,)


# These import NumPy only when they are called.


def _skilled(effort: float) -> Player:
    from thulla_desktop.players.policy import learned

    return learned.skilled


def _strong(effort: float) -> Player:
    from thulla_desktop.players.policy import learned

    return learned.strong


def _expert(effort: float) -> Player:
    from thulla_desktop.players.search import expert

    return partial(expert.expert, effort=effort) if effort > 0 else _strong(effort)


def _take_if_it_helps(view: View, rng: Random, effort: float, *, care: float) -> bool:
    from thulla_desktop.players.search import taking

    return taking.take_helps(view, rng, care * effort)


ROSTER = {
    player.key: player
    for player in (
        ComputerPlayer(
            "beginner",
            lambda effort: habits.beginner,
            name=N_("Beginner"),
            sentence=N_("Beginner: a few simple habits, and no memory."),
        ),
        ComputerPlayer(
            "casual",
            lambda effort: habits.casual,
            name=N_("Casual"),
            sentence=N_(
                "Casual: plays under the highest card, and remembers the last few thullas."
            ),
        ),
        ComputerPlayer(
            "skilled",
            _skilled,
            needs_worker=True,
            name=N_("Skilled"),
            sentence=N_("Skilled: plays well, but forgets some of the cards."),
        ),
        ComputerPlayer(
            "strong",
            _strong,
            partial(_take_if_it_helps, care=0.5),
            needs_worker=True,
            name=N_("Strong"),
            sentence=N_("Strong: plays well, and counts every card that has been shown."),
        ),
        ComputerPlayer(
            "expert",
            _expert,
            partial(_take_if_it_helps, care=1.5),
            needs_worker=True,
            name=N_("Expert"),
            sentence=N_("Expert: counts every card, thinks ahead, and works out the ending."),
        ),
        ComputerPlayer("ducker", lambda effort: habits.ducker, is_offered=False),
        ComputerPlayer("random", lambda effort: habits.random_player, is_offered=False),
    )
}
LEVELS = tuple(key for key, player in ROSTER.items() if player.is_offered)
"""The keys of the players that set-up offers, in its order."""
BEGINNER, CASUAL = ROSTER["beginner"], ROSTER["casual"]
DEFAULT_PLAYER = CASUAL


def _by_key(key: str) -> ComputerPlayer:
    return ROSTER[key]


def lineup(keys: Iterable[str]) -> tuple[ComputerPlayer, ...]:
    return tuple(map(_by_key, keys))


def choose_card(view: View, key: str, seed: int, effort: float = 1.0) -> Card:
    return ROSTER[key].choose_card(view, seed, effort)


def wants_hand(view: View, key: str, seed: int, effort: float = 1.0) -> bool:
    return ROSTER[key].wants_hand(view, seed, effort)


def prepare() -> None:
    """Load NumPy and the weights now, so that the first decision does not wait for them."""
    use_one_blas_thread()
    from thulla_desktop.players.policy.network import shipped_policy
    from thulla_desktop.players.value.network import shipped_value_network

    for player in ROSTER.values():
        player.play(1.0)
    shipped_policy()
    shipped_value_network()
