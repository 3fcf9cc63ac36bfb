from random import Random

import pytest

from tests.counting.deals import random_play, random_rules
from thulla_desktop.counting import Clue, Evidence, Knowledge
from thulla_desktop.rules import PRESETS, Card, CardSet, Play, Suit, from_record, numbered_deal
from thulla_desktop.rules.cards import ACE_OF_SPADES
from tools.redeal import redeal

HANDS = ["4H 9H 10H 2S 3D", "QH 2D 3S 8H", "8C 3C 4S 5D", "5H 6H 5S 6D 7C"]


def knowledge(moves, seat=0, hands=HANDS, **rules):
    moves = [move.replace("_", " ") for move in moves.split()]
    record = {"rules": rules, "hands": hands, "leader": 0, "moves": moves}
    return Knowledge.of(from_record(record).view(seat))


def test_a_pickup_and_a_void_are_dated():
    seen = knowledge("4H QH 8C")
    assert seen.known[1] == CardSet.parse("4H QH 8C")
    assert seen.unseen_counts == (0, 3, 3, 5)
    assert seen.card_evidence(Card.parse("8C")) == Evidence(Clue.PICKED_UP, 2)
    assert seen.card_evidence(Card.parse("5H")) is None
    assert seen.void_evidence(2, Suit.HEARTS) == Evidence(Clue.SHOWED_VOID, 2)
    assert seen.void_evidence(3, Suit.HEARTS) is None


def test_a_pickup_ends_a_void_until_the_card_is_played():
    hands = ["4H 9H 3D 2S", "QH 3H 3S", "8C 3C AS 5D", "5H 6H 7H 5S"]
    picked_up = "4H QH 8C 3S AS 5S 2S 5D 5H"
    assert Suit.HEARTS not in knowledge(picked_up, hands=hands).voids[2]
    again = knowledge(f"{picked_up} 5H", hands=hands)
    assert again.void_evidence(2, Suit.HEARTS) == Evidence(Clue.VOID_AGAIN, 2)


def test_a_deduction_dates_from_the_trick_that_allowed_it():
    seen = knowledge("4H QH 8C 2D 5D", hands=["4H 9H 3D", "QH 2D 8H 3S", "8C 3C 4S 5D"])
    assert seen.holder(Card.parse("8H")) == 1
    assert seen.card_evidence(Card.parse("8H")) == Evidence(Clue.DEDUCED, 2)
    assert seen.void_evidence(1, Suit.DIAMONDS) == Evidence(Clue.DEDUCED, 3)


def test_a_hand_given_away_stays_known_but_not_to_others():
    seen = knowledge("take_3", take_hand="anyone")
    assert seen.known[3] == CardSet.parse(HANDS[0])
    assert seen.card_evidence(Card.parse("4H")) == Evidence(Clue.TAKEN, 2)
    assert not seen.public.known[3]


def test_the_others_know_what_the_seat_picked_up_and_lacks():
    assert knowledge("4H QH 8C", seat=1).public.known[1] == CardSet.parse("4H QH 8C")
    assert knowledge("4H QH 8C", seat=2).public.voids[2] == {Suit.HEARTS}


def test_the_opener_is_known_to_hold_the_ace_of_spades():
    deal = numbered_deal(1, 4, PRESETS["getaway"])
    seen = Knowledge.of(deal.view(None))
    assert seen.holder(ACE_OF_SPADES) == deal.turn
    assert seen.card_evidence(ACE_OF_SPADES) == Evidence(Clue.OPENS, 1)
    assert seen.odds()[Card.parse("2H")][deal.turn] == 12 / 51


def test_an_off_suit_card_in_a_safe_first_trick_shows_a_void():
    deals = (numbered_deal(number, 8, PRESETS["getaway"]) for number in range(100))
    deal = next(d for d in deals if not d.hands[d.next_seat(d.turn)].of_suit(Suit.SPADES))
    deal = deal.after(Play(ACE_OF_SPADES))
    seen = Knowledge.of(deal.after(Play(min(deal.playable))).view(None))
    assert seen.void_evidence(deal.turn, Suit.SPADES) == Evidence(Clue.SHOWED_VOID, 1)


@pytest.mark.parametrize("seed", range(12))
def test_whole_deals_agree_with_the_truth(seed):
    rng = Random(seed)
    seats = 3 + seed % 6
    for deal in random_play(numbered_deal(seed, seats, random_rules(rng)), rng, take_chance=0.1):
        seat = rng.choice([None, *range(seats)])
        seen = Knowledge.of(deal.view(seat))
        odds, sample = seen.odds(), seen.sample(rng)
        assert len(odds) == sum(deal.counts)
        for n, hand in enumerate(deal.hands):
            assert not seen.known[n] - (hand & sample[n])
            assert not (hand | sample[n]) - seen.possible[n]
            assert len(sample[n]) == len(hand) == pytest.approx(sum(p[n] for p in odds.values()))
        if len(deal.seats_in) == 2 and seat in deal.seats_in and not deal.is_over:
            assert seen.known == deal.hands
    assert Knowledge.of(deal.open_view()).known == deal.hands


def test_a_seed_repeats_its_sample():
    sample = knowledge("4H QH 8C").sample(Random(7))
    assert [str(hand) for hand in sample] == [
        "2S 9H 10H 3D",
        "3S 4S 4H QH 5D 8C",
        "2D 6D 7C",
        "5S 5H 6H 8H 3C",
    ]


def test_redeal_moves_the_hidden_cards():
    rng = Random(2)
    deal = list(random_play(numbered_deal(2, 5, PRESETS["punjab"]), rng))[25]
    assert redeal(deal, 0, rng).hands != deal.hands
