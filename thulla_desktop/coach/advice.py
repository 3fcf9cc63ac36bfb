"""A hint, and the reasons that it can give. Nothing here needs NumPy.

Each reason's docstring opens with a model sentence about the hint's card. Seats are numbers.
"Still out" means in another seat's hand. A reason's chances are 0 or 1 only when that is certain.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from thulla_desktop.coach.contrast.facts import Contrast
from thulla_desktop.coach.contrast.facts import Void as Void
from thulla_desktop.rules import Card, CardSet, Suit
from thulla_desktop.rules.cards import NO_CARDS

# With one card to play


@dataclass(frozen=True, slots=True)
class OpeningAce:
    """The ace of spades must open the deal."""


@dataclass(frozen=True, slots=True)
class OnlyCard:
    """It is your only heart, and you must follow suit."""


@dataclass(frozen=True, slots=True)
class GetsAway:
    """Play your last card, and you get away."""


@dataclass(frozen=True, slots=True)
class LastCard:
    """It is your last card, so there is nothing to choose."""


# Following suit


@dataclass(frozen=True, slots=True)
class FreeTrick:
    """Nobody picks up the first trick, so shed a high spade."""


@dataclass(frozen=True, slots=True)
class PlaysLast:
    """You play last, so no thulla can come: shed a high card."""


@dataclass(frozen=True, slots=True)
class Ducks:
    """It stays under Bilal's queen, so you cannot be the one to pick up."""

    seat: int
    top: Card


@dataclass(frozen=True, slots=True)
class DucksThulla:
    """Simran has shown no clubs, so a thulla is coming: stay under Bilal's queen."""

    void: Void
    seat: int
    top: Card


@dataclass(frozen=True, slots=True)
class LeavesLead:
    """It stays under Bilal's queen, so Bilal has to lead and you do not."""

    seat: int
    top: Card


@dataclass(frozen=True, slots=True)
class ForcesDraw:
    """It stays under Bilal's last card, the queen, so Bilal has to draw and cannot get away yet."""

    seat: int
    top: Card


@dataclass(frozen=True, slots=True)
class CannotDuck:
    """You cannot get under the 5, and a low card is the likeliest to be beaten before a thulla."""

    top: Card


@dataclass(frozen=True, slots=True)
class PicksUpAnyway:
    """Simran has shown no clubs and plays next, so you pick up whichever club you play."""

    void: Void


@dataclass(frozen=True, slots=True)
class WantsPickup:
    """Picking up would be no disaster: it would bring you the 2 of clubs, which you can use."""

    low: Card
    """On the table, and lower than any of its suit that you hold."""


# Leading, and at times following


@dataclass(frozen=True, slots=True)
class ShedsWhileSafe:
    """Nine hearts are still out and a thulla is unlikely (8%), so shed a high one now."""

    out: int
    thulla_chance: float


@dataclass(frozen=True, slots=True)
class SetsUpThulla:
    """Simran has shown no clubs, and only the 3 is lower than yours: another should pick up."""

    void: Void
    lower: CardSet
    """The lower cards of the suit that are still out: three at most, and often none."""


@dataclass(frozen=True, slots=True)
class ForcesHigher:
    """Bilal has hearts, all higher than your 4, so Bilal must beat it."""

    seat: int


@dataclass(frozen=True, slots=True)
class LeadsLow:
    """Only the 3 is lower than your 4, so someone else should take this trick."""

    lower: CardSet
    """As in `SetsUpThulla`."""


@dataclass(frozen=True, slots=True)
class SafestSuit:
    """Of your suits, hearts are the least likely to meet a thulla (35%)."""

    thulla_chance: float


@dataclass(frozen=True, slots=True)
class LeastRisk:
    """No other lead is less likely to come back to you with a thulla (20%)."""

    pickup_chance: float
    """If every seat stays under the highest card when it can."""


@dataclass(frozen=True, slots=True)
class NoSafeLead:
    """Simran can follow none of your suits, so whatever you lead comes back with a thulla."""

    seat: int


@dataclass(frozen=True, slots=True)
class AffordsThulla:
    """Simran has shown no clubs, but you can afford to pick up: your 2 of hearts is a way out."""

    void: Void
    low: Card
    """No card still out can go under it."""


@dataclass(frozen=True, slots=True)
class InvitesThulla:
    """Simran has shown no clubs, so expect to pick up, but then the next lead is yours."""

    void: Void


@dataclass(frozen=True, slots=True)
class KeepsExit:
    """Shed this card now: you keep the 2 of clubs, which no card still out can go under."""

    low: Card


# Throwing a card off suit, and at times leading


@dataclass(frozen=True, slots=True)
class EmptiesSuit:
    """It is your last diamond: without it, you can give a thulla when diamonds are led."""


@dataclass(frozen=True, slots=True)
class ShortensSuit:
    """You have only two more diamonds: once they are gone, you can give a thulla on diamonds."""

    left: int
    """From one to three."""


@dataclass(frozen=True, slots=True)
class ThrowsHigh:
    """Seven of the eight hearts still out are lower than your king, so be rid of it now."""

    lower: int
    out: int


@dataclass(frozen=True, slots=True)
class ThrowsUnleadable:
    """Simran has shown no clubs, so a club that you led could come back: be rid of one now."""

    void: Void


@dataclass(frozen=True, slots=True)
class FillsVoid:
    """Bilal has shown no hearts. With this one, Bilal must follow when you lead another."""

    void: Void


@dataclass(frozen=True, slots=True)
class HighestOfEquals:
    """No club still out lies between this one and your 4, so part with the higher."""

    kept: Card


# With two seats in, when the other hand is known


@dataclass(frozen=True, slots=True)
class Strands:
    """After this Bilal has the lead for good: you can duck or throw off on every card."""

    seat: int


@dataclass(frozen=True, slots=True)
class RemovesExit:
    """It leaves Bilal one way fewer to put you on lead in hearts."""

    seat: int


@dataclass(frozen=True, slots=True)
class KeepsWayOut:
    """Shed this card now: your clubs can still force Bilal to take the lead later."""

    seat: int
    suit: Suit


@dataclass(frozen=True, slots=True)
class SuddenDeath:
    """You cannot follow Bilal's drawn card, so any thulla gets you away on the spot."""

    seat: int


@dataclass(frozen=True, slots=True)
class NoEscape:
    """If Bilal makes no mistake, every card loses. This one leaves the most room for a mistake."""

    seat: int


# When no single fact accounts for the card


@dataclass(frozen=True, slots=True)
class BestChance:
    """No single fact decides it, but this card loses least often when the deal is played out."""


Reason = (
    OpeningAce
    | OnlyCard
    | GetsAway
    | LastCard
    | FreeTrick
    | PlaysLast
    | Ducks
    | DucksThulla
    | LeavesLead
    | ForcesDraw
    | CannotDuck
    | PicksUpAnyway
    | WantsPickup
    | ShedsWhileSafe
    | SetsUpThulla
    | ForcesHigher
    | LeadsLow
    | SafestSuit
    | LeastRisk
    | NoSafeLead
    | AffordsThulla
    | InvitesThulla
    | KeepsExit
    | EmptiesSuit
    | ShortensSuit
    | ThrowsHigh
    | ThrowsUnleadable
    | FillsVoid
    | HighestOfEquals
    | Strands
    | RemovesExit
    | KeepsWayOut
    | SuddenDeath
    | NoEscape
    | BestChance
)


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
