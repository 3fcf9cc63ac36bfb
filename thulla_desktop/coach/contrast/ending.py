"""Finds what differs between two cards when the last two play perfectly.

A claim for the better card holds whatever the other seat replies. It fails for the other card
after the solver's best reply.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from thulla_desktop.coach.contrast.facts import Difference, Motif, Sequel, SequelKind
from thulla_desktop.counting import Knowledge
from thulla_desktop.players.endgame import best_card, exits, is_stranded
from thulla_desktop.players.endgame.solver import solve_deal
from thulla_desktop.rules import Card, Deal, Play, Suit, View
from thulla_desktop.rules.events import PickedUp

NODES = 15_000
_LONGEST_LINE = 24


class Ending:
    def __init__(self, view: View, card: Card, versus: Card) -> None:
        assert view.seat is not None
        self.card, self.versus = card, versus
        self.you, self.rival = view.seat, view.next_seat(view.seat)
        self.start = Deal.supposing(view, Knowledge.of(view).known)
        played = self.start.after(Play(card))
        replies = played.playable if played.trick else ()
        self.ends = [played.after(Play(reply)) for reply in replies] or [played]
        """The end of this trick after the better card, for each reply."""
        played = self.start.after(Play(versus))
        self.refuted = played.after(Play(_best(played))) if played.trick else played
        """The same after the other card, for the best reply."""

    def reason(self, gap: float) -> Difference | None:
        return next(self._differences(gap), None)

    def _differences(self, gap: float) -> Iterator[Difference]:
        """The most decisive first."""
        you, rival = self.you, self.rival
        if self._gains(lambda end: rival in end.seats_in):
            yield Difference(Motif.HOLDS_RIVAL, seat=rival)
        if self._gains(lambda end: _is_stuck(end, rival)):
            yield Difference(Motif.STRANDS, seat=rival, suit=self._way_out_left())
        if self._gains(lambda end: not _is_stuck(end, you)):
            yield Difference(Motif.STUCK, seat=rival)
        if self._gains(lambda end: end.turn == you) and self._lead_is_worth(gap / 2):
            yield Difference(Motif.WINS_LEAD, seat=rival, sequel=self._clean_lead())
        is_spared = self._gains(lambda end: not _picks_up(end, you))
        passes = not is_spared and self._gains(lambda end: end.turn != you)
        if passes and self._lead_is_worth(gap / 2):
            has_way_out = any(_exits(self.refuted, you, suit) for suit in Suit)
            sequel = Sequel(SequelKind.USES_WAY_OUT) if has_way_out else None
            yield Difference(Motif.PASSES_LEAD, seat=rival, sequel=sequel)
        yield from self._ways_out()
        if is_spared:
            yield Difference(Motif.PICKUP, seat=rival, suit=self.versus.suit)
        suit = self.card.suit
        if self._gains(lambda end: _can_throw(end, you, suit)):
            yield Difference(Motif.EMPTIES_SUIT, seat=rival, suit=suit)
        follows = self._gains(lambda end: bool(end.hands[rival].of_suit(suit)))
        if follows and all(end.hands[you].of_suit(suit) for end in self.ends):
            yield Difference(Motif.FILLS_VOID, seat=rival, suit=suit)

    def _way_out_left(self) -> Suit | None:
        """A suit in which the rival can lose the lead, if it is on lead after the other card."""
        end, rival = self.refuted, self.rival
        suits = (self.versus.suit, *Suit) if end.turn == rival and not end.draw else ()
        return next((suit for suit in suits if _exits(end, rival, suit)), None)

    def _clean_lead(self) -> Sequel | None:
        """The suit of the best next lead, if the rival has to follow it whatever the reply was."""
        if not self.ends[0].playable:
            return None
        suit = _best(self.ends[0]).suit
        follows = all(end.hands[self.rival].of_suit(suit) for end in self.ends)
        return Sequel(SequelKind.CLEAN_LEAD, suit=suit) if follows else None

    def _ways_out(self) -> Iterator[Difference]:
        """A way out that is kept or taken away counts only if the balance of them all is better."""
        you, rival = self.you, self.rival

        def balance(end: Deal) -> int:
            return sum(_exits(end, you, suit) - _exits(end, rival, suit) for suit in Suit)

        if not self._gains(balance):
            return
        for suit in dict.fromkeys((self.versus.suit, self.card.suit, *Suit)):
            if self._gains(partial(_exits, seat=you, suit=suit)):
                yield Difference(Motif.WAY_OUT, seat=rival, suit=suit)
            theirs = partial(_exits, seat=rival, suit=suit)
            if max(map(theirs, self.ends)) < theirs(self.refuted):
                yield Difference(Motif.RIVAL_WAY_OUT, seat=rival, suit=suit)

    def _gains(self, measure: Callable[[Deal], int]) -> bool:
        return min(map(measure, self.ends)) > measure(self.refuted)

    def _lead_is_worth(self, least: float) -> bool:
        """An experiment: would the better card's result be worse with the other seat on lead?"""
        end = self.ends[0]
        if end.turn is None or end.draw:
            return end.turn is not None
        swapped = replace(end, turn=end.next_seat(end.turn))
        return self._chance(swapped) - self._chance(end) >= least

    def _chance(self, deal: Deal) -> float:
        outcomes = solve_deal(deal, NODES, stop_at_win=True).values()
        least = min((outcome.loss_chance for outcome in outcomes), default=0.5)
        return least if deal.turn == self.you else 1 - least

    def lines(self) -> list[Deal]:
        """Best play after each card, until one seat is stuck, has to draw, or has lost."""
        lines = []
        for card in (self.card, self.versus):
            deal = self.start.after(Play(card))
            for _ in range(_LONGEST_LINE):
                is_stuck = any(_is_stuck(deal.previous, seat) for seat in deal.seats_in)
                if not deal.playable or is_stuck:
                    break
                deal = deal.after(Play(_best(deal)))
            while deal.trick and deal.playable:
                deal = deal.after(Play(_best(deal)))
            lines.append(deal)
        return lines


def _best(deal: Deal) -> Card:
    outcomes = solve_deal(deal, NODES, stop_at_win=True)
    unsolved = [card for card in deal.playable if card not in outcomes]
    if unsolved and all(outcome.proven_loss for outcome in outcomes.values()):
        return unsolved[0]
    return best_card(outcomes)


def _exits(end: Deal, seat: int, suit: Suit) -> int:
    if end.is_over:
        return 0
    return exits(end.hands[seat], end.hands[end.next_seat(seat)], suit)


def _is_stuck(deal: Deal | None, seat: int) -> bool:
    if deal is None or deal.turn != seat or deal.trick or deal.draw:
        return False
    return is_stranded(deal.hands[seat], deal.hands[deal.next_seat(seat)])


def _picks_up(end: Deal, seat: int) -> bool:
    return any(isinstance(event, PickedUp) and event.seat == seat for event in end.last_events)


def _can_throw(end: Deal, seat: int, suit: Suit) -> bool:
    """Whether the seat would give a thulla if the other led the suit."""
    holders = [each for each in end.seats_in if end.hands[each].of_suit(suit)]
    return bool(holders) and seat not in holders
