"""Sets a figure in its panel, which is cut away around the two indices."""

from thulla_desktop.rules.cards import Suit
from thulla_desktop.ui.art.courts.jack import jack
from thulla_desktop.ui.art.courts.king import king
from thulla_desktop.ui.art.courts.queen import queen
from thulla_desktop.ui.art.palette import (
    CRIMSON,
    GOLD,
    INDIGO,
    IVORY,
    MAGENTA,
    MAROON,
    OLD_GOLD,
    ORANGE,
    PEACOCK,
    RUST,
    TEAL,
)
from thulla_desktop.ui.art.stitches import diamond_chain, small_star
from thulla_desktop.ui.art.suits import pip
from thulla_desktop.ui.art.svg import around, dot, line, placed, shape

_FIGURES = {"J": jack, "Q": queen, "K": king}
_GROUNDS = {Suit.SPADES: INDIGO, Suit.HEARTS: CRIMSON, Suit.DIAMONDS: RUST, Suit.CLUBS: PEACOCK}

_PANEL = "M-91 0V-14Q-91-21-84-21H-66Q-48-21-48-39V-124Q-48-131-41-131H84Q91-131 91-124V0"
_EYE_LEVEL = -71


def court(rank_name: str, suit: Suit, detailed: bool) -> str:
    ground = shape(_PANEL, _GROUNDS[suit]) + (_sprigs() if detailed else "")
    figure = placed(_FIGURES[rank_name](suit, detailed), 13, _EYE_LEVEL)
    hem = line(_PANEL, OLD_GOLD, 2)
    return around(ground + figure, 2) + _band(suit, detailed) + around(hem, 2)


def _sprigs() -> str:
    sprig = small_star(5, GOLD)
    sprigs = "".join(
        placed(sprig, -37 + 13 * column, -120 + 15 * row)
        for row in range(7)
        for column in range(row % 2, 10, 2)
    )
    return f'<g opacity=".26">{sprigs}</g>'


def _band(suit: Suit, detailed: bool) -> str:
    cloth = shape("M-91-7H91V7H-91Z", MAROON, GOLD, 1.4)
    if not detailed:
        return cloth + diamond_chain(9, 20, 11, (GOLD,))
    chain = diamond_chain(15, 12, 9, (TEAL, ORANGE, MAGENTA, GOLD))
    return cloth + chain + dot(0, 0, 13, GOLD, MAROON) + dot(0, 0, 11, IVORY) + pip(suit, 15)
