"""What the figures share. A figure's origin is between its eyes, and its waist is 66 below."""

from typing import NamedTuple

from thulla_desktop.ui.art.palette import GOLD, IVORY, MAROON
from thulla_desktop.ui.art.stitches import small_star
from thulla_desktop.ui.art.svg import dot, line, mirrored, placed, shape

SKIN = "#e9b483"
SHADE = "#cf8f5e"
CREASE = "#96502f"
BLUSH = "#e9a278"
LIPS = "#bd2f45"
HAIR = "#21141c"


class Figure(NamedTuple):
    bust: str
    hand: str


def cloth(path: str, colour: str) -> str:
    return shape(path, colour, MAROON)


def skin(path: str) -> str:
    return shape(path, SKIN, CREASE, 0.7)


def eye(kohl: float) -> str:
    """An almond eye with its outer corner to the right, and a lid `kohl` units heavy."""
    white = shape("M-5 1C-3-3 3-3.4 5.6 0C3 2.8-2 3-5 1Z", IVORY, CREASE, 0.4)
    iris = dot(0.1, -0.1, 2.3, HAIR) + dot(0.8, -0.7, 0.55, IVORY)
    return white + iris + line("M-5 1C-3-3 3-3.4 5.6 0L6.8-.5", HAIR, kohl)


def eyes(kohl: float, scale: float = 1) -> str:
    return mirrored(placed(eye(kohl), 8.8, 0, scale))


def jewel(x: float, y: float, radius: float, stone: str) -> str:
    return dot(x, y, radius, GOLD, MAROON) + dot(x, y, radius * 0.56, stone)


def embroidery(spots: tuple[tuple[int, int], ...], thread: str, heart: str) -> str:
    flower = small_star(4.8, thread, heart)
    return "".join(placed(flower, x, y) for x, y in spots)


def holding(held_object: str, sleeve: str) -> str:
    """A raised hand, closed around something that is drawn upwards from the origin."""
    arm = cloth("M-3 11L10 8L17 26H-2Z", sleeve) + cloth("M-3.5 9L9.5 6L11 10.5-3 13.5Z", GOLD)
    fist = skin("M-2 9C-6 7-7 2-6.5-3C-6-6-2-6.5 2-6C7-5 9 0 8.5 6.5Z")
    fingers = line("M-6.4-2H1M-6.2 1.6H1M-5.2 5H1", CREASE, 0.6)
    thumb = skin("M7.5-1C5-2 3-4 0-5.5C-2.5-7-1-10 1.5-9C5-8 7.5-5 8-2")
    return placed(held_object + fist + fingers + thumb + arm, 55, 42)
