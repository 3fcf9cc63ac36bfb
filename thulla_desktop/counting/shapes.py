"""The unseen part of one hand, as the shapes that it may have.

A shape is a count for each suit, packed into one integer at a byte a suit. Shapes and their weights
are the terms of a polynomial with a variable for each suit, and n dealt cards are (s+h+d+c)^n.
Showing a void sets a variable to zero, playing an unseen card differentiates by one, and taking a
hand multiplies two polynomials. So the weights stay exact through any chain of takes.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from math import factorial

from thulla_desktop.rules import CardSet, Suit
from thulla_desktop.rules.cards import DECK, SUITS

Shape = int
Weights = Mapping[Shape, int]

_ONE_OF = tuple(1 << 8 * suit for suit in SUITS)
_SIGN_BITS = sum(_ONE_OF) << 7
_FACTORIALS = tuple(map(factorial, range(len(DECK) + 1)))


def shape_of(cards: CardSet) -> Shape:
    return sum(len(cards.of_suit(suit)) * _ONE_OF[suit] for suit in SUITS)


def lengths(shape: Shape) -> bytes:
    """The count of each suit."""
    return shape.to_bytes(len(SUITS), "little")


def fits(shape: Shape, limit: Shape) -> bool:
    return not (limit - shape) & _SIGN_BITS


@dataclass(frozen=True, slots=True)
class UnseenPart:
    """The cards in a hand that have not been seen since the deal."""

    size: int
    lacks: frozenset[Suit] = frozenset()
    mixed: Weights | None = None
    """Spelled out only once a take has joined two parts that lack different suits."""

    def weight(self, shape: Shape) -> int:
        """The weight of a shape of this part's size."""
        if self.mixed is not None:
            return self.mixed.get(shape, 0)
        counts = lengths(shape)
        orders = _FACTORIALS[self.size]
        for count in counts:
            orders //= _FACTORIALS[count]
        return 0 if any(counts[suit] for suit in self.lacks) else orders

    def weights(self, limit: Shape) -> Weights:
        """Every possible shape that fits into `limit`."""
        if self.mixed is not None:
            return {shape: weight for shape, weight in self.mixed.items() if fits(shape, limit)}
        caps = [0 if suit in self.lacks else lengths(limit)[suit] for suit in SUITS]
        partial = [(0, self.size)]
        for suit in SUITS:
            room_after = sum(caps[suit + 1 :])
            partial = [
                (shape + count * _ONE_OF[suit], left - count)
                for shape, left in partial
                for count in range(max(0, left - room_after), min(left, caps[suit]) + 1)
            ]
        return {shape: self.weight(shape) for shape, _ in partial}

    def lacking(self, suit: Suit) -> UnseenPart:
        mixed = self.mixed and {
            shape: weight for shape, weight in self.mixed.items() if not lengths(shape)[suit]
        }
        return UnseenPart(self.size, self.lacks | {suit}, mixed)

    def less_one(self, suit: Suit) -> UnseenPart:
        mixed = self.mixed and {
            shape - _ONE_OF[suit]: weight * count
            for shape, weight in self.mixed.items()
            if (count := lengths(shape)[suit])
        }
        return UnseenPart(self.size - 1, self.lacks, mixed)

    def is_like(self, other: UnseenPart) -> bool:
        """Whether any card of either part could as well be in the other."""
        return self.mixed is None and other.mixed is None and self.lacks == other.lacks

    def joined(self, other: UnseenPart, limit: Shape) -> UnseenPart:
        if not self.size or not other.size:
            return self if self.size else other
        size = self.size + other.size
        if self.is_like(other):
            return UnseenPart(size, self.lacks)
        mixed: defaultdict[Shape, int] = defaultdict(int)
        others = other.weights(limit).items()
        for shape, weight in self.weights(limit).items():
            for other_shape, other_weight in others:
                mixed[shape + other_shape] += weight * other_weight
        possible = {shape: weight for shape, weight in mixed.items() if fits(shape, limit)}
        return UnseenPart(size, self.lacks & other.lacks, possible)
