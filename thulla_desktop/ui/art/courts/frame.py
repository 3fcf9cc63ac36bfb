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
# The cloth behind each suit's figures, and the sprigs woven into it.
_GROUNDS = {
    Suit.SPADES: (INDIGO, "#3d4a96"),
    Suit.HEARTS: (CRIMSON, "#c7304a"),
    Suit.DIAMONDS: (RUST, "#d75e2b"),
    Suit.CLUBS: (PEACOCK, "#1b8484"),
}

_PANEL = "M-91 0V-14Q-91-21-84-21H-66Q-48-21-48-39V-124Q-48-131-41-131H84Q91-131 91-124V0"
_EYE_LEVEL = -71


def court(rank_name: str, suit: Suit, detailed: bool) -> str:
    weave, thread = _GROUNDS[suit]
    ground = shape(_PANEL, weave) + (_sprigs(thread) if detailed else "")
    figure = placed(_FIGURES[rank_name](suit, detailed), 13, _EYE_LEVEL)
    hem = line(_PANEL, OLD_GOLD, 2)
    return around(ground + figure, 2) + _band(suit, detailed) + around(hem, 2)


def _sprigs(thread: str) -> str:
    sprig = small_star(5.5, thread)
    return "".join(
        placed(sprig, -37 + 13 * column, -120 + 15 * row)
        for row in range(7)
        for column in range(row % 2, 10, 2)
    )


def _band(suit: Suit, detailed: bool) -> str:
    cloth = shape("M-91-7H91V7H-91Z", MAROON, GOLD, 1.4)
    if not detailed:
        return cloth + diamond_chain(9, 20, 11, (GOLD,))
    chain = diamond_chain(15, 12, 9, (TEAL, ORANGE, MAGENTA, GOLD))
    return cloth + chain + dot(0, 0, 11.5, GOLD, MAROON) + dot(0, 0, 9.8, IVORY) + pip(suit, 13)
