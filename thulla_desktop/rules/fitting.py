"""Replays a deal whose hands are not all known, and proves that some dealing fits its moves.

Each move narrows the hands that a card can have been dealt to. A bipartite matching of cards to
hands, repaired by augmenting paths, exists for exactly as long as some deal fits. The matched cards
stand in for the unknown hands, and `Deal.unknown` keeps them out of every view.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from thulla_desktop.rules.cards import ACE_OF_SPADES, FULL_PACK, NO_CARDS, Card, CardSet, Suit
from thulla_desktop.rules.chance import shuffled
from thulla_desktop.rules.deal import Deal
from thulla_desktop.rules.errors import IllegalMoveError, MalformedError, at_move, cause
from thulla_desktop.rules.moves import Draw, Move, Play, SeenMove, Take
from thulla_desktop.rules.outline import Outline, check_outline, named_hands, outline_of


class Conflict(Enum):
    """Why no deal fits."""

    START = cause(
        "no deal fits the voids: the other hands have no room for the cards that are left"
    )
    OVER = cause("the deal is over")
    OPENS = cause("the ace of spades must open the deal")
    GONE = cause("{card} is in the discard pile")
    ON_TABLE = cause("{card} is already on the table")
    ELSEWHERE = cause("seat {seat} cannot hold {card}, since seat {holder} does")
    NOT_HELD = cause("seat {seat} does not hold {card}")
    VOID = cause("seat {seat} cannot hold {card}, since it has shown that it has no {suit}")
    NO_ROOM = cause("no deal fits: if seat {seat} holds {card}, the other cards break a void")
    MUST_FOLLOW = cause("seat {seat} holds {card} and must follow suit")
    NOT_VOID = cause(
        "no deal fits: seat {seat} must hold {suit}, as the other hands have no room for all"
    )
    NOT_IN_PILE = cause("{card} is not among the cards that seat {seat} draws from")
    NO_TAKE = cause("seat {seat} may not take a hand now")
    TAKEN_SIZE = cause("seat {seat} holds {size} cards, and that many must be listed")
    TAKEN_LACKS = cause("seat {seat} holds {card}, so it must be listed")


class Misfit(NamedTuple):
    conflict: Conflict
    seat: int = 0
    card: Card = ACE_OF_SPADES
    """For `NOT_VOID`, any card of the suit."""
    holder: int = 0
    size: int = 0

    def __str__(self) -> str:
        return self.cause

    @property
    def cause(self) -> str:
        suit = cause(self.card.suit.name.lower())
        return cause(self.conflict.value, **self._asdict(), suit=suit)


class _RecordedMoveError(IllegalMoveError):
    """`number` is that of the first move that cannot be made, or 0 if the start is at fault."""

    def __init__(self, why: object, number: int = 0, move: SeenMove | None = None) -> None:
        super().__init__(at_move(number, f'"{move}"', why) if move else why)
        self.number, self._move = number, move


class NoDealFitsError(_RecordedMoveError):
    def __init__(self, misfit: Misfit, number: int = 0, move: SeenMove | None = None) -> None:
        super().__init__(misfit.cause, number, move)
        self.misfit = misfit

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.misfit, self.number, self._move)


def fit(outline: Outline, moves: Sequence[SeenMove], *, infers_draws: bool = False) -> Deal:
    """The deal after these moves. Its views are those of the real deal, however the rest lay.

    With `infers_draws`, a card that comes when a draw is due is that draw.
    """
    return _fitted(outline, moves, infers_draws).finish()


def certain_seats(deal: Deal) -> frozenset[int]:
    """The seats whose hands are the same throughout, in every deal that fits."""
    if not deal.start.unknown:
        return frozenset(range(deal.seats))
    return _fitted(*outline_of(deal)).certain_seats()


def one_that_fits(deal: Deal) -> Deal:
    """The deal with its stand-in cards taken as real. Whoever shows it must call it a guess."""
    if not deal.start.unknown:
        return deal
    guess = replace(deal.start, unknown=frozenset())
    for move in deal.moves:
        guess = guess.after(move)
    return guess


def _fitted(outline: Outline, moves: Sequence[SeenMove], infers_draws: bool = False) -> _Fitting:
    """If nothing says who opened the deal, the moves must."""
    check_outline(outline)
    given = (hand for hand in outline.hands if isinstance(hand, CardSet))
    is_open = outline.leader is None and not any(ACE_OF_SPADES in hand for hand in given)
    is_in_doubt = is_open and outline.opener is None and outline.unknown
    openers = sorted(outline.unknown) if is_in_doubt else [outline.opener]
    fits, errors = [], []
    for opener in openers:
        try:
            fits.append(_Fitting(replace(outline, opener=opener), moves, infers_draws))
        except _RecordedMoveError as error:
            errors.append(error)
    if not fits:
        raise max(errors, key=lambda error: error.number)
    if len(fits) > 1:
        seats, *others = (str(each.opener) for each in fits)
        for other in others:
            seats = cause("{one} or {other}", one=seats, other=other)
        raise MalformedError(
            cause('seat {seats} may hold the ace of spades: say which, with "opener"', seats=seats)
        )
    return fits[0]


class _Matching:
    """Gives each card to one of the hands that it is allowed, and fills every hand."""

    def __init__(self, counts: Sequence[int]) -> None:
        self._counts = counts
        self.allowed: dict[Card, frozenset[int]] = {}
        self.hands: list[list[Card]] = [[] for _ in counts]

    def narrowed(self, allowed: Mapping[Card, frozenset[int]]) -> _Matching | None:
        """None if the cards can no longer all be placed."""
        new = _Matching(self._counts)
        new.allowed = self.allowed | dict(allowed)
        new.hands = [
            [card for card in hand if seat in new.allowed[card]]
            for seat, hand in enumerate(self.hands)
        ]
        placed = CardSet(card for hand in new.hands for card in hand)
        is_whole = all(new._place(card, set()) for card in allowed if card not in placed)
        return new if is_whole else None

    def is_certain(self, seats: frozenset[int]) -> bool:
        """Whether these hands hold the same cards between them in every matching."""
        cards = (card for seat in seats for card in self.hands[seat])
        return not any(self.narrowed({card: self.allowed[card] - seats}) for card in cards)

    def _place(self, card: Card, tried: set[int]) -> bool:
        seats = sorted(self.allowed[card] - tried)
        for seat in seats:
            if len(self.hands[seat]) < self._counts[seat]:
                self.hands[seat].append(card)
                return True
        tried.update(seats)
        for hand in (self.hands[seat] for seat in seats):
            for index, other in enumerate(hand):
                if self._place(other, tried):
                    hand[index] = card
                    return True
        return False


class _Fitting:
    """Follows the moves. A card that has not been played is wherever its dealt hand now is."""

    def __init__(self, outline: Outline, moves: Sequence[SeenMove], infers_draws: bool) -> None:
        self.opener = outline.opener
        self._outline = outline
        self._holders = list(range(len(outline.hands)))
        """Who holds what is left of each dealt hand."""
        self._unplayed = FULL_PACK - outline.discard
        self._named = NO_CARDS
        """The unplayed cards whose holder has been given outright."""
        self._takes: dict[int, tuple[int, frozenset[int]]] = {}
        """By the move's number, the taker and the dealt hands that it gained."""
        self._matching = self._first_matching()
        self._deal = self._start()
        for number, seen in enumerate(moves, start=1):
            is_draw = infers_draws and self._deal.draw
            move = Draw(seen.move.card) if is_draw and isinstance(seen.move, Play) else seen.move
            try:
                self._make(number, move, seen.taken)
            except NoDealFitsError as error:
                raise NoDealFitsError(error.misfit, number, seen) from None
            except IllegalMoveError as error:
                raise _RecordedMoveError(error, number, seen) from None

    def finish(self) -> Deal:
        """A seat that takes cards which nothing names no longer has a known hand."""
        deal = self._start()
        for number, move in enumerate(self._deal.moves, start=1):
            deal = deal.after(move)
            if number in self._takes:
                taker, gained = self._takes[number]
                if taker not in deal.unknown and not self._matching.is_certain(gained):
                    deal = replace(deal, unknown=deal.unknown | {taker})
        return deal

    def certain_seats(self) -> frozenset[int]:
        dealt = [(seat, frozenset([seat])) for seat in range(self._deal.seats)]
        gains = [*dealt, *self._takes.values()]
        doubtful = {seat for seat, hands in gains if not self._matching.is_certain(hands)}
        return frozenset(range(self._deal.seats)) - doubtful

    def _first_matching(self) -> _Matching:
        outline, allowed = self._outline, {}
        named = named_hands(outline)
        voids = [each.voids for each in outline.remembered] or [frozenset()] * len(named)
        self._named = CardSet(card for cards in named for card in cards)
        # A shuffled order makes the stand-ins look like a dealing, should anyone play them on.
        for card in shuffled(self._unplayed, f"thulla-fit:{[str(each) for each in named]}"):
            holders = [seat for seat, cards in enumerate(named) if card in cards]
            free = (seat for seat in outline.unknown if card.suit not in voids[seat])
            allowed[card] = frozenset(holders or free)
        if matching := _Matching(outline.counts).narrowed(allowed):
            return matching
        raise NoDealFitsError(Misfit(Conflict.START))

    def _start(self) -> Deal:
        outline, hands = self._outline, list(map(CardSet, self._matching.hands))
        deal = Deal.begin(outline.rules, hands, outline.leader)
        return replace(deal, remembered=outline.remembered, unknown=outline.unknown)

    def _make(self, number: int, move: Move, taken: CardSet | None) -> None:
        deal, seat = self._deal, self._deal.turn
        if seat is None:
            raise NoDealFitsError(Misfit(Conflict.OVER))
        match move:
            case Take(taker):
                self._take(number, taker, taken)
            case Draw(card) if deal.draw and deal.draw.source is not None:
                self._must_hold(deal.draw.source, card)
            case Draw(card) if deal.draw and card not in deal.drawable:
                raise NoDealFitsError(Misfit(Conflict.NOT_IN_PILE, seat, card))
            case Play(card) if not deal.draw:
                if deal.trick_number == 1 and not deal.trick and card != ACE_OF_SPADES:
                    raise NoDealFitsError(Misfit(Conflict.OPENS))
                self._must_hold(seat, card)
                if deal.led_suit not in (None, card.suit):
                    self._must_lack(seat, deal.trick[0].led)
        self._deal = self._deal.after(move)
        if isinstance(move, Take):
            gained = self._takes[number][1]
            self._holders = [move.seat if n in gained else h for n, h in enumerate(self._holders)]
        else:
            self._unplayed = self._unplayed.without(move.card)

    def _take(self, number: int, taker: int, taken: CardSet | None) -> None:
        if taker not in self._deal.takers:
            raise NoDealFitsError(Misfit(Conflict.NO_TAKE, taker))
        giver = self._deal.next_seat(taker)
        self._takes[number] = taker, self._hands_of(giver)
        if taken is None:
            return
        if len(taken) != (count := self._deal.counts[giver]):
            raise NoDealFitsError(Misfit(Conflict.TAKEN_SIZE, giver, size=count))
        if missing := self._sure_cards(giver) - taken:
            raise NoDealFitsError(Misfit(Conflict.TAKEN_LACKS, giver, min(missing)))
        for card in taken:
            self._must_hold(giver, card)
        self._named |= taken

    def _must_hold(self, seat: int, card: Card) -> None:
        deal = self._deal
        if card in self._sure_cards(seat):
            return
        if card in deal.discard:
            raise NoDealFitsError(Misfit(Conflict.GONE, seat, card))
        if any(play.card == card for play in deal.trick):
            raise NoDealFitsError(Misfit(Conflict.ON_TABLE, seat, card))
        for holder in deal.seats_in:
            if card in self._sure_cards(holder):
                raise NoDealFitsError(Misfit(Conflict.ELSEWHERE, seat, card, holder))
        if len(self._sure_cards(seat)) == deal.counts[seat]:
            raise NoDealFitsError(Misfit(Conflict.NOT_HELD, seat, card))
        allowed = self._matching.allowed[card] & self._hands_of(seat)
        conflict = Conflict.NO_ROOM if allowed else Conflict.VOID
        self._narrow({card: allowed}, Misfit(conflict, seat, card))

    def _must_lack(self, seat: int, suit: Suit) -> None:
        if held := self._sure_cards(seat).of_suit(suit):
            raise NoDealFitsError(Misfit(Conflict.MUST_FOLLOW, seat, min(held)))
        own, allowed = self._hands_of(seat), self._matching.allowed
        narrower = {c: allowed[c] - own for c in self._unplayed.of_suit(suit) if allowed[c] & own}
        if narrower:
            self._narrow(narrower, Misfit(Conflict.NOT_VOID, seat, min(narrower)))

    def _narrow(self, allowed: Mapping[Card, frozenset[int]], otherwise: Misfit) -> None:
        matching = self._matching.narrowed(allowed)
        if matching is None:
            raise NoDealFitsError(otherwise)
        hands = [hand - self._unplayed for hand in self._deal.hands]
        for dealt, holder in zip(matching.hands, self._holders, strict=True):
            hands[holder] |= CardSet(dealt) & self._unplayed
        self._matching, self._deal = matching, replace(self._deal, hands=tuple(hands))

    def _hands_of(self, seat: int) -> frozenset[int]:
        return frozenset(n for n, holder in enumerate(self._holders) if holder == seat)

    def _sure_cards(self, seat: int) -> CardSet:
        return self._deal.hands[seat] - (self._unplayed - self._named)
