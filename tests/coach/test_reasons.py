"""What each reason says is checked against the real deal, hidden cards and all."""

from random import Random
from typing import get_args

import pytest

from tests.counting.deals import random_play, random_rules, small_position
from thulla_desktop.coach import advice
from thulla_desktop.coach.reasons import explain
from thulla_desktop.counting import Clue, Evidence
from thulla_desktop.players.endgame import solve
from thulla_desktop.rules import Card, CardSet, Play, Suit, from_record, numbered_deal
from thulla_desktop.rules.events import PickedUp
from tools.redeal import redeal


class Truth:
    """A card about to be played, with every hand face up."""

    def __init__(self, deal, card):
        self.deal, self.card, self.seat = deal, card, deal.turn
        self.hand = deal.hands[self.seat]
        self.after = deal.after(Play(card))
        self.all_out = CardSet(c for hand in deal.hands if hand != self.hand for c in hand)
        self.out = self.all_out.of_suit(card.suit)
        self.lower = self.under(card)
        self.mine = self.hand.of_suit(card.suit)

    def under(self, card):
        return CardSet(other for other in self.all_out.of_suit(card.suit) if other < card)

    def trick_ends(self):
        """Every way in which the trick can end, if there are few enough to list."""
        ends, running = [], [self.after]
        while running and len(ends) < 40:
            deal = running.pop()
            if deal.trick:
                running += [deal.after(Play(card)) for card in deal.playable]
            else:
                ends.append(deal)
        return ends

    def pickups(self):
        """Who picks up in each of those, or None."""
        return {
            next((event.seat for event in end.last_events if isinstance(event, PickedUp)), None)
            for end in self.trick_ends()
        }

    def forced_wins(self, leader, follower, suit):
        """How many tricks of the suit the leader can make the follower win."""
        spare = sorted(follower.of_suit(suit))
        wins = 0
        for lead in sorted(leader.of_suit(suit))[: len(spare)]:
            ducks = [card for card in spare if card < lead]
            spare.remove(ducks[0] if ducks else spare[-1])
            wins += not ducks
        return wins


def holds(reason, t):
    deal, card, suit = t.deal, t.card, t.card.suit
    void = getattr(reason, "void", None)
    if void and (void.suit != suit or deal.hands[void.seat].of_suit(suit)):
        return False
    match reason:
        case advice.OpeningAce():
            return not deal.moves and str(card) == "AS"
        case advice.OnlyCard():
            return len(t.mine) == 1 and suit == deal.led_suit
        case advice.GetsAway():
            return all(t.seat in end.away for end in t.trick_ends())
        case advice.LastCard():
            return len(t.hand) == 1
        case advice.FreeTrick():
            return t.pickups() == {None} and t.lower == t.under(max(t.mine))
        case advice.PlaysLast():
            return not t.after.trick and t.pickups() == {None}
        case advice.Ducks(seat, top):
            return (deal.top.seat, deal.top.card) == (seat, top) and t.seat not in t.pickups()
        case advice.DucksThulla(_, seat, top):
            return holds(advice.Ducks(seat, top), t) and None not in t.pickups()
        case advice.LeavesLead(seat, top):
            return card < top and t.after.turn == seat
        case advice.ForcesDraw(seat, top):
            return card < top and all(end.draw.seat == seat for end in t.trick_ends())
        case advice.CannotDuck(top):
            return min(t.mine) > top and t.lower == t.under(min(t.mine))
        case advice.PicksUpAnyway():
            return all(Truth(deal, other).pickups() == {t.seat} for other in t.mine)
        case advice.WantsPickup(low):
            return low < min(t.mine) and low in [play.card for play in deal.trick]
        case advice.ShedsWhileSafe(out, chance):
            return out == len(t.out) and (chance > 0 or t.pickups() == {None})
        case advice.SetsUpThulla(_, lower):
            return lower == t.lower and None not in t.pickups()
        case advice.ForcesHigher(seat):
            return t.after.turn == seat and min(deal.hands[seat].of_suit(suit)) > card
        case advice.LeadsLow(lower):
            return lower == t.lower != t.out
        case advice.SafestSuit(chance):
            return not deal.trick and (chance > 0 or t.pickups() == {None})
        case advice.LeastRisk(chance):
            return not deal.trick and 0 < chance < 1
        case advice.NoSafeLead(seat):
            return not any(deal.hands[seat].of_suit(other.suit) for other in t.hand)
        case advice.AffordsThulla(_, low):
            return None not in t.pickups() and low in t.hand and not t.under(low)
        case advice.InvitesThulla():
            return None not in t.pickups() and t.after.top.seat == t.seat
        case advice.KeepsExit(low):
            return low in t.hand.without(card) and not t.under(low)
        case advice.EmptiesSuit():
            return len(t.mine) == 1 and bool(t.out)
        case advice.ShortensSuit(left):
            return left == len(t.mine) - 1
        case advice.ThrowsHigh(lower, out):
            return (lower, out) == (len(t.lower), len(t.out))
        case advice.ThrowsUnleadable():
            return void.seat not in t.pickups() | {t.seat, *deal.away}
        case advice.FillsVoid():
            return t.pickups() == {void.seat} and len(t.mine) > 1
        case advice.HighestOfEquals(kept):
            return kept in t.mine and kept < card and t.under(kept) == t.lower
        case advice.Strands(seat):
            ends = [end.view(seat) for end in t.trick_ends()]
            return all(each.proven_loss for end in ends for each in solve(end).values())
        case advice.SuddenDeath(seat):
            return t.after.loser == seat
        case advice.RemovesExit(seat):
            before = t.forced_wins(deal.hands[seat], t.hand, suit)
            hands = [end.hands for end in t.trick_ends()]
            return all(t.forced_wins(h[seat], h[t.seat], suit) < before for h in hands)
        case advice.KeepsWayOut(seat, way):
            hands = [end.hands for end in t.trick_ends()]
            return all(t.forced_wins(h[t.seat], h[seat], way) for h in hands)
    return reason == advice.BestChance()


def decisions(seed):
    rng = Random(seed)
    rules = random_rules(rng)
    if seed % 8:
        start = small_position(rng, rules, [rng.randint(2, 7) for _ in range(rng.randint(3, 4))], 7)
    else:
        start = numbered_deal(seed, rng.randint(3, 8), rules)
    for deal in random_play(start, rng, take_chance=0.05):
        if deal.playable and deal.trick_number < 14:
            yield deal, rng.choice(list(deal.playable))


def test_every_reason_is_given_and_is_true(monkeypatch):
    monkeypatch.setattr("thulla_desktop.coach.chances._SAMPLES", 50)
    given = set()
    for seed in range(80):
        for deal, card in decisions(seed):
            reason = explain(deal.view(deal.turn), card, seed)
            assert holds(reason, Truth(deal, card)), (seed, card, reason)
            given.add(type(reason))
    assert set(get_args(advice.Reason)) - given == {advice.NoEscape}


def test_reasons_do_not_depend_on_hidden_cards():
    rng = Random(0)
    for deal, card in decisions(8):
        other = redeal(deal, deal.turn, rng)
        assert explain(other.view(deal.turn), card, 1) == explain(deal.view(deal.turn), card, 1)


SHOWN = advice.Void(2, Suit.CLUBS, Evidence(Clue.SHOWED_VOID, 2))
HANDS = ["5C 4C KC 9H", "9C JC 3C 2H", "2S 3S 4S 5H", "10C QC 6H 7H"]


@pytest.mark.parametrize(
    ("moves", "card", "expected"),
    [
        ("5C 9C 2S 2H 5H 6H 9H", "4C", advice.SetsUpThulla(SHOWN, CardSet.parse("3C"))),
        ("5C 9C 2S 2H 5H 6H 9H KC", "JC", advice.DucksThulla(SHOWN, 0, Card.parse("KC"))),
        ("5C 9C", "5H", advice.EmptiesSuit()),
        ("5C 9C 2S", "3C", advice.AffordsThulla(SHOWN, Card.parse("2H"))),
    ],
)
def test_worked_examples(moves, card, expected):
    deal = from_record({"hands": HANDS, "leader": 0, "moves": moves.split()})
    reason = explain(deal.view(deal.turn), Card.parse(card), 0)
    assert reason == expected
