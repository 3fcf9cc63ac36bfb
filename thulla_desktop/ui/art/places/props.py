"""Things that several places share. Whatever stands has its foot at the origin."""

from collections.abc import Sequence
from itertools import cycle
from random import Random

from thulla_desktop.ui.art.palette import (
    CREAM,
    CRIMSON,
    GOLD,
    IVORY,
    LEAF,
    MAGENTA,
    ORANGE,
    RUST,
    TEAL,
    WINE,
)
from thulla_desktop.ui.art.stitches import diamond_chain, small_star
from thulla_desktop.ui.art.svg import (
    around,
    beads,
    dot,
    faint,
    line,
    mirrored,
    placed,
    rounded_box,
    shape,
)

STAGE = (300, 100)
"""Every scene fills this much round the origin. A narrow box shows only the middle 130 of it."""
BARK = "#6b3d22"
DEEP_LEAF = "#1f6b45"
LAMPLIGHT = "#ffd978"
FESTIVE = (MAGENTA, GOLD, TEAL, ORANGE, IVORY)


def block(x: float, y: float, width: float, height: float, fill: str) -> str:
    return rounded_box(x, y, width, height, 0, fill)


def ground(top: float, fill: str) -> str:
    """The whole stage from `top` down."""
    return block(-152, top, 304, 52 - top, fill)


def row(drawing: str, pitch: float, y: float = 0, shift: float = 0) -> str:
    """Copies of a drawing right across the stage."""
    reach = int(150 / pitch) + 1
    return "".join(placed(drawing, n * pitch + shift, y) for n in range(-reach, reach + 1))


def at(drawing: str, *spots: tuple[float, float, float]) -> str:
    """A copy of a drawing at each x, y and scale."""
    return "".join(placed(drawing, *spot) for spot in spots)


def sky(top: str, bottom: str, horizon: float) -> str:
    return (
        f'<linearGradient id="sky" gradientUnits="userSpaceOnUse" x1="0" y1="-50" x2="0" '
        f'y2="{horizon}"><stop offset="0" stop-color="{top}"/>'
        f'<stop offset="1" stop-color="{bottom}"/></linearGradient>{ground(-52, "url(#sky)")}'
    )


def stars(lowest: float) -> str:
    scatter = Random(3).uniform
    return "".join(
        placed(small_star(scatter(0.5, 1.4), CREAM), x + scatter(-3, 3), scatter(-48, lowest))
        for x in range(-148, 150, 7)
    )


def glow(radius: float) -> str:
    return "".join(faint(dot(0, 0, radius * share, LAMPLIGHT), 0.13) for share in (1, 0.72, 0.46))


def sun(fill: str = GOLD) -> str:
    return glow(24) + around(shape("M-1.8-11.5L0-16 1.8-11.5Z", fill), 16) + dot(0, 0, 10, fill)


def cloud() -> str:
    return shape("M-14 0A4 4 0 0 1-9-5A6 6 0 0 1 2-8A5 5 0 0 1 10-5A4 4 0 0 1 15 0Z", IVORY)


def birds(colour: str) -> str:
    bird = line("M-3-1Q-1-2 0 0Q1-2 3-1", colour, 0.7)
    return at(bird, (0, 0, 1), (8, -4, 0.8), (13, 2, 0.7))


def shadow(x: float, y: float, reach: float) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{reach}" ry="{reach / 8}" fill="#301008" opacity=".2"/>'


def leaf(fill: str) -> str:
    return shape("M0 0C4 4 3 9 0 13C-3 9-4 4 0 0Z", fill)


def mango() -> str:
    fruit = shape("M0-3C4-4 5 2 1 4.5C-1 5.5-3 5-2 3C-3 1-4-2 0-3Z", GOLD)
    blush = shape("M0-3C3-3.7 4.2 0 3 2C2.5 0 1.5-1.5 0-3Z", ORANGE)
    return fruit + blush + line("M0-3V-5", BARK, 0.6) + placed(leaf(LEAF), 0, -4, 0.4, 100)


def tree(fruit: str = "") -> str:
    """A broad tree, 70 high, whose crown is rosettes of leaves."""
    boughs = ((-22, -38), (22, -38), (-13, -53), (13, -53), (0, -58), (0, -41))
    trunk = "M-7 0Q-2-8-3-20L-16-34-12-36 0-26 10-38 14-35 4-20Q3-8 8 0Z"
    rosette = around(placed(leaf(LEAF), 0, 2, 0.7), 7) + around(
        placed(leaf("#8cc25c"), 0, 2.5, 0.42), 7, 26
    )
    return (
        shape(trunk, BARK)
        + line("M-1-3Q1-10 0-18", "#8f5a34")
        + "".join(dot(x, y, 14, DEEP_LEAF) for x, y in boughs)
        + "".join(placed(rosette, x, y, turn=x * 7) for x, y in boughs)
        + at(fruit, *((x, y, 0.85) for x, y in ((-28, -27), (-12, -33), (12, -32), (28, -27))))
        + at(fruit, *((x, y, 0.8) for x, y in ((-24, -50), (-5, -49), (9, -46), (25, -50))))
    )


def far_trees(fill: str, y: float) -> str:
    clump = dot(0, -4, 6, fill) + dot(7, -2, 4.5, fill) + dot(-7, -1, 4, fill)
    return row(clump, 47, y, 12) + row(placed(clump, scale=0.6), 31, y)


def charpai() -> str:
    """A woven cot, 56 long, with a phulkari thrown over it."""
    leg = line("M0 0V-15", CRIMSON, 2.2) + dot(0, -6, 1.9, GOLD) + dot(0, -16, 1.7, GOLD)
    weave = "".join(
        f"M{x} -21L{x * 1.2 + 4} -13M{x + 4} -21L{x * 1.2} -13" for x in range(-22, 20, 4)
    )
    cloth = shape("M4-21.5H17L21-13V-4H5V-13Z", WINE) + beads("M5.5-3.5H21", GOLD, 1.2, 2)
    return (
        shadow(0, -1, 32)
        + mirrored(placed(leg, 22, -7, 0.95))
        + shape("M-22-21H22L27-13H-27Z", CREAM, BARK, 1.4)
        + line(weave, "#c9924e", 0.5)
        + line("M-27-12.5H27", BARK, 2.2)
        + mirrored(placed(leg, 27))
        + cloth
        + at(small_star(3.4, GOLD, MAGENTA), (9.3, -8.5, 1), (16.7, -8.5, 1), (12, -17, 0.9))
    )


def pot() -> str:
    body = shape("M-3-14H3L2-11C9-9 8 0 3 0H-3C-8 0-9-9-2-11Z", RUST)
    return body + line("M-3.3-14H3.3", WINE, 1.2) + placed(diamond_chain(5, 2.4, 3, [CREAM]), y=-6)


def kite(first: str, second: str) -> str:
    return (
        shape("M0 7L3 12H-3Z", second)
        + shape("M0-9L9-1 0 9-9-1Z", first)
        + shape("M0-9L9-1H0ZM0 9L-9-1H0Z", second)
        + line("M0-9V9M-9-1Q0-8 9-1", WINE, 0.35)
    )


def ear_of_wheat(fill: str) -> str:
    grain = mirrored(shape("M0 0Q3 0 3.2-4Q0-3.5 0 0Z", fill), line("M3-4L4.4-8", fill, 0.25))
    return line("M0 12V-16", fill, 0.7) + at(grain, *((0, -3 * n, 1 - n / 16) for n in range(6)))


def burst(colour: str) -> str:
    spark = line("M0-4V-11", colour, 0.9) + dot(0, -14, 1, colour)
    return around(spark, 12) + around(dot(0, -9, 0.6, IVORY), 12, 15) + dot(0, 0, 1.3, IVORY)


def bulb(colour: str) -> str:
    return faint(dot(0, 1.2, 2.8, colour), 0.3) + dot(0, 1.2, 1.2, colour)


def swag(span: float, sag: float, count: int, things: Sequence[str]) -> str:
    """A cord that hangs from the origin to `span` along, with `count` things on it in turn."""
    shares = ((n + 0.5) / count for n in range(count))
    hung = (
        placed(thing, span * share, 4 * sag * share * (1 - share))
        for share, thing in zip(shares, cycle(things))
    )
    return line(f"M0 0Q{span / 2} {2 * sag} {span} 0", "#8a6a58", 0.4) + "".join(hung)


def bunting(span: float, sag: float) -> str:
    flags = [shape("M-2.6 0H2.6L0 6Z", colour) for colour in FESTIVE]
    return swag(span, sag, round(span / 6), flags)


def tea_glass() -> str:
    glass = shape("M-3-8H3L2.2 0H-2.2Z", "#e6f1ea") + shape("M-2.4-6H2.4L1.8-.8H-1.8Z", "#c07a3c")
    return glass + faint(line("M0-10Q-2-12 0-14T0-18", IVORY), 0.7)
