"""Cards and sets of cards: an integer and a bitmask behind friendly types."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from enum import IntEnum

from thulla_desktop.rules.errors import MalformedError, cause, quoted

RANK_NAMES = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
RANKS = len(RANK_NAMES)


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @property
    def letter(self) -> str:
        return self.name[0]


SUITS = tuple(Suit)


class Card(int):
    """One of the 52 cards, numbered `13 * suit + rank`. Rank 0 is the two and 12 the ace."""

    __slots__ = ()

    def __new__(cls, number: int) -> Card:
        if not 0 <= number < len(SUITS) * RANKS:
            raise MalformedError(f"{number} is not the number of a card")
        return super().__new__(cls, number)

    @classmethod
    def of(cls, suit: Suit, rank: int) -> Card:
        if not 0 <= rank < RANKS:
            raise MalformedError(f"{rank} is not a rank")
        return DECK[suit * RANKS + rank]

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read `10H`, or the same card as people type it: `th`, `H10`, `10 ♥`."""
        card = _SPELLINGS.get(text) or _SPELLINGS.get("".join(_words(text)))
        if card is None:
            raise MalformedError(cause("{text} is not a card", text=quoted(text)))
        return card

    @property
    def suit(self) -> Suit:
        return SUITS[self // RANKS]

    @property
    def rank(self) -> int:
        return self % RANKS

    def __bool__(self) -> bool:
        return True  # The two of spades is number 0, and still a card.

    def __str__(self) -> str:
        return _CARD_NAMES[self]

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


DECK = tuple(Card(number) for number in range(len(SUITS) * RANKS))
ACE_OF_SPADES = Card.of(Suit.SPADES, RANKS - 1)

_CARD_NAMES = tuple(rank + suit.letter for suit in SUITS for rank in RANK_NAMES)
_SUIT_MASKS = tuple(((1 << RANKS) - 1) << (suit * RANKS) for suit in SUITS)


class CardSet:
    """An immutable set of cards. It iterates suit by suit, from low to high."""

    __slots__ = ("_mask",)

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        mask = 0
        for card in cards:
            mask |= 1 << card
        self._mask = mask

    @classmethod
    def from_mask(cls, mask: int) -> CardSet:
        cards = cls.__new__(cls)
        cards._mask = mask
        return cards

    @classmethod
    def parse(cls, text: str) -> CardSet:
        """Read cards separated by spaces or commas."""
        mask = 0
        words = iter(_words(text))
        for word in words:
            spelling = f"{word} {next(words, '')}".strip() if word in _HALVES else word
            card = Card.parse(spelling)
            if mask >> card & 1:
                raise MalformedError(cause("{card} appears twice", card=card))
            mask |= 1 << card
        return cls.from_mask(mask)

    @property
    def mask(self) -> int:
        """Bit n is set if card n is in the set."""
        return self._mask

    def of_suit(self, suit: Suit) -> CardSet:
        return CardSet.from_mask(self._mask & _SUIT_MASKS[suit])

    def with_card(self, card: Card) -> CardSet:
        return CardSet.from_mask(self._mask | 1 << card)

    def without(self, card: Card) -> CardSet:
        return CardSet.from_mask(self._mask & ~(1 << card))

    def __or__(self, other: CardSet) -> CardSet:
        return CardSet.from_mask(self._mask | other._mask)

    def __and__(self, other: CardSet) -> CardSet:
        return CardSet.from_mask(self._mask & other._mask)

    def __sub__(self, other: CardSet) -> CardSet:
        return CardSet.from_mask(self._mask & ~other._mask)

    def __contains__(self, card: Card) -> bool:
        return bool(self._mask >> card & 1)

    def __iter__(self) -> Iterator[Card]:
        mask = self._mask
        while mask:
            lowest = mask & -mask
            yield DECK[lowest.bit_length() - 1]
            mask ^= lowest

    def __len__(self) -> int:
        return self._mask.bit_count()

    def __bool__(self) -> bool:
        return self._mask != 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CardSet) and self._mask == other._mask

    def __hash__(self) -> int:
        return hash(self._mask)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"CardSet.parse('{self}')"


NO_CARDS = CardSet()
FULL_PACK = CardSet(DECK)

_PLAIN = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC", "\ufe0e\ufe0f\u200b\u200e\u200f\ufeff")
_RANK_SPELLINGS = {"T": RANK_NAMES.index("10")} | {name: n for n, name in enumerate(RANK_NAMES)}
_HALVES = {*_RANK_SPELLINGS, *(suit.letter for suit in SUITS)}
_SPELLINGS = {
    spelling: Card.of(suit, rank)
    for suit in SUITS
    for name, rank in _RANK_SPELLINGS.items()
    for spelling in (name + suit.letter, suit.letter + name)
}


def parse_suits(text: str) -> frozenset[Suit]:
    """Read suits by letter, sign or name: `H D`, `♥♦`, `hearts, diamonds`."""
    suits = set()
    for word in _words(text):
        named = [suit for suit in SUITS if word in (suit.name, suit.name[:-1])]
        lettered = [suit for suit in SUITS if suit.letter in word]
        if not named and len(lettered) != len(word):
            raise MalformedError(cause("{text} is not a suit", text=quoted(word)))
        suits.update(named or lettered)
    return frozenset(suits)


def suit_letters(suits: Iterable[Suit]) -> str:
    return " ".join(suit.letter for suit in sorted(suits))


def leading_cards(text: str) -> tuple[list[Card], str]:
    """The cards that a text starts with, in order and with or without spaces, and the rest."""
    cards, rest = [], "".join(_words(text))
    while size := next((n for n in (3, 2) if rest[:n] in _SPELLINGS), 0):
        cards.append(_SPELLINGS[rest[:size]])
        rest = rest[size:]
    return cards, rest


def may_start_a_card(text: str) -> bool:
    return any(spelling.startswith(text) for spelling in _SPELLINGS)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", unicodedata.normalize("NFKC", text).translate(_PLAIN).upper())
