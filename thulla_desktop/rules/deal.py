"""A deal: an immutable value that each move turns into the next."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from thulla_desktop.rules.cards import ACE_OF_SPADES, FULL_PACK, NO_CARDS, CardSet
from thulla_desktop.rules.errors import IllegalMoveError, MalformedError, cause
from thulla_desktop.rules.events import Discarded, Event, hide_taken_hands
from thulla_desktop.rules.house import HouseRules
from thulla_desktop.rules.moves import Draw, Move, Play, Take
from thulla_desktop.rules.position import MAX_SEATS, MIN_SEATS, Position
from thulla_desktop.rules.referee import Referee
from thulla_desktop.rules.view import View


def check_seat_count(seats: int) -> None:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise MalformedError(
            cause(
                "a deal needs {least} to {most} seats, not {seats}",
                least=MIN_SEATS,
                most=MAX_SEATS,
                seats=seats,
            )
        )


@dataclass(frozen=True, slots=True)
class Deal(Position):
    """The whole truth of a deal. Two deals are equal if their positions are, whatever the past."""

    hands: tuple[CardSet, ...]
    previous: Deal | None = field(default=None, compare=False, repr=False)
    """The deal before `last_move`."""
    last_move: Move | None = field(default=None, compare=False, repr=False)
    last_events: tuple[Event, ...] = field(default=(), compare=False, repr=False)
    """What `last_move` brought about."""
    unknown: frozenset[int] = frozenset()
    """The seats whose `hands` are only stand-ins that fit the moves. No view shows them."""

    @classmethod
    def begin(cls, rules: HouseRules, hands: Sequence[CardSet], leader: int | None = None) -> Deal:
        """A fresh deal of all 52 cards or, given a `leader`, a position between tricks."""
        check_seat_count(len(hands))
        held = NO_CARDS
        for hand in hands:
            if twice := held & hand:
                raise MalformedError(cause("more than one hand holds {cards}", cards=twice))
            held |= hand
        counts = tuple(map(len, hands))
        if leader is None:
            _check_whole_pack(held)
        check_sizes(counts, leader)
        opener = (seat for seat, hand in enumerate(hands) if ACE_OF_SPADES in hand)
        return cls(
            rules=rules,
            counts=counts,
            discard=FULL_PACK - held,
            trick=(),
            turn=next(opener) if leader is None else leader,
            away=tuple(seat for seat, count in enumerate(counts) if not count),
            trick_number=1 if leader is None else 2,
            draw=None,
            drawn_lead=False,
            hand_taken=False,
            hands=tuple(hands),
        )

    @classmethod
    def supposing(cls, position: Position, hands: Iterable[CardSet]) -> Deal:
        """A position with these hands, and no past. No draw may be pending."""
        public = {each.name: getattr(position, each.name) for each in fields(Position)}
        return cls(**public, hands=tuple(hands))

    @property
    def playable(self) -> CardSet:
        """The cards that the seat whose turn it is may play."""
        if self.turn is None or self.draw:
            return NO_CARDS
        return self._playable_from(self.hands[self.turn])

    @property
    def drawable(self) -> CardSet:
        """The cards that the pending draw may turn up."""
        if self.draw is None:
            return NO_CARDS
        if self.draw.source is not None:
            return self.hands[self.draw.source]
        just_won = next(event.cards for event in self.last_events if isinstance(event, Discarded))
        return self.discard - just_won or just_won

    def legal_moves(self) -> list[Move]:
        return [*map(Play, self.playable), *map(Draw, self.drawable), *map(Take, self.takers)]

    def is_legal(self, move: Move) -> bool:
        match move:
            case Play(card):
                return card in self.playable
            case Draw(card):
                return card in self.drawable
            case Take(seat):
                return seat in self.takers

    def after(self, move: Move) -> Deal:
        """The deal once `move` is made. Raises `IllegalMoveError`, saying why, if it cannot be."""
        if self.turn is None or not self.is_legal(move):
            raise IllegalMoveError(_objection(self, move))
        referee = Referee(self, self.hands)
        if isinstance(move, Take):
            referee.take(move.seat)
        elif self.draw:
            referee.draw_and_lead(self.draw, move.card)
        else:
            referee.play(self.turn, move.card)
        return Deal(
            rules=self.rules,
            counts=tuple(map(len, referee.hands)),
            discard=referee.discard,
            trick=referee.trick,
            turn=referee.turn,
            away=referee.away,
            trick_number=referee.trick_number,
            draw=referee.draw,
            drawn_lead=referee.drawn_lead,
            hand_taken=referee.hand_taken,
            hands=tuple(referee.hands),
            previous=self,
            last_move=move,
            last_events=tuple(referee.events),
            remembered=self.remembered,
            unknown=self.unknown,
        )

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the past as a list: following `previous` would recurse once for every move."""
        names = [each.name for each in fields(self) if each.name != "previous"]
        return _linked, (
            [{name: getattr(deal, name) for name in names} for deal in self.history()],
        )

    def history(self) -> list[Deal]:
        """Every position from the start to this one."""
        deals = [self]
        while earlier := deals[-1].previous:
            deals.append(earlier)
        return deals[::-1]

    @property
    def start(self) -> Deal:
        return self.history()[0]

    @property
    def moves(self) -> list[Move]:
        return [deal.last_move for deal in self.history() if deal.last_move]

    def view(self, seat: int | None) -> View:
        """What `seat` has seen, or with None, what a spectator has."""
        if seat is not None and not 0 <= seat < self.seats:
            raise MalformedError(f"there is no seat {seat}: seats are 0 to {self.seats - 1}")
        if seat in self.unknown:
            raise MalformedError(_why_unknown(self, seat))
        return self._view(seat, set() if seat is None else {seat})

    def open_view(self, seats: Collection[int] | None = None) -> View:
        """A spectator's view with these hands face up: by default, every one that is known."""
        return self._view(None, set(range(self.seats)) - self.unknown if seats is None else seats)

    def _view(self, seat: int | None, shown: Collection[int]) -> View:
        def visible(hands: tuple[CardSet, ...]) -> tuple[CardSet | None, ...]:
            return tuple(hand if n in shown else None for n, hand in enumerate(hands))

        history = self.history()
        return View(
            rules=self.rules,
            counts=self.counts,
            discard=self.discard,
            trick=self.trick,
            turn=self.turn,
            away=self.away,
            trick_number=self.trick_number,
            draw=self.draw,
            drawn_lead=self.drawn_lead,
            hand_taken=self.hand_taken,
            remembered=self.remembered,
            seat=seat,
            hands=visible(self.hands),
            dealt=visible(history[0].hands),
            dealt_counts=history[0].counts,
            dealt_discard=history[0].discard,
            events=hide_taken_hands((each for deal in history for each in deal.last_events), shown),
        )


def _linked(positions: list[dict[str, Any]]) -> Deal | None:
    deal = None
    for position in positions:
        deal = Deal(**position, previous=deal)
    return deal


def _check_whole_pack(held: CardSet) -> None:
    if missing := FULL_PACK - held:
        many = cause("{count} cards are missing", count=len(missing))
        what = many if len(missing) > 13 else cause("{cards}: missing", cards=missing)
        raise MalformedError(
            cause("{what}, and without a leader a deal needs all 52 cards", what=what)
        )


def check_sizes(counts: tuple[int, ...], leader: int | None) -> None:
    if leader is not None:
        _check_position(leader, counts)
    elif max(counts) - min(counts) > 1:
        sizes = ", ".join(map(str, counts))
        raise MalformedError(
            cause("fresh hands may differ by one card at most, but these hold {sizes}", sizes=sizes)
        )


def _check_position(leader: int, counts: tuple[int, ...]) -> None:
    if not 0 <= leader < len(counts):
        raise MalformedError(
            cause("the leader must be a seat from 0 to {last}", last=len(counts) - 1)
        )
    if not counts[leader]:
        raise MalformedError(cause("the leader, seat {leader}, holds no cards", leader=leader))
    if sum(map(bool, counts)) < 2:
        raise MalformedError(cause("at least two seats must hold cards"))


def _why_unknown(deal: Deal, seat: int) -> str:
    number = next(n for n, each in enumerate(deal.history()) if seat in each.unknown)
    if not number:
        return cause("the hand of seat {seat} is not known", seat=seat)
    example = f'"take {seat} 4H 9S"'
    return cause(
        "move {number}: the cards that seat {seat} took are not known, "
        "so list them, as in {example}",
        number=number,
        seat=seat,
        example=example,
    )


def _objection(deal: Deal, move: Move) -> str:
    seat = deal.turn
    if seat is None:
        return cause("the deal is over")
    if isinstance(move, Take):
        if deal.rules.take_hand == "off":
            return cause("these rules do not allow taking a hand")
        return cause("seat {seat} may not take a hand now", seat=move.seat)
    if deal.draw:
        if isinstance(move, Play):
            return cause("seat {seat} must draw a card", seat=seat)
        return cause(
            "{card} is not among the cards that seat {seat} draws from", card=move.card, seat=seat
        )
    if isinstance(move, Draw):
        return cause("seat {seat} has no draw to make", seat=seat)
    if move.card not in deal.hands[seat]:
        return cause(
            "it is seat {seat}'s turn, and it does not hold {card}", seat=seat, card=move.card
        )
    if deal.led_suit is None:
        return cause("the ace of spades must open the deal")
    suit = cause(deal.led_suit.name.lower())
    return cause("seat {seat} holds {suit} and must follow suit", seat=seat, suit=suit)


def events_since(earlier: Deal, later: Deal) -> list[Event]:
    """What happened on the way from a deal to one that follows from it."""
    return [
        event for deal in later.history()[len(earlier.history()) :] for event in deal.last_events
    ]
