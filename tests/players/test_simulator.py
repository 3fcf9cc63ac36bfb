"""The simulator against the rules and the tracker, move for move."""

from itertools import product
from random import Random

import numpy as np
import pytest

from tests.counting.deals import random_play, random_rules, small_position
from thulla_desktop.counting import Clue, Knowledge
from thulla_desktop.counting.ledger import Ledger
from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.policy.masks import run_tops
from thulla_desktop.players.simple.repetition import fresh_cards
from thulla_desktop.rules import CardSet, Draw, HouseRules, Play, Take, numbered_deal
from thulla_desktop.rules.cards import DECK, FULL_PACK
from thulla_desktop.rules.house import OPTIONS

EVERY_HOUSE = [HouseRules(*values) for values in product(*OPTIONS.values())]


def simulator_of(deal, luck=(0,)):
    belief = Belief.of(deal.view(deal.turn))
    return belief.simulator([deal.hands] * len(luck), luck)


def cards(mask):
    return CardSet.from_mask(int(mask))


def assert_same(lanes, lane, deal):
    assert tuple(map(cards, lanes.hands[:-1, lane])) == deal.hands
    assert lanes.seats_in[lane] == sum(1 << seat for seat in deal.seats_in)
    assert lanes.is_over[lane] == deal.is_over
    assert cards(lanes.discard[lane]) == deal.discard
    if not deal.is_over:
        assert lanes.turn[lane] == deal.turn


def follow(lanes, lane, deal, card):
    """The deal after the lane's move, and after any draw that the lane then made."""
    if deal.draw:
        return deal.after(Draw(card))
    deal = deal.after(Play(card))
    if deal.draw:
        (drawn,) = cards(lanes.hands[deal.turn, lane])
        assert drawn in deal.drawable
        if lanes.is_over[lane]:
            return deal.after(Draw(drawn))
    return deal


def play_together(start, rng, width):
    """Play `start` out at random in several lanes. Yields each lane with its deal."""
    lanes = simulator_of(start, [rng.getrandbits(40) for _ in range(width)])
    deals = [start] * width
    while deals:
        if all(deal.takers for deal in deals) and rng.random() < 0.2:
            takers = [rng.choice(deal.takers) for deal in deals]
            for lane, seat in enumerate(takers):
                lanes.take(np.array([lane]), seat)
            deals = [deal.after(Take(seat)) for deal, seat in zip(deals, takers, strict=True)]
        else:
            playable = [cards(mask) for mask in lanes.playable()]
            assert all(d.draw or d.playable == p for d, p in zip(deals, playable, strict=True))
            moves = [rng.choice(list(options)) for options in playable]
            lanes.play(np.array(moves))
            deals = [follow(lanes, n, deal, moves[n]) for n, deal in enumerate(deals)]
        for lane, deal in enumerate(deals):
            if not deal.draw:
                assert_same(lanes, lane, deal)
                yield lanes, lane, deal
        lanes = lanes.select((~lanes.is_over).nonzero()[0])
        deals = [deal for deal in deals if not deal.is_over]


def test_endings_agree_with_the_rules_in_every_house():
    rng = Random(1)
    for rules in EVERY_HOUSE:
        sizes = [rng.randint(1, 2) for _ in range(rng.randint(3, 6))]
        assert list(play_together(small_position(rng, rules, sizes), rng, width=5))


@pytest.mark.parametrize("seats", range(3, 9))
def test_whole_deals_agree_with_the_rules(seats):
    rng = Random(seats)
    for number in range(6):
        assert list(play_together(numbered_deal(number, seats, random_rules(rng)), rng, width=3))


def test_play_can_start_from_any_position():
    rng = Random(2)
    for number in range(12):
        start = numbered_deal(number, 3 + number % 6, random_rules(rng))
        ready = [deal for deal in random_play(start, rng) if deal.playable]
        for deal in [ready[1], *rng.sample(ready, 2), *ready[-3:]]:
            assert list(play_together(deal, rng, width=1))


def test_a_draw_comes_from_the_last_trick_only_if_the_pile_is_empty():
    lanes = simulator_of(small_position(Random(0), HouseRules(), [1, 2, 2]))
    lanes.hands[:3, 0] = [CardSet.parse(hand).mask for hand in ("AH", "2H 2C", "3H 3C")]
    lanes.turn[:], lanes.discard[:] = 0, 0
    for card in CardSet.parse("AH"), CardSet.parse("2H"), CardSet.parse("3H"):
        lanes.play(np.array(list(card)))
    assert cards(lanes.hands[0, 0] | lanes.discard[0]) == CardSet.parse("AH 2H 3H")
    assert len(cards(lanes.discard[0])) == 2


def test_public_knowledge_agrees_with_the_tracker():
    rng = Random(3)
    for number in range(12):
        start = numbered_deal(number, 3 + number % 6, random_rules(rng))
        for lanes, lane, deal in play_together(start, rng, width=1):
            if deal.is_over or rng.random() < 0.7:
                continue
            view = deal.view(None)
            tracker, shown = Knowledge.of(view), Ledger(view)
            for seat in deal.seats_in:
                known, voids = cards(lanes.known[seat, lane]), cards(lanes.voids[seat, lane])
                assert not known - tracker.known[seat]
                assert not (tracker.possible[seat] - known) & voids
                for card in shown.seen[seat] - known:
                    assert shown.cards[card].clue is Clue.OPENS
                for suit in tracker.voids[seat] & shown.voids[seat].keys():
                    assert voids.of_suit(suit)


def test_options_keep_to_the_guard_against_ruts():
    rng = Random(4)
    worn = 0
    for _ in range(60):
        start = small_position(rng, random_rules(rng), [3, 3, 3], ranks=3)
        for lanes, lane, deal in play_together(start, rng, width=1):
            if deal.playable and (fresh := fresh_cards(deal.view(deal.turn))):
                worn += fresh != deal.playable
                options = cards(lanes.options()[lane])
                assert max(fresh) in options
                assert not options - fresh
    assert worn


def test_run_tops_drops_a_card_only_for_a_higher_one_with_no_rival_between():
    rng = Random(5)
    for _ in range(300):
        held = CardSet(rng.sample(DECK, rng.randint(1, 20)))
        rivals = CardSet(rng.sample(list(FULL_PACK - held), rng.randint(0, 20)))
        expected = CardSet(
            card
            for card in held
            if min((c for c in (held | rivals).of_suit(card.suit) if c > card), default=None)
            not in list(held)
        )
        assert cards(run_tops(np.array([held.mask]), np.array([rivals.mask]))[0]) == expected
