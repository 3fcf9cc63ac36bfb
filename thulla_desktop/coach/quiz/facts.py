"""The part of the tracker's knowledge that a person at the table could keep."""

from functools import cached_property
from itertools import takewhile

from thulla_desktop.counting import Knowledge
from thulla_desktop.counting.ledger import Ledger
from thulla_desktop.rules import CardSet, Suit, View
from thulla_desktop.rules.events import PickedUp, Played
from thulla_desktop.rules.position import seats_from


class Facts:
    """Seen cards and shown voids, without the deductions that need a count of all layouts."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view = view
        self.seat = view.seat
        self.ledger = Ledger(view)
        self.knowledge = Knowledge(view, self.ledger)
        self.out = self.knowledge.out
        later = seats_from(view.seat, view.seats, view.rules.step)[1:]
        self.others = tuple(seat for seat in later if seat not in view.away)
        """The opponents still in, in the order in which they would follow a lead."""
        self.later = view.yet_to_play if view.turn == view.seat else self.others
        """Those who would play after the seat's next card."""

    @property
    def is_on_lead(self) -> bool:
        return bool(self.view.playable) and not self.view.trick

    @cached_property
    def played(self) -> CardSet:
        return CardSet(event.card for event in self.view.events if isinstance(event, Played))

    @cached_property
    def picked_up(self) -> CardSet:
        """Every card that an opponent has picked up at some time."""
        pickups = (event for event in self.view.events if isinstance(event, PickedUp))
        return CardSet(card for each in pickups if each.seat != self.seat for card in each.cards)

    def seen_with(self, seat: int, suit: Suit) -> CardSet:
        """The cards that were seen to go into the seat's hand, and are still there."""
        return self.ledger.seen[seat].of_suit(suit)

    def may_be_with(self, seat: int, suit: Suit) -> CardSet:
        seen = self.seen_with(seat, suit)
        return seen if suit in self.ledger.voids[seat] else seen | self.unplaced(suit)

    def unplaced(self, suit: Suit) -> CardSet:
        return self.ledger.unseen.of_suit(suit)

    def voids(self, suit: Suit) -> tuple[int, ...]:
        """The opponents who failed to follow the suit, and have none of it now."""
        showed = (seat for seat in self.others if suit in self.ledger.voids[seat])
        return tuple(seat for seat in showed if not self.seen_with(seat, suit))

    def in_doubt(self, suit: Suit) -> tuple[int, ...]:
        """The later players who are not seen to hold any of the suit."""
        return tuple(seat for seat in self.later if not self.seen_with(seat, suit))

    def is_short(self, suit: Suit) -> bool:
        """Whether too few of the suit are out for every later player to have one."""
        return len(self.unplaced(suit)) < len(self.in_doubt(suit))

    def before_void(self, suit: Suit) -> tuple[int, ...]:
        """The later players who would play to the suit before the first known void."""
        voids = self.voids(suit)
        return tuple(takewhile(lambda seat: seat not in voids, self.later))
