"""One suit of a two-seat position, and the moves within it.

A suit is one integer: the leader's ranks in the low 13 bits, and the follower's in the next 13.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from thulla_desktop.players.endgame.draws import SUIT_MASK
from thulla_desktop.rules import CardSet, Suit
from thulla_desktop.rules.cards import RANKS, SUITS

_EXIT_WORTH = 2
_LENGTH_WORTH = 2
_LEAD_WORTH = 8


class Reply(NamedTuple):
    after: int
    """The suit as the next leader sees it."""
    overtakes: bool
    played: int
    """The ranks of the trick's two cards."""


class Moves(NamedTuple):
    """Each move comes with a guess at its cost to the seat that makes it, to order the search."""

    leads: list[tuple[int, list[Reply]]]
    """The replies to each lead that can be followed, the likely best first."""
    throws: list[tuple[int, int]]
    """The suit after each card that the follower could give as a thulla."""
    can_exit: bool
    """Whether the leader can force the follower to win a trick."""
    leader_longer: bool
    follower_void: bool
    """Whether the leader has cards of the suit, and the follower none."""


def split(leader: int, follower: int) -> list[int]:
    return [
        leader >> shift & SUIT_MASK | (follower >> shift & SUIT_MASK) << RANKS
        for shift in (suit * RANKS for suit in SUITS)
    ]


def flip(suit: int) -> int:
    """The same suit once the lead has changed hands."""
    return suit >> RANKS | (suit & SUIT_MASK) << RANKS


@lru_cache(maxsize=1 << 14)
def close_gaps(suit: int) -> int:
    """The suit with its ranks renumbered from 0, so that only their order is left."""
    while (held := (suit | suit >> RANKS) & SUIT_MASK) & (held + 1):
        below_gap = held & ~(held + 1)
        kept = suit & (below_gap | below_gap << RANKS)
        suit = kept | (suit - kept) >> 1
    return suit


def _bits(mask: int) -> list[int]:
    return [1 << rank for rank in range(mask.bit_length()) if mask >> rank & 1]


def exits(leader: CardSet, follower: CardSet, suit: Suit) -> int:
    """How many tricks of the suit the leader can force the follower to win."""
    return _exits(split(leader.mask, follower.mask)[suit])


def is_stranded(leader: CardSet, follower: CardSet) -> bool:
    """Whether the leader is lost: it cannot lose the lead, and some lead must meet a thulla."""
    longer = any(len(leader.of_suit(suit)) > len(follower.of_suit(suit)) for suit in SUITS)
    return longer and not any(exits(leader, follower, suit) for suit in SUITS)


def _exits(suit: int) -> int:
    mine, theirs = _bits(suit & SUIT_MASK), _bits(suit >> RANKS)
    tricks = min(len(mine), len(theirs))
    ducks = 0
    for card in mine[:tricks]:
        ducks += theirs[ducks] < card
    return tricks - ducks


@lru_cache(maxsize=1 << 14)
def _worth(suit: int) -> int:
    """A rough measure of what the suit is worth to the leader."""
    mine, theirs = (suit & SUIT_MASK).bit_count(), (suit >> RANKS).bit_count()
    spare_exits = _exits(suit) - _exits(flip(suit))
    voids = bool(theirs) - bool(mine)
    return _EXIT_WORTH * spare_exits + voids + _LENGTH_WORTH * ((mine > theirs) - (mine < theirs))


def moves_of(suit: int, tidy: Callable[[int], int]) -> Moves:
    """Moves whose results `tidy` makes alike are listed once."""
    mine, theirs = _bits(suit & SUIT_MASK)[::-1], _bits(suit >> RANKS)[::-1]
    worth = _worth(suit)
    leads: dict[tuple[tuple[int, bool], ...], tuple[int, list[Reply]]] = {}
    for lead in mine if theirs else []:
        replies: dict[tuple[int, bool], tuple[int, Reply]] = {}
        for card in theirs:
            rest, overtakes = tidy(suit ^ lead ^ card << RANKS), card > lead
            if (rest, overtakes) not in replies:
                reply = Reply(flip(rest) if overtakes else rest, overtakes, lead | card)
                replies[rest, overtakes] = _worth(rest) - _LEAD_WORTH * overtakes, reply
        ranked = sorted(replies.values())
        leads.setdefault(tuple(replies), (worth - ranked[0][0], [reply for _, reply in ranked]))
    thrown = (suit ^ card << RANKS | card for card in theirs)
    return Moves(
        leads=list(leads.values()),
        throws=[(_worth(after) - worth, after) for after in thrown],
        can_exit=_exits(suit) > 0,
        leader_longer=len(mine) > len(theirs),
        follower_void=bool(mine) and not theirs,
    )
