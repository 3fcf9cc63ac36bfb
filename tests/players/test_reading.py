"""Reading the other hands from the cards that their seats chose."""

from random import Random
from statistics import fmean

import pytest

from tests.counting.deals import random_play, random_rules, small_position
from thulla_desktop.counting import Knowledge
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.roster import lineup
from thulla_desktop.players.search.reading import reading_sampler
from thulla_desktop.rules import CardSet, HouseRules, Take, numbered_deal
from tools.redeal import redeal


def read(view, count, walkers=16):
    hands = reading_sampler(Knowledge.of(view), Random(0), walkers)(count)
    return [tuple(map(CardSet.from_mask, masks)) for masks in hands.T.tolist()]


def after_tricks(start, level, tricks):
    deal = start
    while deal.trick_number <= tricks:
        deal = deal.after(next_move(deal, lineup([level] * deal.seats), 0))
    return deal


@pytest.mark.parametrize("seats", range(3, 9))
def test_read_deals_agree_with_the_view_and_not_with_the_hidden_cards(seats):
    rng = Random(seats)
    fresh = numbered_deal(seats, seats, random_rules(rng))
    for start in (fresh, small_position(rng, random_rules(rng), [4] * seats, ranks=8)):
        played = [deal for deal in random_play(start, rng, take_chance=0.02) if deal.playable]
        for deal in (start, *rng.sample(played[:60], 2)):
            view = deal.view(deal.turn)
            knowledge, deals = Knowledge.of(view), read(view, 20)
            assert deals == read(redeal(deal, deal.turn, rng).view(deal.turn), 20)
            for hands in deals:
                assert tuple(map(len, hands)) == view.counts
                assert sum(hand.mask for hand in hands) == sum(hand.mask for hand in deal.hands)
                for known, hand, possible in zip(
                    knowledge.known, hands, knowledge.possible, strict=True
                ):
                    assert not known - hand
                    assert not hand - possible


@pytest.mark.parametrize("level", ["strong", "ducker"])
def test_reading_places_more_cards_than_counting_alone(level):
    def placed(deal, walkers):
        deals = read(deal.view(deal.turn), 128, walkers)
        pairs = (pair for hands in deals for pair in zip(hands, deal.hands, strict=True))
        return sum(len(guess & real) for guess, real in pairs) / len(deals)

    deals = [after_tricks(numbered_deal(n, 4, HouseRules()), level, 6) for n in range(6)]
    assert fmean(placed(deal, 64) - placed(deal, 0) for deal in deals) > 1


def test_nothing_is_read_when_a_hand_may_be_taken_or_has_been():
    deal = after_tricks(numbered_deal(0, 4, HouseRules(take_hand="leader")), "ducker", 3)
    for each in (deal, deal.after(Take(deal.turn))):
        view = each.view(each.turn)
        assert read(view, 5) == read(view, 5, walkers=0)
