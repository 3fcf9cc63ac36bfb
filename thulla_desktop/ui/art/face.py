"""The faces of the cards."""

import pygame

from thulla_desktop.rules.cards import RANK_NAMES, Card
from thulla_desktop.ui.art.aces import ace
from thulla_desktop.ui.art.blank import print_card, print_reversible, shows_detail, stamp_centre
from thulla_desktop.ui.art.courts import COURT_RANKS, SEAL_SIZE, court, seal
from thulla_desktop.ui.art.index import index, large_index
from thulla_desktop.ui.art.large_print import large_middle
from thulla_desktop.ui.art.palette import CREAM, ink_of
from thulla_desktop.ui.art.suits import pips
from thulla_desktop.ui.art.svg import around, rounded_box
from thulla_desktop.ui.theme import Deck


def card_face(card: Card, width: int, deck: Deck) -> pygame.Surface:
    name, suit = RANK_NAMES[card.rank], card.suit
    ink, detailed = ink_of(suit, deck), shows_detail(width)
    if deck.large_print:
        middle = large_middle(name, suit, ink, deck, detailed)
        return print_card(middle + large_index(name, suit, ink), width)
    corner = index(name, suit, ink, detailed)
    if name in COURT_RANKS:
        face = print_reversible(court(name, suit, deck, detailed) + corner, width)
        if detailed:
            stamp_centre(face, seal(suit, ink), SEAL_SIZE)
        return face
    if name == "A":
        middle = ace(suit, ink, detailed)
    else:
        # The tint keeps the index's symbol from being counted among the pips.
        middle = rounded_box(-49, -130, 98, 260, 7, CREAM) + pips(suit, ink, int(name))
    return print_card(middle + around(corner, 2), width)
