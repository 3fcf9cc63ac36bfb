"""Hair, beards, headwear, clothes and jewellery, each fitted to the face's origin."""

from thulla_desktop.ui.art.courts.features import HAIR, cloth, jewel
from thulla_desktop.ui.art.palette import GOLD, IVORY, MAROON
from thulla_desktop.ui.art.stitches import diamond_chain, small_star
from thulla_desktop.ui.art.svg import beads, dot, faint, line, mirrored, placed, shape, symmetric

SILVER = "#e9e5df"
GREY = "#9a9398"
CHESTNUT = "#4a2620"
_STRANDS = {HAIR: "#6a5260", SILVER: "#a59c98", GREY: "#e0dbd8", CHESTNUT: "#8a5340"}
_SHOULDERS = "C20 34 36 36 42 46L44 56L0 56"


def _hair(path: str, colour: str) -> str:
    return shape(path, colour, "#756b6c" if colour in (SILVER, GREY) else HAIR, 0.6)


def _strands(path: str, colour: str) -> str:
    return line(path, _STRANDS[colour], 0.6)


def _folds(path: str) -> str:
    return faint(line(path, MAROON, 0.7), 0.5)


# Clothes


def kameez(colour: str, thread: str) -> str:
    neckline = symmetric("M0 42C6 42 10 38 11.5 32.5")
    body = cloth(symmetric("M0 42C6 42 10 38 11 32" + _SHOULDERS), colour)
    return body + line(neckline, thread, 2.6) + beads(neckline, MAROON, 1.1, 2.8)


def kurta(colour: str, waistcoat: str = "") -> str:
    body = cloth(symmetric("M0 36L10 31" + _SHOULDERS), colour)
    collar = cloth("M.6 36Q7 34 9.4 28.6L11.6 32.6Q8 39 .6 40Z", colour)
    over = cloth("M12 32C18 34 26 35 31 38L33 56L5 56C6 46 11 40 12 32Z", waistcoat)
    return body + mirrored(over if waistcoat else "", collar) + dot(0, 43.4, 1.1, GOLD, MAROON)


def shirt(colour: str, collar: str) -> str:
    body = cloth(symmetric("M0 41L10 31" + _SHOULDERS), colour)
    return body + mirrored(cloth("M0 41L9.4 29.6L14.6 34L9 44.6Z", collar))


def shawl(colour: str, border: str) -> str:
    hem = "M13.6 31C15 40 12 47 7 56"
    drape = cloth("M12 29C22 31 37 34 43 46L44 56L6 56C11 47 14 40 12 29Z", colour)
    flower = placed(small_star(3.6, border, colour), 22, 38.6)
    return mirrored(drape, line(hem, border, 3.2), beads(hem, MAROON, 1.2, 3), flower)


# Hair behind the head


def hair_behind(colour: str = HAIR) -> str:
    return _hair(symmetric("M0-35C16-35 25-23 25-6C25 4 23 10 18 15L0 15"), colour)


def loose_hair(colour: str, length: int) -> str:
    fall = f"M0-36C18-36 27-23 27-4C27 8 31 {length - 14} 29 {length - 5}"
    fall += f"Q22 {length + 3} 0 {length}"
    waves = _strands(f"M24.6 6C25 14 28 {length - 12} 25 {length - 5}", colour)
    return _hair(symmetric(fall), colour) + mirrored(waves)


def bun(colour: str, x: float, y: float) -> str:
    coil = _strands("M-6-2C-4-8 6-7 7 0M-3 0C-1-4 4-3 4 2", colour)
    return placed(_hair(symmetric("M0-10C13-10 13 10 0 10"), colour) + coil, x, y)


def plait(tie: str) -> str:
    """It hangs over the shoulder."""
    link = shape("M0-5C6.4-3 6.4 3 0 6C-6.4 3-6.4-3 0-5Z", HAIR) + _strands("M-3.5-2L2 3", HAIR)
    links = "".join(placed(link, x, y) for x, y in ((20, 15), (21, 22), (21.6, 29), (21, 36)))
    return links + jewel(20.6, 41, 3, tie)


def looped_plaits(ribbon: str) -> str:
    path = "M23 4C37 6 37 30 29 30C22 30 23 16 24 6"
    loop = line(path, HAIR, 6.4) + beads(path, _STRANDS[HAIR], 1.3, 4.4)
    wing = cloth("M0 0C3-7 10-6 9 0C10 6 3 6 0 0Z", ribbon) + _folds("M2 0L6-1")
    return mirrored(loop, placed(mirrored(wing) + dot(0, 0, 2.2, ribbon, MAROON), 28, 1, turn=-55))


# Hair over the head


def centre_parting(colour: str = HAIR) -> str:
    sweep = "M0-34C15-34 24-23 23.4-5L20 3C19-9 6-13 0-23"
    sheen = _strands("M3.6-26C9-19 17-17 21-7M8-29Q17-24 21-15", colour)
    return _hair(symmetric(sweep), colour) + mirrored(sheen) + _strands("M0-24V-32", colour)


def side_parting(colour: str = HAIR) -> str:
    sweep = "M-20 4C-27-8-25-35 0-35C24-36 27-10 20 4C20-8 15-14 10-22C3-14-16-14-20 4Z"
    sheen = "M7-26C-1-19-15-20-21-7M4-30C-6-26-15-26-20-17M13-26Q20-19 21.6-9"
    return _hair(sweep, colour) + _strands(sheen, colour)


def fringe() -> str:
    cut = "M0-34C16-34 25-23 24-4L20.6 3Q20-7 17-12.6Q8-14.6 0-14"
    return _hair(symmetric(cut), HAIR) + mirrored(
        _strands("M3-29Q6-23 6-17M10-28Q15-22 15-16", HAIR)
    )


def short_hair(colour: str = HAIR) -> str:
    cut = (
        "M-19.4 4C-22-4-25-17-19-26C-16-33-6-37 4-36.6C14-36.4 21-31 22-24C24.4-16 22-4 19.4 4"
        "C18.6-4 18-11 15-18C6-15-6-18-12-21C-17-16-18.6-6-19.4 4Z"
    )
    combing = "M-11-25C-4-21 8-20 17-24M-11-29C-3-26 8-25 17-29M-7-33Q2-30 11-32.6"
    return _hair(cut, colour) + _strands(combing, colour)


def temples(colour: str) -> str:
    """What shows of short hair under a cap."""
    return mirrored(_hair("M19 4C22-2 23.4-12 21.6-20L16-19C18-12 18.4-4 19 4Z", colour))


def curls(colour: str = HAIR) -> str:
    spots = ((-20, -10), (-21, -19), (-16, -28), (-8, -33), (2, -35), (11, -32), (18, -26))
    spots_in_front = ((21, -18), (20.6, -10), (-11, -22), (-2, -24), (6, -22), (13, -21))
    curl = dot(0, 0, 6.6, colour) + _strands("M-3.4 0C-3-4 3-4 3.2-.4", colour)
    return temples(colour) + "".join(
        placed(curl, x, y, 0.7 if y > -12 else 1, 3 * x) for x, y in (*spots, *spots_in_front)
    )


# Beards


def beard(colour: str, length: float) -> str:
    cheeks = "M0 14C6 12.6 9 16 12.6 14C16.6 11.4 18.4 5 18.8-2L20.8-2"
    whole = f"{cheeks}C23 12 22 {length - 12} 12 {length - 3}Q6 {length} 0 {length + 0.6}"
    combing = f"M18.6 15Q18 21 15 {length - 9}M12.6 21Q12 26 9 {length - 5}M5.6 27L4 {length - 3}"
    return _hair(symmetric(whole), colour) + mirrored(_strands(combing, colour))


def trimmed_beard(colour: str = HAIR) -> str:
    jaw = "M0 24.6C5 25 8 23 9.6 18.6C15 17 18.4 10 19-1L20.8-1"
    jaw += "C21.6 10 20.6 18 16.4 24Q10 32.6 0 32.6"
    return _hair(symmetric(jaw), colour)


def moustache(colour: str, *, curled: bool = False) -> str:
    tip = "C14 14.6 16 13.4 16 10.6C19 15 15 19.4 9.6 18.6" if curled else "Q10.6 16 10.4 19.6"
    half = f"M0 13.8C3 12 6 12.8 {'11 14' if curled else '8.4 14.6'}{tip}C6 17.4 2.6 17.4 0 16.6"
    return shape(symmetric(half), colour, _STRANDS[colour], 0.45)


# Headwear


def turban(colour: str, band: str) -> str:
    """Wound in layers that cross above the brow, with the under-cloth showing between them."""
    crown = cloth(symmetric("M0-22L24-14C29-26 20-38 10-41Q4-43 0-44"), colour)
    under = cloth("M3-24C-7-18-16-11-21 6C-28 1-31-12-28-23C-22-32-10-38 6-39Z", colour)
    over = cloth(
        "M21 6C16-11 6-18-4-24C-9-29-12-35-11-41C4-42 21-35 28-23C31-12 28 1 21 6Z", colour
    )
    folds = _folds("M-25 0C-21-13-13-20-5-25M-28-8C-24-19-17-25-8-29M-29-17Q-23-28-10-34")
    wraps = _folds("M25 0C20-16 5-22-7-29M28-8C22-22 6-27-9-34M29-17C22-28 8-33-10-38")
    light = faint(line("M26.4-5C21-19 6-24.6-7-31.4M26-16C20-25 8-30-6-35", IVORY, 1.3), 0.22)
    under_cloth = cloth(symmetric("M0-23L10-15Q5-16.6 0-16.6"), band)
    return under_cloth + crown + under + folds + over + wraps + light


def patka(colour: str) -> str:
    """A Sikh boy's cloth, tied over his topknot."""
    knot = cloth(symmetric("M0-43C11-43 11-31 4-29L0-29"), colour) + _folds("M-3-40Q-5-36-2-32")
    cap = cloth(symmetric("M0-32C15-32 24-22 23-4L21 0C19-12 10-16 0-16"), colour)
    tie = line("M-6-31.6Q0-29.6 6-31.6", IVORY, 1.8)
    return knot + cap + tie + mirrored(_folds("M0-19.6C11-19.6 19-15 22.4-7M5-28Q13-25 18-19"))


def cap(colour: str, threads: tuple[str, ...]) -> str:
    """A round, embroidered one."""
    crown = cloth(symmetric("M0-37C10-37 19-35 21-31L22.6-15Q12-19 0-19"), colour)
    rims = line(symmetric("M0-20.6Q12-20.6 22-17M0-32.4Q12-32.4 20.6-29.6"), threads[0], 1.2)
    return crown + rims + placed(diamond_chain(5, 8, 8, threads), 0, -26)


_VEIL_EDGE = "M0-30C15-30 24.6-20 25.6-4C26.6 10 25 22 19 33C15 41 8 47 0 50"


def veil_behind(colour: str) -> str:
    return shape(symmetric(_VEIL_EDGE), colour) + faint(shape(symmetric(_VEIL_EDGE), MAROON), 0.6)


def veil(colour: str, border: str, thread: str) -> str:
    """A dupatta or chadar, worn loosely over the head."""
    inside = "L0 50C8 47 15 41 19 33C25 22 26.6 10 25.6-4C24.6-20 15-30 0-30"
    outside = "M0-40C19-40 31-27 32.6-7C33.6 6 32 18 35 27Q38 34 44 40L44 56L0 56"
    edge = symmetric(_VEIL_EDGE)
    seeds = beads(symmetric("M0-36C17-36 28.4-24 29.6-6C30.4 6 29.6 16 28 24"), thread, 1.7, 4.6)
    hem = line(edge, MAROON, 4.6) + line(edge, border, 3.4) + beads(edge, MAROON, 1.3, 3.4)
    flowers = mirrored(placed(small_star(3.6, thread, colour), 28, 32))
    return cloth(symmetric(outside + inside), colour) + seeds + flowers + hem


def hijab(colour: str, band: str) -> str:
    opening = "L0 28C5 28 9.6 25.4 13 21C18 14 19.6 6 19.4-4C19-15 10-23 0-24"
    outside = "M0-37C17-37 27-24 27-5C27 10 24 20 21 28C28 33 38 36 42 46L44 56L0 56"
    under_cap = cloth(symmetric("M0-26L18-22L19.6-6C15-15 8-17.6 0-17.6"), band)
    drape = _folds("M21 28C14 39-2 43-22 37M26 34Q14 47-6 47")
    crown = mirrored(_folds("M0-28C13-27 22-17 23-3"))
    wrap = shape(symmetric(outside + opening), colour) + line(symmetric(outside), MAROON)
    edge = "M23.4 8C20 27 4 38-21 31"
    hem = line(edge, band, 2.2) + beads(edge, colour, 1, 2.6)
    return under_cap + wrap + drape + crown + hem + jewel(23, 8, 2.4, IVORY)


# Spectacles and jewellery

ROUND_LENS = "M2.4 0C2.4-8.6 16.4-8.6 16.4 0C16.4 9 2.4 9 2.4 0Z"
SQUARE_LENS = "M2.6-2Q2.6-4.6 6-4.6H14Q17-4.6 16.8-1.6L16.4 3Q16 6.2 12 6.2H7Q3 6.2 2.8 3Z"


def spectacles(lens: str, rim: str, weight: float = 1.1) -> str:
    frame = line(lens + "M16.6-1.4L20.6-2.4M0-1.8Q1.6-1.8 2.6-.8", rim, weight)
    return mirrored(faint(shape(lens, IVORY), 0.14), frame)


def bells(stone: str) -> str:
    bell = shape("M-3.8 9C-3.8 2.6 3.8 2.6 3.8 9Z", GOLD, MAROON, 0.5) + jewel(0, 1.6, 2, stone)
    return mirrored(placed(bell + beads("M-3.2 10.6H3.6", IVORY, 1.5, 2.1), 21.4, 8))


def hoops() -> str:
    return mirrored(line("M22 10C27 12 26 19 21.6 19C17.6 19 17.4 13 20.4 11", GOLD, 1.4))


def studs(stone: str) -> str:
    return mirrored(jewel(21.6, 9.6, 2, stone))


def blossom(x: float, y: float, petal: str) -> str:
    return placed(small_star(7, MAROON) + small_star(6, petal) + dot(0, 0, 1.8, GOLD), x, y)
