"""The chance that the seat with cards gets away, once the other has none and must draw.

The holder has to duck every drawn card: winning the trick lets the drawer go. A drawn card of a
suit that the holder lacks settles it the other way, with or without `sudden_death`. The drawer
keeps that card and the lead for good, while the holder throws its cards from the top.
"""

from collections.abc import Callable
from functools import cache

from thulla_desktop.rules.cards import DECK, RANKS, SUITS
from thulla_desktop.rules.house import LastTwo

CERTAIN = 10**9
"""Chances are whole numbers up to this. It and 0 are never reached by rounding: they are proofs."""

SUIT_MASK = (1 << RANKS) - 1
_NODES_PER_HAND = 8


def _mean(total: int, count: int) -> int:
    return max(total // count, min(total, 1))


@cache
def holder_chance(rule: LastTwo, lengths: tuple[int, ...]) -> int:
    """From sorted suit lengths. Exact, except that ranks matter too under `draw_discard`."""
    if rule == "escape":
        return 0
    if not any(lengths):
        return CERTAIN

    def shortened(suit: int, by: int) -> int:
        rest = (length - by * (each == suit) for each, length in enumerate(lengths))
        return holder_chance(rule, tuple(sorted(rest)))

    total = 0
    if rule == "draw_hand":
        for suit, length in enumerate(lengths):
            if length:
                total += CERTAIN if length == 1 else (length - 1) * shortened(suit, 2)
        return _mean(total, sum(lengths))
    for suit, length in enumerate(lengths):
        survives = shortened(suit, 1) * length // (length + 1) if length else CERTAIN
        total += (RANKS - length) * survives
    return max(total // max(len(DECK) - sum(lengths), 1), 1)


class DiscardDraws:
    """Exact chances under `draw_discard`. The work doubles with each card that is held."""

    def __init__(self, spend: Callable[[int], None]) -> None:
        self._spend = spend
        self._outcomes: dict[int, tuple[list[int], int]] = {}

    def holder_chance(self, hand: int, last_trick: int) -> int:
        """Any card may be drawn but those of the hand and of the last trick."""
        by_card, total = self._by_card(hand)
        drawable = len(DECK) - hand.bit_count() - last_trick.bit_count()
        while last_trick:
            card = last_trick.bit_length() - 1
            total -= by_card[card]
            last_trick ^= 1 << card
        return _mean(total, drawable)

    def _by_card(self, hand: int) -> tuple[list[int], int]:
        """The holder's chance after the draw of each card, and the sum of them."""
        if hand in self._outcomes:
            return self._outcomes[hand]
        self._spend(_NODES_PER_HAND)
        by_card = [0] * len(DECK)
        drawable_next = len(DECK) - hand.bit_count() - 1
        for first in (suit * RANKS for suit in SUITS):
            if not hand >> first & SUIT_MASK:
                by_card[first : first + RANKS] = [CERTAIN] * RANKS
                continue
            ducks: list[tuple[list[int], int]] = []
            for card in range(first, first + RANKS):
                if hand >> card & 1:
                    after_duck, total = self._by_card(hand ^ 1 << card)
                    ducks.append((after_duck, total - after_duck[card]))
                elif ducks:
                    best = max([total - after_duck[card] for after_duck, total in ducks])
                    by_card[card] = _mean(best, drawable_next)
        self._outcomes[hand] = by_card, sum(by_card)
        return self._outcomes[hand]
