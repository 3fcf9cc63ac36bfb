"""Players that go by habit: the two baselines and the two lowest levels."""

from collections.abc import Iterator
from random import Random

from thulla_desktop.players.base import any_card
from thulla_desktop.rules import Card, CardSet, Suit, View
from thulla_desktop.rules.events import Event, PickedUp, Played, Took, TrickEnd

CASUAL_MEMORY = 5  # tricks


def random_player(view: View, options: CardSet, rng: Random) -> Card:
    return any_card(options, rng)


def ducker(view: View, options: CardSet, rng: Random) -> Card:
    """The fixed baseline. It has no memory, and is never tuned."""
    if view.trick:
        return _answer(view, options)
    return any_card(options, rng) if rng.random() < 0.1 else min(_shortest_suit(options))


def beginner(view: View, options: CardSet, rng: Random) -> Card:
    """Leads its lowest card, ducks when it can, and gives its highest card as a thulla."""
    if not view.trick:
        return min(options, key=_rank)
    if not options.of_suit(view.trick[0].led):
        return max(options, key=_rank)
    return max(options) if view.trick_number == 1 else _duck(view, options)


def casual(view: View, options: CardSet, rng: Random, memory: int = CASUAL_MEMORY) -> Card:
    """Plays as the ducker does, but steers its leads clear of the voids shown lately."""
    if view.trick:
        return _answer(view, options)
    voids = recent_voids(view, memory)
    followers = {
        suit: next((n for n, seat in enumerate(view.yet_to_play) if (seat, suit) in voids), None)
        for suit in Suit
    }
    if safe := CardSet(card for card in options if followers[card.suit] is None):
        return min(_shortest_suit(safe))
    # Every suit meets a void, so lead low where some other seat has to play first.
    return min(options, key=lambda card: (followers[card.suit] == 0, card.rank))


def recent_events(view: View, tricks: int) -> Iterator[Event]:
    """Latest first, the events of this trick and of so many before it."""
    for event in reversed(view.events):
        tricks -= isinstance(event, TrickEnd)
        if tricks < 0:
            return
        yield event


def recent_voids(view: View, memory: int = CASUAL_MEMORY) -> set[tuple[int, Suit]]:
    """The voids shown in the last few tricks that no pickup or take has ended since."""
    voids: set[tuple[int, Suit]] = set()
    refilled: set[tuple[int, Suit]] = set()
    for event in recent_events(view, memory):
        if isinstance(event, PickedUp):
            refilled.update((event.seat, card.suit) for card in event.cards)
        elif isinstance(event, Took):
            refilled.update((event.seat, suit) for suit in Suit)
        elif isinstance(event, Played) and event.off_suit:
            voids |= {(event.seat, event.led)} - refilled
    return voids


def _answer(view: View, options: CardSet) -> Card:
    if not options.of_suit(view.trick[0].led):
        return max(_shortest_suit(options))
    if view.trick_number == 1 or not view.yet_to_play:
        return max(options)
    return _duck(view, options)


def _duck(view: View, options: CardSet) -> Card:
    top = view.top
    return max((card for card in options if top and card < top.card), default=min(options))


def _shortest_suit(cards: CardSet) -> CardSet:
    return min((held for suit in Suit if (held := cards.of_suit(suit))), key=len)


def _rank(card: Card) -> int:
    return card.rank
