"""The corner index: the deck's own numerals and letters, above a suit symbol."""

from thulla_desktop.rules.cards import Suit
from thulla_desktop.ui.art.suits import pip
from thulla_desktop.ui.art.svg import line, placed

INDEX_WIDTH = 0.25
INDEX_HEIGHT = 0.38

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


def index(rank_name: str, suit: Suit, ink: str, detailed: bool) -> str:
    """The index in the top left corner."""
    rank = numeral(rank_name, ink, 7.6 if detailed else 8.4)
    return placed(rank, -73, -107) + pip(suit, ink, 36, -73, -58)


def large_index(rank_name: str, suit: Suit, ink: str) -> str:
    """As large and bold as the same corner allows."""
    return placed(numeral(rank_name, ink, 9.2), -74, -107.5, 1.1) + pip(suit, ink, 41, -74, -58.5)


def numeral(rank_name: str, ink: str, pen: float) -> str:
    """The ten has two figures in the room of one, and so a finer pen."""
    return line(_STROKES[rank_name], ink, pen * 0.82 if rank_name == "10" else pen)
