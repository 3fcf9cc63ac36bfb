"""A medal for each feat. A drawing fits a circle of radius 40 round the origin."""

from collections.abc import Callable

import pygame

from thulla_desktop.ui.art.palette import (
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
from thulla_desktop.ui.art.places.props import at, kite, mango, tea_glass
from thulla_desktop.ui.art.stitches import diamond_chain, small_star
from thulla_desktop.ui.art.svg import (
    around,
    dot,
    line,
    mirrored,
    placed,
    render,
    rounded_box,
    shape,
)


def _slapped_card() -> str:
    sparks = around(line("M0-33V-39", GOLD, 4), 10, 18)
    card = rounded_box(-17, -24, 34, 48, 4, IVORY) + shape("M0-15 11 0 0 15-11 0Z", CRIMSON)
    return sparks + placed(card, turn=14)


def _open_door() -> str:
    arch = shape("M-22 29V-8Q-22-26 0-35Q22-26 22-8V29Z", GOLD, IVORY, 4)
    door = shape("M-22 29V-8Q-21-20-7-22V22Z", RUST) + dot(-11, 5, 2, IVORY)
    return arch + door + placed(small_star(11, MAGENTA), 7, 0)


def _feather() -> str:
    vane = shape("M0-38C20-22 18 8 0 22C-18 8-20-22 0-38Z", IVORY)
    barbs = mirrored(line("M0-10 11-20M0 2 13-9M0 13 11 4", TEAL, 2))
    return placed(vane + barbs + line("M0-24V37", GOLD, 3.5), turn=35)


def _gift() -> str:
    box = rounded_box(-23, -4, 46, 32, 3, IVORY) + rounded_box(-27, -14, 54, 12, 3, CREAM)
    bow = mirrored(line("M0-16C6-38 28-26 14-17Z", MAGENTA, 5))
    return box + rounded_box(-5, -14, 10, 42, 0, MAGENTA) + bow


def _open_hand() -> str:
    fingers = line("M-12 4-17-22M-3 0-4-30M6 0 9-28M14 4 21-17M-12 20-28 4", CREAM, 8.5)
    return fingers + rounded_box(-17, -4, 35, 36, 14, CREAM) + placed(small_star(10, RUST), 1, 13)


def _basket() -> str:
    fruit = at(mango(), (-17, -6, 3), (15, -6, 3), (-1, -14, 3.2))
    weave = placed(diamond_chain(4, 11, 12, [CREAM]), y=14)
    return fruit + shape("M-33 0H33Q30 30 15 30H-15Q-30 30-33 0Z", RUST) + weave


def _weight() -> str:
    ring = line("M0-33A9 9 0 0 1 0-15A9 9 0 0 1 0-33", IVORY, 5)
    return ring + shape("M-18-14H18L28 26H-28Z", IVORY) + placed(small_star(13, INDIGO), y=8)


def _u_turn() -> str:
    return line("M-16 24H6A18 18 0 0 0 6-12H-10", GOLD, 10) + shape("M-32-12-8-32V8Z", GOLD)


def _kite() -> str:
    return placed(kite(IVORY, MAGENTA), 1, -3, 3.5, 20)


def _tea_for_two() -> str:
    return at(tea_glass(), (-14, 27, 3.7), (14, 27, 3.7))


def _one_of_eight() -> str:
    others = "".join(placed(dot(0, -27, 6.5, IVORY), turn=45 * n) for n in range(1, 8))
    return placed(others, y=2) + placed(small_star(19, GOLD, MAGENTA), y=-21)


def _crown() -> str:
    points = at(dot(0, 0, 5, IVORY), (-29, -15, 1), (0, -27, 1), (29, -15, 1))
    crown = shape("M-23 24-29-14-13 2 0-26 13 2 29-14 23 24Z", GOLD)
    return crown + points + placed(diamond_chain(3, 13, 11, (MAGENTA, TEAL)), y=15)


def _seedling() -> str:
    leaves = mirrored(shape("M0-2C-1-22 14-29 30-25C30-9 18 1 0-2Z", "#8cc25c"))
    return line("M0 20V-4", LEAF, 5) + leaves + shape("M-25 30Q0 2 25 30Z", ORANGE)


def _target() -> str:
    rings = ((33, IVORY), (24, CRIMSON), (15, IVORY), (7, CRIMSON))
    arrow = line("M0 0V-34", MAROON, 4) + shape("M0-24-8-32V-44L0-37 8-44V-32Z", GOLD)
    return "".join(dot(0, 0, *ring) for ring in rings) + placed(arrow, turn=45)


def _steps() -> str:
    flag = line("M10-6V-34", IVORY, 3) + shape("M11-35 31-26 11-17Z", GOLD)
    return shape("M-30 26V15H-15V4H1V-7H28V26Z", IVORY) + flag


def _three_stars() -> str:
    return around(placed(small_star(19, GOLD, MAGENTA), y=-21), 3)


def _chair() -> str:
    frame = mirrored(line("M17-28V8L21 31", GOLD, 5))
    back = rounded_box(-17, -29, 34, 24, 5, IVORY) + placed(small_star(9, MAGENTA), y=-17)
    return frame + back + rounded_box(-25, 3, 50, 11, 4, MAGENTA)


def _cup() -> str:
    handles = mirrored(line("M17-20C36-24 34 0 13 2", OLD_GOLD, 4))
    cup = shape("M-19-28H19V-10Q19 8 4 11V21L16 24V31H-16V24L-4 21V11Q-19 8-19-10Z", GOLD)
    return handles + cup + placed(small_star(11, CRIMSON), y=-11)


def _eye() -> str:
    white = shape("M-37 0Q0-40 37 0Q0 40-37 0Z", IVORY)
    return white + dot(0, 0, 16, TEAL) + dot(0, 0, 8, MAROON) + dot(5, -5, 3.5, IVORY)


def _jigsaw_piece() -> str:
    outline = "M-22-18H-7A9 9 0 1 1 3-18H18V-3A9 9 0 1 1 18 7V22H3A9 9 0 1 0-7 22H-22Z"
    return placed(shape(outline, GOLD), -1, 3, 1.08, -12)


def _scholars_cap() -> str:
    crown = shape("M-19-2V16Q0 29 19 16V-2Z", CREAM)
    board = shape("M0-26 37-9 0 8-37-9Z", IVORY, PEACOCK, 2)
    return crown + board + line("M0-9 28-2V12", GOLD, 3) + dot(28, 15, 4.5, GOLD)


def _ticked_page() -> str:
    page = rounded_box(-22, -29, 44, 58, 4, IVORY) + line("M-13-19H13", OLD_GOLD, 3)
    return page + line("M-13 6-3 17 14-6", PEACOCK, 8)


MEDALS: dict[str, tuple[str, Callable[[], str]]] = {
    "thulla": (MAGENTA, _slapped_card),
    "first_away": (INDIGO, _open_door),
    "no_pickup": (PEACOCK, _feather),
    "parting_thulla": (INDIGO, _gift),
    "five_thullas": (WINE, _open_hand),
    "big_thulla": (PEACOCK, _basket),
    "twenty_cards": (INDIGO, _weight),
    "comeback": (CRIMSON, _u_turn),
    "after_a_draw": (TEAL, _kite),
    "after_a_take": (WINE, _tea_for_two),
    "first_of_eight": (INDIGO, _one_of_eight),
    "first_among_experts": (WINE, _crown),
    "poor_cards": (MAROON, _seedling),
    "accurate": (INDIGO, _target),
    "last_to_first": (RUST, _steps),
    "three_firsts": (MAROON, _three_stars),
    "knockout": (PEACOCK, _chair),
    "mela": (CRIMSON, _cup),
    "last_hand": (INDIGO, _eye),
    "hard_puzzle": (WINE, _jigsaw_piece),
    "course": (PEACOCK, _scholars_cap),
    "full_marks": (ORANGE, _ticked_page),
}
"""By the feat's stored key: the colour of the ground, and the drawing."""


def medal(key: str, side: int, *, is_won: bool) -> pygame.Surface:
    """One that is not yet won is grey."""
    ground, drawing = MEDALS[key]
    face = dot(0, 0, 50, GOLD) + dot(0, 0, 46, ground) + drawing()
    picture = render(face, (side, side), (101, 101))
    return picture if is_won else pygame.transform.grayscale(picture)
