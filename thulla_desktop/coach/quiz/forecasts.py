"""What the count says will come of a card: whether it leaves its player to pick up."""

from enum import Enum, auto
from typing import NamedTuple

from thulla_desktop.coach.quiz.facts import Facts
from thulla_desktop.rules import Card

UNLIKELY = 0.1
"""The most that the chance of a thulla may be, for a suit to count as plentiful."""


class Ground(Enum):
    """The counted fact that a forecast rests on. The first three make a pickup certain."""

    VOID_NEXT = auto()
    """The next player has none of the suit."""
    VOID_LATER = auto()
    """A later player has none, and nobody before them can beat the card."""
    SHORT = auto()
    """Too few are out to go round, and none of them beats the card."""
    UNDER = auto()
    """A higher card already lies on the table."""
    LOWEST = auto()
    """The next player is known to hold the suit, and every card still out is higher."""
    KNOWN = auto()
    """The next player is known to hold the suit, and can have nothing lower."""
    ALL_FOLLOW = auto()
    """Everyone still to play is known to hold the suit."""
    PLENTY = auto()
    """So many are out that a thulla is `UNLIKELY`."""


class Forecast(NamedTuple):
    card: Card
    ground: Ground
    seat: int | None = None
    """The player whom the ground is about."""

    @property
    def picks_up(self) -> bool:
        return self.ground in (Ground.VOID_NEXT, Ground.VOID_LATER, Ground.SHORT)


def forecast(facts: Facts, card: Card) -> Forecast | None:
    """For a lead, or a card that follows suit with others to come. None if the count cannot say."""
    suit, later, top = card.suit, facts.later, facts.view.top
    if top and card < top.card:
        return Forecast(card, Ground.UNDER, top.seat)
    before = facts.before_void(suit)
    if not before:
        return Forecast(card, Ground.VOID_NEXT, later[0])
    if all(rival < card for seat in before for rival in facts.may_be_with(seat, suit)):
        if before != later:
            return Forecast(card, Ground.VOID_LATER, later[len(before)])
        if facts.is_short(suit):
            return Forecast(card, Ground.SHORT)
    if facts.seen_with(later[0], suit) and card < min(facts.may_be_with(later[0], suit)):
        is_lowest = card < min(facts.out.of_suit(suit))
        return Forecast(card, Ground.LOWEST if is_lowest else Ground.KNOWN, later[0])
    if not facts.in_doubt(suit):
        return Forecast(card, Ground.ALL_FOLLOW)
    if sum(facts.knowledge.void_chance(seat, suit) for seat in later) <= UNLIKELY:
        return Forecast(card, Ground.PLENTY)
    return None
