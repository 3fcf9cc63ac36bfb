"""The faces of the cards."""

import pygame

from thulla_desktop.rules.cards import RANK_NAMES, Card
from thulla_desktop.ui.art.blank import print_card
from thulla_desktop.ui.art.index import indices
from thulla_desktop.ui.art.suits import pip, pips


def card_face(card: Card, width: int) -> pygame.Surface:
    name = RANK_NAMES[card.rank]
    middle = pips(card.suit, int(name)) if name.isdigit() else pip(card.suit, 90)
    return print_card(middle + indices(card), width)
