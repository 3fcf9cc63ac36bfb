"""The queens: a phulkari dupatta over the head, a tikka, bell earrings and a long plait."""

from collections.abc import Callable
from typing import NamedTuple

from thulla_desktop.rules.cards import Suit
from thulla_desktop.ui.art.courts import held_objects
from thulla_desktop.ui.art.courts.features import (
    BLUSH,
    CREASE,
    HAIR,
    LIPS,
    SHADE,
    Figure,
    cloth,
    embroidery,
    eyes,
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
from thulla_desktop.ui.art.svg import beads, dot, faint, line, mirrored, placed, shape, symmetric


class _Dress(NamedTuple):
    dupatta: str
    thread: str
    hem: str
    kameez: str
    ornament: Callable[[], str]
    held_object: Callable[[], str]


def _nose_ring() -> str:
    return dot(6, 12, 3, "none", CREASE) + beads("M9 11Q9.4 15 5.4 15.2", IVORY, 1.5, 2)


def _nose_pin() -> str:
    return dot(4, 9.6, 1.1, GOLD, CREASE)


def _hairline_chain() -> str:
    return beads(symmetric("M2-21C6-15 15-13 20.5-3"), GOLD, 2.4, 2.7)


def _passa() -> str:
    """A fan of pearls pinned to one side of the hair."""
    strands = beads("M0 0L-4.5 11M0 0V12M0 0L4.5 11", IVORY, 1.5, 2)
    return placed(
        strands + line("M-5.5 12Q0 15 5.5 12", GOLD, 2) + jewel(0, 0, 2, TEAL), 11, -26, turn=-28
    )


_DRESS = {
    Suit.SPADES: _Dress(MAGENTA, GOLD, GOLD, PEACOCK, _hairline_chain, held_objects.pakkhi),
    Suit.HEARTS: _Dress(GOLD, MAGENTA, ORANGE, TEAL, _nose_pin, held_objects.rose),
    Suit.DIAMONDS: _Dress(INDIGO, GOLD, GOLD, MAGENTA, _passa, held_objects.mirror),
    Suit.CLUBS: _Dress(ORANGE, IVORY, GOLD, WINE, _nose_ring, held_objects.mustard),
}

_OPENING = "M0-34C16-34 26-21 27.5-4C29 10 27 20 28 32C29 46 29 58 27 68"


def queen(suit: Suit, detailed: bool) -> Figure:
    dress = _DRESS[suit]
    lining = shape(symmetric(_OPENING + "L0 68"), MAROON)
    portrait = _body(dress, detailed) + _plait() + _face() + _jewellery(dress, detailed)
    figure = _dupatta(dress, detailed) + lining + portrait + _hem(dress, detailed)
    return Figure(placed(figure, 0, -5, 1.08), holding(dress.held_object(), dress.kameez))


def _dupatta(dress: _Dress, detailed: bool) -> str:
    veil = "M0-45C20-45 33-30 35.5-8C37 6 36 18 40 26C44 33 52 36 55 48L57 68L0 68"
    flowers = ((37, 35), (46, 43), (37, 50), (48, 56), (39, 62))
    seeds = beads(
        symmetric("M0-40.6C18-40.6 30-27 32.4-7C33.4 4 33 16 34 26"), dress.thread, 2.2, 5
    )
    stitching = seeds + mirrored(embroidery(flowers, dress.thread, MAROON)) if detailed else ""
    return cloth(symmetric(veil), dress.dupatta) + stitching


def _hem(dress: _Dress, detailed: bool) -> str:
    edge = symmetric(_OPENING)
    braid = line(edge, MAROON, 6) + line(edge, dress.hem, 4.6)
    return braid + (beads(edge, WINE, 1.8, 4) if detailed else "")


def _body(dress: _Dress, detailed: bool) -> str:
    kameez = cloth(symmetric("M0 34L14 34L28 39L28 68L0 68"), dress.kameez)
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
    spots = ((14, 19), (16, 26), (18, 33), (19, 40), (19, 47))
    tassel = cloth("M19 53L24 68H14Z", ORANGE) + jewel(19, 54, 3.2, MAGENTA)
    return "".join(placed(link, x, y) for x, y in spots) + tassel


def _face() -> str:
    hair = shape(symmetric("M0-33C16-33 25-20 25-4C25 6 22 14 16 20L0 20"), HAIR)
    oval = skin(symmetric("M0-21C4-14 13-11 18.4-3C19 6 17 14 12 20C8 25 4 27 0 27"))
    sheen = line("M4-25C9-19 18-17 22-7M9-27Q17-23 21-16", "#6a5260", 0.6)
    brow = shape("M3.2-5C7-8.6 12.5-8.4 16-4.6C12-7 8-6.8 3.4-4.2Z", HAIR)
    cheek = faint(dot(11, 10.5, 4.4, BLUSH), 0.8)
    nose = shape("M1.4-2C1.2 4 2.4 7 3.2 10L0 12Q2 8 1.4-2Z", SHADE)
    nose += line(symmetric("M3 9.6Q3.4 11.2 1.8 11.2Q1 12 0 12"), CREASE, 0.7)
    lips = shape(symmetric("M0 16.2Q1.4 15 3 15.8Q4.4 16.4 6.2 16Q4 20.8 0 20.8"), LIPS)
    smile = line(symmetric("M0 18Q3.4 18 6.6 15.7"), MAROON, 0.5)
    return hair + oval + mirrored(sheen, brow, cheek) + nose + lips + smile + eyes(1.3)


def _jewellery(dress: _Dress, detailed: bool) -> str:
    bell = shape("M-4.2 10C-4.2 3 4.2 3 4.2 10Z", GOLD, MAROON, 0.5) + jewel(0, 2, 2.4, MAGENTA)
    tikka = line("M0-32V-18", GOLD, 1.4) + jewel(0, -15.5, 4, MAGENTA)
    if not detailed:
        return mirrored(placed(bell, 20.5, 7)) + tikka
    bell += beads("M-3.6 11.6H4", IVORY, 1.6, 2.3)
    drops = beads("M-4.4-12.6Q0-7.6 4.6-12.8", IVORY, 1.5, 2)
    return mirrored(placed(bell, 20.5, 7)) + tikka + drops + dress.ornament()
