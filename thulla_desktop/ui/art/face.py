"""The faces of the cards: the corner index, the aces and the large-print deck."""

import pygame

from thulla_desktop.rules.cards import RANK_NAMES, Card, Suit
from thulla_desktop.ui.art.blank import print_card, print_reversible, shows_detail, stamp_centre
from thulla_desktop.ui.art.courts import COURT_RANKS, SEAL_SIZE, court, portrait, seal
from thulla_desktop.ui.art.palette import (
    CREAM,
    GOLD,
    IVORY,
    MAGENTA,
    OLD_GOLD,
    ORANGE,
    TEAL,
    ink_of,
)
from thulla_desktop.ui.art.stitches import diamond, great_star, small_star
from thulla_desktop.ui.art.suits import OUTLINES, pip, pips
from thulla_desktop.ui.art.svg import (
    around,
    beads,
    dot,
    line,
    mirrored,
    placed,
    rounded_box,
    shape,
    symmetric,
)
from thulla_desktop.ui.theme import Deck

# Pen strokes, 38 units tall and centred on the origin.
_STROKES = {
    "2": "M-11-11C-10-22 11-22 11-9C11 0-3 7-11.5 19H12",
    "3": "M-10.5-14C-5-22 10.5-21 10.5-10C10.5-4 5-1-2-1C6-1 12 2 12 9C12 21-6 22-11.5 14",
    "4": "M7 19V-19H6L-14 9H14",
    "5": "M10-19H-8L-10-1C-2-7 12-4 12 7C12 21-5 22-11.5 15",
    "6": "M8-18C-5-22-12-11-12 3C-12 14-7 19.5 0 19.5C7 19.5 12 14 12 7C12-7-8-8-12 5",
    "7": "M-12-19H12C4-8-2 4-4 19",
    "8": ("M0-2C-14-5-14-19.5 0-19.5C14-19.5 14-5 0-2C-16 1-16 19.5 0 19.5C16 19.5 16 1 0-2"),
    "9": "M-8 18C5 22 12 11 12-3C12-14 7-19.5 0-19.5C-7-19.5-12-14-12-7C-12 7 8 8 12-5",
    "10": "M-16-15L-12-19V19M7-19.5C0-19.5-1-11-1 0S0 19.5 7 19.5S15 11 15 0S14-19.5 7-19.5Z",
    "J": "M-1-19H9V7C9 22-9 22-11 12",
    "Q": "M0-19.5C-9-19.5-13.5-11-13.5 0S-9 19 0 19S13.5 11 13.5 0S9-19.5 0-19.5ZM3 9Q8 19 15 21",
    "K": "M-11-19V19M12-19L-11 5M-2-3L13 19",
    "A": "M-14 19L-.7-19H.7L14 19M-9 8H9",
}


_LARGE_PRINT_FRAME = (
    "M-92-14Q-92-21-85-21H-66Q-46-21-46-41V-125Q-46-132-39-132H85Q92-132 92-125"
    "V125Q92 132 85 132H-85Q-92 132-92 125Z"
)


def card_face(card: Card, width: int, deck: Deck) -> pygame.Surface:
    name, suit = RANK_NAMES[card.rank], card.suit
    ink, detailed = ink_of(suit, deck), shows_detail(width)
    if deck.large_print:
        middle = _large_middle(name, suit, ink, deck, detailed)
        return print_card(middle + _large_index(name, suit, ink), width)
    corner = _corner_index(name, suit, ink, detailed)
    if name in COURT_RANKS:
        face = print_reversible(court(name, suit, deck, detailed) + corner, width)
        if detailed:
            stamp_centre(face, seal(suit, ink), SEAL_SIZE)
        return face
    if name == "A":
        middle = _ace(suit, ink, detailed)
    else:
        # The tint keeps the index's symbol from being counted among the pips.
        middle = rounded_box(-49, -130, 98, 260, 7, CREAM) + pips(suit, ink, int(name))
    return print_card(middle + around(corner, 2), width)


def _corner_index(rank_name: str, suit: Suit, ink: str, detailed: bool) -> str:
    """The deck's own numeral or letter above a suit symbol, in the top left corner."""
    rank = _numeral(rank_name, ink, 7.6 if detailed else 8.4)
    return placed(rank, -73, -107) + pip(suit, ink, 36, -73, -58)


def _large_index(rank_name: str, suit: Suit, ink: str) -> str:
    """As large and bold as the same corner allows."""
    return placed(_numeral(rank_name, ink, 9.2), -74, -107.5, 1.1) + pip(suit, ink, 41, -74, -58.5)


def _numeral(rank_name: str, ink: str, pen: float) -> str:
    """The ten has two figures in the room of one, and so a finer pen."""
    return line(_STROKES[rank_name], ink, pen * 0.82 if rank_name == "10" else pen)


def _large_middle(rank_name: str, suit: Suit, ink: str, deck: Deck, detailed: bool) -> str:
    """The middle of a large-print card: one great rank above one great suit."""
    frame = line(_LARGE_PRINT_FRAME, OLD_GOLD, 2)
    rank = placed(_numeral(rank_name, ink, 8.2), 22, -62, 2.4)
    if rank_name in COURT_RANKS:
        figure = placed(portrait(rank_name, suit, deck, detailed), -44, 132)
        return figure + frame + rank + pip(suit, ink, 86, 48, 62)
    symbol = pip(suit, ink, 112)
    if (rank_name, suit) == ("A", Suit.SPADES):
        symbol += placed(great_star(25, stitched=detailed), 0, 2)
    return frame + _braid() + rank + placed(symbol, 22, 62)


def _braid() -> str:
    """Fills the margin below the index, in threads too pale to be taken for pips."""
    stars = "".join(placed(small_star(11, GOLD, IVORY), -68, y) for y in range(7, 110, 33))
    return rounded_box(-86, -15, 36, 141, 4, CREAM) + stars


def _ace(suit: Suit, ink: str, detailed: bool) -> str:
    return _ace_of_spades(ink, detailed) if suit is Suit.SPADES else _plain_ace(suit, ink, detailed)


def _plain_ace(suit: Suit, ink: str, detailed: bool) -> str:
    if not detailed:
        return pip(suit, ink, 100)
    points = around(diamond(0, -61, 2.6, 4.5, GOLD), 12)
    seeds = around(dot(0, -60, 1.5, MAGENTA), 12, start=15)
    finials = around(placed(small_star(9, GOLD, MAGENTA), 0, -82) + diamond(0, -101, 3, 5, TEAL), 2)
    symbol = pip(suit, ink, 80, y=_optical_shift(suit))
    return dot(0, 0, 54, CREAM) + points + seeds + finials + symbol


def _optical_shift(suit: Suit) -> int:
    return {Suit.HEARTS: 5, Suit.CLUBS: -4}.get(suit, 0)


def _ace_of_spades(ink: str, detailed: bool) -> str:
    """It opens every deal, so it is the most ornate card."""
    spade = pip(Suit.SPADES, ink, 100) + placed(great_star(23, stitched=detailed), 0, 2)
    if not detailed:
        return placed(spade, 0, -2, 1.42)
    gilding = line(OUTLINES[Suit.SPADES], GOLD, 4)
    hem = symmetric("M0-42C12-24 39.5-11 39.5 12C39.5 23 32 29.5 23 29.5C18 29.5 14 28 11 25.5")
    inlay = beads(hem, IVORY, 1.7, 3.4) + diamond(0, -29, 2.6, 4.5, TEAL)
    inlay += mirrored(placed(small_star(5.5, TEAL, IVORY), 27, 15)) + diamond(0, 43, 2.4, 3.6, GOLD)
    crest = placed(small_star(13, MAGENTA, GOLD), 0, -102) + mirrored(
        diamond(22, -102, 5, 3.5, ORANGE), diamond(33, -102, 3.5, 2.5, TEAL)
    )
    return placed(gilding + spade + inlay, 0, -3, 1.4) + crest + _wheat_ears()


def _wheat_ears() -> str:
    """Two ears of wheat, spreading from a star."""
    grain = shape("M0 0Q7-5 13 0Q7 5 0 0Z", GOLD, OLD_GOLD, 0.6)
    pair = placed(grain, turn=-36) + placed(grain, turn=36)
    joints = ((13, 104, -8), (21, 102, -18), (28.5, 98.5, -30), (35, 93.5, -42))
    ear = "".join(placed(pair, x, y, 0.9, turn) for x, y, turn in joints)
    stalk = line("M0 104Q26 106 40 88", OLD_GOLD, 1.2) + placed(grain, 39, 89, 0.9, -54)
    return mirrored(stalk, ear) + placed(small_star(13, MAGENTA, GOLD), 0, 102)
