"""A bagh: cloth so covered in golden silk that it shows only between the lozenges."""

from thulla_desktop.ui.art.blank import inset_panel
from thulla_desktop.ui.art.palette import CRIMSON, GOLD, IVORY, MAGENTA, MAROON, ORANGE, PEACOCK
from thulla_desktop.ui.art.stitches import SHEEN, diamond_chain, small_star
from thulla_desktop.ui.art.svg import line, mirrored, placed, shape

# A lozenge's bands from the outside in: the share of its size, and the thread.
_Bands = tuple[tuple[float, str], ...]
_GOLDEN: _Bands = ((0.96, GOLD), (0.7, CRIMSON), (0.65, GOLD), (0.4, CRIMSON), (0.33, IVORY))
_FIERY: _Bands = ((0.96, ORANGE), (0.74, CRIMSON), (0.69, GOLD), (0.5, MAGENTA), (0.22, PEACOCK))
_BOLD_GOLDEN: _Bands = ((0.92, GOLD), (0.36, IVORY))
_BOLD_FIERY: _Bands = ((0.92, GOLD), (0.5, MAGENTA))


def bagh(detailed: bool) -> str:
    if not detailed:
        return inset_panel(11, MAROON) + _field(_BOLD_GOLDEN, _BOLD_FIERY)
    star = small_star(12, MAGENTA, GOLD)
    return inset_panel(7, CRIMSON) + _field(_GOLDEN, _FIERY) + star + _border()


def _field(golden: _Bands, fiery: _Bands) -> str:
    across, down = 38, 58
    parts = []
    for x in (-2 * across, 0, 2 * across):
        for y, rise in ((0, down), (-2 * down, -down)):
            for side in (side for side in (-across, across) if abs(x + side) < 2 * across):
                block = _block(golden, fiery, side, rise, lit=side * rise > 0)
                parts.append(placed(block, x, y))
    return "".join(parts)


def _block(near: _Bands, far: _Bands, across: int, up: int, *, lit: bool) -> str:
    """A quarter of the lozenge at the origin, and of the one at the opposite corner."""
    opposite = placed(_quarter(far, across, up, lit), across, -up, turn=180)
    return _quarter(near, across, up, lit) + opposite


def _quarter(bands: _Bands, across: int, up: int, lit: bool) -> str:
    return "".join(
        shape(f"M0 0H{across * share}L0 {-up * share}Z", SHEEN.get(silk, silk) if lit else silk)
        for share, silk in bands
    )


def _border() -> str:
    band = line("M-84 0V-124H84V0", MAROON, 14) + line("M-77 0V-117H77V0", GOLD, 1.4)
    top = placed(diamond_chain(15, 10.3, 8, (GOLD, IVORY)), 0, -124.5)
    side = placed(diamond_chain(23, 10.2, 8, (GOLD, IVORY)), 84.5, 0, turn=90)
    return band + top + mirrored(side, placed(small_star(6, GOLD), 84.5, -124.5))
