"""What the table stands on in each place: a dark ground, a faint pattern, and the rim's colours."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from thulla_desktop.ui.art.decorations import marigold
from thulla_desktop.ui.art.palette import GOLD, IVORY, LEAF, MAGENTA, ORANGE, TEAL
from thulla_desktop.ui.art.places.props import burst, ear_of_wheat, kite, leaf, mango
from thulla_desktop.ui.art.stitches import diamond, small_star
from thulla_desktop.ui.art.svg import around, beads, dot, faint, line, placed, rounded_box, shape
from thulla_desktop.ui.theme import Colour

REPEAT = 120
"""The side of one repeat of a pattern, which is centred on the origin."""


class Floor(NamedTuple):
    ground: Colour
    wood: Colour
    hem: Colour
    pattern: Callable[[], str]


def _grid(motif: str, across: int, down: int, stagger: float = 0) -> str:
    """Rows of a motif that run past the repeat's edges, with every other row moved along."""
    reach = REPEAT // 2
    cells = product(range(-reach - across, reach + 1, across), range(-reach, reach + 1, down))
    return "".join(placed(motif, x + stagger * ((y + reach) // down % 2), y) for x, y in cells)


def _bricks() -> str:
    worn = rounded_box(-38.5, -18.5, 37, 17, 2, GOLD) + rounded_box(1.5, 21.5, 37, 17, 2, GOLD)
    bricks = _grid(rounded_box(1.5, 1.5, 37, 17, 2, ORANGE), 40, 20, 20)
    return faint(bricks, 0.55) + faint(placed(worn, 20, 20) + placed(worn, 20, -20), 0.2)


def _roof_tiles() -> str:
    tiles = _grid(line("M0 0A15 20 0 0 0 30 0", "#f2a0b0", 1.6), 30, 20, 15)
    kites = placed(kite(GOLD, MAGENTA), -30, -32, 1.3, 20) + placed(kite(TEAL, IVORY), 30, 26, 1.3)
    return faint(tiles, 0.55) + kites


def _truck_panels() -> str:
    flower = around(placed(leaf(MAGENTA), 0, 3, 1.3), 8) + dot(0, 0, 4, GOLD)
    frame = line("M0-30H60M0-30V30", TEAL, 5) + beads("M0-30H60M0-30V30", GOLD, 3, 6)
    return _grid(frame + placed(flower, 30), 60, 60)


def _tread_plate() -> str:
    rib = shape("M-8 0Q0-4 8 0Q0 4-8 0Z", "#b8d4ff")
    return faint(_grid(placed(rib, turn=45) + placed(rib, 15, 15, turn=-45), 30, 30), 0.7)


def _grass() -> str:
    tufts = _grid(line("M-2 0L-6-7M0 0V-10M2 0L6-7", LEAF, 1.4), 40, 30, 20)
    fallen = placed(mango(), -22, -20, 2.2, 50) + placed(mango(), 36, 38, 2, -70)
    return tufts + fallen + placed(leaf(LEAF), -34, 44, 1.4, 250)


def _chequers() -> str:
    return faint(_grid(diamond(0, 0, 20, 20, "#9fb0ff") + diamond(20, 20, 4, 4, GOLD), 40, 40), 0.5)


def _petals() -> str:
    string = "".join(placed(marigold(2 * n), 0, 12 * n, 0.9) for n in range(-5, 6))
    petals = placed(leaf(MAGENTA), 22, -30, 0.8, 40) + placed(leaf(GOLD), 38, 34, 0.7, 140)
    return placed(string, -30) + placed(marigold(0), 30, 0, 1.7) + petals


def _wheat() -> str:
    return _grid(placed(ear_of_wheat(GOLD), 0, 14, 1.3, 14), 30, 60, 15)


def _inlay() -> str:
    star = "M0-30L9-21H21V-9L30 0 21 9V21H9L0 30-9 21H-21V9L-30 0-21-9V-21H-9Z"
    return faint(_grid(line(star, GOLD, 1.5) + small_star(11, TEAL, IVORY), 60, 60), 0.8)


def _sparks() -> str:
    bursts = placed(burst(GOLD), -30, -30, 1.3) + placed(burst(MAGENTA), 30, 30, 1.3)
    stars = placed(small_star(6, TEAL), 30, -30) + placed(small_star(6, ORANGE), -30, 30)
    return bursts + stars


FLOORS = {
    "courtyard": Floor((42, 22, 17), (150, 96, 50), (74, 13, 42), _bricks),
    "rooftop": Floor((46, 22, 42), (160, 78, 54), (52, 22, 70), _roof_tiles),
    "tea_stall": Floor((22, 28, 30), (176, 78, 30), (14, 50, 60), _truck_panels),
    "train": Floor((20, 29, 42), (100, 120, 140), (20, 34, 74), _tread_plate),
    "orchard": Floor((18, 35, 14), (106, 76, 44), (30, 52, 18), _grass),
    "hostel": Floor((15, 18, 38), (136, 62, 48), (22, 26, 66), _chequers),
    "wedding": Floor((54, 10, 24), (158, 30, 48), (104, 12, 36), _petals),
    "harvest": Floor((43, 30, 10), (160, 122, 66), (70, 36, 12), _wheat),
    "haveli": Floor((10, 30, 36), (186, 130, 100), (10, 54, 60), _inlay),
    "mela": Floor((28, 12, 48), (168, 36, 96), (36, 16, 72), _sparks),
}
