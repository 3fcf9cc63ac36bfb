"""The places that are seen by daylight."""

from thulla_desktop.ui.art.decorations import marigold
from thulla_desktop.ui.art.palette import (
    BLACK,
    CREAM,
    CRIMSON,
    GOLD,
    INDIGO,
    IVORY,
    LEAF,
    MAGENTA,
    MAROON,
    OLD_GOLD,
    ORANGE,
    PEACOCK,
    RUST,
    TEAL,
    WINE,
)
from thulla_desktop.ui.art.places.props import (
    BARK,
    DEEP_LEAF,
    FESTIVE,
    at,
    birds,
    block,
    charpai,
    cloud,
    ear_of_wheat,
    far_trees,
    ground,
    leaf,
    mango,
    pot,
    row,
    shadow,
    sky,
    sun,
    tea_glass,
    tree,
)
from thulla_desktop.ui.art.stitches import diamond, diamond_chain, small_star
from thulla_desktop.ui.art.svg import (
    around,
    beads,
    dot,
    line,
    mirrored,
    placed,
    rounded_box,
    shape,
)

_BLUE_SKY = "#62bccb"
_HAZE = "#fdecc0"


def courtyard() -> str:
    panels = at(diamond(0, 0, 2.6, 4.5, GOLD), (5.5, -7, 1), (5.5, -20, 1))
    door = (
        shape("M-15 0V-28Q-15-40 0-43Q15-40 15-28V0Z", CREAM)
        + beads("M-13 0V-28Q-13-38 0-41Q13-38 13-28V0", RUST, 1.3, 3)
        + shape("M-11 0V-28Q-11-36 0-38.5Q11-36 11-28V0Z", PEACOCK)
        + line("M0 0V-38M-11-28H11", MAROON, 0.6)
        + mirrored(panels)
        + placed(small_star(3.6, GOLD, MAGENTA), y=-33)
        + block(-17, 0, 34, 2.5, RUST)
    )
    window = rounded_box(-9, -9, 18, 18, 1, CREAM) + block(-7, -7, 14, 14, PEACOCK)
    window += line("M-3.5-7V7M0-7V7M3.5-7V7", GOLD, 0.6)
    bricks = "".join(
        row(rounded_box(0, 0, 13, 4.6, 1, "#cf7f4e"), 14, 23 + 5.6 * n, 7 * (n % 2))
        for n in range(5)
    )
    layers = (
        sky(_BLUE_SKY, _HAZE, 0),
        at(cloud(), (58, -36, 0.9), (-108, -34, 1), (122, -39, 0.7)),
        placed(birds(INDIGO), 12, -41),
        ground(-22, "#ecbc7c"),
        block(-152, -25, 304, 4, RUST),
        row(shape("M-3 0L0 5 3 0Z", IVORY), 6, -21),
        ground(14, "#d99a5b"),
        placed(diamond_chain(61, 5, 4, (IVORY, RUST)), y=14),
        ground(22, "#b8653c"),
        bricks,
        placed(door, 36, 21),
        at(window, (92, -3, 1), (-100, -3, 1), (128, -3, 1)),
        shadow(-36, 33, 30),
        placed(tree(), -36, 32, 1.08),
        placed(charpai(), 0, 45, 1.12),
        at(pot(), (52, 42, 1.1), (-52, 45, 0.8), (104, 36, 1.2), (104, 20, 0.8), (-116, 38, 1.1)),
    )
    return "".join(layers)


def _truck() -> str:
    """Seen from the side, facing left, with a painted crown over its cab."""
    wheel = dot(0, 0, 7.5, BLACK) + dot(0, 0, 4.6, GOLD) + small_star(4, CRIMSON, IVORY)
    flower = around(placed(leaf(IVORY), scale=0.42), 8) + dot(0, 0, 1.6, GOLD)
    panels = "".join(
        placed(rounded_box(-6.2, -8, 12.4, 16, 2, colour) + flower, -6.5 + 14 * n, -31)
        for n, colour in enumerate((MAGENTA, PEACOCK, CRIMSON, INDIGO))
    )
    parts = (
        shadow(0, 0, 48),
        block(-40, -14, 82, 6, MAROON),
        block(-15, -47, 59, 34, GOLD),
        block(-15, -47, 59, 6, WINE),
        placed(diamond_chain(13, 4.4, 4.4, FESTIVE), 14.5, -44),
        panels,
        block(-15, -21, 59, 7, TEAL),
        at(small_star(2.8, IVORY, MAGENTA), *((-10.5 + 7.1 * n, -17.5, 1) for n in range(8))),
        shape("M-43-10V-21Q-43-25-38-25H-35L-32-37H-15V-10Z", ORANGE),
        shape("M-32-25L-30-34H-18V-25Z", "#c9ecec", MAROON),
        line("M-43-13H-16", MAGENTA, 2),
        placed(small_star(4.2, IVORY, TEAL), -21, -19.5, 0.9),
        shape("M-15-36H-33Q-41-43-42-56Q-28-55-15-47Z", MAGENTA, GOLD, 1.2),
        beads("M-18-38.5H-32Q-38-44-39-53Q-28-52-18-46", IVORY, 1, 2.4),
        placed(small_star(4.4, GOLD, TEAL), -29, -45),
        dot(-43, -19, 2, IVORY),
        line("M-46-10H-38", CREAM, 2.4),
        at(
            line("M0 0V4", MAROON, 0.4) + dot(0, 4, 1, GOLD),
            *((x, -8, 1) for x in range(-18, 19, 4)),
        ),
        at(wheel, (-30, -7, 1), (28, -7, 1)),
    )
    return "".join(parts)


def _stall() -> str:
    stripes = "".join(
        shape(f"M{x * 0.8} -48h5.6L{x + 7} -38a3.5 3.5 0 0 1-7 0Z", CREAM if n % 2 else CRIMSON)
        for n, x in enumerate(range(-21, 21, 7))
    )
    kettle = (
        line("M-4-8Q0-16 4-8", MAROON, 0.9)
        + line("M4-3L9-8", GOLD, 1.8)
        + shape("M-6 0Q-7-9 0-9Q7-9 6 0Z", GOLD)
        + dot(0, -9.4, 1, GOLD)
    )
    parts = (
        shadow(0, 0, 24),
        block(-17, -40, 34, 26, "#5d2c24"),
        line("M-17 0V-40M17 0V-40", BARK, 1.8),
        stripes,
        block(-18, -16, 36, 16, PEACOCK),
        line("M-19-16H19", CREAM, 1.8),
        placed(diamond_chain(5, 6.4, 8, FESTIVE), y=-7.5),
        placed(kettle, -8, -17),
        at(tea_glass(), (6, -17, 0.8), (12, -17, 0.8)),
    )
    return "".join(parts)


def tea_stall() -> str:
    layers = (
        sky("#f5a95a", _HAZE, 12),
        placed(sun(IVORY), -22, -31, 0.8),
        at(cloud(), (44, -37, 0.8), (-84, -33, 0.9)),
        far_trees("#8aa860", 12),
        ground(12, "#d9b44a"),
        ground(20, "#d6a06a"),
        ground(29, "#5b5058"),
        row(block(0, 0, 13, 1.4, CREAM), 26, 44),
        at(tree(), (104, 25, 0.9), (-124, 24, 0.8)),
        placed(charpai(), -92, 28, 0.7),
        placed(_stall(), -43, 28),
        placed(_truck(), 22, 41, 0.94),
    )
    return "".join(layers)


def train() -> str:
    crops = ((0, "#f3cf3e"), (7, LEAF), (14, "#f7dc55"))
    fields = "".join(
        shape(f"M-152 {y}Q-40 {y - 6} 30 {y}T152 {y}V50H-152Z", crop) for y, crop in crops
    )
    opening = "M-40-36H40Q50-36 50-26V14Q50 24 40 24H-40Q-50 24-50 14V-26Q-50-36-40-36Z"
    side = "M86-36H160V24H86Q76 24 76 14V-26Q76-36 86-36Z"
    other = "M-86-36H-160V24H-86Q-76 24-76 14V-26Q-76-36-86-36Z"
    wall = shape(f"M-170-52H170V52H-170Z{opening}{side}{other}", PEACOCK)
    curtain = shape("M54-40H33Q35-12 50 0Q45 10 45 22H54Z", MAGENTA) + line(
        "M40-38Q41-16 51-2M47-38Q47-18 52-4", WINE, 0.6
    )
    curtain += beads("M34-38Q36-12 50 0Q46 10 46 21", GOLD, 1.2, 3) + line("M49 0H54", GOLD, 2)
    trunk = rounded_box(-13, -9, 26, 9, 1.5, CRIMSON) + mirrored(line("M8-8.5V0", GOLD, 1.2))
    trunk += placed(small_star(3, IVORY, TEAL), y=-4.5)
    bedroll = rounded_box(-11, -8, 22, 8, 4, ORANGE) + mirrored(line("M5-7.6V0", MAROON, 1))
    luggage = row(trunk, 96, -39.5, -18) + row(bedroll, 96, -39.5, 14)
    bars = line("M-152-6H152M-152 4H152M-152 14H152", "#4f7f84", 0.9)
    tins = "".join(rounded_box(-6, -5.4 * n, 12, 5, 1.5, GOLD) for n in (1, 2, 3))
    tiffin = tins + line("M-6.5-2V-16Q0-24 6.5-16V-2", OLD_GOLD, 1)
    seat = rounded_box(48, 27, 110, 22, 5, WINE) + rounded_box(41, 41, 120, 14, 5, CRIMSON)
    seat += at(diamond(0, 0, 1.6, 2, GOLD), *((x, 34, 1) for x in range(57, 150, 12)))
    layers = (
        sky(_BLUE_SKY, _HAZE, 0),
        placed(sun(), 14, -19, 0.65),
        at(cloud(), (-20, -22, 0.75), (104, -20, 0.9), (-116, -23, 0.8)),
        far_trees("#5c9c6a", -1),
        fields,
        at(tree(), (-22, 9, 0.32), (30, 6, 0.2), (122, 10, 0.36), (-100, 8, 0.3)),
        row(line("M0 0H14M20 5H30M-6 9H3", IVORY, 0.6), 43, 10),
        bars,
        f'<g fill-rule="evenodd">{wall}</g>',
        line(opening + side + other, CREAM, 3),
        beads(opening + side + other, OLD_GOLD, 1, 6),
        luggage,
        line("M-152-39H152", GOLD, 1.6),
        mirrored(curtain, seat),
        line("M0 38V52", MAROON, 4),
        rounded_box(-32, 34, 64, 4.5, 2, "#c9924e"),
        placed(tiffin, 16, 34.4),
        at(tea_glass(), (-19, 34, 1.3), (-8, 34, 1.3)),
    )
    return "".join(layers)


def orchard() -> str:
    rope = line("M9-54V0", "#a8622c", 0.9) + at(
        marigold(2), *((9, y, 0.27) for y in range(-44, -4, 7))
    )
    swing = mirrored(rope) + rounded_box(-13, 0, 26, 4, 1.5, MAGENTA)
    swing += beads("M-11 2H12", IVORY, 1.2, 3) + mirrored(placed(leaf(GOLD), 11, 4, 0.35))
    sapling = line("M0 0V-12", "#9a9460", 2)
    sapling += at(dot(0, 0, 7, "#7db878"), (0, -20, 1), (-6, -14, 0.9), (6, -14, 0.9))
    basket = (
        at(mango(), (-7, -9, 1), (7, -9, 1), (0, -9, 1), (-3, -13, 1), (3, -13, 1))
        + shape("M-12-8H12Q11 0 6 0H-6Q-11 0-12-8Z", "#a8622c")
        + placed(diamond_chain(5, 4, 4, [CREAM]), y=-4)
    )
    layers = (
        sky("#9fd8c8", "#fdf2b8", 10),
        far_trees("#a5cc8a", 14),
        ground(14, "#a6cc5e"),
        row(sapling, 41, 19, 20),
        shape("M-152 28Q-60 20 0 27T152 26V52H-152Z", "#7cb84e"),
        row(line("M-1 0L-3-3M0 0V-4M1 0L3-3", DEEP_LEAF, 0.5), 23, 46),
        row(placed(small_star(1.6, IVORY, GOLD)), 29, 36, 9),
        mirrored(shadow(43, 37, 26), shadow(118, 31, 22)),
        shape("M-30-16Q0-29 26-27Q0-32-30-23Z", BARK, BARK, 1.4),
        at(around(placed(leaf(LEAF), scale=0.6), 3, 120), (-4, -28, 1), (7, -29, 0.8)),
        placed(swing, 4, 27, turn=-4),
        mirrored(placed(tree(mango()), 46, 36, 1.15), placed(tree(mango()), 120, 30, 0.9)),
        placed(basket, -26, 46),
        at(mango(), (30, 42, 0.9), (56, 43, 0.9), (-84, 40, 0.9), (92, 42, 0.9)),
    )
    return "".join(layers)


def _dhol() -> str:
    lacing = "M-19-11L19-7.5-19-4 19 0-19 4 19 7.5-19 11"
    tassel = (
        line("M0 0V6", MAROON, 0.5) + shape("M0 5L2.2 11H-2.2Z", MAGENTA) + dot(0, 5, 1.4, TEAL)
    )
    parts = (
        line("M-17-11Q0-36 17-11", MAGENTA, 2.2),
        beads("M-17-11Q0-36 17-11", IVORY, 0.9, 3),
        shape("M-20-12Q0-19 20-12V12Q0 19-20 12Z", CRIMSON, MAROON),
        shape("M-5-15.3H5V15.3H-5Z", PEACOCK),
        line(lacing, CREAM, 0.7),
        small_star(5, GOLD, MAGENTA),
        line("M-20-12Q-23 0-20 12", MAROON, 3),
        shape("M20-12.5C28-12 28 12 20 12.5C13 12 13-12 20-12.5Z", CREAM, MAROON, 1.8),
        shape("M20.4-4C23-4 23 4 20.4 4C18 4 18-4 20.4-4Z", BARK),
        at(tassel, (-15, 12, 0.8), (-6, 14, 0.8), (4, 14, 0.8), (13, 13, 0.8)),
    )
    return "".join(parts)


def harvest() -> str:
    stalk = placed(ear_of_wheat("#fbe08a"), 0, -12)
    sheaf = "".join(placed(stalk, turn=turn) for turn in (-30, 30, -15, 15, 0))
    sheaf = shape("M-2 0L-15-25Q0-35 15-25L2 0 7 15H-7Z", "#8f5216") + sheaf
    sheaf += line("M-1 0L-5 14M0 0V14M1 0L5 14", "#fbe08a", 0.8) + line("M-3 0H3", MAGENTA, 2.4)
    layers = (
        sky(_BLUE_SKY, _HAZE, 2),
        placed(sun(ORANGE), 30, -22, 1.15),
        at(cloud(), (-38, -32, 1), (96, -28, 1.1), (-112, -24, 0.8)),
        placed(birds(INDIGO), -12, -26),
        far_trees("#5c9c6a", 2),
        ground(1, "#f5cb58"),
        line("".join(f"M{x} 12l1-5m1-1l.5-3" for x in range(-150, 150, 4)), "#e0a530", 0.9),
        ground(13, "#e8ad38"),
        row(placed(ear_of_wheat("#c07c1c"), scale=0.6, turn=8), 9, 23),
        ground(29, "#d08e28"),
        row(line("M0 0L-1-3M2 0V-3.5M4 0L5-3M13 8L12 5M15 8V4.5", "#f5cb58", 0.6), 25, 39),
        shadow(0, 44, 34),
        at(sheaf, (-46, 29, 1.1), (-92, 25, 0.9), (88, 27, 1), (-128, 31, 1.05), (126, 29, 1)),
        placed(_dhol(), 0, 25, 1.1),
        line("M27 46L52 42Q57 40 54 37M31 40L53 47", BARK, 1.4),
    )
    return "".join(layers)
