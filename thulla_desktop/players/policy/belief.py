"""What a seat takes the table to know, and the way from there into the simulator."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

import numpy as np

from thulla_desktop.counting.ledger import Ledger
from thulla_desktop.players.policy.masks import Ints
from thulla_desktop.players.policy.simulator import Simulator
from thulla_desktop.players.simple.habits import recent_events
from thulla_desktop.players.simple.repetition import PATIENCE, plays_in_rut
from thulla_desktop.rules import Card, CardSet, Suit, View
from thulla_desktop.rules.cards import FULL_PACK, NO_CARDS
from thulla_desktop.rules.events import Played, hide_taken_hands

SURE_MEMORY = 2  # tricks
RECALL = 0.7
"""The chance that an imperfect memory holds any one fact from before that."""


@dataclass(frozen=True, slots=True)
class Belief:
    view: View
    known: tuple[CardSet, ...]
    """The cards seen to be in each hand. Of the seat's own, those that the others have seen."""
    voids: tuple[CardSet, ...]
    """The whole suits that the rest of each hand lacks."""
    discard: CardSet

    @classmethod
    def of(cls, view: View) -> Belief:
        """A perfect count of what the play has shown to the whole table."""
        events = hide_taken_hands(view.events)
        ledger = Ledger(replace(view, dealt=(None,) * view.seats, events=events))
        voids = tuple(_whole_suits(part.lacks) for part in ledger.unseen_parts)
        return cls(view, tuple(ledger.seen), voids, view.discard)

    def faded(self, rng: Random) -> Belief:
        """Older facts slip, and forgotten discards get mixed up with cards still out."""
        recent = [e for e in recent_events(self.view, SURE_MEMORY) if isinstance(e, Played)]
        kept = CardSet(card for card in FULL_PACK if rng.random() < RECALL)
        kept |= CardSet(play.card for play in recent)
        shown = {(play.seat, play.led) for play in recent if play.off_suit}
        known = tuple(cards & kept for cards in self.known)
        voids = tuple(
            lacks & _whole_suits(s for s in Suit if rng.random() < RECALL or (seat, s) in shown)
            for seat, lacks in enumerate(self.voids)
        )
        remembered = Belief(self.view, known, voids, self.discard & kept)
        doubtful = sorted(remembered._unplaced(), key=lambda _: rng.random())
        gone = CardSet(doubtful[: len(self.discard - kept)])
        return Belief(self.view, known, voids, remembered.discard | gone)

    def any_hands(self) -> list[CardSet]:
        """Hands of the right sizes with the known cards in place, which is all the policy reads."""
        view, spare = self.view, iter(self._unplaced())
        return [
            view.hand if seat == view.seat else known | CardSet(islice(spare, count - len(known)))
            for seat, (known, count) in enumerate(zip(self.known, view.counts, strict=True))
        ]

    def simulator(self, deals: Sequence[Sequence[CardSet]], luck: Sequence[int]) -> Simulator:
        """The position now, with a lane for each set of hands. No draw may be pending."""
        hands = np.array([[hand.mask for hand in hands] for hands in deals], np.int64).T
        return self.lanes(hands, np.array(luck, np.int64))

    def lanes(self, hands: Ints, luck: Ints) -> Simulator:
        """The same, from bitmasks with a row for each seat and a column for each lane."""
        view, top = self.view, self.view.top
        assert view.turn is not None
        lanes = Simulator.begin(view.rules, hands, luck)
        lanes.known[:-1].T[:] = [cards.mask for cards in self.known]
        lanes.voids[:-1].T[:] = [cards.mask for cards in self.voids]
        for (seat, card), times in plays_in_rut(view).items():
            lanes.played_once[seat] |= 1 << card
            lanes.played_twice[seat] |= (times >= PATIENCE) << card
        for play in view.trick:
            lanes.followed[play.seat] = (not play.off_suit) << play.card
            lanes.table |= 1 << play.card
            lanes.led[:] = FULL_PACK.of_suit(play.led).mask
        if top:
            lanes.top_card[:], lanes.top_seat[:] = 1 << top.card, top.seat
        lanes.turn[:] = view.turn
        lanes.seats_in[:] = sum(1 << seat for seat in view.seats_in)
        lanes.holding[:] = sum(1 << seat for seat, count in enumerate(view.counts) if count)
        lanes.waiting[:] = sum(1 << seat for seat in (view.turn, *view.yet_to_play))
        lanes.discard[:] = self.discard.mask
        lanes.first_trick[:] = view.trick_number == 1
        lanes.drawn_lead[:] = view.drawn_lead
        return lanes

    def _unplaced(self) -> list[Card]:
        placed = self.discard | self.view.hand | CardSet(play.card for play in self.view.trick)
        for cards in self.known:
            placed |= cards
        return list(FULL_PACK - placed)


def _whole_suits(suits: Iterable[Suit]) -> CardSet:
    cards = NO_CARDS
    for suit in suits:
        cards |= FULL_PACK.of_suit(suit)
    return cards
