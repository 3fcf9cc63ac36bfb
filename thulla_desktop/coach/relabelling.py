"""The same position in another guise: with its suits changed round, or seen from seat 0."""

from __future__ import annotations

from dataclasses import fields, is_dataclass, replace
from hashlib import sha256
from itertools import permutations
from typing import NamedTuple, TypeVar, cast

from thulla_desktop.rules import Card, CardSet, Deal, Suit, Take
from thulla_desktop.rules.cards import SUITS

_Value = TypeVar("_Value")


class SuitChange(NamedTuple):
    """A permutation of the suits."""

    into: tuple[Suit, ...] = SUITS
    """What each suit becomes."""

    @property
    def inverse(self) -> SuitChange:
        return SuitChange(tuple(Suit(self.into.index(suit)) for suit in SUITS))

    def of(self, value: _Value) -> _Value:
        """A card, a deal or any dataclass, with every card and suit in it changed."""
        return value if self.into == SUITS else cast("_Value", self._changed(value))

    def _changed(self, value: object) -> object:
        match value:
            case Suit():
                return self.into[value]
            case Card():
                return Card.of(self.into[value.suit], value.rank)
            case CardSet():
                return CardSet(map(self.of, value))
            case dict():
                return {self.of(key): self.of(each) for key, each in value.items()}
            case Deal():
                start = value.start
                deal = _begun(start, [self.of(hand) for hand in start.hands], start.turn)
                for move in value.moves:
                    deal = deal.after(self.of(move))
                return deal
        if is_dataclass(value) and not isinstance(value, type):
            return replace(
                value, **{f.name: self.of(getattr(value, f.name)) for f in fields(value)}
            )
        return value


def suit_change(deal: Deal, returns: int) -> SuitChange:
    """For a position that has come back so many times before. It differs from the last time's.

    Every suit changes, except that the ace of spades must still open a whole deal.
    """
    kept = [Suit.SPADES] if deal.start.trick_number == 1 else []
    changes = [
        into
        for into in permutations(SUITS)
        if all((into[suit] == suit) == (suit in kept) for suit in SUITS)
    ]
    return SuitChange(changes[returns % len(changes)])


def fingerprint(deal: Deal, label: str, *about: Card | Suit | None) -> str:
    """The same for a position, and what is asked about it, whichever way round the suits are."""
    start, moves = deal.start, deal.moves

    def part_of(suit: Suit) -> str:
        def rank(card: Card) -> int | None:
            return card.rank if card.suit == suit else None

        hands = [[card.rank for card in hand.of_suit(suit)] for hand in start.hands]
        played = [str(move) if isinstance(move, Take) else rank(move.card) for move in moves]
        asked = [rank(each) if isinstance(each, Card) else each == suit for each in about]
        return repr((hands, played, asked))

    whole = (label, deal.rules.to_json(), start.turn, sorted(map(part_of, SUITS)))
    return sha256(repr(whole).encode()).hexdigest()[:32]


def turned_to(deal: Deal, seat: int) -> Deal:
    """The same deal with the table turned, so that this seat is seat 0."""
    start = deal.start
    assert start.turn is not None
    hands = [*start.hands[seat:], *start.hands[:seat]]
    turned = _begun(start, hands, (start.turn - seat) % deal.seats)
    for move in deal.moves:
        moved = Take((move.seat - seat) % deal.seats) if isinstance(move, Take) else move
        turned = turned.after(moved)
    return turned


def _begun(start: Deal, hands: list[CardSet], leader: int | None) -> Deal:
    return Deal.begin(start.rules, hands, None if start.trick_number == 1 else leader)
