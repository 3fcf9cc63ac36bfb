"""Counts and samples the ways in which the unseen cards can lie."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from math import comb
from random import Random

from thulla_desktop.counting.shapes import Shape, UnseenPart, Weights, fits, lengths, shape_of
from thulla_desktop.rules import CardSet, Suit
from thulla_desktop.rules.cards import SUITS


class Layouts:
    """Exact counts, by dynamic programming over suit lengths (see `shapes`).

    Seats that lack the same suits form a group. Each group in turn takes a shape from the cards
    that are left, and a forward and a backward pass give the weight of every shape.
    """

    def __init__(self, unseen: CardSet, unseen_parts: Sequence[UnseenPart]) -> None:
        self.unseen = unseen
        self._suit_bits = [[1 << card for card in unseen.of_suit(suit)] for suit in SUITS]
        self._sizes = [part.size for part in unseen_parts]
        self._all = shape_of(unseen)
        self._groups = _groups(unseen_parts, self._all)
        self._group_of = {seat: n for n, (_, seats) in enumerate(self._groups) for seat in seats}
        self._options = [part.weights(self._all) for part, _ in self._groups[:-1]]
        self._tables: dict[Shape, tuple[list[Shape], list[int]]] = {}

        # What is left has a different size at each group, so one mapping serves them all.
        self._ways_to_finish: dict[Shape, int] = {}
        self._shape_weights = self._weigh_shapes() if self._groups else []
        self._total = self._ways_to_finish.get(self._all, 1)

    def card_chance(self, seat: int, suit: Suit) -> float:
        """The chance that the seat holds any one given unseen card of the suit."""
        group = self._group_of.get(seat)
        if group is None or not self._suit_bits[suit]:
            return 0.0
        held = sum(length * weight for length, weight in self._length_weights[group][suit].items())
        places = self._groups[group][0].size * len(self._suit_bits[suit])
        return held * self._sizes[seat] / (self._total * places)

    def void_chance(self, seat: int, suit: Suit) -> float:
        """The chance that the seat holds no unseen card of the suit."""
        group = self._group_of.get(seat)
        if group is None:
            return 1.0
        size, share = self._groups[group][0].size, self._sizes[seat]
        weights = self._length_weights[group][suit]
        misses = sum(weight * comb(size - length, share) for length, weight in weights.items())
        return misses / (self._total * comb(size, share))

    def may_hold(self, seat: int, suit: Suit) -> bool:
        group = self._group_of.get(seat)
        return group is not None and any(self._length_weights[group][suit])

    @property
    def groups(self) -> list[dict[int, int]]:
        """For each group, how many unseen cards each of its seats holds."""
        return [{seat: self._sizes[seat] for seat in seats} for _, seats in self._groups]

    def sample_shapes(self, rng: Random) -> list[Shape]:
        """A shape for each group: the first half of `sample`, for those who deal in bulk."""
        shapes, left = [], self._all
        for group in range(len(self._options)):
            shapes.append(self._pick_shape(group, left, rng))
            left -= shapes[-1]
        return [*shapes, left]

    def sample(self, rng: Random) -> list[int]:
        """Each seat's unseen cards, as a bitmask."""
        random = rng.random
        piles = [sorted(bits, key=lambda _: random()) for bits in self._suit_bits]
        masks = [0] * len(self._sizes)
        left = self._all
        for group, (_, seats) in enumerate(self._groups):
            shape = self._pick_shape(group, left, rng) if group < len(self._options) else left
            left -= shape
            cards: list[int] = []
            for pile, length in zip(piles, lengths(shape), strict=True):
                cards += pile[:length]
                del pile[:length]
            if len(seats) > 1:
                cards.sort(key=lambda _: random())
            for seat in seats:
                masks[seat] = sum(cards[: self._sizes[seat]])
                del cards[: self._sizes[seat]]
        return masks

    def _weigh_shapes(self) -> list[Weights]:
        """For each group, the weight of all the layouts in which it has each shape."""
        layers = [{self._all: 1}]
        for options in self._options:
            layer: defaultdict[Shape, int] = defaultdict(int)
            for left, ways in layers[-1].items():
                for shape, weight in options.items():
                    layer[left - shape] += ways * weight
            layers.append({left: ways for left, ways in layer.items() if fits(0, left)})

        finish = self._ways_to_finish
        last_part, last_layer = self._groups[-1][0], layers.pop()
        finish.update((left, last_part.weight(left)) for left in last_layer)
        found: list[Weights] = [{left: ways * finish[left] for left, ways in last_layer.items()}]
        for options in reversed(self._options):
            shape_weights: defaultdict[Shape, int] = defaultdict(int)
            for left, ways in layers.pop().items():
                total = 0
                for shape, weight in options.items():
                    if completions := finish.get(left - shape):
                        completions *= weight
                        total += completions
                        shape_weights[shape] += ways * completions
                finish[left] = total
            found.append(shape_weights)
        return found[::-1]

    @cached_property
    def _length_weights(self) -> list[list[dict[int, int]]]:
        """By group and suit, the weight of each length that is possible."""
        found: list[list[dict[int, int]]] = [[{} for _ in SUITS] for _ in self._groups]
        for by_suit, shape_weights in zip(found, self._shape_weights, strict=True):
            for shape, weight in shape_weights.items():
                if weight:
                    for weights, length in zip(by_suit, lengths(shape), strict=True):
                        weights[length] = weights.get(length, 0) + weight
        return found

    def _pick_shape(self, group: int, left: Shape, rng: Random) -> Shape:
        if left not in self._tables:
            options = self._options[group]
            ways = (w * self._ways_to_finish.get(left - shape, 0) for shape, w in options.items())
            self._tables[left] = list(options), list(accumulate(ways))
        shapes, running = self._tables[left]
        while (pick := rng.getrandbits(running[-1].bit_length())) >= running[-1]:
            pass
        return shapes[bisect_right(running, pick)]


def _groups(unseen_parts: Sequence[UnseenPart], limit: Shape) -> list[tuple[UnseenPart, list[int]]]:
    """The group that lacks fewest suits comes last: it just takes the cards that are left."""
    groups: list[tuple[UnseenPart, list[int]]] = []
    for seat, part in enumerate(unseen_parts):
        if not part.size:
            continue
        for n, (pooled, seats) in enumerate(groups):
            if pooled.is_like(part):
                groups[n] = pooled.joined(part, limit), [*seats, seat]
                break
        else:
            groups.append((part, [seat]))
    return sorted(groups, key=lambda group: (-len(group[0].lacks), group[0].size))
