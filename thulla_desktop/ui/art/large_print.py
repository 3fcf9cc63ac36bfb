"""The middle of a large-print card: one great rank above one great suit."""

from thulla_desktop.rules.cards import Suit
from thulla_desktop.ui.art.courts import COURT_RANKS, portrait
from thulla_desktop.ui.art.index import numeral
from thulla_desktop.ui.art.palette import CREAM, GOLD, IVORY, OLD_GOLD
from thulla_desktop.ui.art.stitches import great_star, small_star
from thulla_desktop.ui.art.suits import pip
from thulla_desktop.ui.art.svg import line, placed, rounded_box
from thulla_desktop.ui.theme import Deck

_FRAME = (
    "M-92-14Q-92-21-85-21H-66Q-46-21-46-41V-125Q-46-132-39-132H85Q92-132 92-125"
    "V125Q92 132 85 132H-85Q-92 132-92 125Z"
)


def large_middle(rank_name: str, suit: Suit, ink: str, deck: Deck, detailed: bool) -> str:
    frame = line(_FRAME, OLD_GOLD, 2)
    rank = placed(numeral(rank_name, ink, 8.2), 22, -62, 2.4)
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
