"""Every computer player. A new one is one entry in `ROSTER`, and its translations."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from typing import Any

from thulla_desktop.players.base import Player, any_card, decision_rng
from thulla_desktop.players.simple import habits, styles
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
    plain: str = ""
    """For a regular, the key of the plain level that it plays at."""

    @property
    def level(self) -> str:
        return self.plain or self.key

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
"""The keys of the plain levels, from the weakest."""
BEGINNER, CASUAL = ROSTER["beginner"], ROSTER["casual"]
DEFAULT_PLAYER = CASUAL


def _near_ties(level: str, effort: float) -> styles.NearTies:
    if level in ("beginner", "casual"):
        return styles.beginners_ties if level == "beginner" else styles.casual_ties
    from thulla_desktop.players.policy import learned
    from thulla_desktop.players.search import expert

    if level == "expert" and effort > 0:
        return partial(expert.expert_ties, effort=effort)
    return learned.skilled_ties if level == "skilled" else learned.strong_ties


def _regular(key: str, level: str, style: styles.Style, sentence: str) -> ComputerPlayer:
    def play(effort: float) -> Player:
        return partial(styles.play_in_style, _near_ties(level, effort), style)

    return replace(ROSTER[level], key=key, play=play, sentence=sentence, plain=level)


REGULARS = (
    _regular(
        "amrit",
        "beginner",
        styles.long_suits,
        N_("Likes to play from his longest suit, so it shows."),
    ),
    _regular(
        "meher",
        "casual",
        styles.high_cards_early,
        N_("Leads high in the first few tricks, and saves her low cards."),
    ),
    replace(
        CASUAL,
        key="bilal",
        play=lambda effort: styles.forgetful_casual,
        sentence=N_("Forgets a thulla after three tricks, and may lead into it again."),
        plain="casual",
    ),
    _regular(
        "simran",
        "casual",
        styles.same_suit_again,
        N_("Leads the same suit again, for as long as it looks safe."),
    ),
    _regular(
        "zoya", "beginner", styles.saving_hearts, N_("Loves her hearts, and holds on to them.")
    ),
    _regular(
        "harjit",
        "skilled",
        styles.short_suits,
        N_("Empties his short suits early, to be ready with a thulla."),
    ),
    _regular(
        "noor",
        "skilled",
        styles.staying_under,
        N_("When in doubt she leads low, and stays under the highest card."),
    ),
    _regular(
        "kabir",
        "skilled",
        styles.taking_the_lead,
        N_("When in doubt he goes over the highest card, to win the lead."),
    ),
    _regular(
        "yusuf",
        "strong",
        styles.shown_cards,
        N_("Prefers to play what you saw him pick up, and keeps the rest hidden."),
    ),
    _regular(
        "kamla",
        "strong",
        styles.long_suits_from_below,
        N_("Trims her long suits first, and from the bottom where she can."),
    ),
    _regular(
        "rashida",
        "expert",
        styles.high_cards,
        N_("Hoards her low cards: of two good cards, she plays the higher."),
    ),
    _regular(
        "gurdev",
        "expert",
        styles.low_cards,
        N_("Of two good cards he plays the lower, so expect more above it."),
    ),
)
"""The cast. A seat's `character` is a place in this list, so the order never changes."""
ROSTER |= {regular.key: regular for regular in REGULARS}


def _by_key(key: str) -> ComputerPlayer:
    return ROSTER[key]


def lineup(keys: Iterable[str]) -> tuple[ComputerPlayer, ...]:
    return tuple(map(_by_key, keys))


def choose_card(view: View, key: str, seed: int, effort: float = 1.0) -> Card:
    return ROSTER[key].choose_card(view, seed, effort)


def prepare() -> None:
    """Load NumPy and the weights now, so that the first decision does not wait for them."""
    use_one_blas_thread()
    from thulla_desktop.players.policy.network import shipped_policy
    from thulla_desktop.players.value.network import shipped_value_network

    for player in ROSTER.values():
        player.play(1.0)
    shipped_policy()
    shipped_value_network()
