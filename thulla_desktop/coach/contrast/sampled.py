"""Finds what differs between two cards in paired playouts, by mediation analysis.

Both cards are played on the same sampled deals. A candidate is an event that one of them brings
about clearly more often. The reason is the candidate that accounts for most of the gap between
them: the difference in its rate, times what it costs in the deals where only one card leads to it.

Who leads next is no reason by itself, so such an event is given a sequel: what comes of it.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from random import Random
from typing import NamedTuple

import numpy as np

from thulla_desktop.coach.contrast.facts import Difference, Motif, Sequel, SequelKind, Void, below
from thulla_desktop.counting import Knowledge
from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.policy.masks import Flags, Ints
from thulla_desktop.players.search.playouts import lanes_for, play_out
from thulla_desktop.players.search.sampling import uniform_hands
from thulla_desktop.players.search.tracing import NONE, play_trick
from thulla_desktop.players.value.network import LOST
from thulla_desktop.rules import Card, CardSet, Deal, Draw, Play, Suit, View
from thulla_desktop.rules.cards import DECK

DEALS = 200
_HORIZONS = (5, 10, 18)
_LEAST_DIFFERENCE = 0.08
_CLEAR = 3.0
"""The standard errors by which two rates must differ. It is high because many events are tried."""
_PICKING_UP = -0.2
_USUAL_GAIN = {
    Motif.PICKUP: _PICKING_UP,
    Motif.RIVAL_PICKUP: 0.1,
    Motif.FEEDS_RIVAL: -0.03,
    Motif.RIVAL_THULLA: -0.03,
    Motif.WINS_LEAD: 0.01,
    Motif.TAKES_PILE: 0.01,
    Motif.PASSES_LEAD: -0.01,
    Motif.HOLDS_RIVAL: -0.15,
    Motif.SHEDS_DANGER: _PICKING_UP,
    Motif.SHEDS_WINNER: -0.08,
    Motif.SHEDS_HIGH: -0.08,
    Motif.EMPTIES_SUIT: 0.12,
    Motif.MAKES_WAY_OUT: 0.05,
    Motif.FILLS_VOID: -0.1,
    Motif.KEEPS_GUARD: _PICKING_UP,
    Motif.EXPOSES_SUIT: _PICKING_UP,
    Motif.WAY_OUT: 0.08,
    Motif.KEEPS_DUCK: 0.05,
    Motif.KEEPS_WINNER: 0.03,
    Motif.RIVAL_WAY_OUT: -0.06,
    Motif.STUCK: _PICKING_UP,
    Motif.NEXT_PICKUP: _PICKING_UP,
}
"""A prior for what each event takes off the chance of losing. It decides where all deals agree."""
_PRIOR_DEALS = 30
_WEIGHT = {
    Motif.PICKUP: 1.5,
    Motif.SHEDS_WINNER: 0.7,
    Motif.SHEDS_HIGH: 0.5,
    Motif.KEEPS_DUCK: 0.5,
    Motif.MAKES_WAY_OUT: 0.5,
    Motif.FEEDS_RIVAL: 0.2,
    Motif.RIVAL_THULLA: 0.2,
    Motif.STUCK: 0.2,
    Motif.NEXT_PICKUP: 0.2,
}
"""A cause that can be seen now teaches more than an end result, which any cause would lead to."""
_LEAD_MOTIFS = (Motif.WINS_LEAD, Motif.TAKES_PILE, Motif.PASSES_LEAD)
_MOVES_TO_VALUE_THE_LEAD = 12
_LEAD_DOUBT = 2.0
"""The standard errors that are taken off what the lead seems to be worth."""
_SEQUEL_GAIN = {
    SequelKind.CLEAN_LEAD: 0.06,
    SequelKind.RIVAL_PICKS_UP: 0.1,
    SequelKind.YOU_GIVE_THULLA: 0.12,
    SequelKind.YOU_PICK_UP: _PICKING_UP,
    SequelKind.USES_WAY_OUT: -0.02,
    SequelKind.RIVAL_GIVES_THULLA: -0.05,
    SequelKind.RIVAL_GETS_AWAY: -0.15,
}
_LEAST_SEQUEL = 0.2
"""The share of the deals with the first event in which its sequel must tell the cards apart."""
_USUAL = 0.6
_FEW_OUT = 7


class Candidate(NamedTuple):
    difference: Difference
    happens: Flags
    """By trick, then by card, then by deal."""

    @property
    def advantage(self) -> Ints:
        """For each deal, 1 if the event favours the better card, and -1 if the other."""
        return _advantage(self.happens, _USUAL_GAIN[self.difference.motif])


class PairedPlayouts:
    """Arrays end in an axis for the two cards and one for the deals."""

    def __init__(self, view: View, card: Card, versus: Card, rng: Random, deals: int) -> None:
        assert view.seat is not None
        self.view, self.seat, self.card, self.versus = view, view.seat, card, versus
        self._knowledge = Knowledge.of(view)
        self._hands = uniform_hands(self._knowledge, rng, deals)
        lanes = lanes_for(Belief.of(view), self._hands, rng).select(np.tile(np.arange(deals), 2))
        lanes, trick = play_trick(lanes, self.seat, np.repeat([card, versus], deals))
        self._after_this_trick, self._lanes, self._tricks = lanes, lanes, [trick]

    def look_ahead(self, later_tricks: int) -> None:
        """Plays on until so many tricks have followed the first."""
        while len(self._tricks) <= later_tricks:
            self._lanes, trick = play_trick(self._lanes, self.seat)
            self._tricks.append(trick)
        seats = np.full(len(self._lanes), self.seat)
        self._losses = play_out(self._lanes, seats, 0 * seats).reshape(2, -1) / LOST

        def gathered(name: str) -> Ints:
            by_trick = np.array([getattr(trick, name) for trick in self._tricks])
            return by_trick.reshape(*by_trick.shape[:-1], 2, -1)

        self._first, self._suit, self._giver = map(gathered, ("first", "suit", "giver"))
        self._picker, self._next = gathered("picker"), gathered("next_leader")
        self._seats_in, self._cards = gathered("seats_in"), gathered("cards")
        self._number = np.arange(len(self._tricks))[:, None, None]

    def reason(self) -> Candidate | None:
        """It looks further ahead only if the nearer tricks of a full sample show none."""
        for later_tricks in _HORIZONS if self._hands.shape[1] >= DEALS else _HORIZONS[:1]:
            self.look_ahead(later_tricks)
            clear = (each for each in self.candidates() if _is_clear(each.advantage))
            scored = [(self._share(each), each) for each in clear]
            for share, candidate in sorted(scored, key=lambda each: -each[0]):
                if share > 0 and (found := self._with_sequel(candidate)):
                    return found
        return None

    def _with_sequel(self, candidate: Candidate) -> Candidate | None:
        """None for a rival's pickup that seems to harm you, if nothing shows how it does."""
        difference = candidate.difference
        if difference.motif not in (*_LEAD_MOTIFS, Motif.FEEDS_RIVAL):
            return candidate
        gains, deals = {}, candidate.advantage > 0
        for sequel, happens in self._sequels().items():
            usual = _SEQUEL_GAIN[sequel.kind]
            advantage = _advantage(happens, usual)[deals]
            if _is_clear(advantage, _LEAST_SEQUEL) and _may_follow(sequel, difference.motif):
                gains[sequel] = abs(usual) * advantage.mean()
        if not gains:
            return None if difference.motif is Motif.FEEDS_RIVAL else candidate
        best = max(gains, key=gains.__getitem__)
        return candidate._replace(difference=replace(difference, sequel=best))

    def _sequels(self) -> dict[Sequel, Flags]:
        you, leads = self.seat, self._first == self.seat
        is_next, in_two, soon = ((self._number > 0) & (self._number <= n) for n in (1, 2, 3))
        events = {
            Sequel(SequelKind.YOU_GIVE_THULLA): soon & (self._giver == you),
            Sequel(SequelKind.YOU_PICK_UP): soon & (self._picker == you),
            Sequel(SequelKind.USES_WAY_OUT): is_next & self._loses_lead(you),
        }
        for suit in Suit:
            is_clean = (self._suit == suit) & (self._giver == NONE)
            events[Sequel(SequelKind.CLEAN_LEAD, suit=suit)] = is_next & leads & is_clean
        for seat in self._rivals:
            events |= {
                Sequel(SequelKind.RIVAL_PICKS_UP, seat): is_next & leads & (self._picker == seat),
                Sequel(SequelKind.RIVAL_GIVES_THULLA, seat): is_next & (self._giver == seat),
                Sequel(SequelKind.RIVAL_GETS_AWAY, seat): in_two & self._is_away_first(seat),
            }
        return events

    def candidates(self) -> Iterator[Candidate]:
        """Every event that has to do with the two cards, whether or not it tells them apart."""
        for difference, happens in chain(
            self._in_this_trick(),
            self._by_being_rid_of_the_card(),
            self._by_keeping_the_other(),
            self._end_results(),
        ):
            with_card, with_versus = happens.any(axis=0).mean(axis=1).tolist()
            rates, later = (with_card, with_versus), len(self._tricks) - 1
            yield Candidate(replace(difference, rates=rates, later_tricks=later), happens)

    def _in_this_trick(self) -> Iterator[tuple[Difference, Flags]]:
        you, now = self.seat, self._number == 0
        picks_up, leads = now & (self._picker == you), now & (self._next == you)
        yield self._pickup(), picks_up
        by_pickup = picks_up[0, 0].sum() > leads[0, 0].sum() / 2
        next_suit = _usual(self._suit[1, 0][leads[0, 0]])
        # A lead that comes back is not explained by the chance to lead its suit again.
        repeats = by_pickup and not self.view.trick and next_suit == self.card.suit
        suit = None if next_suit is None or repeats else Suit(next_suit)
        yield Difference(Motif.TAKES_PILE if by_pickup else Motif.WINS_LEAD, suit=suit), leads
        yield Difference(Motif.PASSES_LEAD), leads & ~picks_up
        void = self._void_ahead(self.card.suit) if self.view.led_suit is None else None
        for seat in self._rivals:
            picks_up = now & (self._picker == seat)
            yield Difference(Motif.RIVAL_PICKUP, seat=seat, void=void), picks_up
            yield Difference(Motif.FEEDS_RIVAL, seat=seat), picks_up
            yield Difference(Motif.RIVAL_THULLA, seat=seat), now & (self._giver == seat)
            is_away = (self._number <= 1) & self._is_away_first(seat)
            yield Difference(Motif.HOLDS_RIVAL, seat=seat), is_away

    def _by_being_rid_of_the_card(self) -> Iterator[tuple[Difference, Flags]]:
        you, card = self.seat, self.card
        suit, later = card.suit, (self._number > 0) & (self._suit == card.suit)
        if self._comes_back(0):
            yield Difference(Motif.MAKES_WAY_OUT, suit=suit), later & self._loses_lead(you)
            return
        if suit != self.versus.suit:
            void = next(filter(None, (self._void(seat, suit) for seat in self._rivals)), None)
            picks_up = later & (self._picker == you)
            yield Difference(Motif.SHEDS_DANGER, suit=suit, void=void), picks_up
            left = len(self.view.hand.of_suit(suit)) - 1
            gives = later & (self._giver == you)
            yield Difference(Motif.EMPTIES_SUIT, suit=suit, count=left), gives
            if left:
                yield Difference(Motif.MAKES_WAY_OUT, suit=suit), later & self._loses_lead(you)
            for seat in self._given(0):
                if void := self._void(seat, suit):
                    gives = later & (self._giver == seat)
                    yield Difference(Motif.FILLS_VOID, seat=seat, suit=suit, void=void), gives
        if suit != self.versus.suit or self.versus < card:
            yield Difference(Motif.SHEDS_WINNER, suit=suit), later & (self._next == you)
            if not self._equals(card):
                takes = later & (self._next == you) & (self._cards == card).any(axis=1)
                yield Difference(Motif.SHEDS_HIGH, suit=suit), takes

    def _by_keeping_the_other(self) -> Iterator[tuple[Difference, Flags]]:
        you, versus, out = self.seat, self.versus, self._knowledge.out
        suit, later = versus.suit, (self._number > 0) & (self._suit == versus.suit)
        held, picks_up = self.view.hand.of_suit(suit), later & (self._picker == you)
        if self._comes_back(1):
            yield Difference(Motif.EXPOSES_SUIT, suit=suit), picks_up
            return
        if suit == self.card.suit and versus > self.card:
            wins = later & (self._next == you) & ~picks_up
            yield Difference(Motif.KEEPS_WINNER, suit=suit), wins
            return
        as_low = len(below(held, versus) | self._equals(versus))
        if max(held) > versus:
            yield Difference(Motif.KEEPS_GUARD, suit=suit, count=as_low), picks_up
        elif len(held) > 1:
            yield Difference(Motif.EXPOSES_SUIT, suit=suit), picks_up
        gets_out = later & self._loses_lead(you)
        needs_them_all = gets_out & (gets_out.cumsum(axis=0) > as_low)
        yield Difference(Motif.WAY_OUT, suit=suit, count=as_low), needs_them_all
        if not as_low and 2 * len(below(out, versus)) < len(out.of_suit(suit)):
            ducks = later & (self._next != you) & (self._cards == versus).any(axis=1)
            yield Difference(Motif.KEEPS_DUCK, suit=suit), ducks
        for seat in self._given(1):
            gets_out = later & self._loses_lead(seat)
            yield Difference(Motif.RIVAL_WAY_OUT, seat=seat, suit=suit), gets_out

    def _end_results(self) -> Iterator[tuple[Difference, Flags]]:
        picks_up, later = self._picker == self.seat, self._number > 0
        yield Difference(Motif.STUCK), later & picks_up & np.roll(picks_up, 1, axis=0)
        yield Difference(Motif.NEXT_PICKUP), (self._number == 1) & picks_up

    def _loses_lead(self, seat: int) -> Flags:
        loses: Flags = (self._first == seat) & (self._next != seat)
        return loses

    def _is_away_first(self, seat: int) -> Flags:
        is_away: Flags = self._seats_in & (1 << seat | 1 << self.seat) == 1 << self.seat
        return is_away

    def _void(self, seat: int, suit: Suit) -> Void | None:
        evidence = self._knowledge.void_evidence(seat, suit)
        return Void(seat, suit, evidence) if evidence else None

    def _void_ahead(self, suit: Suit) -> Void | None:
        """The first of the seats yet to play that is sure to lack the suit."""
        return next(filter(None, (self._void(seat, suit) for seat in self.view.yet_to_play)), None)

    def _comes_back(self, which: int) -> bool:
        """Whether you usually pick up the better card (0) or the other (1) again."""
        return _usual(self._picker[0, which]) == self.seat

    def _given(self, which: int) -> list[int]:
        """The seat that usually picks up the better card (0) or the other (1), if a rival does."""
        return [seat for seat in self._rivals if seat == _usual(self._picker[0, which])]

    def _pickup(self) -> Difference:
        """With the void that makes it likely, and a known card that lets another seat duck."""
        knowledge, suit = self._knowledge, self.versus.suit
        void, out = self._void_ahead(suit), len(knowledge.out.of_suit(suit))
        later = self.view.yet_to_play
        out *= out <= min(_FEW_OUT, 2 * len(self._rivals))
        for seat in later[: later.index(void.seat)] if void else ():
            known = max(below(knowledge.known[seat], self.versus), default=None)
            if known is not None and (self.card.suit != suit or known > self.card):
                return Difference(Motif.PICKUP, None, seat, suit, void, known, out)
        return Difference(Motif.PICKUP, suit=suit, void=void, count=out)

    def _equals(self, card: Card) -> CardSet:
        """The hand's other cards of its run, which could do all that it does."""
        out, others = self._knowledge.out, self.view.hand.of_suit(card.suit).without(card)
        return CardSet(other for other in others if below(out, other) == below(out, card))

    @property
    def _rivals(self) -> list[int]:
        return [seat for seat in self.view.seats_in if seat != self.seat]

    def _share(self, candidate: Candidate) -> float:
        """How much of the gap between the cards goes with the event, by ridge regression."""
        motif = candidate.difference.motif
        with_card, with_versus = candidate.happens.any(axis=0).astype(float)
        more, gain = with_card - with_versus, self._losses[1] - self._losses[0]
        if motif in _LEAD_MOTIFS:
            return self._worth_of_the_lead(more != 0)
        spread = more - more.mean()
        slope = (spread @ gain + _PRIOR_DEALS * _USUAL_GAIN[motif]) / (
            spread @ spread + _PRIOR_DEALS
        )
        if _USUAL_GAIN[motif] == _PICKING_UP:
            slope = min(slope, _PICKING_UP / 2)  # A sample can hide its harm, but not undo it.
        return float(slope * more.mean() * _WEIGHT.get(motif, 1))

    def _worth_of_the_lead(self, differs: Flags) -> float:
        """The lead can help or harm, so this is an experiment: the other card's leader leads."""
        ours, theirs = self._next[0]
        before = self._after_this_trick
        can_lead = (theirs != NONE) & (before.holding[: len(ours)] >> theirs.clip(0) & 1 == 1)
        deals = (differs & can_lead & (ours != NONE) & ~before.drawn_lead[: len(ours)]).nonzero()[0]
        if not len(deals):
            return 0
        lanes = before.select(np.tile(deals, 2))
        lanes.turn[len(deals) :] = theirs[deals]
        each = np.ones(len(lanes), np.int64)
        losses = play_out(lanes, each * self.seat, each * _MOVES_TO_VALUE_THE_LEAD) / LOST
        kept, swapped = losses.reshape(2, -1)
        gain = swapped - kept
        return float((gain.sum() - _LEAD_DOUBT * gain.std() * len(gain) ** 0.5) / len(ours))

    def typical_lines(self, reason: Candidate | None) -> list[Deal]:
        """Each card's line on one deal: of those that show the reason, the one of median gap."""
        self.look_ahead(1)
        gain, tricks = self._losses[1] - self._losses[0], np.full(self._losses.shape[1], 1)
        deals = np.arange(len(gain))
        if reason:
            shows, happens = reason.advantage > 0, reason.happens
            if sequel := reason.difference.sequel:
                happens = self._sequels()[sequel]
                shows &= _advantage(happens, _SEQUEL_GAIN[sequel.kind]) > 0
            deals = shows.nonzero()[0]
            tricks = np.maximum(happens.any(axis=1).argmax(axis=0), 1)
            deals = deals[tricks[deals] <= np.median(tricks[deals])]
        deal = deals[gain[deals].argsort(kind="stable")[len(deals) // 2]]
        start = Deal.supposing(self.view, map(CardSet.from_mask, self._hands[:, deal].tolist()))
        by_card = self._cards[: tricks[deal] + 1, :, :, deal].reshape(-1, 2).T.tolist()
        return [_played(start, cards) for cards in by_card]


def _advantage(happens: Flags, usual_gain: float) -> Ints:
    with_card, with_versus = np.minimum(happens.sum(axis=0), 1)
    advantage: Ints = with_card - with_versus if usual_gain > 0 else with_versus - with_card
    return advantage


def _is_clear(advantage: Ints, least: float = _LEAST_DIFFERENCE) -> bool:
    error = advantage.std() / len(advantage) ** 0.5
    return bool(advantage.mean() >= max(least, _CLEAR * error))


def _may_follow(sequel: Sequel, motif: Motif) -> bool:
    """What you do with the lead is told only after an event that gives it to you."""
    if sequel.kind in (SequelKind.CLEAN_LEAD, SequelKind.RIVAL_PICKS_UP):
        return motif in (Motif.WINS_LEAD, Motif.TAKES_PILE)
    return sequel.kind is not SequelKind.USES_WAY_OUT or motif is Motif.PASSES_LEAD


def _usual(values: Ints) -> int | None:
    """The value that most of them have, if one does."""
    counts = np.bincount(values[values != NONE], minlength=1)
    return int(counts.argmax()) if counts.max() > _USUAL * len(values) else None


def _played(deal: Deal, cards: list[int]) -> Deal:
    for card in (DECK[each] for each in cards if each != NONE):
        deal = deal.after(Draw(card) if deal.draw else Play(card))
    return deal
