"""Random play under every combination of house rules, at every seat count."""

import json
from itertools import product
from random import Random

import pytest

from thulla_desktop.rules import HouseRules, IllegalMoveError, numbered_deal, read_record, to_record
from thulla_desktop.rules.cards import DECK
from thulla_desktop.rules.events import GotAway, Lost
from thulla_desktop.rules.house import OPTIONS
from thulla_desktop.rules.moves import Draw, Play, Take
from tools.redeal import redeal

EVERY_HOUSEHOLD = [HouseRules(*values) for values in product(*OPTIONS.values())]


def random_move(deal, rng):
    moves = deal.legal_moves()
    assert moves
    plays = [move for move in moves if not isinstance(move, Take)]
    return rng.choice(moves if rng.random() < 0.1 else plays)


def check_cards(deal):
    masks = [*(hand.mask for hand in deal.hands), deal.discard.mask]
    masks += [1 << play.card for play in deal.trick]
    assert sum(mask.bit_count() for mask in masks) == 52
    assert sum(masks) == 2**52 - 1
    assert deal.turn not in deal.away


def test_there_are_576_households():
    assert len(set(EVERY_HOUSEHOLD)) == 576


@pytest.mark.parametrize("seats", range(3, 9))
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
        assert read_record(json.dumps(to_record(deal))) == deal

        earlier, seat = rng.choice(deal.history()[:30]), rng.randrange(seats)
        swapped = redeal(earlier, seat, rng)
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
                with pytest.raises(IllegalMoveError):
                    deal.after(move)
            deal = deal.after(random_move(deal, rng))
