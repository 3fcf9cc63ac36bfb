"""An ajrak: roundels and stars, block-printed in indigo, madder and white."""

from thulla_desktop.ui.art.blank import inset_panel
from thulla_desktop.ui.art.palette import BLACK, IVORY
from thulla_desktop.ui.art.stitches import diamond, small_star
from thulla_desktop.ui.art.svg import around, beads, dot, line, mirrored, placed, shape

_INDIGO = "#1f3f8f"
_NIGHT = "#131c4a"
_MADDER = "#b5222f"
_FOUR_POINTS = "M0-10Q2-2 10 0Q2 2 0 10Q-2 2-10 0Q-2-2 0-10Z"
_PITCH = 50


def ajrak(detailed: bool) -> str:
    return _fine_print() if detailed else _bold_print()


def _bold_print() -> str:
    roundel = dot(0, 0, 31, _MADDER) + _rosette(24)
    roundels = mirrored(placed(roundel, 37, -76), placed(roundel, 37))
    star = placed(shape(_FOUR_POINTS, IVORY), 0, -38, 1.7)
    return inset_panel(11, _MADDER) + inset_panel(21, _NIGHT) + roundels + star


def _fine_print() -> str:
    roundel, star = _roundel(), _star()
    roundels = "".join(
        placed(roundel, _PITCH * column, _PITCH * row)
        for row in (-1.5, -0.5)
        for column in (-1, 0, 1)
    )
    stars = "".join(
        placed(star, _PITCH * column, _PITCH * row)
        for row in (-2, -1, 0)
        for column in (-1.5, -0.5, 0.5, 1.5)
    )
    return inset_panel(7, _INDIGO) + roundels + stars + _border()


def _rosette(radius: float) -> str:
    petals = around(shape("M0-2C-4-6-2-9 0-10C2-9 4-6 0-2Z", IVORY), 8)
    return placed(petals + dot(0, 0, 2.6, _NIGHT), scale=radius / 10)


def _roundel() -> str:
    ring = beads("M0-20A20 20 0 0 1 0 20A20 20 0 0 1 0-20", IVORY, 2.2, 5.236)
    disc = dot(0, 0, 23.5, _NIGHT) + ring + dot(0, 0, 16.5, _MADDER, IVORY)
    return disc + _rosette(13)


def _star() -> str:
    return placed(shape(_FOUR_POINTS, IVORY), scale=1.25) + diamond(0, 0, 2.6, 2.6, _MADDER)


def _border() -> str:
    """Madder selvedges, and a row of arches at the end."""
    band = shape("M-93 0V-126Q-93-133-86-133H86Q93-133 93-126V0H75V-100H-75V0Z", _MADDER)
    niche = "M-9.5-103V-114C-9.5-122-3-122 0-128C3-122 9.5-122 9.5-114V-103Z"
    arch = shape(niche, _NIGHT, IVORY, 1.1) + placed(small_star(5.5, IVORY, _MADDER), 0, -112)
    arches = "".join(placed(arch, 25 * step) for step in range(-3, 4))
    hems = line("M-75 0V-100H75V0", BLACK, 3.6) + line("M-75 0V-100M-92-100H92M75-100V0", IVORY, 1)
    sprigs = "".join(diamond(84.5, -12.5 * step, 3.4, 4.6, IVORY) for step in range(8))
    return band + arches + hems + mirrored(sprigs)
