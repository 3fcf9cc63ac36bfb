"""A hint, and the reasons that it can give. Nothing here needs NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass

from thulla_desktop.coach.contrast.facts import Contrast
from thulla_desktop.rules import Card, CardSet
from thulla_desktop.rules.cards import NO_CARDS


@dataclass(frozen=True, slots=True)
class OpeningAce:
    """The ace of spades must open the deal."""


@dataclass(frozen=True, slots=True)
class OnlyCard:
    """It is the only card that follows suit."""


@dataclass(frozen=True, slots=True)
class GetsAway:
    """It is the last card, and with it the seat gets away."""


@dataclass(frozen=True, slots=True)
class LastCard:
    """It is the last card, so there is nothing to choose."""


@dataclass(frozen=True, slots=True)
class NoEscape:
    """Every card loses, unless the seat that is left makes a mistake."""

    seat: int


@dataclass(frozen=True, slots=True)
class BestChance:
    """No single fact is in the card's favour, so there is only its chance to go by."""


Reason = OpeningAce | OnlyCard | GetsAway | LastCard | NoEscape | Contrast | BestChance


@dataclass(frozen=True, slots=True)
class TakeAdvice:
    """The chance of losing the deal with and without taking the hand of `giver`."""

    giver: int
    if_taken: float
    if_declined: float
    take: bool
    """Whether taking is better by more than the noise in those chances."""


@dataclass(frozen=True, slots=True)
class Hint:
    card: Card
    reason: Reason
    chances: Mapping[Card, float]
    """Each playable card's chance of losing the deal. Only a proof gives 0 or 1."""
    take: TakeAdvice | None = None
    """Set when the seat may take the next hand before it leads."""
    equal: CardSet = NO_CARDS
    """`card`, and every card that the judge cannot tell from it."""
    contrast: Contrast | None = None
    """Why this card and not the tempting one or, if all are about equal, not the lowest."""

    @property
    def versus(self) -> Card | None:
        """The most tempting card outside `equal`."""
        return self.contrast.versus if self.contrast and not self.contrast.is_equal else None

    @property
    def proven(self) -> CardSet:
        """The cards that get away against every reply and draw, or lose against the best ones."""
        return CardSet(card for card, chance in self.chances.items() if chance in (0, 1))

    @property
    def is_proven(self) -> bool:
        """Whether the ending is settled: `card` gets away by force, or every card loses."""
        return self.card in self.proven
