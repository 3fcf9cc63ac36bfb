"""Works out what one legal move brings about."""

from collections.abc import Sequence

from thulla_desktop.rules.cards import NO_CARDS, Card, CardSet
from thulla_desktop.rules.events import (
    Discarded,
    Drew,
    Event,
    Exit,
    GotAway,
    LeadPassed,
    Lost,
    MustDraw,
    PickedUp,
    Played,
    Took,
)
from thulla_desktop.rules.position import Position, highest_play, next_seat_in


class Referee:
    """A scratch copy of a deal, changed by one move and then frozen into the next deal."""

    def __init__(self, deal: Position, hands: Sequence[CardSet]) -> None:
        self.rules = deal.rules
        self.safe_trick = deal.is_safe_trick
        self.hands = list(hands)
        self.discard = deal.discard
        self.trick = deal.trick
        self.turn = deal.turn
        self.away = deal.away
        self.trick_number = deal.trick_number
        self.drawn_lead = deal.drawn_lead
        self.draw: MustDraw | None = None
        self.hand_taken = False
        self.events: list[Event] = []

    def play(self, seat: int, card: Card) -> None:
        led = self.trick[0].led if self.trick else card.suit
        play = Played(seat, card, led, thulla=card.suit != led and not self.safe_trick)
        self.hands[seat] = self.hands[seat].without(card)
        self.trick += (play,)
        self.events.append(play)
        if self.rules.last_card == "escape_at_once" and not self.hands[seat] and self._in > 2:
            self._get_away(seat, Exit.AT_ONCE)

        following = self._next(seat)
        if play.thulla:
            self._end_in_thulla(seat)
        elif any(earlier.seat == following for earlier in self.trick):
            self._end_clean()
        else:
            self.turn = following

    def draw_and_lead(self, draw: MustDraw, card: Card) -> None:
        self.hands[draw.seat] = CardSet([card])
        self.events.append(Drew(draw.seat, card, draw.source))
        if draw.source is None:
            self.discard = self.discard.without(card)
        else:
            self.hands[draw.source] = self.hands[draw.source].without(card)
            if not self.hands[draw.source]:
                self._get_away(draw.source, Exit.DRAWN_FROM)
        if self._in > 1:
            self.drawn_lead = True
            self.play(draw.seat, card)

    def take(self, seat: int) -> None:
        giver = self._next(seat)
        cards = self.hands[giver]
        self.hands[seat] |= cards
        self.hands[giver] = NO_CARDS
        self.hand_taken = True
        self.events.append(Took(seat, giver, len(cards), cards))
        self._get_away(giver, Exit.HAND_TAKEN)
        if giver == self.turn:
            self.turn = seat

    def _end_in_thulla(self, giver: int) -> None:
        sudden_death = self.rules.sudden_death and self.drawn_lead and self._in == 2
        top = highest_play(self.trick, self.away)
        plays, cards, highest = self._clear_trick()
        if top:
            self.hands[top.seat] |= cards
            self.events.append(PickedUp(top.seat, cards))
            self.turn = top.seat
        else:
            self._discard(cards, highest)
        self._release_empty_hands(plays)
        if self._in == 1:
            return
        if sudden_death:
            self._get_away(giver, Exit.SUDDEN_DEATH)
        elif not top:
            leader = self._next(giver) if giver in self.away else giver
            self._pass_lead(leader, highest, after_thulla=True)

    def _end_clean(self) -> None:
        last_two = self._in == 2
        rule = self.rules.last_two if last_two else self.rules.last_card
        top = highest_play(self.trick, self.away)
        assert top is not None
        plays, cards, highest = self._clear_trick()
        self._discard(cards, highest)
        may_escape = rule == "escape" and any(self.hands)
        self._release_empty_hands(plays, top.seat, top_stays=not may_escape)
        if self._in == 1:
            return
        if top.seat not in self.away and not self.hands[top.seat]:
            source = self._next(top.seat) if rule == "draw_hand" else None
            self.draw = MustDraw(top.seat, source, last_two)
            self.events.append(self.draw)
            self.turn = top.seat
        elif highest not in self.away:
            self.turn = highest
        elif self.rules.next_lead == "next_seat":
            self._pass_lead(self._next(highest), highest)
        else:
            runner_up = highest_play(plays, self.away)
            assert runner_up is not None
            self._pass_lead(runner_up.seat, highest)

    def _clear_trick(self) -> tuple[tuple[Played, ...], CardSet, int]:
        plays = self.trick
        highest = highest_play(plays)
        assert highest is not None
        self.trick = ()
        self.trick_number += 1
        self.drawn_lead = False
        return plays, CardSet(play.card for play in plays), highest.seat

    def _discard(self, cards: CardSet, highest: int) -> None:
        self.discard |= cards
        self.events.append(Discarded(cards, highest))

    def _release_empty_hands(
        self, plays: tuple[Played, ...], top: int | None = None, *, top_stays: bool = False
    ) -> None:
        for seat in (play.seat for play in plays):
            if self.hands[seat] or seat in self.away or (seat == top and top_stays):
                continue
            self._get_away(seat, Exit.ESCAPED if seat == top else Exit.OUT_OF_CARDS)

    def _pass_lead(self, leader: int, highest: int, *, after_thulla: bool = False) -> None:
        self.turn = leader
        self.events.append(LeadPassed(leader, highest, after_thulla))

    def _get_away(self, seat: int, how: Exit) -> None:
        self.away += (seat,)
        self.events.append(GotAway(seat, how))
        if self._in == 1:
            self.turn = None
            self.events.append(Lost(self._next(seat)))

    @property
    def _in(self) -> int:
        return len(self.hands) - len(self.away)

    def _next(self, seat: int) -> int:
        return next_seat_in(seat, len(self.hands), self.rules.step, self.away)
