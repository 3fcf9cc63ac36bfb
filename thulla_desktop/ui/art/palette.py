"""The colours of the deck."""

from thulla_desktop.rules.cards import Suit
from thulla_desktop.ui.theme import Colour, Deck

IVORY = "#fbf6e9"
EDGE = "#8f8570"
BLACK = "#1a1720"
RED = "#c01229"
BLUE = "#1253cc"
GREEN = "#036c2a"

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

DIMMING = (180, 184, 188)
"""Multiplies a card that may not be played."""

_TWO_INKS = {Suit.SPADES: BLACK, Suit.HEARTS: RED, Suit.DIAMONDS: RED, Suit.CLUBS: BLACK}
_FOUR_INKS = _TWO_INKS | {Suit.DIAMONDS: BLUE, Suit.CLUBS: GREEN}


def ink_of(suit: Suit, deck: Deck) -> str:
    return (_FOUR_INKS if deck.four_colour else _TWO_INKS)[suit]


def suit_ink(suit: Suit, deck: Deck) -> Colour:
    red, green, blue = bytes.fromhex(ink_of(suit, deck)[1:])
    return red, green, blue
