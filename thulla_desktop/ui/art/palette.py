"""The colours of the deck."""

from thulla_desktop.rules.cards import Suit
from thulla_desktop.ui.theme import Colour, Deck

IVORY = "#fbf6e9"
EDGE = "#8f8570"
BLACK = "#1a1720"
RED = "#c4162f"

GOLD = "#f2b53a"
MAGENTA = "#e3357a"
ORANGE = "#f47b26"
TEAL = "#1fa8a0"
MAROON = "#4a0d2a"

CREAM = "#f6ebcd"
OLD_GOLD = "#c98a1e"
WINE = "#7d1541"
PEACOCK = "#0f6468"
INDIGO = "#27306b"
LEAF = "#4fa35a"
CRIMSON = "#a8142f"
RUST = "#bd3d18"

DIMMING = (176, 180, 184)
"""Multiplies a card that may not be played."""

INK = {Suit.SPADES: BLACK, Suit.HEARTS: RED, Suit.DIAMONDS: RED, Suit.CLUBS: BLACK}


def suit_ink(suit: Suit, deck: Deck) -> Colour:
    red, green, blue = bytes.fromhex(INK[suit][1:])
    return red, green, blue
