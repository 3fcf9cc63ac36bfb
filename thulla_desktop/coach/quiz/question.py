"""What a question is."""

from dataclasses import dataclass
from enum import Enum, IntEnum

from thulla_desktop.rules import Card, Suit

DISCARD_PILE = -1
"""Stands among seats as the place where a card is."""


class Skill(Enum):
    """Each says what its options are. The values are stored, so they never change."""

    COUNT = "count"
    """How many of the suit are out, which is to say in other hands: numbers."""
    HIGHEST = "highest"
    """The highest of the suit that is out: ranks."""
    LOWEST = "lowest"
    VOID = "void"
    """Everyone who is sure to have none of the suit: seats."""
    HOLDER = "holder"
    """Where a card that was picked up is now: seats and `DISCARD_PILE`."""
    THULLA = "thulla"
    """What a lead of the suit is sure to meet: values of `Lead`."""
    PICKUP = "pickup"
    """Who picks up if the card is led, however the others play: seats."""
    LAST_HAND = "last_hand"
    """The last opponent's whole hand: cards."""

    @property
    def takes_several(self) -> bool:
        return self in (Skill.VOID, Skill.LAST_HAND)


class Lead(IntEnum):
    THULLA = 0
    EITHER = 1
    CLEAN = 2


@dataclass(frozen=True, slots=True)
class Question:
    skill: Skill
    options: tuple[int, ...]
    answer: frozenset[int]
    suit: Suit | None = None
    """None only for the last hand."""
    card: Card | None = None

    @property
    def answer_key(self) -> str:
        """The same for any two questions of a skill that one fixed guess gets right."""
        return " ".join(str(int(option)) for option in sorted(self.answer))
