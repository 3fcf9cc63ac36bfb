"""Goes through a view's events and writes down what they show outright."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from thulla_desktop.counting.shapes import UnseenPart, shape_of
from thulla_desktop.rules import Card, CardSet, Suit, View
from thulla_desktop.rules.cards import ACE_OF_SPADES, FULL_PACK, NO_CARDS
from thulla_desktop.rules.events import Discarded, Drew, Event, PickedUp, Played, Took, TrickEnd
from thulla_desktop.rules.position import Remembered


class Clue(Enum):
    """The kind of thing that shows a fact."""

    DEALT = auto()
    """The card lay there from the start, in plain sight."""
    REMEMBERED = auto()
    """It was known before the position that the deal starts from."""
    OPENS = auto()
    """The first leader holds the ace of spades."""
    PLAYED = auto()
    DISCARDED = auto()
    PICKED_UP = auto()
    DRAWN = auto()
    TAKEN = auto()
    SHOWED_VOID = auto()
    """The seat could not follow the suit."""
    VOID_AGAIN = auto()
    """The seat could not follow the suit, gained some of it later, and has none of those left."""
    DEDUCED = auto()
    """No other way of dealing the unseen cards agrees with the play."""


@dataclass(frozen=True, slots=True)
class Evidence:
    """A clue and its trick. What comes between two tricks belongs to the later one."""

    clue: Clue
    trick: int


class Ledger:
    """The cards and voids that a view's events show, or its first `upto`, with no deduction."""

    def __init__(self, view: View, upto: int | None = None) -> None:
        ended = sum(isinstance(event, TrickEnd) for event in view.events)
        self.trick = view.trick_number - ended
        self.trick_starts = [0]
        """The index of each trick's first event."""
        self.seen = [hand or NO_CARDS for hand in view.dealt]
        """The cards that were seen to go into each hand, and are still there."""
        self.unseen_parts = [
            UnseenPart(count - len(hand))
            for count, hand in zip(view.dealt_counts, self.seen, strict=True)
        ]
        self.unseen = FULL_PACK - view.dealt_discard
        for hand in self.seen:
            self.unseen -= hand
        self.cards = dict.fromkeys(FULL_PACK - self.unseen, Evidence(Clue.DEALT, self.trick))
        """How each card that has been seen came to be where it is."""
        self.voids: list[dict[Suit, Evidence]] = [{} for _ in view.dealt]
        """When each seat showed that it had none of a suit, while that still says something."""

        for seat, remembered in enumerate(view.remembered):
            self._recall(seat, remembered)
        if self.trick == 1 and ACE_OF_SPADES in self.unseen:
            opener = _opener(view)
            self._remove(opener, ACE_OF_SPADES)
            self._add(opener, CardSet([ACE_OF_SPADES]), Clue.OPENS)
        for index, event in enumerate(view.events[:upto]):
            self._enter(event)
            if isinstance(event, TrickEnd):
                self.trick += 1
                self.trick_starts.append(index + 1)

    def _recall(self, seat: int, remembered: Remembered) -> None:
        for card in remembered.cards:
            self._remove(seat, card)
        self._add(seat, remembered.cards, Clue.REMEMBERED)
        for suit in sorted(remembered.voids):
            self.unseen_parts[seat] = self.unseen_parts[seat].lacking(suit)
            self.voids[seat][suit] = Evidence(Clue.REMEMBERED, self.trick)

    def _enter(self, event: Event) -> None:
        match event:
            case Played(seat, card, led):
                self._remove(seat, card)
                self.cards[card] = Evidence(Clue.PLAYED, self.trick)
                if event.off_suit:
                    self._show_void(seat, led)
            case PickedUp(seat, cards):
                self._add(seat, cards, Clue.PICKED_UP)
            case Discarded(cards):
                self._note(cards, Clue.DISCARDED)
            case Drew(seat, card, source):
                if source is not None:
                    self._remove(source, card)
                self._add(seat, CardSet([card]), Clue.DRAWN)
            case Took(seat, giver, _, cards):
                self._take(seat, giver, cards)

    def _note(self, cards: Iterable[Card], clue: Clue) -> None:
        self.cards.update(dict.fromkeys(cards, Evidence(clue, self.trick)))

    def _remove(self, seat: int, card: Card) -> None:
        if card in self.unseen:
            self.unseen = self.unseen.without(card)
            self.unseen_parts[seat] = self.unseen_parts[seat].less_one(card.suit)
        else:
            self.seen[seat] = self.seen[seat].without(card)

    def _add(self, seat: int, cards: CardSet, clue: Clue) -> None:
        self.seen[seat] |= cards
        self._note(cards, clue)
        voids = self.voids[seat]
        for suit, evidence in voids.items():
            if cards.of_suit(suit) and evidence.clue is not Clue.REMEMBERED:
                voids[suit] = replace(evidence, clue=Clue.VOID_AGAIN)

    def _show_void(self, seat: int, suit: Suit) -> None:
        self.unseen_parts[seat] = self.unseen_parts[seat].lacking(suit)
        earlier = self.voids[seat].get(suit)
        if earlier is None or earlier.clue is Clue.VOID_AGAIN:
            self.voids[seat][suit] = Evidence(Clue.SHOWED_VOID, self.trick)

    def _take(self, seat: int, giver: int, shown: CardSet | None) -> None:
        taken = self.unseen_parts[giver]
        if shown is not None:
            self.unseen -= shown
        elif taken.size:
            self.unseen_parts[seat] = self.unseen_parts[seat].joined(taken, shape_of(self.unseen))
            for suit in self.voids[seat].keys() - taken.lacks:
                del self.voids[seat][suit]
        self._add(seat, shown or self.seen[giver], Clue.TAKEN)
        self.seen[giver], self.unseen_parts[giver], self.voids[giver] = NO_CARDS, UnseenPart(0), {}


def _opener(view: View) -> int:
    opener = next((event.seat for event in view.events if isinstance(event, Played)), view.turn)
    assert opener is not None
    return opener
