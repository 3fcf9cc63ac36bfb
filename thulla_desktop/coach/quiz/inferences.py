"""What a player's choice of card suggests that they do not hold. It is never a proof."""

from enum import Enum, auto
from typing import NamedTuple

from thulla_desktop.rules import Card, CardSet, View
from thulla_desktop.rules.cards import FULL_PACK
from thulla_desktop.rules.events import GotAway, Played, Took, TrickEnd
from thulla_desktop.rules.position import highest_play


class Tell(Enum):
    """A kind of choice, and what it suggests of the rest of that suit in the hand."""

    DUCKED = auto()
    """Under the highest card: nothing between the two."""
    WENT_OVER = auto()
    """Over the highest card, with others still to play: nothing under that card."""
    THREW = auto()
    """Off suit: nothing higher."""
    PLAYED_LAST = auto()
    """Last to a clean trick: nothing higher."""
    LED = auto()
    """Nothing lower."""


HOW_OFTEN_RIGHT = {
    Tell.DUCKED: {"casual": 1.0, "strong": 0.89},
    Tell.WENT_OVER: {"casual": 1.0, "strong": 0.31},
    Tell.THREW: {"casual": 1.0, "strong": 0.95},
}
"""The tells that are taught, and how often each holds by level: see benchmarks/inferences.py."""
READABLE_LEVELS = ("beginner", "casual")
"""Those that play by habit. No question is asked about the choice of any other."""


class Inference(NamedTuple):
    tell: Tell
    seat: int
    trick: int
    card: Card
    top: Card | None
    """The highest card on the table when `card` was played."""

    @property
    def passed_over(self) -> CardSet:
        """The cards that someone who plays by habit would have chosen before this one."""
        suit, card = FULL_PACK.of_suit(self.card.suit), self.card
        if self.tell in (Tell.WENT_OVER, Tell.LED):
            return CardSet(each for each in suit if each < card)
        higher = CardSet(each for each in suit if each > card)
        return self._under_the_top(higher) if self.tell is Tell.DUCKED else higher

    @property
    def unlikely(self) -> CardSet:
        """The part of those that is taught. Someone who has to go over may as well go high."""
        cards = self.passed_over
        return self._under_the_top(cards) if self.tell is Tell.WENT_OVER else cards

    @property
    def is_taught(self) -> bool:
        return self.tell in HOW_OFTEN_RIGHT and self.trick > 1

    def _under_the_top(self, cards: CardSet) -> CardSet:
        return CardSet(card for card in cards if self.top and card < self.top)


def inferences(view: View) -> list[Inference]:
    """Each card played by another seat that is still in, oldest first. A take wipes the slate."""
    found: list[Inference] = []
    number = view.trick_number - sum(isinstance(event, TrickEnd) for event in view.events)
    seats_in = {seat for seat, count in enumerate(view.dealt_counts) if count}
    trick: list[Played] = []
    for event in view.events:
        if isinstance(event, Played):
            top = highest_play(play for play in trick if play.seat in seats_in)
            trick.append(event)
            is_last = number > 1 and seats_in <= {play.seat for play in trick}
            tell = _tell(event, top, is_last)
            found.append(Inference(tell, event.seat, number, event.card, top.card if top else None))
        elif isinstance(event, TrickEnd):
            number, trick = number + 1, []
        elif isinstance(event, GotAway):
            seats_in.remove(event.seat)
        elif isinstance(event, Took):
            found = [each for each in found if each.seat != event.seat]
    return [each for each in found if each.seat != view.seat and each.seat in seats_in]


def inference_from(view: View, card: Card) -> Inference:
    """For the last time that another seat played the card."""
    return next(each for each in reversed(inferences(view)) if each.card == card)


def _tell(play: Played, top: Played | None, is_last: bool) -> Tell:
    if play.off_suit:
        return Tell.THREW
    if top is None:
        return Tell.LED
    if is_last:
        return Tell.PLAYED_LAST
    return Tell.DUCKED if play.card < top.card else Tell.WENT_OVER
