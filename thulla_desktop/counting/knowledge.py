"""All that one seat can work out from what it has seen."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from random import Random

from thulla_desktop.counting.layouts import Layouts
from thulla_desktop.counting.ledger import Clue, Evidence, Ledger
from thulla_desktop.rules import Card, CardSet, Suit, View
from thulla_desktop.rules.cards import SUITS
from thulla_desktop.rules.events import hide_taken_hands


class Knowledge:
    """What follows from a view, when all deals that agree with it are equally likely.

    Tuples have an entry for every seat. Each part is worked out when it is first asked for.
    """

    def __init__(self, view: View, ledger: Ledger) -> None:
        self.view = view
        self._ledger = ledger

    @classmethod
    def of(cls, view: View) -> Knowledge:
        return cls(view, Ledger(view))

    @property
    def discard(self) -> CardSet:
        return self.view.discard

    @property
    def out(self) -> CardSet:
        """The cards in the other seats' hands."""
        cards = self._ledger.unseen
        for hand in self._ledger.seen:
            cards |= hand
        return cards - self.view.hand

    @cached_property
    def known(self) -> tuple[CardSet, ...]:
        """The cards that each seat is sure to hold, whether seen or deduced."""
        known = list(self._ledger.seen)
        for suit in SUITS:
            holders = [seat for seat in self._seats if self.layouts.may_hold(seat, suit)]
            if len(holders) == 1:
                known[holders[0]] |= self._ledger.unseen.of_suit(suit)
        return tuple(known)

    @cached_property
    def unseen(self) -> CardSet:
        """The cards whose holder is in doubt."""
        unseen = self._ledger.unseen
        for hand in self.known:
            unseen -= hand
        return unseen

    @property
    def unseen_counts(self) -> tuple[int, ...]:
        """How many of the `unseen` cards each seat holds."""
        return tuple(self.view.counts[seat] - len(self.known[seat]) for seat in self._seats)

    @cached_property
    def possible(self) -> tuple[CardSet, ...]:
        """The cards that each seat may hold, the known ones included."""
        possible = list(self._ledger.seen)
        for suit in SUITS:
            for seat in self._seats:
                if self.layouts.may_hold(seat, suit):
                    possible[seat] |= self._ledger.unseen.of_suit(suit)
        return tuple(possible)

    @cached_property
    def voids(self) -> tuple[frozenset[Suit], ...]:
        """The suits that each seat is sure to have none of now, whether shown or deduced."""
        return tuple(
            frozenset(suit for suit in SUITS if not cards.of_suit(suit)) for cards in self.possible
        )

    @cached_property
    def public(self) -> Knowledge:
        """What a spectator knows, and so what all the others know of this seat's hand."""
        hidden = (None,) * self.view.seats
        events = hide_taken_hands(self.view.events)
        return Knowledge.of(
            replace(self.view, seat=None, hands=hidden, dealt=hidden, events=events)
        )

    def holder(self, card: Card) -> int | None:
        """The seat that is sure to hold the card, if there is one."""
        return next((seat for seat in self._seats if card in self.known[seat]), None)

    def void_chance(self, seat: int, suit: Suit) -> float:
        if self._ledger.seen[seat].of_suit(suit):
            return 0.0
        return self.layouts.void_chance(seat, suit)

    def odds(self) -> dict[Card, tuple[float, ...]]:
        """For every card that is in a hand, each seat's chance of holding it."""
        odds: dict[Card, tuple[float, ...]] = {}
        for suit in SUITS:
            chances = tuple(self.layouts.card_chance(seat, suit) for seat in self._seats)
            odds.update(dict.fromkeys(self._ledger.unseen.of_suit(suit), chances))
        for holder, cards in enumerate(self._ledger.seen):
            odds.update(dict.fromkeys(cards, tuple(float(seat == holder) for seat in self._seats)))
        return dict(sorted(odds.items()))

    def sample(self, rng: Random) -> tuple[CardSet, ...]:
        """The hands now, in a deal drawn uniformly from those that agree with the view."""
        return tuple(
            CardSet.from_mask(seen.mask | unseen)
            for seen, unseen in zip(self._ledger.seen, self.layouts.sample(rng), strict=True)
        )

    def card_evidence(self, card: Card) -> Evidence | None:
        """What shows where the card is now. None if it is `unseen`."""
        if card in self._ledger.cards:
            return self._ledger.cards[card]
        holder = self.holder(card)
        return None if holder is None else self._deduced(lambda then: card in then.known[holder])

    def void_evidence(self, seat: int, suit: Suit) -> Evidence | None:
        """What shows that the seat has none of the suit. None if it may have some."""
        if suit not in self.voids[seat]:
            return None
        shown = self._ledger.voids[seat].get(suit)
        return shown or self._deduced(lambda then: suit in then.voids[seat])

    def _deduced(self, holds: Callable[[Knowledge], bool]) -> Evidence:
        """A deduction dates from the last trick at whose start it could not yet be made."""
        for start in reversed(self._ledger.trick_starts):
            then = Ledger(self.view, start)
            if not holds(Knowledge(self.view, then)):
                break
        return Evidence(Clue.DEDUCED, then.trick)

    @property
    def _seats(self) -> range:
        return range(self.view.seats)

    @cached_property
    def layouts(self) -> Layouts:
        """The ways in which the cards that were never seen can lie."""
        return Layouts(self._ledger.unseen, self._ledger.unseen_parts)
