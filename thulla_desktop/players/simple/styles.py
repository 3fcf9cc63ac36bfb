"""The regulars' styles. A style only breaks near ties: it picks among cards that are all sound."""

from collections.abc import Callable, Sequence
from random import Random

from thulla_desktop.players.simple import habits
from thulla_desktop.rules import Card, CardSet, Suit, View
from thulla_desktop.rules.cards import FULL_PACK
from thulla_desktop.rules.events import PickedUp, Played

NearTies = Callable[[View, CardSet, Random], Sequence[Card]]
"""A level's own choice, and then the cards that it thinks nearly as good."""
Style = Callable[[View, Card], float]
"""How much a regular likes to play a card. Of cards liked equally, the level's choice is played."""

_BEGINNERS_MARGIN = 4  # ranks
_SHORT_MEMORY = 3  # tricks
_EARLY_TRICKS = 4
_ABOVE_ANY_RANK = 15


def play_in_style(
    near_ties: NearTies, style: Style, view: View, options: CardSet, rng: Random
) -> Card:
    return max(near_ties(view, options, rng), key=lambda card: style(view, card))


def beginners_ties(view: View, options: CardSet, rng: Random) -> list[Card]:
    """To lead, any suit's lowest card if it is low. As a thulla, any suit's highest if high."""
    usual = habits.beginner(view, options, rng)
    pick = max if view.trick else min
    others = (pick(held) for suit in Suit if suit != usual.suit and (held := options.of_suit(suit)))
    return [usual, *(card for card in others if abs(card.rank - usual.rank) <= _BEGINNERS_MARGIN)]


def casual_ties(view: View, options: CardSet, rng: Random) -> list[Card]:
    """To lead, the lowest card of any suit that seems safe, or early in the deal any card of it."""
    usual = habits.casual(view, options, rng)
    if view.trick:
        return [usual]
    risky = {suit for seat, suit in habits.recent_voids(view) if seat in view.yet_to_play}
    safe = [held for suit in Suit if suit not in risky and (held := options.of_suit(suit))]
    safe.sort(key=len)
    early = [card for held in safe for card in held] if view.trick_number <= _EARLY_TRICKS else []
    return [usual, *map(min, safe), *early]


def forgetful_casual(view: View, options: CardSet, rng: Random) -> Card:
    return habits.casual(view, options, rng, _SHORT_MEMORY)


def long_suits(view: View, card: Card) -> float:
    return len(view.hand.of_suit(card.suit))


def long_suits_from_below(view: View, card: Card) -> float:
    """Of cards with no rival card between them the lowest, unless a rival may well pick it up."""
    if not _is_likely_discarded(view, card):
        return long_suits(view, card)
    below = [each for each in (FULL_PACK - view.discard).of_suit(card.suit) if each < card]
    return long_suits(view, card) - (bool(below) and max(below) in view.hand) / 2


def short_suits(view: View, card: Card) -> float:
    return -long_suits(view, card)


def saving_hearts(view: View, card: Card) -> float:
    return card.suit != Suit.HEARTS


def high_cards(view: View, card: Card) -> float:
    return card.rank


def high_cards_early(view: View, card: Card) -> float:
    return card.rank if view.trick_number <= _EARLY_TRICKS else 0


def low_cards(view: View, card: Card) -> float:
    return -card.rank if _is_likely_discarded(view, card) else -_ABOVE_ANY_RANK


def same_suit_again(view: View, card: Card) -> float:
    plays = (event for event in reversed(view.events) if isinstance(event, Played))
    return card.suit == next((play.led for play in plays), None)


def taking_the_lead(view: View, card: Card) -> float:
    top = view.top
    return top is not None and card.suit == top.card.suit and card > top.card


def staying_under(view: View, card: Card) -> float:
    return -taking_the_lead(view, card) if view.trick else -card.rank


def shown_cards(view: View, card: Card) -> float:
    pickups = (event for event in view.events if isinstance(event, PickedUp))
    return any(each.seat == view.seat and card in each.cards for each in pickups)


def _is_likely_discarded(view: View, card: Card) -> bool:
    """A low card is costly to give to a rival, who can then duck under the one that was kept."""
    is_last_to_follow = card.suit == view.led_suit and not view.yet_to_play
    return is_last_to_follow or view.trick_number <= _EARLY_TRICKS
