"""The queens: a phulkari dupatta over the head, a tikka, bell earrings and a long plait."""

from collections.abc import Callable
from typing import NamedTuple

from thulla_desktop.rules.cards import Suit
from thulla_desktop.ui.art.courts import keepsakes
from thulla_desktop.ui.art.courts.features import (
    BLUSH,
    CREASE,
    HAIR,
    LIPS,
    SHADE,
    cloth,
    embroidery,
    eyes,
    faint,
    holding,
    jewel,
    skin,
)
from thulla_desktop.ui.art.palette import (
    GOLD,
    INDIGO,
    IVORY,
    MAGENTA,
    MAROON,
    ORANGE,
    PEACOCK,
    TEAL,
    WINE,
)
from thulla_desktop.ui.art.svg import beads, dot, line, mirrored, placed, shape, symmetric


class _Dress(NamedTuple):
    dupatta: str
    thread: str
    hem: str
    kameez: str
    keepsake: Callable[[], str]


_DRESS = {
    Suit.SPADES: _Dress(MAGENTA, GOLD, GOLD, PEACOCK, keepsakes.pakkhi),
    Suit.HEARTS: _Dress(GOLD, MAGENTA, IVORY, TEAL, keepsakes.rose),
    Suit.DIAMONDS: _Dress(INDIGO, GOLD, GOLD, MAGENTA, keepsakes.mirror),
    Suit.CLUBS: _Dress(ORANGE, IVORY, GOLD, WINE, keepsakes.mustard),
}

_OPENING = "M0-33C16-33 26-21 27-4C28 12 31 24 30 38C29 50 24 60 20 68"


def queen(suit: Suit, detailed: bool) -> str:
    dress = _DRESS[suit]
    lining = shape(symmetric(_OPENING + "L0 68"), MAROON)
    portrait = _body(dress, detailed) + _plait() + _face() + _jewellery(detailed)
    figure = _dupatta(dress, detailed) + lining + portrait + _hem(dress, detailed)
    return placed(figure, 0, -5, 1.08) + holding(dress.keepsake(), dress.kameez)


def _dupatta(dress: _Dress, detailed: bool) -> str:
    veil = "M0-46C22-46 36-30 38-8C39 10 42 24 48 36C53 46 55 58 55 68L0 68"
    flowers = ((38, 28), (43, 40), (35, 51), (47, 53), (39, 62))
    seeds = beads(symmetric("M0-41C19-41 32-27 33.5-7C34 4 35 12 36 20"), dress.thread, 2.6, 6)
    stitching = seeds + mirrored(embroidery(flowers, dress.thread, MAROON)) if detailed else ""
    return cloth(symmetric(veil), dress.dupatta) + stitching


def _hem(dress: _Dress, detailed: bool) -> str:
    edge = symmetric(_OPENING)
    braid = line(edge, MAROON, 6) + line(edge, dress.hem, 4.6)
    return braid + (beads(edge, WINE, 1.8, 4) if detailed else "")


def _body(dress: _Dress, detailed: bool) -> str:
    kameez = cloth(symmetric("M0 34L14 34L30 40L20 68L0 68"), dress.kameez)
    neck = skin(symmetric("M0 16L7.5 16C7 28 8 32 16 35C14 44 7 48 0 49"))
    shadow = shape(symmetric("M0 16L7.3 16L7.3 25Q4 30 0 30"), SHADE)
    collar = symmetric("M0 37C4 37 7 35 8.5 32")
    necklace = line(collar, GOLD, 4) + jewel(0, 41.5, 3.2, MAGENTA)
    neckline = line(symmetric("M0 49C7 48 14 44 16 35"), GOLD, 1.8)
    pearls = beads(collar, WINE, 1.5, 3) + beads(
        symmetric("M0 55C10 54 19 47 21 38"), IVORY, 2.2, 3
    )
    return kameez + neck + shadow + neckline + necklace + (pearls if detailed else "")


def _plait() -> str:
    link = shape("M0-5C6-3 6 3 0 6C-6 3-6-3 0-5Z", HAIR) + line("M-3.5-2L2 3", "#6a5260", 0.6)
    spots = ((-15, 20), (-17, 27), (-18, 34), (-18, 41), (-17, 48))
    tassel = cloth("M-17 53L-11 68H-21Z", MAGENTA) + dot(-17, 54, 2.8, GOLD, MAROON)
    return "".join(placed(link, x, y) for x, y in spots) + tassel


def _face() -> str:
    hair = shape(symmetric("M0-33C16-33 25-20 25-4C25 6 22 14 16 20L0 20"), HAIR)
    oval = skin(symmetric("M0-21C4-14 13-11 18.4-3C19 6 17 14 12 20C8 25 4 27 0 27"))
    sheen = line("M4-25C9-19 18-17 22-7M9-27Q17-23 21-16", "#6a5260", 0.6)
    brow = shape("M3.2-5C7-8.6 12.5-8.4 16-4.6C12-7 8-6.8 3.4-4.2Z", HAIR)
    cheek = faint(dot(11, 10.5, 4.4, BLUSH), 0.8)
    nose = shape("M1.4-2C1.2 4 2.4 7 3.2 10L0 12Q2 8 1.4-2Z", SHADE)
    nose += line(symmetric("M3 9.6Q3.4 11.2 1.8 11.2Q1 12 0 12"), CREASE, 0.7)
    lips = shape(symmetric("M0 16.2Q1.4 14.8 3 15.8Q4.4 16.6 6 16.6Q4 21 0 21"), LIPS)
    smile = line(symmetric("M0 18Q3 18 6.2 16.5"), MAROON, 0.5)
    return hair + oval + mirrored(sheen, brow, cheek) + nose + lips + smile + eyes(1.3)


def _jewellery(detailed: bool) -> str:
    bell = shape("M-4.2 10C-4.2 3 4.2 3 4.2 10Z", GOLD, MAROON, 0.5) + jewel(0, 2, 2.4, MAGENTA)
    tikka = line("M0-32V-18", GOLD, 1.4) + jewel(0, -15.5, 4, MAGENTA)
    if not detailed:
        return mirrored(placed(bell, 20.5, 7)) + tikka
    bell += beads("M-3.6 11.6H4", IVORY, 1.6, 2.3)
    drops = beads("M-4.4-12.6Q0-7.6 4.6-12.8", IVORY, 1.5, 2)
    return mirrored(placed(bell, 20.5, 7)) + tikka + drops + dot(4, 9.6, 0.9, GOLD)
