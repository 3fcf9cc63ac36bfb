from collections import Counter

import pytest

from thulla_desktop.rules import PRESETS, HouseRules, MalformedError, from_record, numbered_deal
from thulla_desktop.rules.cards import ACE_OF_SPADES
from thulla_desktop.rules.chance import MAX_DEAL_NUMBER, dealer_of, fixed_draw, next_deal_number

DIRECTIONS = [HouseRules(), HouseRules(direction="anticlockwise")]


@pytest.mark.parametrize("rules", [*PRESETS.values(), *DIRECTIONS])
def test_a_numbered_deal_never_changes(rules):
    assert [str(hand) for hand in numbered_deal(40217, 5, rules).hands] == [
        "7S 8S KS 9H 8D JD 6C 10C JC AC",
        "5S 10S 2H 3H 7H 6D 7D 9D 10D 4C",
        "3S 4S 6S AS KH 3D 4D 5D AD 5C 9C",
        "JS 5H 6H 10H JH AH 2D QD 2C 3C 7C",
        "2S 9S QS 4H 8H QH KD 8C QC KC",
    ]


def test_the_ace_of_spades_falls_evenly():
    deals = (numbered_deal(number, 4, HouseRules()) for number in range(2000))
    holders = Counter(
        seat for deal in deals for seat in range(4) if ACE_OF_SPADES in deal.hands[seat]
    )
    assert all(440 < count < 560 for count in holders.values())


@pytest.mark.parametrize("rules", DIRECTIONS)
@pytest.mark.parametrize("seats", range(3, 9))
def test_the_dealer_moves_on_and_deals_from_the_next_seat(rules, seats):
    number = MAX_DEAL_NUMBER - 4
    for _ in range(12):
        dealer = dealer_of(number, seats, rules)
        dealt = Counter((dealer + rules.step * (card + 1)) % seats for card in range(52))
        assert numbered_deal(number, seats, rules).counts == tuple(dealt[n] for n in range(seats))
        number = next_deal_number(
            number, seats, rules, (dealer_of(number, seats, rules) + rules.step) % seats
        )
        assert dealer_of(number, seats, rules) == (dealer + rules.step) % seats


@pytest.mark.parametrize(("number", "seats"), [(-1, 4), (MAX_DEAL_NUMBER + 1, 4), (1, 2), (1, 9)])
def test_numbers_and_seats_have_limits(number, seats):
    with pytest.raises(MalformedError):
        numbered_deal(number, seats, HouseRules())


def test_a_draw_is_the_same_whichever_way_it_was_reached():
    def draw_after(*moves):
        return fixed_draw(
            from_record({"hands": ["KH", "9H 8H", "5H 4S"], "leader": 0, "moves": list(moves)})
        )

    assert draw_after("KH", "9H", "5H") == draw_after("KH", "8H", "5H")
