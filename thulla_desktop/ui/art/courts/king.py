"""The kings: trimmed beard, jewelled turban, pearls and a shawl."""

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
    eyes,
    holding,
    jewel,
    skin,
)
from thulla_desktop.ui.art.palette import GOLD, INDIGO, IVORY, MAGENTA, MAROON, ORANGE, TEAL, WINE
from thulla_desktop.ui.art.svg import beads, dot, faint, line, mirrored, shape, symmetric

_SILVER = "#e4dfd8"
_CHEEKS = "M0 15C6 13 10 17 13 15C17 12 18 5 18.5-2L20.6-2"
_ROUND = _CHEEKS + "C23 14 20 26 11 32Q6 35 0 35"
_POINTED = _CHEEKS + "C22 14 19 25 10 31Q4 35 0 40"
_PARTED = _CHEEKS + "C23 12 24 24 17 35Q7 38 0 32"


class _Dress(NamedTuple):
    turban: str
    shawl: str
    coat: str
    hair: str
    beard: str
    held_object: Callable[[], str]


_DRESS = {
    Suit.SPADES: _Dress(MAGENTA, ORANGE, WINE, _SILVER, _POINTED, held_objects.sceptre),
    Suit.HEARTS: _Dress(IVORY, INDIGO, TEAL, HAIR, _ROUND, held_objects.marigold),
    Suit.DIAMONDS: _Dress(TEAL, MAROON, INDIGO, _SILVER, _PARTED, held_objects.wheat),
    Suit.CLUBS: _Dress(GOLD, WINE, MAGENTA, HAIR, _POINTED, held_objects.khunda),
}


def king(suit: Suit, detailed: bool) -> Figure:
    dress = _DRESS[suit]
    figure = _body(dress, detailed) + _face(dress, detailed) + _turban(dress, detailed)
    return Figure(figure, holding(dress.held_object(), dress.coat))


def _thread_on(colour: str) -> str:
    return WINE if colour in (GOLD, ORANGE) else GOLD


def _body(dress: _Dress, detailed: bool) -> str:
    coat = cloth(symmetric("M0 24L18 26L34 38L34 68L0 68"), dress.coat)
    shawl = cloth(
        "M20 27C28 33 42 33 50 40C57 46 59 56 60 68L27 68C28 54 26 40 20 27Z", dress.shawl
    )
    hem = "M22 30C28 42 30 54 29 68"
    collar = cloth(symmetric("M0 22L14 22L16 34Q9 41 0 42"), GOLD)
    body = coat + collar + mirrored(shawl, line(hem, GOLD, 5))
    if not detailed:
        return body
    flowers = embroidery(
        ((37, 42), (48, 48), (39, 55), (52, 59)), _thread_on(dress.shawl), dress.shawl
    )
    pearls = beads(symmetric("M0 47C10 47 17 42 20 34"), IVORY, 2.8, 3.2)
    chain = beads(symmetric("M0 53C12 53 20 48 23 41"), GOLD, 2.4, 2.8)
    return (
        body
        + mirrored(flowers, beads(hem, MAROON, 1.8, 4))
        + pearls
        + chain
        + jewel(0, 53, 4, TEAL)
    )


def _face(dress: _Dress, detailed: bool) -> str:
    strand = "#5d4a55" if dress.hair == HAIR else "#9c9189"
    brow = HAIR if dress.hair == HAIR else "#7b706b"
    head = skin(symmetric("M0-24L20-18C21-6 21 6 19 14C16 26 8 30 0 30"))
    beard = shape(symmetric(dress.beard), dress.hair)
    combing = line("M18 19Q17 24 14 27M12 23Q11 28 8 30M6 25Q5 30 3 32", strand, 0.6)
    lip = shape("M-6 18H6Q4 21.6 0 21.6T-6 18Z", "#c9795f")
    curl = "M0 13.5C4 11 8 13 12 14C15 14.6 17.5 13 17 9C21 14 17 20.5 10 20C6 19.7 2 19 0 17.5"
    moustache = shape(symmetric(curl), dress.hair, strand, 0.6)
    nose = shape("M1.5-3C1.5 3 3 6 4.6 9.5L0 12.5Q3 8 1.5-3Z", SHADE)
    nose += line(symmetric("M4 8Q5.6 11 2.6 11.2Q1.4 12.4 0 12.4"), CREASE, 0.8)
    brows = mirrored(shape("M3-4.6C6-9 13-9.4 17-4.4C12-6.6 8-6 3.4-3.4Z", brow))
    hair = beard + (mirrored(combing) if detailed else "") + lip + moustache
    ear = skin("M19-2C25-5 26 3 24 7Q23 11 20 11Z") + line("M23 10V14", GOLD, 1)
    ears = mirrored(ear, dot(23.2, 15.5, 2.1, IVORY, MAROON))
    return ears + head + hair + nose + eyes(1, 0.92) + brows


def _turban(dress: _Dress, detailed: bool) -> str:
    crown = cloth(symmetric("M0-20L22-10C32-16 31-34 19-42Q10-47 0-47"), dress.turban)
    under = cloth("M4-22C-8-17-17-11-21 2C-29-2-33-14-30-26C-22-33-10-37 6-38Z", dress.turban)
    over = "M21 2C17-11 6-17-8-23C-14-27-19-33-20-41C-2-43 20-36 30-26C33-14 29-2 21 2Z"
    folds = line("M-26-3C-23-14-14-21-6-24M-30-10C-26-20-19-25-12-28M-31-19Q-25-28-16-32", MAROON)
    wraps = line("M26-3C21-18 0-22-16-33M30-10C24-24 2-29-19-38M31-19C24-30 8-35-8-40", MAROON)
    band = line("M23.5-2C19-14 4-20-8-26C-12-29-16-33-18-39", _thread_on(dress.turban), 3)
    turban = crown + under + faint(folds, 0.55) + cloth(over, dress.turban) + faint(wraps, 0.55)
    paisley = "M0-32C-9-38-8-50-1-55C4-59 11-58 13-52C9-54 5-53 5-48C6-42 7-37 0-32Z"
    spray = cloth(paisley, GOLD) + shape("M-.5-37C-5-41-4-48 1-52C0-46 4-42-.5-37Z", MAGENTA)
    spray += dot(13, -49.5, 1.8, IVORY, MAROON)
    brooch = mirrored(jewel(7.5, -30, 3.4, TEAL)) + jewel(0, -30, 5.6, MAGENTA)
    pearl = TEAL if dress.turban == IVORY else IVORY
    swags = beads(symmetric("M0-31C8-22 21-20 27.5-28"), pearl, 2.2, 2.7) if detailed else ""
    return turban + band + swags + spray + brooch
