"""The board that carries the game's name, the home screen's icons, and the podium's garland."""

import pygame

from thulla_desktop.ui.art.palette import (
    GOLD,
    IVORY,
    LEAF,
    MAGENTA,
    MAROON,
    ORANGE,
    RUST,
    TEAL,
    WINE,
)
from thulla_desktop.ui.art.stitches import diamond_chain, great_star
from thulla_desktop.ui.art.svg import (
    around,
    beads,
    dot,
    ink_for,
    line,
    mirrored,
    placed,
    render,
    shape,
)
from thulla_desktop.ui.theme import Colour

BOARD_ASPECT = 0.39

_CARTOUCHE = (
    "M0-74C14-62 30-60 50-60L132-60C146-60 152-52 153-42C170-42 178-32 178-20C190-18 192-6 198 0"
    "C192 6 190 18 178 20C178 32 170 42 153 42C152 52 146 60 132 60L50 60C30 60 14 62 0 74"
    "C-14 62-30 60-50 60L-132 60C-146 60-152 52-153 42C-170 42-178 32-178 20C-190 18-192 6-198 0"
    "C-192-6-190-18-178-20C-178-32-170-42-153-42C-152-52-146-60-132-60L-50-60C-30-60-14-62 0-74Z"
)
_RING = "M0-9A9 9 0 0 1 0 9A9 9 0 0 1 0-9"
_MENU_ICONS = {
    "history": _RING + "M0-5V0L4 2.5",
    "statistics": "M-9 9H9M-6 5V0M0 5V-8M6 5V-4",
    "how": "M0-5C-3-8-7-8-10-7V6C-7 5-3 5 0 8C3 5 7 5 10 6V-7C7-8 3-8 0-5V8",
    "settings": "M0-6.5A6.5 6.5 0 0 1 0 6.5A6.5 6.5 0 0 1 0-6.5",
    "about": _RING + "M0 0V5M0-4V-4.2",
    "quit": "M-5-6A8.5 8.5 0 1 0 5-6M0-9V0",
}


def signboard(width: int) -> pygame.Surface:
    chain = diamond_chain(17, 13, 7, (MAGENTA, GOLD, TEAL, ORANGE))
    field = shape(_CARTOUCHE, WINE) + beads(_CARTOUCHE, IVORY, 2.4, 7)
    parts = (
        shape(_CARTOUCHE, MAROON, GOLD, 3),
        f'<g transform="scale(.962 .89)">{field}</g>',
        mirrored(placed(great_star(25, stitched=False), 151)),
        placed(chain, y=44),
    )
    size = (width, round(width * BOARD_ASPECT))
    return render("".join(parts), size, (404, 404 * BOARD_ASPECT))


def menu_icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    ink = ink_for(colour)
    drawing = line(_MENU_ICONS[name], ink, 2)
    if name == "settings":
        drawing += around(line("M0-7V-9", ink, 3), 8) + dot(0, 0, 2, ink)
    return render(drawing, (size, size), (24, 24))


def marigold(number: int) -> str:
    """The flowers of a string are gold and orange, two by two."""
    petal, heart = (ORANGE, RUST) if number // 2 % 2 else (GOLD, ORANGE)
    return around(dot(0, 4.2, 2.6, petal), 8) + dot(0, 0, 4, petal) + dot(0, 0, 1.8, heart)


def garland(width: int, height: int) -> pygame.Surface:
    """Swags of marigolds, with a mango leaf where two meet."""
    span = 44 * width / max(1, height)
    swags = max(1, round(span / 150))
    pitch, flowers = (span - 14) / swags, 14
    parts = []
    for number in range(swags * flowers + 1):
        along = number % flowers / flowers
        x, y = 7 - span / 2 + number * pitch / flowers, -14 + 112 * along * (1 - along)
        if not along:
            parts.append(placed(shape("M0 0C8 10 6 22 0 32C-6 22-8 10 0 0Z", LEAF), x, y))
        parts.append(placed(marigold(number), x, y))
    return render("".join(parts), (width, height), (span, 44))
