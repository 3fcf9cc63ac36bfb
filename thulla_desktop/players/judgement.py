"""What the judge makes of a position. These values need no NumPy: see `search.judge`."""

from collections.abc import Mapping
from dataclasses import dataclass

from thulla_desktop.rules import Card, CardSet

JUDGE_VERSION = 1
"""Raised whenever the judge's answers or what is made of them change, so stored ones are redone."""

TRIFLE = 0.01
"""A gap in the chance of losing that is too small to call one card better than another."""
_TOLD_APART = 2.0
"""The standard errors that a gap must exceed."""
_LEAST_DOUBT = 0.001


@dataclass(frozen=True, slots=True)
class Estimate:
    """One option's chance of losing the deal."""

    chance: float
    """0 and 1 are proofs, which hold against the best play. No sample gives either."""
    error: float
    """The standard error of `chance`, from sampling."""
    gap_error: float = 0.0
    """The standard error of its gap to the best option, with which it shared its sampled deals."""
    solved: bool = False
    """Whether the endgame solver gave the chance exactly, against perfect play."""


def uncertain(chance: float) -> float:
    """An estimate must not pass for a certainty."""
    return min(max(chance, _LEAST_DOUBT), 1 - _LEAST_DOUBT)


@dataclass(frozen=True, slots=True)
class Judgement:
    """Every playable card's chance of losing, for the seat whose turn it is."""

    estimates: Mapping[Card, Estimate]
    """The best card comes first, and none has a lower chance."""

    @property
    def best(self) -> Card:
        return next(iter(self.estimates))

    @property
    def chances(self) -> dict[Card, float]:
        return {card: estimate.chance for card, estimate in self.estimates.items()}

    @property
    def equal(self) -> CardSet:
        """The best card, and every card that cannot be told from it."""
        return CardSet(
            card
            for card, estimate in self.estimates.items()
            if self.cost(card) <= max(TRIFLE, _TOLD_APART * estimate.gap_error)
        )

    def cost(self, card: Card) -> float:
        """How much the card adds to the chance of losing, over the best card."""
        return self.estimates[card].chance - self.estimates[self.best].chance


@dataclass(frozen=True, slots=True)
class TakeJudgement:
    """A seat's chance of losing if it takes the next hand now, and if it does not."""

    taken: Estimate
    declined: Estimate

    @property
    def gain(self) -> float:
        return self.declined.chance - self.taken.chance

    @property
    def helps(self) -> bool:
        """Whether taking is better by more than the noise."""
        return self.gain > max(TRIFLE, _TOLD_APART * self.taken.gap_error)
