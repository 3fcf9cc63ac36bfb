"""The jacks: young men in profile, in a dancer's waistcoat and a turban with a starched fan."""

from collections.abc import Callable
from typing import NamedTuple

from thulla_desktop.rules.cards import Suit
from thulla_desktop.ui.art.courts import held_objects
from thulla_desktop.ui.art.courts.features import (
    CREASE,
    HAIR,
    SHADE,
    Figure,
    cloth,
    embroidery,
    eye,
    holding,
    jewel,
    skin,
)
from thulla_desktop.ui.art.palette import GOLD, INDIGO, IVORY, MAGENTA, MAROON, ORANGE, TEAL, WINE
from thulla_desktop.ui.art.svg import (
    beads,
    faint,
    flipped,
    line,
    mirrored,
    placed,
    shape,
    symmetric,
)


class _Dress(NamedTuple):
    turban: str
    trim: str
    waistcoat: str
    faces_left: bool
    held_object: Callable[[], str]


_DRESS = {
    Suit.SPADES: _Dress(ORANGE, GOLD, WINE, False, held_objects.tumbi),
    Suit.HEARTS: _Dress(TEAL, GOLD, INDIGO, True, held_objects.algoza),
    Suit.DIAMONDS: _Dress(GOLD, MAGENTA, TEAL, False, held_objects.kite),
    Suit.CLUBS: _Dress(MAGENTA, GOLD, MAROON, True, held_objects.sugarcane),
}


def jack(suit: Suit, detailed: bool) -> Figure:
    dress = _DRESS[suit]
    head = placed(_face() + _turban(dress), 0, 6)
    figure = _tail(dress) + _body(dress, detailed) + head
    return Figure(
        flipped(figure) if dress.faces_left else figure, holding(dress.held_object(), IVORY)
    )


def _body(dress: _Dress, detailed: bool) -> str:
    kurta = cloth(symmetric("M0 38L12 38C22 43 36 43 43 48C50 53 52 60 53 68L0 68"), IVORY)
    neck = skin("M-11 14C-9 26-10 34-12 39Q0 51 11 39C8 36 8 32 8 26Z")
    shadow = shape("M-7 22L8 32V39Q-4 38-7 22Z", SHADE)
    panel = cloth(
        "M14 38.5C20 42 30 43 36 44.5C34 52 35 60 38 68H9C10 58 14 50 14 38.5Z", dress.waistcoat
    )
    piping = line("M15 40C15 50 11 58 10 68M35 45.5C33 52 34 60 37 68", GOLD, 2)
    flowers = embroidery(((27, 50), (19, 56), (28, 61)), GOLD, dress.waistcoat) if detailed else ""
    string = "M-11 37Q0 53 10 37"
    kaintha = line(string, MAROON, 1) + beads(string, GOLD, 3.4, 4) + jewel(0, 49, 3.6, MAGENTA)
    return kurta + neck + shadow + mirrored(panel, piping, flowers) + kaintha


def _face() -> str:
    profile = skin(
        "M14-18C17-12 18-7 17.4-3C18.5 2 22 6 23.6 9C24.4 11.4 21 12.4 18.6 12.8"
        "L19.8 16.6L18 18.4L19 20.4L17 22.6C18.6 28 16 30.6 11 30C2 29-5 24-8 14L-14-10Z"
    )
    hair = shape("M-22-4L0-10C1-4 0 2 0 7L-4 7L-6 2L-11 17C-17 17-22 10-22-4Z", HAIR)
    ear = skin("M-4 4C-5-1-11-1-11 4.5C-11 9-8 13-5 12") + line("M-6 4Q-9 2-8 7", CREASE, 0.6)
    earring = line("M-6.5 12C-11 15-8 19-6 18.6S-2 15-5.4 12", GOLD, 1.3)
    brow = shape("M2.5-4.5C7-8.6 13-8.4 16.6-5.8L16.4-4.4C12-6.2 8-6.4 2.5-4.5Z", HAIR)
    moustache = shape("M19.4 13.4C15 13 13 17 8.6 13.6C10 19 16 18 19.8 16Z", HAIR)
    mouth = shape("M13.5 18.4L18.4 18.2L19 20.4Q16 21.4 13.5 18.4Z", "#b85a4c")
    nostril = line("M17.5 8.6Q16 11 19.6 11", CREASE, 0.7)
    gaze = placed(flipped(eye(1.1)), 9, 0, 0.88)
    return profile + hair + ear + earring + brow + mouth + moustache + nostril + gaze


def _turban(dress: _Dress) -> str:
    pleat = cloth("M0 0L-5-29Q0-33 5-29Z", dress.turban) + line(
        "M-3.8-27.6Q0-30.4 3.8-27.6", dress.trim, 2.4
    )
    fan = "".join(placed(pleat, -3, -28, turn=turn) for turn in range(-62, 47, 18))
    wrap = cloth(
        "M19-13C8-12-8-5-22 5C-30-2-30-18-22-27C-13-37 6-38 15-31C21-26 22-19 19-13Z", dress.turban
    )
    folds = line("M20-23C6-23-14-14-27-4M16-30C2-30-16-22-28-12M6-35Q-12-31-25-22", MAROON)
    band = line("M18.6-16.4C6-15.6-10-8.4-23 1", dress.trim, 3.2)
    return fan + wrap + faint(folds, 0.55) + band


def _tail(dress: _Dress) -> str:
    """The loose end of the turban."""
    end = cloth("M-24 2C-33 14-30 30-41 46L-26 50C-19 38-19 22-14 8Z", dress.turban)
    return end + faint(line("M-23 12C-26 24-25 34-32 46", MAROON), 0.55)
