"""The levels by name, and the two questions that they answer."""

from functools import partial

from thulla_desktop.players.base import Player, any_card, decision_rng
from thulla_desktop.players.simple import habits
from thulla_desktop.players.simple.repetition import fresh_cards
from thulla_desktop.players.threads import use_one_blas_thread
from thulla_desktop.rules import Card, View

LEVELS = ("beginner", "casual", "skilled", "strong", "expert")
BASELINES = ("ducker", "random")
DEFAULT_LEVEL = "casual"

_BY_HABIT: dict[str, Player] = {
    "random": habits.random_player,
    "ducker": habits.ducker,
    "beginner": habits.beginner,
    "casual": habits.casual,
}


def thinks_in_worker(level: str) -> bool:
    """Whether the level needs NumPy or time, and so must stay out of the window's process."""
    return level not in _BY_HABIT


def may_take(level: str) -> bool:
    """Whether the level ever takes a hand. The others need not be asked."""
    return level in ("strong", "expert")


def prepare() -> None:
    """Load NumPy and the weights now, so that the first decision does not wait for them."""
    _player("expert", 1.0)
    from thulla_desktop.players.policy.network import shipped_policy
    from thulla_desktop.players.value.network import shipped_value_network

    shipped_policy()
    shipped_value_network()


def choose_card(view: View, level: str, seed: int, effort: float = 1.0) -> Card:
    """The level's card. `effort` scales the search budget; 0 means no search at all."""
    options = view.playable if level in BASELINES else fresh_cards(view)
    if len(options) == 1:
        return min(options)
    rng = decision_rng(view, seed)
    if not options:
        return any_card(view.playable, rng)
    return _player(level, effort)(view, options, rng)


def wants_hand(view: View, level: str, seed: int, effort: float = 1.0) -> bool:
    """Whether the level takes the next seat's hand now."""
    if view.seat not in view.takers or not may_take(level):
        return False
    use_one_blas_thread()
    from thulla_desktop.players.search import taking

    return taking.take_helps(view, decision_rng(view, seed), taking.EFFORTS[level] * effort)


def _player(level: str, effort: float) -> Player:
    if level in _BY_HABIT:
        return _BY_HABIT[level]
    use_one_blas_thread()
    from thulla_desktop.players.policy import learned
    from thulla_desktop.players.search import expert

    searching = partial(expert.expert, effort=effort) if effort > 0 else learned.strong
    learners: dict[str, Player] = {
        "skilled": learned.skilled,
        "strong": learned.strong,
        "expert": searching,
    }
    return learners[level]
