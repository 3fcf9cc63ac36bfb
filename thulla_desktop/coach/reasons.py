"""Finds the fact that best accounts for a card.

Each situation has a generator of the reasons that hold, the most telling first. Scripts are
promised these reasons. The game shows only a forced card's, and otherwise uses `coach.contrast`.
"""

from collections.abc import Iterator

from thulla_desktop.coach import advice
from thulla_desktop.coach.advice import Reason, Void
from thulla_desktop.coach.chances import UNLIKELY, Dealer, TrickChances, one_by_one
from thulla_desktop.coach.contrast.facts import below
from thulla_desktop.players.endgame import exits, is_stranded
from thulla_desktop.rules import Card, CardSet, Suit, View
from thulla_desktop.rules.events import Played

EVEN = 0.5
FEW = 3


def explain(view: View, card: Card, seed: int, dealer: Dealer = one_by_one) -> Reason:
    """Why a good player might play this card, which must be playable."""
    if len(view.playable) == 1:
        return _forced(view, card)
    trick = TrickChances(view, seed, dealer)
    if len(view.seats_in) == 2:
        situation = _final_two
    elif view.led_suit is None:
        situation = _leading
    else:
        situation = _following if card.suit == view.led_suit else _throwing
    return next(situation(trick, card), advice.BestChance())


def _forced(view: View, card: Card) -> Reason:
    if len(view.hand) > 1:
        return advice.OnlyCard() if view.trick else advice.OpeningAce()
    at_once = view.rules.last_card == "escape_at_once" and len(view.seats_in) > 2
    off_suit = view.led_suit not in (None, card.suit)
    if at_once or off_suit or (view.top and card < view.top.card):
        return advice.GetsAway()
    return advice.LastCard()


def _leading(trick: TrickChances, card: Card) -> Iterator[Reason]:
    suit, lower = card.suit, below(trick.out, card)
    if void := trick.void(trick.next_seat, suit):
        yield _inviting(trick, void)
    pickup = trick.pickup_chance(card)
    void = trick.void_ahead(suit)
    if void and len(lower) <= FEW and pickup < EVEN:
        yield advice.SetsUpThulla(void, lower)
    if pickup < EVEN:
        yield from _emptying(trick, card)
    yield from _shedding(trick, card)
    if trick.must_beat(trick.next_seat, card):
        yield advice.ForcesHigher(trick.next_seat)
    if pickup < UNLIKELY and len(lower) <= FEW and 2 * len(lower) < len(trick.out.of_suit(suit)):
        yield advice.LeadsLow(lower)
    risks = [trick.thulla_chance(other) for other in Suit if trick.hand.of_suit(other)]
    if trick.thulla_chance(suit) == min(risks) < max(risks):
        yield advice.SafestSuit(min(risks))
    risks = [trick.pickup_chance(other) for other in trick.hand]
    if pickup == min(risks) < max(risks):
        yield advice.LeastRisk(pickup)
    yield from _topping(trick, card)
    yield from _emptying(trick, card)


def _following(trick: TrickChances, card: Card) -> Iterator[Reason]:
    view, top = trick.view, trick.view.top
    if view.is_safe_trick:
        if trick.is_top_of_suit(card):
            yield advice.FreeTrick()
        yield from _parting_with(trick, card)
    elif not view.yet_to_play:
        yield from _playing_last(trick, card)
        yield from _parting_with(trick, card)
    elif top and card < top.card:
        if void := trick.void_ahead(card.suit):
            yield advice.DucksThulla(void, top.seat, top.card)
        yield advice.Ducks(top.seat, top.card)
    else:
        yield from _overtaking(trick, card, top)


def _playing_last(trick: TrickChances, card: Card) -> Iterator[Reason]:
    view, top = trick.view, trick.view.top
    if top and card < top.card:
        rule = view.rules.last_two if len(view.seats_in) == 2 else view.rules.last_card
        if not view.counts[top.seat] and rule != "escape":
            yield advice.ForcesDraw(top.seat, top.card)
        keeps_lead = view.counts[top.seat] and all(p.card <= top.card for p in view.trick)
        if keeps_lead and max(view.playable) > top.card:
            yield advice.LeavesLead(top.seat, top.card)
    if trick.is_top_of_suit(card):
        yield advice.PlaysLast()
    if top and card < top.card:
        yield advice.Ducks(top.seat, top.card)


def _overtaking(trick: TrickChances, card: Card, top: Played | None) -> Iterator[Reason]:
    view = trick.view
    lowest = min(view.playable)
    can_duck = top is not None and lowest < top.card
    if not can_duck and (void := trick.void(trick.next_seat, card.suit)):
        yield advice.PicksUpAnyway(void)
    yield from _shedding(trick, card)
    lower = below(trick.out, card)
    as_low = lower == below(trick.out, lowest)
    may_be_beaten = lower != trick.out.of_suit(card.suit)
    if top and not can_duck and as_low and may_be_beaten and trick.thulla_chance(card.suit):
        yield advice.CannotDuck(top.card)
    if trick.must_beat(trick.next_seat, card):
        yield advice.ForcesHigher(trick.next_seat)
    on_table = min(play.card for play in view.trick)
    if on_table < lowest and trick.pickup_chance(card) > 1 - UNLIKELY:
        yield advice.WantsPickup(on_table)
    yield from _topping(trick, card)


def _throwing(trick: TrickChances, card: Card) -> Iterator[Reason]:
    view, suit = trick.view, card.suit
    yield from _emptying(trick, card)
    victim = None if view.is_safe_trick else view.top
    if victim and below(trick.hand, card) and (void := trick.void(victim.seat, suit)):
        yield advice.FillsVoid(void)
    rivals = [seat for seat in view.seats_in if view.counts[seat]]
    voids = [trick.void(seat, suit) for seat in rivals if not victim or seat != victim.seat]
    yield from (advice.ThrowsUnleadable(v) for v in voids if v and v.seat == trick.next_seat)
    lower, out = len(below(trick.out, card)), len(trick.out.of_suit(suit))
    if trick.is_top_of_suit(card) and 2 * lower > out:
        yield advice.ThrowsHigh(lower, out)
    yield from _shortening(trick, card)
    yield from (advice.ThrowsUnleadable(void) for void in voids if void)
    if 2 * lower >= out > 0:
        yield advice.ThrowsHigh(lower, out)
    yield from _parting_with(trick, card)


def _final_two(trick: TrickChances, card: Card) -> Iterator[Reason]:
    view, rival, suit = trick.view, trick.next_seat, card.suit
    theirs, kept = trick.out, trick.hand.without(card)
    if any(play.seat != rival for play in view.trick):
        yield from (_following if suit == view.led_suit else _throwing)(trick, card)
        return

    if not view.trick:
        yield from _leading_to_one(trick, card)
    elif suit != view.led_suit:
        if view.drawn_lead and view.rules.sudden_death:
            yield advice.SuddenDeath(rival)
        if is_stranded(theirs.with_card(view.trick[0].card).with_card(card), kept):
            yield advice.Strands(rival)
        if exits(theirs.with_card(card), kept, suit) < exits(theirs, trick.hand, suit):
            yield advice.RemovesExit(rival)
        yield from _throwing(trick, card)
    elif card < view.trick[0].card:
        if is_stranded(theirs, kept):
            yield advice.Strands(rival)
        yield from _playing_last(trick, card)
    else:
        if min(view.playable) < view.trick[0].card:
            yield from _keeping_way_out(trick, card)
        yield from _playing_last(trick, card)
        yield from _keeping_way_out(trick, card)
        yield from _parting_with(trick, card)


def _leading_to_one(trick: TrickChances, card: Card) -> Iterator[Reason]:
    rival, suit = trick.next_seat, card.suit
    theirs, kept = trick.out, trick.hand.without(card)
    replies = theirs.of_suit(suit)
    if void := trick.void(rival, suit):
        yield _inviting(trick, void)
    if trick.must_beat(rival, card):
        if len(theirs) == 1 and trick.view.rules.last_two != "escape":
            yield advice.ForcesDraw(rival, max(theirs))
        if all(is_stranded(theirs.without(reply), kept) for reply in replies):
            yield advice.Strands(rival)
    ways_out = exits(theirs, trick.hand, suit)
    if all(exits(theirs.without(reply), kept, suit) < ways_out for reply in replies):
        yield advice.RemovesExit(rival)
    if len(replies) > 1:
        yield from _emptying(trick, card)
    if trick.must_beat(rival, card):
        yield advice.ForcesHigher(rival)
    yield from _keeping_way_out(trick, card)
    yield from _parting_with(trick, card)


def _inviting(trick: TrickChances, void: Void) -> Reason:
    voids = trick.knowledge.voids[trick.next_seat]
    if not trick.view.trick and all(card.suit in voids for card in trick.hand):
        return advice.NoSafeLead(trick.next_seat)
    if low := trick.way_out():
        return advice.AffordsThulla(void, low)
    return advice.InvitesThulla(void)


def _topping(trick: TrickChances, card: Card) -> Iterator[Reason]:
    """For a card that is the highest so far, with seats yet to play."""
    if trick.pickup_chance(card) < EVEN:
        yield from _parting_with(trick, card)
    elif void := trick.void_ahead(card.suit):
        yield _inviting(trick, void)


def _parting_with(trick: TrickChances, card: Card) -> Iterator[Reason]:
    """For a card that is not expected back."""
    if below(trick.out, card) and (low := trick.way_out()):
        yield advice.KeepsExit(low)
    yield from _shortening(trick, card)
    kept = max(below(trick.hand, card), default=None)
    if kept and below(trick.out, kept) == below(trick.out, card):
        yield advice.HighestOfEquals(kept)


def _shedding(trick: TrickChances, card: Card) -> Iterator[Reason]:
    risk, out = trick.thulla_chance(card.suit), trick.out.of_suit(card.suit)
    is_high = trick.is_top_of_suit(card) and 3 * len(below(out, card)) >= len(out)
    if risk < UNLIKELY and is_high:
        yield advice.ShedsWhileSafe(len(out), risk)


def _emptying(trick: TrickChances, card: Card) -> Iterator[Reason]:
    if len(trick.hand.of_suit(card.suit)) == 1 and trick.out.of_suit(card.suit):
        yield advice.EmptiesSuit()


def _shortening(trick: TrickChances, card: Card) -> Iterator[Reason]:
    left = len(trick.hand.of_suit(card.suit)) - 1
    if 0 < left <= FEW and left < len(trick.out.of_suit(card.suit)):
        yield advice.ShortensSuit(left)


def _keeping_way_out(trick: TrickChances, card: Card) -> Iterator[Reason]:
    theirs, kept = trick.out, trick.hand.without(card)
    replies = CardSet() if trick.view.trick else theirs.of_suit(card.suit)
    left = [theirs.without(reply) for reply in replies] or [theirs]
    for suit in Suit:
        if all(exits(kept, hand, suit) for hand in left):
            yield advice.KeepsWayOut(trick.next_seat, suit)
