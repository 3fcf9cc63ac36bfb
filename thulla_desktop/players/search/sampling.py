"""Deals the unseen cards many times at once, as `Knowledge.sample` does one deal at a time."""

from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np

from thulla_desktop.counting import Knowledge
from thulla_desktop.players.policy.masks import SUIT_NUMBER, Ints
from thulla_desktop.rules.cards import SUITS

Sampler = Callable[[int], Ints]
"""Gives so many deals, as bitmasks with a row for each seat and a column for each deal."""

_KEY_BITS = 40
_CARD_BITS = 6


def random_numbers(rng: Random, count: int, bits: int) -> Ints:
    """Made from PCG64's raw output, which is the same in every version of NumPy."""
    raw = np.random.PCG64(int(rng.random() * 2**52)).random_raw(count)
    return (raw >> 64 - bits).astype(np.int64)


def uniform_sampler(knowledge: Knowledge, rng: Random) -> Sampler:
    """All deals that agree with what the seat has seen are equally likely."""
    return partial(uniform_hands, knowledge, rng)


def uniform_hands(knowledge: Knowledge, rng: Random, count: int) -> Ints:
    """The tracker says how many of each suit go to each group of seats, and shuffles say which."""
    layouts = knowledge.layouts
    hands = np.array([[known.mask] for known in knowledge.known], np.int64).repeat(count, axis=1)
    if not knowledge.unseen:
        return hands
    shapes = np.array([layouts.sample_shapes(rng) for _ in range(count)], "<u4")
    lengths = shapes.view(np.uint8).reshape(count, -1, len(SUITS)).transpose(0, 2, 1)
    unseen = np.array(list(layouts.unseen), np.int64)

    by_suit = _shuffled_within(SUIT_NUMBER[unseen], np.tile(unseen, (count, 1)), rng)
    groups = np.resize(np.arange(len(layouts.groups)), lengths.size).repeat(lengths.ravel())
    cards = 1 << _shuffled_within(groups.reshape(count, -1), by_suit, rng)
    start = 0
    for group in layouts.groups:
        for seat, held in group.items():
            hands[seat] |= cards[:, start : start + held].sum(axis=1)
            start += held
    return hands


def _shuffled_within(labels: Ints, cards: Ints, rng: Random) -> Ints:
    """Each row of cards, sorted by label, and in a random order where labels are the same."""
    keys = labels << _KEY_BITS | random_numbers(rng, cards.size, _KEY_BITS).reshape(cards.shape)
    return np.sort(keys << _CARD_BITS | cards, axis=1) & (1 << _CARD_BITS) - 1
