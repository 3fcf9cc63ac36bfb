"""Random play under every combination of house rules, at every seat count."""

import json
from contextlib import suppress
from itertools import product
from random import Random

import pytest

from thulla_desktop.rules import (
    HouseRules,
    IllegalMoveError,
    from_record,
    numbered_deal,
    parse_move,
    read_record,
    to_record,
)
from thulla_desktop.rules.cards import DECK
from thulla_desktop.rules.events import GotAway, Lost
from thulla_desktop.rules.house import OPTIONS
from thulla_desktop.rules.moves import Draw, Play, Take
from tools.redeal import redeal

EVERY_HOUSEHOLD = [HouseRules(*values) for values in product(*OPTIONS.values())]
SEAT_COUNTS = range(3, 9)


def random_move(deal, rng):
    moves = deal.legal_moves()
    assert moves
    if deal.takers and rng.random() >= 0.1:
        moves = [move for move in moves if not isinstance(move, Take)]
    return rng.choice(moves)


def check_cards(deal):
    masks = [*(hand.mask for hand in deal.hands), deal.discard.mask]
    masks += [1 << play.card for play in deal.trick]
    assert sum(mask.bit_count() for mask in masks) == 52
    assert sum(masks) == 2**52 - 1
    assert deal.turn not in deal.away


def test_there_are_576_households():
    assert len(set(EVERY_HOUSEHOLD)) == 576


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_random_play(seats):
    rng = Random(seats)
    swaps_that_changed_hands = 0
    for number, rules in enumerate(EVERY_HOUSEHOLD):
        deal = numbered_deal(number, seats, rules)
        while not deal.is_over:
            deal = deal.after(random_move(deal, rng))
            check_cards(deal)

        assert sorted([*deal.away, deal.loser]) == list(range(seats))
        assert deal.legal_moves() == []
        events = deal.view(None).events
        assert [event.seat for event in events if isinstance(event, GotAway)] == list(deal.away)
        assert [event for event in events if isinstance(event, Lost)] == [Lost(deal.loser)]
        record = to_record(deal)
        assert from_record(record | {"moves": []}) == deal.start
        assert list(map(parse_move, record["moves"])) == deal.moves
        if number % len(SEAT_COUNTS) == SEAT_COUNTS.index(seats):  # The replay follows from those.
            assert read_record(json.dumps(record)) == deal

        earlier, seat = rng.choice(deal.history()[:30]), rng.randrange(seats)
        swapped = redeal(earlier, seat, rng, swaps=30)
        assert swapped.view(seat) == earlier.view(seat)
        swaps_that_changed_hands += swapped.hands != earlier.hands
    assert swaps_that_changed_hands > 550


def test_only_the_listed_moves_are_accepted():
    rng = Random(0)
    everything = [*map(Play, DECK), *map(Draw, DECK), *map(Take, range(-1, 9))]
    for number, rules in enumerate(rng.sample(EVERY_HOUSEHOLD, 8)):
        deal = numbered_deal(number, rng.randint(3, 8), rules)
        while not deal.is_over:
            for move in set(everything) - set(deal.legal_moves()):
                with suppress(IllegalMoveError):
                    deal.after(move)
                    pytest.fail(f"{move} was accepted")
            deal = deal.after(random_move(deal, rng))
