"""The faces of the cards."""

import pygame

from thulla_desktop.rules.cards import RANK_NAMES, Card
from thulla_desktop.ui.art.aces import ace
from thulla_desktop.ui.art.blank import print_card, shows_detail
from thulla_desktop.ui.art.courts import court
from thulla_desktop.ui.art.index import indices
from thulla_desktop.ui.art.palette import CREAM
from thulla_desktop.ui.art.suits import pips
from thulla_desktop.ui.art.svg import rounded_box
from thulla_desktop.ui.theme import Deck


def card_face(card: Card, width: int, deck: Deck) -> pygame.Surface:
    detailed = shows_detail(width)
    return print_card(_middle(card, detailed) + indices(card, detailed), width)


def _middle(card: Card, detailed: bool) -> str:
    name = RANK_NAMES[card.rank]
    if name.isdigit():
        # The tint keeps the index's symbol from being counted among the pips.
        return rounded_box(-49, -130, 98, 260, 7, CREAM) + pips(card.suit, int(name))
    if name == "A":
        return ace(card.suit, detailed)
    return court(name, card.suit, detailed)
