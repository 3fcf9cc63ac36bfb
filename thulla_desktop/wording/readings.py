"""Hands, tricks and sets of cards, as the voice reads them out."""

from collections.abc import Iterable, Sequence

from thulla_desktop.rules import Card
from thulla_desktop.rules.events import Played
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.narration import Narrator
from thulla_desktop.wording.phrases import (
    SUIT_ORDER,
    card_count,
    card_name,
    in_hand_order,
    suit_name,
    with_commas,
)
from thulla_desktop.wording.pronouncing import rank_word, sentences


def named(name: str, value: str) -> str:
    return _("{name}: {value}").format(name=name, value=value)


def by_suit(cards: Iterable[Card]) -> str:
    """Such as "Spades: 4, queen. Clubs: ace."."""
    ordered = in_hand_order(cards)
    return sentences(
        named(suit_name(suit).capitalize(), with_commas(ranks))
        for suit in SUIT_ORDER
        if (ranks := [rank_word(card.rank) for card in ordered if card.suit == suit])
    )


def holding(narrator: Narrator, seat: int, count: int) -> str:
    return narrator.about(
        seat, _("You have {cards}."), _("{name} has {cards}."), cards=card_count(count)
    )


def open_hand(narrator: Narrator, seat: int, cards: Sequence[Card]) -> str:
    return sentences([holding(narrator, seat, len(cards)), by_suit(cards)])


def plays(narrator: Narrator, trick: Sequence[Played]) -> str:
    return sentences(named(narrator.names[play.seat], card_name(play.card)) for play in trick)


def still_out(cards: Iterable[Card]) -> str:
    return _("These cards are still out. {cards}").format(cards=by_suit(cards))
