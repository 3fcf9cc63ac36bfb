"""The places that are seen at dusk or by lamplight."""

from thulla_desktop.ui.art.decorations import marigold
from thulla_desktop.ui.art.palette import (
    BLACK,
    CREAM,
    CRIMSON,
    GOLD,
    INDIGO,
    IVORY,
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
    FESTIVE,
    LAMPLIGHT,
    at,
    block,
    bulb,
    bunting,
    burst,
    charpai,
    cloud,
    far_trees,
    glow,
    ground,
    kite,
    pot,
    row,
    sky,
    stars,
    swag,
    tea_glass,
)
from thulla_desktop.ui.art.stitches import diamond, diamond_chain, great_star, small_star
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

_NIGHT = "#12143c"
_ARCH = (
    "M-16 0V-34A5 5 0 0 1-13-42A6 6 0 0 1-6-48Q-2-49 0-53"
    "Q2-49 6-48A6 6 0 0 1 13-42A5 5 0 0 1 16-34V0Z"
)


def _lantern(drop: float) -> str:
    """It hangs `drop` below the origin."""
    cage = shape("M-3-4H3L4.5 1 2.5 5H-2.5L-4.5 1Z", LAMPLIGHT, OLD_GOLD, 0.7)
    cage += shape("M-3.6-4L0-8 3.6-4ZM-2.5 5L0 8 2.5 5Z", OLD_GOLD) + diamond(
        0, 0.6, 1.3, 2.6, IVORY
    )
    return line(f"M0 0V{drop - 7}", OLD_GOLD, 0.5) + placed(glow(14) + cage, y=drop)


def _bolster() -> str:
    ends = mirrored(line("M8-7V-1", GOLD, 1.2), dot(12.5, -4, 1.3, GOLD))
    return rounded_box(-12, -8, 24, 8, 4, TEAL) + ends + placed(small_star(3, IVORY, MAGENTA), y=-4)


def rooftop() -> str:
    houses = shape("M0 0V-14H8V-19H19V-8H27V-24H40V-12H47V-16H58V0Z", "#8a3a62") + at(
        block(0, 0, 2.4, 3.6, LAMPLIGHT), (11, -15, 1), (30, -20, 1), (35, -20, 1), (51, -12, 1)
    )
    flights = (
        (-32, -24, 1.7, -18, MAGENTA, IVORY),
        (20, -30, 1.25, 16, TEAL, GOLD),
        (50, -13, 0.9, 24, GOLD, CRIMSON),
        (-5, -12, 0.55, -8, INDIGO, IVORY),
        (-92, -20, 1.15, -22, GOLD, PEACOCK),
        (102, -27, 1.4, 14, ORANGE, IVORY),
        (-128, -34, 0.7, 10, TEAL, IVORY),
        (134, -10, 0.6, -12, MAGENTA, GOLD),
    )
    strings = "".join(f"M{x} {y}Q{x * 0.8} 12 {x * 0.5 + 8} 26" for x, y, *_ in flights)
    kites = "".join(placed(kite(a, b), x, y, size, turn) for x, y, size, turn, a, b in flights)
    spool = line("M-14 0H14", BARK, 1.4) + block(-6, -3.5, 12, 7, MAGENTA)
    spool += line("M-3-3V3M0-3V3M3-3V3", IVORY, 0.4) + mirrored(line("M6.5-5V5", GOLD, 1.8))
    layers = (
        sky("#4b2c7c", "#ff9a4a", 10),
        placed(glow(34) + dot(0, 0, 14, LAMPLIGHT), 14, 7),
        faint(at(cloud(), (-62, -6, 1.1), (76, -32, 0.9), (-112, -2, 0.8)), 0.25),
        row(houses, 58, 27, -4),
        faint(line(strings, IVORY, 0.35), 0.8),
        kites,
        ground(25, "#a2462f"),
        block(-152, 23, 304, 3, "#e08a54"),
        row(diamond(0, 0, 2.6, 3.6, MAROON), 8, 32),
        ground(38, "#6b2a30"),
        placed(spool, 26, 42, turn=-10),
        placed(kite(GOLD, TEAL), -22, 35, 1.1, -14),
        at(pot(), (-50, 46, 1), (112, 46, 1.1)),
        placed(charpai(), -104, 48, 0.85),
    )
    return "".join(layers)


def hostel() -> str:
    bay = "M-30-52H30V30H25V-14C25-42-25-42-25-14V30H-30Z"
    brick = rounded_box(-3, 0, 6, 2, 0.5, "#a8523a")
    arcade = shape(bay, "#7c3330", "#7c3330") + line(
        "M-25 30V-14C-25-42 25-42 25-14V30", "#e0a070", 1.4
    )
    arcade += at(brick, (-22, -42, 1), (-27, -38, 1), (20, -45, 1), (26, -35, 1), (-30, 4, 1))
    arcade += block(-36.5, -15, 13, 3, "#e0a070")
    rail = row(line("M0 14V30", PEACOCK, 1), 5) + line("M-152 14H152", TEAL, 1.8)
    rooms = row(block(0, 0, 4, 5, LAMPLIGHT), 23, 1) + row(block(0, 0, 4, 5, "#4a4c94"), 23, 1, 11)
    books = "".join(
        rounded_box(x, -3.2 * n, 13, 3, 0.6, colour) + block(x + 2, 1 - 3.2 * n, 11, 1, CREAM)
        for n, (x, colour) in enumerate(((0, CRIMSON), (1.4, TEAL), (-0.6, GOLD)), 1)
    )
    desk = line("M-18 0L-16-14M18 0L16-14", BARK, 2) + line("M-21-15H21", "#c9924e", 2.6)
    desk += placed(books, -18, -16) + at(tea_glass(), (5, -16.3, 0.9), (14, -16.3, 0.9))
    wheel = dot(0, 0, 8, "none", CREAM) + around(line("M0 0V8", CREAM, 0.2), 10)
    bicycle = at(wheel, (-12, -8, 1), (12, -8, 1))
    bicycle += line("M-12-8L-5-20H8L-1-8ZM-1-8L-6-23M12-8L7-25H3", GOLD, 1.1)
    bicycle += line("M-9-23.5H-4", BLACK, 1.8)
    moon = shape("M0-7A7 7 0 1 0 0 7A7 7 0 1 0 0-7Z", CREAM) + dot(-2, -2, 1.5, "#e2d3a8")
    layers = (
        sky(_NIGHT, "#3a4a9a", 14),
        stars(-6),
        placed(glow(13) + moon, 50, -18),
        ground(-4, "#22265c"),
        rooms,
        far_trees("#143c48", 22),
        ground(22, "#143c48"),
        rail,
        row(arcade, 60),
        ground(30, "#57304a"),
        row(diamond(0, 0, 10, 4, "#7a4658"), 20, 35) + row(diamond(0, 0, 10, 5, "#7a4658"), 20, 44),
        row(placed(_lantern(17), y=-35), 120),
        placed(desk, 0, 45, 1.15),
        placed(bicycle, -48, 43, 0.95),
        at(charpai(), (62, 46, 0.9), (-116, 45, 0.85)),
    )
    return "".join(layers)


def wedding() -> str:
    blooms = [placed(marigold(n), scale=0.33) for n in range(4)]
    roof = "".join(
        shape(
            f"M0-47Q{x * 0.4} -28 {x} -22h14Q{(x + 14) * 0.4} -28 0-47Z",
            CREAM if n % 2 else MAGENTA,
        )
        for n, x in enumerate(range(-63, 63, 14))
    )
    fringe = "".join(shape(f"M{x} -18a3.5 3.5 0 0 0 7 0Z", GOLD) for x in range(-63, 63, 7))
    drape = shape("M59-20H36Q40 4 55 12Q51 22 52 34H59Z", CRIMSON) + line("M54 12H59", GOLD, 2)
    drape += line("M44-18Q46 0 56 10M52-18Q52-2 57 8", WINE, 0.7) + line("M60-20V35", GOLD, 2)
    strands = "".join(
        placed(blooms[n % 4], x, -14 + 4 * n)
        for x, count in ((23, 8), (30, 10))
        for n in range(count)
    )
    screen = block(-11, 0, 22, 28, WINE) + diamond(0, 14, 10, 13, PEACOCK)
    screen += placed(small_star(6, GOLD, MAGENTA), y=14) + line("M-11 0H11V28H-11Z", GOLD)
    lights = [bulb(LAMPLIGHT), bulb(IVORY)]
    sofa = shape("M-20 0V-14Q-10-15 0-20Q10-15 20-14V0Z", CRIMSON, GOLD, 1.4)
    sofa += rounded_box(-23, -5, 46, 6, 3, MAGENTA) + mirrored(line("M19 2V5", GOLD, 2))
    layers = (
        sky(_NIGHT, "#5a2468", 20),
        stars(-4),
        row(screen, 22, 4),
        ground(32, MAROON),
        mirrored(
            placed(swag(92, 9, 13, lights), 60, -22), placed(swag(152, 7, 22, lights), 0, -47)
        ),
        block(-59, -20, 118, 53, PEACOCK),
        placed(glow(30) + great_star(15, stitched=False), y=3),
        shape("M-60 32H60L76 52H-76Z", CRIMSON),
        placed(diamond_chain(17, 8, 5, (GOLD, TEAL, IVORY)), y=45),
        mirrored(strands, drape, placed(swag(36, 6, 10, blooms), 0, -16)),
        roof,
        fringe,
        block(-63, -23, 126, 5.4, WINE),
        beads("M-61-20.3H62", LAMPLIGHT, 2, 4.5),
        dot(0, -47, 2, GOLD),
        placed(sofa, 0, 34, 0.9),
        mirrored(
            placed(pot(), 92, 44) + at(marigold(0), (89, 28, 0.5), (95, 28, 0.5), (92, 24, 0.5))
        ),
    )
    return "".join(layers)


def haveli() -> str:
    stone, carving = "#c9764c", "#f3c48c"
    bay = (
        placed(shape(_ARCH, carving) + beads(_ARCH, RUST, 1, 2.6), 0, 0, 1.1)
        + placed(shape(_ARCH, "#3c1230"), scale=0.98)
        + placed(_lantern(17), y=-51)
        + mirrored(placed(small_star(3.4, PEACOCK, GOLD), 15, -55))
    )
    pillar = block(-2, -38, 4, 38, CREAM) + shape("M-5-41H5L2-36H-2ZM-2-6H2L4.5 0H-4.5Z", carving)
    pillar += line("M0-34V-8", stone, 0.5)
    shutter = block(-5, -11, 10, 11, carving) + block(-3.8, -9.8, 7.6, 9.8, LAMPLIGHT)
    shutter += line("M-3.8-9.8L3.8 0M3.8-9.8L-3.8 0M0-9.8L3.8-5 0 0-3.8-5Z", RUST, 0.5)
    carved = at(small_star(2.6, GOLD, RUST), (5, -5, 1), (5, -12, 1), (5, -19, 1))
    door = line("M-10.5 0V-24H10.5V0", carving, 2) + block(-10, -23.5, 20, 23.5, BARK)
    door += line("M0 0V-23", MAROON, 0.6) + mirrored(carved)
    lamp = placed(glow(6), y=-3) + shape("M-3.4-2H3.4Q0 3-3.4-2Z", GOLD)
    lamp += shape("M0-7Q2.6-3 0-2Q-2.6-3 0-7Z", IVORY)
    layers = (
        ground(-52, "#8f4638"),
        row(shutter, 14, -35),
        ground(-31, stone),
        block(-152, -33, 304, 5, PEACOCK),
        placed(diamond_chain(61, 5, 4, (GOLD, IVORY)), y=-30.5),
        row(bay, 42, 33),
        row(pillar, 42, 33, 21),
        row(placed(_bolster(), y=33), 84, 0, 42),
        row(door, 84, 33),
        ground(33, carving),
        ground(36, "#8f4638"),
        ground(40, "#5c2434"),
        row(diamond(0, 0, 7, 3, "#8f4638"), 21, 46),
        row(lamp, 21, 45, 10.5),
    )
    return "".join(layers)


def _big_wheel() -> str:
    """Its hub is at the origin."""
    rim = "M0-32A32 32 0 0 1 0 32A32 32 0 0 1 0-32Z"
    cars = (
        placed(placed(_car(FESTIVE[n % 4]), 0, -32, turn=-30 * n), turn=30 * n) for n in range(12)
    )
    parts = (
        glow(46),
        around(line("M0 0V-32", CREAM, 0.6) + dot(0, -13, 0.9, LAMPLIGHT), 12),
        placed(line(rim, TEAL, 2), scale=0.64),
        line(rim, MAGENTA, 2.4),
        beads(rim, LAMPLIGHT, 1.4, 4.2),
        line("M-19 48L0 0 19 48M-15 40H15", GOLD, 2.2),
        *cars,
        dot(0, 0, 8, MAROON, GOLD),
        great_star(7.4, stitched=False),
    )
    return "".join(parts)


def _car(colour: str) -> str:
    body = shape("M-4 1Q0-4 4 1ZM-4.2 4H4.2Q4 8.5 0 8.5Q-4 8.5-4.2 4Z", colour)
    return line("M-3 1V4M3 1V4", CREAM, 0.5) + body


def _booth(colour: str) -> str:
    parts = (
        block(-14, -17, 28, 17, LAMPLIGHT),
        block(-14, -7, 28, 7, colour),
        placed(diamond_chain(5, 5, 4, [IVORY]), y=-3.5),
        at(pot(), (-7, -7, 0.4), (0, -7, 0.4), (7, -7, 0.4)),
        shape("M0-32L17-17H-17Z", colour),
        shape("M0-32L10-17H3.4ZM0-32L-10-17H-3.4Z", CREAM),
        beads("M-16-17H17", GOLD, 2.4, 3.2),
        line("M0-32V-38", CREAM, 0.5) + shape("M0-38L6-36 0-34Z", GOLD),
    )
    return "".join(parts)


def mela() -> str:
    booths = (
        (-48, MAGENTA),
        (48, TEAL),
        (-88, ORANGE),
        (88, CRIMSON),
        (-128, TEAL),
        (128, MAGENTA),
    )
    layers = (
        sky(_NIGHT, "#9a2c6c", 40),
        stars(0),
        at(burst(GOLD), (-49, -31, 1.05), (120, -28, 1.2)),
        at(burst("#f2679c"), (50, -33, 0.9), (-124, -26, 1.1)),
        at(burst("#52c7bd"), (-86, -36, 0.7), (83, -22, 0.65)),
        far_trees("#3a1650", 36),
        ground(36, "#3a1650"),
        mirrored(placed(bunting(60, 5), 30, -11), placed(bunting(62, 5), 90, -11)),
        mirrored(line("M90-12V40", CREAM, 0.7)),
        placed(_big_wheel(), 0, -7),
        "".join(placed(_booth(colour), x, 43) for x, colour in booths),
        ground(43, MAROON),
        placed(diamond_chain(51, 6, 4, FESTIVE), y=46.5),
    )
    return "".join(layers)
