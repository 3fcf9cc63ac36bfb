"""The tracker against every deal that agrees with the view, found by replay through `rules`."""

from collections import Counter
from itertools import combinations
from math import sqrt
from random import Random

import pytest

from tests.counting.deals import random_play, random_rules, small_position
from thulla_desktop.counting import Knowledge
from thulla_desktop.rules import CardSet, Deal, Suit, from_record
from thulla_desktop.rules.cards import FULL_PACK


def dealings(cards, sizes):
    if not sizes:
        yield []
        return
    for hand in map(CardSet, combinations(cards, sizes[0])):
        for rest in dealings(cards - hand, sizes[1:]):
            yield [hand, *rest]


def agreeing_deals(deal, seat):
    """Each position of the deal, with all the deals that look the same from the seat."""
    start, *later = deal.history()
    others = [n for n in range(deal.seats) if n != seat]
    cards = FULL_PACK - start.discard - start.view(seat).hand
    worlds = []
    for hands in dealings(cards, [start.counts[n] for n in others]):
        if seat is not None:
            hands.insert(seat, start.hands[seat])
        worlds.append(Deal.begin(deal.rules, hands, start.turn))
    yield start, worlds
    for position in later:
        move, view = position.last_move, position.view(seat)
        moved = (world.after(move) for world in worlds if world.is_legal(move))
        worlds = [world for world in moved if world.view(seat) == view]
        yield position, worlds


def check_exact(knowledge, worlds):
    seats = range(worlds[0].seats)
    held = Counter((card, n) for world in worlds for n in seats for card in world.hands[n])
    assert knowledge.odds() == {
        card: tuple(held[card, n] / len(worlds) for n in seats) for card, _ in held
    }
    for n in seats:
        assert set(knowledge.known[n]) == {c for c in FULL_PACK if held[c, n] == len(worlds)}
        assert set(knowledge.possible[n]) == {c for c in FULL_PACK if held[c, n]}
        for suit in Suit:
            void = sum(not world.hands[n].of_suit(suit) for world in worlds)
            assert knowledge.void_chance(n, suit) == void / len(worlds)
            assert (suit in knowledge.voids[n]) == (void == len(worlds))


@pytest.mark.parametrize("seed", range(30))
def test_odds_are_exact_and_samples_possible(seed):
    rng = Random(seed)
    sizes, seat = rng.choice(
        [
            ([4, 4, 4], 0),
            ([3, 3, 2, 2], 0),
            ([3, 2, 3, 3], 2),
            ([2, 2, 2, 1, 2], 1),
            ([3, 2, 2], None),
        ]
    )
    rules = random_rules(rng, **({"take_hand": "anyone"} if seed % 2 else {}))
    *_, end = random_play(small_position(rng, rules, sizes), rng, take_chance=0.3)
    for position, worlds in agreeing_deals(end, seat):
        knowledge = Knowledge.of(position.view(seat))
        check_exact(knowledge, worlds)
        assert {knowledge.sample(rng) for _ in range(10)} <= {world.hands for world in worlds}


UNSEEN_TAKES = {
    "one take": (
        ["2H 3H 4H", "2S 2D 3C", "5H 3S 4C", "6H 3D"],
        ["2H", "2S", "take 1", "3H", "5H", "6H"],
    ),
    "a chain": (
        ["2H 3H 4C", "2S 2D 7C", "5H 3S", "6H", "5C 7H"],
        ["2H", "2S", "take 2", "3H", "2D", "take 1", "2S", "3S"],
    ),
}


@pytest.mark.parametrize(("hands", "moves"), UNSEEN_TAKES.values(), ids=UNSEEN_TAKES)
def test_samples_are_uniform_over_deals_after_unseen_takes(hands, moves):
    deal = from_record({"rules": {"preset": "punjab"}, "hands": hands, "leader": 0, "moves": moves})
    rng, draws = Random(1), 3000
    for position, worlds in list(agreeing_deals(deal, 0))[2:]:
        knowledge = Knowledge.of(position.view(0))
        check_exact(knowledge, worlds)
        ways = Counter(world.hands for world in worlds)
        drawn = Counter(knowledge.sample(rng) for _ in range(draws))
        assert drawn.keys() <= ways.keys()
        expected = {hands: draws * count / len(worlds) for hands, count in ways.items()}
        chi_square = sum((drawn[hands] - mean) ** 2 / mean for hands, mean in expected.items())
        assert chi_square <= len(ways) + 4 * sqrt(2 * len(ways))
