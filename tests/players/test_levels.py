"""The habits of the lower levels, and what holds for every level."""

import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from tests.counting.deals import random_rules
from thulla_desktop.players.arena import MAX_MOVES
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.roster import LEVELS, choose_card, lineup
from thulla_desktop.players.simple.habits import recent_voids
from thulla_desktop.players.simple.repetition import fresh_cards
from thulla_desktop.rules import Card, HouseRules, Play, Suit, from_record, numbered_deal


def view_after(hands, moves=""):
    deal = from_record({"hands": hands, "leader": 0, "moves": moves.split()})
    return deal.view(deal.turn)


def choices(view, level, seeds=20):
    return Counter(str(choose_card(view, level, seed)) for seed in range(seeds))


@pytest.mark.parametrize(
    ("hands", "moves", "expected"),
    [
        (["9H 2C", "3H 8H KH", "4H 3C"], "9H", "8H"),
        (["2H 2C", "3H 8H KH", "4H 3C"], "2H", "3H"),
        (["9H 2C", "4H 3C", "3H 8H KH"], "9H 4H", "KH"),
        (["9H 2C", "3C 8C 4S KS AS", "4H 4C"], "9H", "8C"),
    ],
    ids=["ducks", "cannot duck", "last to play", "thulla"],
)
def test_the_ducker_answers_a_lead_by_its_fixed_habits(hands, moves, expected):
    assert choices(view_after(hands, moves), "ducker").keys() == {expected}


def test_the_ducker_leads_low_from_its_shortest_suit_but_one_time_in_ten():
    leads = choices(view_after(["2S 3S 4S 9H KH", "2H", "3H"]), "ducker", seeds=1000)
    assert len(leads) == 5
    assert 890 < leads["9H"] < 950


def test_the_ducker_plays_high_on_the_first_trick():
    deal = numbered_deal(1, 4, HouseRules())
    deal = deal.after(Play(min(deal.playable)))
    assert choose_card(deal.view(deal.turn), "ducker", 0) == max(deal.playable)


def test_casual_steers_clear_of_a_void_that_beginner_forgets():
    view = view_after(["2H 9S 10S JS", "3S 4S 5C 6C", "3H 5S 6S 7C"], "2H 6C")
    assert choices(view, "beginner").keys() == {"2H"}
    assert choices(view, "casual").keys() == {"6C"}


@pytest.mark.parametrize("level", ["strong", "expert"])
@pytest.mark.parametrize(
    ("hands", "moves"),
    [
        (["2H 3C", "4S 9S 8C JC", "7H 6S 10S 9C"], "2H 4S"),
        (["3D 4C", "5S JS 8C 9C", "8D 9S QS 6C", "JD 6S KS 10C"], "3D 5S"),
        (
            ["2C 4C 3H 5H", "8H JH 9D KD KS", "7C 9H QH 4S", "9C 10H 6D 8S", "JC KH 7H 2D"],
            "2C KS",
        ),
    ],
    ids=["three seats", "four seats", "five seats"],
)
def test_the_top_levels_do_not_lead_into_the_void_of_the_next_seat(level, hands, moves):
    """The lowest card would come straight back with one more. Another low card loses the lead."""
    view = view_after(hands, moves)
    void = Card.parse(moves.split()[0]).suit
    assert fresh_cards(view).of_suit(void)
    assert void not in {choose_card(view, level, seed, effort=0.02).suit for seed in range(5)}


def test_casual_knows_that_a_pickup_ends_a_void():
    hands = ["2H 3S 9C", "KS 5C 6C", "3H 4H 7C"]
    assert recent_voids(view_after(hands, "2H 6C")) == {(1, Suit.HEARTS)}
    assert recent_voids(view_after(hands, "2H 6C 3S KS 4H")) == {(2, Suit.SPADES)}


def test_a_card_wears_out_only_by_going_round_in_a_rut():
    hands = ["2H 3H AC", "5C 6C 7C 8C", "9C 10C"]
    assert str(fresh_cards(view_after(hands, "2H 5C"))) == "2H 3H 5C AC"
    assert str(fresh_cards(view_after(hands, "2H 5C 2H 6C"))) == "3H 5C 6C AC"
    assert str(fresh_cards(view_after(hands, "2H 5C 2H 6C AC 7C 9C"))) == "2H 3H 5C 6C"


@pytest.mark.parametrize("level", LEVELS)
def test_deals_end_against_a_seat_that_plays_its_first_legal_card(level):
    rng = Random(level)
    for number in range(60 if level in ("beginner", "casual") else 6):
        deal = numbered_deal(number, 3 + number % 6, random_rules(rng))
        for _ in range(MAX_MOVES):
            if deal.is_over:
                break
            stubborn = deal.turn == 0
            players = [level] * deal.seats
            deal = deal.after(
                deal.legal_moves()[0]
                if stubborn
                else next_move(deal, lineup(players), number, 0.003)
            )
        assert deal.is_over


def test_a_faded_memory_still_accounts_for_every_card():
    rng = Random(0)
    deal = numbered_deal(5, 5, HouseRules())
    mistaken = 0
    while not deal.is_over:
        belief = Belief.of(deal.view(deal.turn)).faded(rng)
        assert tuple(map(len, belief.any_hands())) == deal.counts
        assert len(belief.discard) == len(deal.discard)
        assert not any(known - hand for known, hand in zip(belief.known, deal.hands, strict=True))
        mistaken += belief.discard != deal.discard
        deal = deal.after(next_move(deal, lineup(["casual"] * 5), 0))
    assert mistaken


def test_the_lowest_levels_and_the_parser_do_without_numpy():
    script = """
import sys
from thulla_desktop.cli import main
main(["arena", "beginner", "casual", "ducker", "--deals", "2", "--jobs", "1"])
sys.exit("numpy" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
