"""A phulkari shawl: a star in a lozenge, on a field of flowers."""

from thulla_desktop.ui.art.blank import inset_panel
from thulla_desktop.ui.art.palette import GOLD, IVORY, MAGENTA, MAROON, ORANGE, TEAL, WINE
from thulla_desktop.ui.art.stitches import diamond, diamond_chain, great_star, small_star
from thulla_desktop.ui.art.svg import around, line, mirrored, placed


def phulkari(detailed: bool) -> str:
    return _fine_work() if detailed else _bold_work()


def _bold_work() -> str:
    corners = mirrored(placed(small_star(18, TEAL), 53, -93))
    end = corners + diamond(0, -96, 11, 15, ORANGE)
    cloth = inset_panel(11, MAROON) + line("M-79-119H79V119H-79Z", GOLD, 4)
    return cloth + end + great_star(68, stitched=False)


def _fine_work() -> str:
    return inset_panel(7, MAROON) + _field() + _medallion() + _border()


def _field() -> str:
    """A lattice with a flower in every cell."""
    cells = []
    for row in range(-6, 1):
        for column in range(-4 + row % 2, 5, 2):
            x, y = column * 18, row * 18.67
            if abs(x) / 72 + abs(y) / 93 < 1:
                continue
            cells.append(diamond(x, y, 16.5, 17.1, WINE))
            flower = small_star(9.5, GOLD, MAROON) if row % 2 else small_star(8, MAGENTA, IVORY)
            cells.append(placed(flower, x, y))
    return "".join(cells)


def _medallion() -> str:
    rings = ((86, MAROON), (83, GOLD), (81, MAROON), (78.5, TEAL), (75, MAROON))
    lozenge = "".join(diamond(0, 0, reach, reach * 1.037, thread) for reach, thread in rings)
    seeds = around(diamond(0, -43, 2.8, 5.5, ORANGE), 8, start=22.5)
    seeds += around(diamond(0, -62, 4, 6, TEAL), 4)
    return lozenge + seeds + great_star(51, stitched=True)


def _border() -> str:
    threads = (MAGENTA, GOLD, TEAL, ORANGE)
    band = line("M-81.5-121.5H81.5V121.5H-81.5Z", MAROON, 19)
    hems = line("M-88.5-128.5H88.5V128.5H-88.5ZM-72-112H72V112H-72Z", GOLD, 1.4)
    top = placed(diamond_chain(11, 13, 10, threads), 0, -120.3)
    side = placed(diamond_chain(17, 13.1, 10, threads), 80.3, 0, turn=90)
    corner = placed(small_star(7, IVORY, MAGENTA), 80.3, -120.3)
    return band + hems + top + mirrored(side, corner)
