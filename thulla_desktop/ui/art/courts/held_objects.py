"""What the figures hold. Each rises from the hand, which is at the origin."""

from thulla_desktop.ui.art.courts.features import cloth, jewel
from thulla_desktop.ui.art.palette import (
    GOLD,
    IVORY,
    LEAF,
    MAGENTA,
    MAROON,
    OLD_GOLD,
    ORANGE,
    TEAL,
)
from thulla_desktop.ui.art.stitches import small_star
from thulla_desktop.ui.art.svg import around, beads, dot, line, mirrored, placed, shape, symmetric

_WOOD = "#e2a95c"
_PINK = "#f98fb5"


def _rod(path: str, colour: str, width: float) -> str:
    return line(path, MAROON, width + 1.4) + line(path, colour, width)


def _stem(height: int) -> str:
    leaf = shape("M0 0C1-8 7-12 13-12C13-5 8 0 0 0Z", LEAF, MAROON, 0.6)
    leaves = placed(leaf, 0, -16) + placed(leaf, 0, -24, 0.9, -90)
    return _rod(f"M0 12V{-height}", LEAF, 1.6) + leaves


def sceptre() -> str:
    bulb = symmetric("M0-78C3-71 11-68 11-60C11-54 6-51 3-48L0-48")
    head = cloth(bulb, GOLD) + placed(small_star(7, MAGENTA, IVORY), 0, -61)
    knops = jewel(0, -46, 4, TEAL) + jewel(0, -22, 3.4, MAGENTA) + dot(0, -79, 2.2, IVORY, MAROON)
    return _rod("M0 20V-50", GOLD, 3) + head + knops


def khunda() -> str:
    """A bamboo staff with a hooked head and a tassel."""
    staff = _rod("M0 22V-66C0-84 15-84 14-70", _WOOD, 4)
    rings = line("M-2-18H2M-2-32H2M-2-46H2M-2-60H2", MAROON, 1.3)
    tassel = line("M0-52Q7-50 8-42", GOLD, 1) + cloth("M8-43L12-29H4Z", MAGENTA)
    return staff + rings + tassel + dot(8, -42, 2.2, GOLD, MAROON)


def wheat() -> str:
    grain = line("M4-7L7-16", GOLD, 0.5) + shape("M0 0Q6-2 5-9Q-1-7 0 0Z", GOLD, MAROON, 0.5)
    ear = "".join(placed(mirrored(grain), 0, -y) for y in range(58, 30, -6))
    stalk = _rod("M0 12V-58", GOLD, 1) + ear
    return mirrored(placed(stalk, scale=0.8, turn=14)) + placed(stalk, scale=1.15)


def marigold() -> str:
    rings = ((10, 4, ORANGE, 0), (6.6, 3.5, GOLD, 15), (3.2, 2.6, ORANGE, 0))
    bloom = "".join(
        around(dot(0, -reach, size, colour, OLD_GOLD), 10, turn)
        for reach, size, colour, turn in rings
    )
    return _stem(44) + placed(bloom + dot(0, 0, 2.6, MAROON), 0, -54)


def rose() -> str:
    outer = around(shape("M0 0C-14-6-7-14 0-13C7-14 14-6 0 0Z", _PINK, MAROON, 0.6), 5)
    inner = around(shape("M0 0C-9-4-5-9 0-8.5C5-9 9-4 0 0Z", MAGENTA, MAROON, 0.6), 5, start=36)
    return _stem(44) + placed(outer + inner + dot(0, 0, 2.8, GOLD, MAROON), 0, -52)


def mustard() -> str:
    floret = around(dot(0, -3, 2.5, "#ffd83d"), 4, start=45) + dot(0, 0, 1.3, ORANGE)
    spots = ((0, -69), (-8, -60), (8, -61), (0, -53), (-10, -47), (11, -48))
    twigs = "".join(line(f"M0-32Q0 {y + 10} {x} {y}", LEAF, 1) for x, y in spots)
    return twigs + _stem(34) + "".join(placed(floret, x, y) for x, y in spots)


def pakkhi() -> str:
    """An embroidered hand fan with a frill."""
    frill = around(dot(0, -13.5, 3.4, MAGENTA, MAROON), 14)
    leaf = dot(0, 0, 13, IVORY, MAROON) + small_star(11, TEAL) + small_star(6, GOLD, MAROON)
    return _rod("M-1 14L3-44", GOLD, 2.4) + placed(frill + leaf, 3, -56, 0.94)


def mirror() -> str:
    glass = "M0-70C5-65 11-62 11-52S5-38 0-38S-11-42-11-52S-5-65 0-70Z"
    frame = _rod(glass, GOLD, 4) + beads(glass, MAROON, 1.5, 4)
    gleam = line("M-4-50L3-58M-2-45L5-53", IVORY, 1.2)
    handle = _rod("M0 14V-38", GOLD, 2.6) + jewel(0, -31, 3.4, TEAL)
    return handle + shape(glass, "#a9e0dc") + frame + gleam


def tumbi() -> str:
    """The one-stringed lute of Punjabi song."""
    neck = _rod("M0 14V-78", _WOOD, 3) + _rod("M0-70H8", GOLD, 1.6) + jewel(9, -70, 2.6, MAGENTA)
    gourd = dot(0, -24, 12.5, ORANGE, MAROON) + dot(0, -24, 9, IVORY, MAROON)
    string = line("M0-21V-70", MAROON, 0.6) + jewel(0, -21, 2.8, MAGENTA)
    return neck + gourd + string + line("M-1.5-48H1.5M-1.5-58H1.5", MAGENTA, 2)


def algoza() -> str:
    """A pair of flutes."""
    holes = beads("M0-22V-50", MAROON, 1.8, 6)
    flute = _rod("M0 14V-72", _WOOD, 4) + holes + line("M-1-58H1", TEAL, 3)
    return mirrored(placed(flute + line("M-1-63H1", MAGENTA, 3), 1.5, turn=5))


def kite() -> str:
    paper = cloth("M0-18L15 0 0 18-15 0Z", IVORY) + shape("M0-18L15 0H-15L0 18Z", TEAL)
    spars = line("M0-18V18M-15 0Q0-16 15 0", MAROON, 0.7) + cloth("M0 15L6 24H-6Z", GOLD)
    return line("M0 0C-8-16 8-28 2-58", IVORY, 0.8) + placed(paper + spars, 2, -62, turn=14)


def sugarcane() -> str:
    blade = shape("M0 0C-1-14 4-24 15-25C8-20 4-12 0 0Z", LEAF, MAROON, 0.6)
    top = placed(blade, 0, -56, 1.1, -26) + mirrored(placed(blade, 0, -52, 0.85, 4))
    joints = line("M-2-16H2M-2-28H2M-2-40H2M-2-51H2", MAROON, 1)
    return top + _rod("M0 22V-56", "#d9d56a", 4) + joints
