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
from thulla_desktop.ui.art.svg import dot, line, placed, shape
from thulla_desktop.ui.theme import Deck

_FIGURES = {"J": jack, "Q": queen, "K": king}
COURT_RANKS = frozenset(_FIGURES)
SEAL_SIZE = 25

# The cloth behind each suit's figures, and the sprigs woven into it.
_GROUNDS = {
    Suit.SPADES: (INDIGO, "#3d4a96"),
    Suit.HEARTS: (CRIMSON, "#c7304a"),
    Suit.DIAMONDS: (RUST, "#d75e2b"),
    Suit.CLUBS: (PEACOCK, "#1b8484"),
}
_FOUR_COLOUR_GROUNDS = _GROUNDS | {
    Suit.SPADES: ("#3a3644", "#534e60"),
    Suit.DIAMONDS: ("#2465cf", "#4a84e0"),
    Suit.CLUBS: ("#14682f", "#2a8446"),
}

_ARCH = "M-48-7V-82C-48-110-16-108 0-124C16-108 48-110 48-82V0H-41Q-48 0-48-7Z"
_PANEL = "M-91 0V-14Q-91-21-84-21H-66Q-48-21-48-39V-124Q-48-131-41-131H84Q91-131 91-124V0"
_EYE_LEVEL = -71


def court(rank_name: str, suit: Suit, deck: Deck, detailed: bool) -> str:
    """The upper half of the card."""
    weave, thread = _ground(suit, deck)
    ground = shape(_PANEL, weave) + (_sprigs(thread) if detailed else "")
    figure = _FIGURES[rank_name](suit, detailed)
    sitter = placed(figure.bust + figure.hand, 13, _EYE_LEVEL)
    return ground + sitter + _band(detailed) + line(_PANEL, OLD_GOLD, 2)


def seal(suit: Suit, ink: str) -> str:
    """The roundel in the middle of the band, which alone has a right way up."""
    return dot(0, 0, 11.5, GOLD, MAROON) + dot(0, 0, 9.8, IVORY) + pip(suit, ink, 13)


def portrait(rank_name: str, suit: Suit, deck: Deck, detailed: bool) -> str:
    """The figure's head and shoulders, in an arch that stands on the origin."""
    weave, _thread = _ground(suit, deck)
    bust = placed(_FIGURES[rank_name](suit, detailed).bust, 0, -54.5, 0.79)
    return shape(_ARCH, weave) + bust + line(_ARCH, OLD_GOLD, 2)


def _ground(suit: Suit, deck: Deck) -> tuple[str, str]:
    return (_FOUR_COLOUR_GROUNDS if deck.four_colour else _GROUNDS)[suit]


def _sprigs(thread: str) -> str:
    sprig = small_star(5.5, thread)
    return "".join(
        placed(sprig, -37 + 13 * column, -120 + 15 * row)
        for row in range(7)
        for column in range(row % 2, 10, 2)
    )


def _band(detailed: bool) -> str:
    cloth = shape("M-91-7H91V7H-91Z", MAROON, GOLD, 1.4)
    if not detailed:
        return cloth + diamond_chain(9, 20, 11, (GOLD,))
    return cloth + diamond_chain(15, 12, 9, (TEAL, ORANGE, MAGENTA, GOLD))
