"""The four suit symbols, and how they are laid out on the number cards."""

from thulla_desktop.rules.cards import Suit
from thulla_desktop.ui.art.svg import placed, shape

# Each is 100 units tall and centred on the origin.
OUTLINES = {
    Suit.SPADES: (
        "M0-50C11-29 44-14 44 12C44 26 34 34 23 34C14 34 7 29 3.5 23C4 35 9 44 18 50H-18"
        "C-9 44-4 35-3.5 23C-7 29-14 34-23 34C-34 34-44 26-44 12C-44-14-11-29 0-50Z"
    ),
    Suit.HEARTS: (
        "M0 48C-11 26-46 6-46-21C-46-36-36-46-23-46C-12-46-3-39 0-27"
        "C3-39 12-46 23-46C36-46 46-36 46-21C46 6 11 26 0 48Z"
    ),
    Suit.DIAMONDS: "M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z",
    Suit.CLUBS: (
        "M0-49C13-49 22-39 22-28C22-20 18-14 11-7C16-10 21-11 26-11C38-11 47-1 47 11"
        "C47 24 38 33 26 33C16 33 8 27 3.5 19C4 34 9 44 18 50H-18C-9 44-4 34-3.5 19"
        "C-8 27-16 33-26 33C-38 33-47 24-47 11C-47-1-38-11-26-11C-21-11-16-10-11-7"
        "C-18-14-22-20-22-28C-22-39-13-49 0-49Z"
    ),
}

_COLUMN = 25


def _pairs(*rows: int) -> list[tuple[int, int]]:
    return [(x, y) for y in rows for x in (-_COLUMN, _COLUMN)]


# For each number of pips: their height, and their centres.
_LAYOUTS = {
    2: (64, [(0, -68), (0, 68)]),
    3: (60, [(0, -80), (0, 0), (0, 80)]),
    4: (44, _pairs(-78, 78)),
    5: (44, [*_pairs(-78, 78), (0, 0)]),
    6: (44, _pairs(-86, 0, 86)),
    7: (43, [*_pairs(-92, 0, 92), (0, -46)]),
    8: (43, [*_pairs(-92, 0, 92), (0, -46), (0, 46)]),
    9: (40, [*_pairs(-102, -41, 41, 102), (0, 0)]),
    10: (38, [*_pairs(-104, -27, 27, 104), (0, -66), (0, 66)]),
}


def pip(suit: Suit, ink: str, height: float, x: float = 0, y: float = 0) -> str:
    return placed(shape(OUTLINES[suit], ink), x, y, height / 100)


def pips(suit: Suit, ink: str, count: int) -> str:
    """The middle of a number card. Pips below the centre line are upside down."""
    height, centres = _LAYOUTS[count]
    return "".join(placed(pip(suit, ink, height), x, y, turn=180 * (y > 0)) for x, y in centres)
