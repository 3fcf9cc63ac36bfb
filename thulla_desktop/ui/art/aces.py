"""The aces. The ace of spades opens every deal, and is dressed for it."""

from thulla_desktop.rules.cards import Suit
from thulla_desktop.ui.art.palette import CREAM, GOLD, IVORY, MAGENTA, OLD_GOLD, ORANGE, TEAL
from thulla_desktop.ui.art.stitches import diamond, great_star, small_star
from thulla_desktop.ui.art.suits import OUTLINES, pip
from thulla_desktop.ui.art.svg import around, beads, dot, line, mirrored, placed, shape, symmetric


def ace(suit: Suit, ink: str, detailed: bool) -> str:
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
    return placed(gilding + spade + inlay, 0, -3, 1.4) + crest + _sprays()


def _sprays() -> str:
    """Two ears of wheat, spreading from a star."""
    grain = shape("M0 0Q7-5 13 0Q7 5 0 0Z", GOLD, OLD_GOLD, 0.6)
    pair = placed(grain, turn=-36) + placed(grain, turn=36)
    joints = ((13, 104, -8), (21, 102, -18), (28.5, 98.5, -30), (35, 93.5, -42))
    ear = "".join(placed(pair, x, y, 0.9, turn) for x, y, turn in joints)
    stalk = line("M0 104Q26 106 40 88", OLD_GOLD, 1.2) + placed(grain, 39, 89, 0.9, -54)
    return mirrored(stalk, ear) + placed(small_star(13, MAGENTA, GOLD), 0, 102)
