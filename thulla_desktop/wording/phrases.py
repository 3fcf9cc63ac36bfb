"""Cards, suits, places and names, as sentences mention them."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, pairwise, permutations
from typing import NamedTuple

from thulla_desktop.rules import Card, Suit
from thulla_desktop.rules.cards import RANK_NAMES
from thulla_desktop.wording.clusters import shortened
from thulla_desktop.wording.gender import Gendered, gender_of
from thulla_desktop.wording.i18n import _, current_language, ngettext, pgettext
from thulla_desktop.wording.names import LONGEST_MENTION, Name
from thulla_desktop.wording.portraits import Expression

SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
SUIT_SIGNS = {"♠": Suit.SPADES, "♥": Suit.HEARTS, "♦": Suit.DIAMONDS, "♣": Suit.CLUBS}
_RED = (Suit.HEARTS, Suit.DIAMONDS)
_WITHOUT_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


class SeatLabel(NamedTuple):
    name: str
    detail: str = ""
    expression: Expression = Expression.CALM


def card_name(card: Card) -> str:
    name = RANK_NAMES[card.rank] + "♠♥♦♣"[card.suit]
    return f"\u2066{name}\u2069" if current_language().right_to_left else name


def suit_name(suit: Suit) -> str:
    return (_("spades"), _("hearts"), _("diamonds"), _("clubs"))[suit]


def ordinal(place: int) -> str:
    """A place in which a seat got away, from 1, as a sentence has it."""
    # Translators: this and the other places fill {place}, as in "pehle number par nikle".
    places = (_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"), _("6th"), _("7th"))
    return places[place - 1]


def place_label(place: int) -> str:
    """The same place standing alone, as on a badge."""
    places = (
        *(pgettext("alone", "1st"), pgettext("alone", "2nd"), pgettext("alone", "3rd")),
        *(pgettext("alone", "4th"), pgettext("alone", "5th"), pgettext("alone", "6th")),
        *(pgettext("alone", "7th"), pgettext("alone", "8th")),
    )
    return places[place - 1]


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def mention(name: str) -> str:
    """A typed name, short enough for a sentence and unable to change the sentence's direction."""
    text = name.short if isinstance(name, Name) else shortened(name, LONGEST_MENTION)
    text = text.translate(_WITHOUT_DIRECTION_CONTROLS)
    is_safe = text.isascii() and not current_language().right_to_left
    mentioned = Gendered(text if is_safe else f"\u2068{text}\u2069")
    mentioned.gender = gender_of(name)
    return mentioned


def with_commas(items: Iterable[str]) -> str:
    # Translators: what stands between the items of a list.
    return _(", ").join(items)


def with_and(items: Iterable[str]) -> str:
    """Such as "Meher, Bilal and Simran"."""
    *most, last = items
    return _("{most} and {last}").format(most=with_commas(most), last=last) if most else last


class HandOrder(NamedTuple):
    by_rank: bool = False
    high_first: bool = False


USUAL_ORDER = HandOrder()


def in_hand_order(
    cards: Iterable[Card], order: HandOrder = USUAL_ORDER, before: Iterable[Card | None] = ()
) -> tuple[Card, ...]:
    """Usually by suit and from low to high. `before` is the hand as it lay until now."""
    cards = list(cards)
    earlier = tuple(dict.fromkeys(card.suit for card in before if card))
    held = frozenset(card.suit for card in cards)
    suits = SUIT_ORDER if order.by_rank else _suit_order(held, earlier)

    def place(card: Card) -> tuple[int, int]:
        suit, rank = suits.index(card.suit), -card.rank if order.high_first else card.rank
        return (rank, suit) if order.by_rank else (suit, rank)

    return tuple(sorted(cards, key=place))


@cache
def _suit_order(held: frozenset[Suit], earlier: tuple[Suit, ...]) -> tuple[Suit, ...]:
    """The colours alternate where they can, and suits change places only to bring that about."""

    def faults(suits: tuple[Suit, ...]) -> tuple[int, ...]:
        clashes = sum((left in _RED) == (right in _RED) for left, right in pairwise(suits))
        swapped = {(right, left) for left, right in combinations(suits, 2)}
        swaps = (len(swapped.intersection(combinations(each, 2))) for each in (earlier, SUIT_ORDER))
        return clashes, *swaps

    return min(permutations(suit for suit in SUIT_ORDER if suit in held), key=faults)


def capitalised(sentence: str) -> str:
    """For a sentence that may open with a blank. `str.capitalize` would lower the rest."""
    return sentence[:1].upper() + sentence[1:]


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def percent(share: float) -> str:
    """Only none and all are shown as 0 and 100."""
    rounded = round(100 * share)
    return _("{number}%").format(number=rounded if share in (0, 1) else min(99, max(1, rounded)))


def place_words(place: int, seats: int) -> str:
    if place == seats:
        return _("Deal lost")
    return capitalised(_("Got away {place}").format(place=ordinal(place)))
