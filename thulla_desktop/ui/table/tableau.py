"""What the table shows at one moment. It holds only what a view showed, so it cannot leak."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from thulla_desktop.rules import Card, View
from thulla_desktop.rules.events import Discarded, Event, PickedUp, Played, Took
from thulla_desktop.wording.phrases import USUAL_ORDER, HandOrder, in_hand_order

Faces = tuple[Card | None, ...]
"""Cards in a row, with None for each that is face down."""

_WIDEST_SPREAD = 15


def face_down(count: int) -> Faces:
    return (None,) * count


def _picked_up_last(events: Sequence[Event]) -> frozenset[Card]:
    """The cards that have been picked up or taken since the last play, as far as they were seen."""
    since = takewhile(lambda event: not isinstance(event, Played), reversed(events))
    gains = (event.cards or () for event in since if isinstance(event, PickedUp | Took))
    return frozenset().union(*gains)


@dataclass(frozen=True, slots=True)
class Tableau:
    bottom_seat: int
    hands: tuple[Faces, ...]
    face_up: frozenset[int] = frozenset()
    """The seats whose hands are shown."""
    trick: tuple[Played, ...] = ()
    discard: int = 0
    away: tuple[int, ...] = ()
    turn: int | None = None
    loser: int | None = None
    trick_number: int = 1
    spread: Faces = ()
    """Cards laid out for a draw, from the hand of `spread_from` or else the discard pile."""
    spread_from: int | None = None
    packets: tuple[int, int, int] = (0, 0, 0)
    """The pack in the dealer's hands: to the left, in the middle and to the right."""
    dealer: int = 0
    is_being_dealt: bool = False
    picked_up: frozenset[Card] = frozenset()
    """The cards that have come into a hand since the last play."""
    order: HandOrder = USUAL_ORDER

    @classmethod
    def of(cls, view: View, bottom_seat: int, order: HandOrder = USUAL_ORDER) -> Tableau:
        tableau = cls(
            bottom_seat,
            hands=tuple(
                face_down(count) if hand is None else in_hand_order(hand, order)
                for hand, count in zip(view.hands, view.counts, strict=True)
            ),
            face_up=frozenset(seat for seat, hand in enumerate(view.hands) if hand is not None),
            trick=view.trick,
            discard=len(view.discard),
            away=view.away,
            turn=view.turn,
            loser=view.loser,
            trick_number=view.trick_number,
            picked_up=_picked_up_last(view.events),
            order=order,
        )
        if view.draw is None or view.draw.source in tableau.face_up:
            return tableau
        if (source := view.draw.source) is not None:
            return replace(
                tableau.with_hand(source, ()), spread=tableau.hands[source], spread_from=source
            )
        just_won = next(len(e.cards) for e in reversed(view.events) if isinstance(e, Discarded))
        count = min(_WIDEST_SPREAD, tableau.discard - just_won or just_won)
        return replace(tableau, spread=face_down(count), discard=tableau.discard - count)

    def place_of(self, seat: int) -> int:
        return (seat - self.bottom_seat) % len(self.hands)

    def count(self, seat: int) -> int:
        return len(self.hands[seat]) + (len(self.spread) if seat == self.spread_from else 0)

    @property
    def discard_count(self) -> int:
        return self.discard + (len(self.spread) if self.spread_from is None else 0)

    def with_hand(self, seat: int, faces: Faces) -> Tableau:
        return replace(self, hands=(*self.hands[:seat], faces, *self.hands[seat + 1 :]))

    def gaining(self, seat: int, cards: Iterable[Card | None]) -> Tableau:
        hand = self.hands[seat]
        faces = (*hand, *cards)
        if seat in self.face_up:
            return self.with_hand(seat, in_hand_order(filter(None, faces), self.order, hand))
        return self.with_hand(seat, face_down(len(faces)))

    def losing(self, seat: int, card: Card) -> Tableau:
        hand = self.hands[seat]
        if card not in hand:
            return self.with_hand(seat, hand[:-1])
        rest = (each for each in hand if each and each != card)
        return self.with_hand(seat, in_hand_order(rest, self.order, hand))

    def sorted(self, order: HandOrder) -> Tableau:
        return self._arranged(order, before=((),) * len(self.hands))

    def following(self, earlier: Tableau) -> Tableau:
        """With the suits of each hand left, as far as may be, where they lay before."""
        return self._arranged(self.order, before=earlier.hands)

    def _arranged(self, order: HandOrder, before: Sequence[Faces]) -> Tableau:
        hands = tuple(
            in_hand_order(filter(None, hand), order, before[seat]) if seat in self.face_up else hand
            for seat, hand in enumerate(self.hands)
        )
        return replace(self, hands=hands, order=order)

    def gathered(self) -> Tableau:
        """With the spread back where it came from."""
        plain = replace(self, spread=(), spread_from=None)
        if self.spread_from is None:
            return replace(plain, discard=self.discard_count)
        return plain.gaining(self.spread_from, self.spread)

    def concealed(self) -> Tableau:
        hands = tuple(face_down(len(hand)) for hand in self.hands)
        return replace(self, hands=hands, face_up=frozenset())
