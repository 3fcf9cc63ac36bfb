"""Each regular's line is true: beside their plain level, they do more of what it says."""

from functools import cache

import pytest

from thulla_desktop.players.moves import next_move
from thulla_desktop.players.policy import learned
from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.roster import CASUAL, LEVELS, REGULARS, ROSTER
from thulla_desktop.players.search import expert
from thulla_desktop.players.simple.habits import recent_voids
from thulla_desktop.rules import HouseRules, Suit, numbered_deal
from thulla_desktop.rules.events import PickedUp, Played

EFFORT = 0.02


@cache
def views():
    found = []
    for number in range(5):
        deal = numbered_deal(number, 4, HouseRules())
        while len(deal.seats_in) > 2:
            if len(deal.playable) > 1:
                found.append(deal.view(deal.turn))
            deal = deal.after(next_move(deal, [CASUAL] * 4, number))
    return found


def length(view, card):
    return len(view.hand.of_suit(card.suit))


def goes_over(view, card):
    return bool(view.trick) and card.suit == view.led_suit and card > view.top.card


def was_picked_up(view, card):
    return any(card in each.cards for each in view.events if isinstance(each, PickedUp))


def repeats_the_suit(view, card):
    return [each.led for each in view.events if isinstance(each, Played)][-1:] == [card.suit]


def meets_a_void(view, card):
    return any((seat, card.suit) in recent_voids(view) for seat in view.yet_to_play)


DOES_MORE = {
    "amrit": length,
    "zoya": lambda view, card: card.suit != Suit.HEARTS,
    "meher": lambda view, card: card.rank,
    "bilal": meets_a_void,
    "simran": repeats_the_suit,
    "harjit": lambda view, card: -length(view, card),
    "noor": lambda view, card: -goes_over(view, card) if view.trick else -card.rank,
    "kabir": goes_over,
    "yusuf": was_picked_up,
    "kamla": length,
    "rashida": lambda view, card: card.rank,
    "gurdev": lambda view, card: -card.rank,
}


@pytest.fixture(scope="module", autouse=True)
def _shared_thinking():
    """A level and its regulars weigh a position alike, so it is done once for them all."""
    ties, expert_ties = {}, expert.expert_ties

    def remembered_ties(view, options, rng, effort):
        key = (view, options, rng.getstate(), effort)
        if key not in ties:
            ties[key] = expert_ties(view, options, rng, effort)
        return ties[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(expert, "expert_ties", remembered_ties)
        patch.setattr(learned, "preferences", cache(learned.preferences))
        patch.setattr(Belief, "of", cache(Belief.of))
        yield


@pytest.mark.parametrize("regular", REGULARS, ids=lambda each: each.key)
def test_a_regular_leans_the_way_that_their_line_says(regular):
    sample = views()[:: 6 if regular.level == "expert" else 1]

    def total(player):
        cards = ((view, player.choose_card(view, 0, EFFORT)) for view in sample)
        return sum(DOES_MORE[regular.key](*each) for each in cards)

    assert total(regular) > total(ROSTER[regular.level])


def test_every_level_has_regulars_and_none_is_a_level():
    assert {each.level for each in REGULARS} == set(LEVELS)
    assert LEVELS == ("beginner", "casual", "skilled", "strong", "expert")
