"""The facts about one decision that `coach.reasons` builds on."""

from collections.abc import Callable
from functools import cached_property
from random import Random

from thulla_desktop.coach.contrast.facts import Void, below
from thulla_desktop.counting import Knowledge
from thulla_desktop.players.judgement import uncertain
from thulla_desktop.rules import Card, Suit, View
from thulla_desktop.rules.cards import FULL_PACK

UNLIKELY = 0.3
_SAMPLES = 1000

Dealer = Callable[[Knowledge, Random, int], list[list[int]]]
"""Samples so many deals, each a bitmask for every seat. Callers with NumPy have a quicker one."""


def one_by_one(knowledge: Knowledge, rng: Random, count: int) -> list[list[int]]:
    return [[hand.mask for hand in knowledge.sample(rng)] for _ in range(count)]


class TrickChances:
    """What the seat to play knows of the trick ahead."""

    def __init__(self, view: View, seed: int, dealer: Dealer = one_by_one) -> None:
        assert view.seat is not None
        self.view = view
        self.hand = view.hand
        self.knowledge = Knowledge.of(view)
        self.out = self.knowledge.out
        self.next_seat = view.next_seat(view.seat)
        self._seed, self._dealer = seed, dealer

    def void(self, seat: int, suit: Suit) -> Void | None:
        evidence = self.knowledge.void_evidence(seat, suit)
        return Void(seat, suit, evidence) if evidence else None

    def void_ahead(self, suit: Suit) -> Void | None:
        """The first of the seats yet to play that is sure to lack the suit."""
        return next(filter(None, (self.void(seat, suit) for seat in self.view.yet_to_play)), None)

    def must_beat(self, seat: int, card: Card) -> bool:
        """Whether the seat is sure to hold the suit, and nothing in it lower than the card."""
        may_duck = below(self.knowledge.possible[seat], card)
        return not may_duck and self.knowledge.void_chance(seat, card.suit) == 0

    def is_top_of_suit(self, card: Card) -> bool:
        """Whether the card is the hand's highest of its suit, or as good as that."""
        highest = max(self.hand.of_suit(card.suit))
        return below(self.out, card) == below(self.out, highest)

    def way_out(self) -> Card | None:
        """The best card for losing the lead, of those that nobody can go under."""
        lows = [card for card in self.hand if not below(self.out, card)]
        risks = {card: self.knowledge.void_chance(self.next_seat, card.suit) for card in lows}
        return min((c for c in lows if risks[c] < UNLIKELY), key=risks.__getitem__, default=None)

    def thulla_chance(self, suit: Suit) -> float:
        """The chance that some seat yet to play lacks the suit."""
        later = self.view.yet_to_play
        likeliest = max((self.knowledge.void_chance(seat, suit) for seat in later), default=0.0)
        if likeliest in (0, 1):
            return likeliest
        cards, followed = FULL_PACK.of_suit(suit).mask, self._deals
        for seat in later:
            followed = [hands for hands in followed if hands[seat] & cards]
        thullas = _SAMPLES - len(followed)
        return uncertain(thullas / _SAMPLES)

    def pickup_chance(self, card: Card) -> float:
        """The chance that the card is still highest at a thulla, if all duck it when they can."""
        suit, lower = self.out.of_suit(card.suit).mask, below(self.out, card).mask
        pickups, later = 0, self.view.yet_to_play
        for hands in self._deals:
            for seat in later:
                if not hands[seat] & lower:
                    pickups += not hands[seat] & suit
                    break
        return uncertain(pickups / _SAMPLES)

    @cached_property
    def _deals(self) -> list[list[int]]:
        return self._dealer(self.knowledge, Random(self._seed), _SAMPLES)
