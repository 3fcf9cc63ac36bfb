"""Arrays of card sets, each a bitmask laid out as in `CardSet`."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from thulla_desktop.rules.cards import DECK, FULL_PACK, RANKS, SUITS

Ints: TypeAlias = NDArray[np.int64]
Bytes: TypeAlias = NDArray[np.uint8]
Flags: TypeAlias = NDArray[np.bool_]
Floats: TypeAlias = NDArray[np.float32]

SUIT_MASKS = np.array([[FULL_PACK.of_suit(suit).mask] for suit in SUITS], np.int64)
"""A column, so that `masks & SUIT_MASKS` has a row for each suit."""
SUIT_NUMBER = np.array([card.suit for card in DECK], np.int64)
SUIT_OF = SUIT_MASKS[SUIT_NUMBER, 0]

_BELOW_ACE = sum(1 << card for card in DECK if card.rank < RANKS - 1)


def size(masks: Ints) -> Bytes:
    sizes: Bytes = np.bitwise_count(masks)
    return sizes


def lowest(masks: Ints) -> Ints:
    """The lowest card of each set, as a mask."""
    return masks & -masks


def spread(masks: Ints) -> tuple[Ints, Ints]:
    """Every card of every set, in order: the index of its set, and its number."""
    bits = np.unpackbits(masks.astype("<i8", copy=False).view(np.uint8), bitorder="little")
    places = bits.view(np.bool_).nonzero()[0]
    return places >> 6, places & 63


def first_rows(sizes: Ints) -> Ints:
    """Where each set starts in the output of `spread`."""
    starts: Ints = sizes.cumsum() - sizes
    return starts


def pick(masks: Ints, numbers: Ints) -> Ints:
    """One card of each set, chosen by a large random number."""
    sizes = size(masks).astype(np.int64)
    return spread(masks)[1][first_rows(sizes) + numbers % sizes]


def run_tops(cards: Ints, rivals: Ints) -> Ints:
    """The highest card of each run: cards of one suit with no rival card between them."""
    passable = ~rivals & _BELOW_ACE
    covered = (cards >> 1) & passable
    for distance in (1, 2, 4):
        covered |= (covered >> distance) & passable
        passable &= passable >> distance
    covered |= (covered >> 8) & passable
    return cards & ~covered
