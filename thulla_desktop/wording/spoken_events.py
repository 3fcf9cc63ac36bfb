"""Each event in words that stand alone, for a listener who cannot look at the cards."""

from collections.abc import Iterator, Sequence

from thulla_desktop.rules import CardSet
from thulla_desktop.rules.events import (
    Discarded,
    Event,
    GotAway,
    Lost,
    PickedUp,
    Played,
    Took,
    TrickEnd,
)
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.narration import Narrator
from thulla_desktop.wording.phrases import card_count, card_name, in_hand_order, suit_name, with_and

_MOST_TRICKS_TOLD = 3


def tell(events: Sequence[Event], start: int, narrator: Narrator) -> Iterator[str]:
    """The events from `start` on. Of a long leap, only who got away and who lost."""
    tricks = sum(isinstance(event, TrickEnd) for event in events[start:])
    for index, event in enumerate(events[start:], start):
        if tricks <= _MOST_TRICKS_TOLD or isinstance(event, GotAway | Lost):
            yield _words(events[: index + 1], narrator)


def _each_of(cards: CardSet) -> str:
    return with_and(map(card_name, in_hand_order(cards)))


def _words(events: Sequence[Event], narrator: Narrator) -> str:
    match event := events[-1]:
        case Played(seat, card, led, thulla=True):
            return narrator.about(
                seat,
                _("Thulla! You have no {suit} and play the {card}."),
                _("Thulla! {name} has no {suit} and plays the {card}."),
                suit=suit_name(led),
                card=card_name(card),
            )
        case Played() if len(events) > 1 and isinstance(events[-2], Played):
            return narrator.caption(events)
        case Discarded():
            return narrator.caption(events)
        case PickedUp(seat, cards):
            picked_up = narrator.about(
                seat,
                _("You pick up {cards}."),
                _("{name} picks up {cards}."),
                cards=card_count(len(cards)),
            )
            return f"{picked_up} {_each_of(cards)}" if seat == narrator.you else picked_up
        case Took(seat, cards=taken) if taken and seat == narrator.you:
            return f"{narrator.caption([event])} {_each_of(taken)}"
    return narrator.caption([event])
