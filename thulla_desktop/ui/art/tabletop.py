"""The table's ornaments: its wooden rim, the embroidered hem of its cloth, and the rug beneath."""

import math
from collections.abc import Iterator

import pygame

from thulla_desktop.ui.art.palette import GOLD, IVORY, MAGENTA, MAROON, OLD_GOLD, ORANGE, TEAL
from thulla_desktop.ui.art.stitches import diamond, small_star
from thulla_desktop.ui.art.svg import (
    around,
    dot,
    flipped,
    ink_for,
    line,
    mirrored,
    placed,
    render,
    shape,
)
from thulla_desktop.ui.theme import Colour, blend

SHADOW = 12
"""How far the picture of the rim reaches beyond the table, in layout units."""
WOOD = 11
_HEM = 12
_PITCH = 11
_THREADS = (GOLD, MAGENTA, GOLD, TEAL, GOLD, ORANGE)
_CHEVRON = "M-5-4L0-4 5 0 0 4-5 4-1 0Z"


def table_rim(
    size: tuple[float, float],
    radius: float,
    scale: float,
    wood: Colour,
    step: int,
    hem: str = MAROON,
) -> pygame.Surface:
    """A rounded frame, clear inside. Its hem's chevrons point clockwise if `step` is 1."""
    width, height = size

    def band(inset: float, breadth: float, colour: str, opacity: float = 1, drop: float = 0) -> str:
        """In two halves, or the SVG reader would blend every pixel that lies between them."""
        middle = inset + breadth / 2
        right, bottom, bend = width / 2 - middle, height / 2 - middle, radius - middle
        corner = f"a{bend} {bend} 0 0 1"
        half = line(
            f"M0 {drop - bottom}H{right - bend}{corner} {bend} {bend}"
            f"V{drop + bottom - bend}{corner} {-bend} {bend}H0",
            colour,
            breadth,
        )
        return f'<g opacity="{opacity}" stroke-linecap="butt">{mirrored(half)}</g>'

    light, dark = ink_for(blend(wood, (255, 224, 170), 0.35)), ink_for(blend(wood, (0, 0, 0), 0.5))
    parts = [
        band(-6, 12, "#000", 0.16, drop=5),
        band(-2, 8, "#000", 0.3, drop=5),
        band(0, WOOD, dark, drop=4),
        band(WOOD + _HEM, 5, "#000", 0.16),
        band(WOOD - 1, _HEM + 1, OLD_GOLD),
        band(WOOD - 1, _HEM, hem),
        band(0, WOOD, ink_for(wood)),
        band(1.5, 2.5, light, 0.8),
        band(WOOD - 1.5, 1.5, dark),
    ]
    inset = WOOD + _HEM / 2 - 0.5
    stitches = _round_the_edge(width - 2 * inset, height - 2 * inset, radius - inset)
    for count, (x, y, heading) in enumerate(stitches):
        thread = _THREADS[count % len(_THREADS)]
        stud = dot(0, -inset + WOOD / 2 + 0.5, 1.5, GOLD, dark) if thread == TEAL else ""
        chevron = shape(_CHEVRON, thread)
        parts.append(placed(stud + (chevron if step > 0 else flipped(chevron)), x, y, turn=heading))
    view = width + 2 * SHADOW, height + 2 * SHADOW
    across = 2 * round(view[0] * scale / 2)  # The halves then meet between two pixels, unseen.
    return render("".join(parts), (across, round(view[1] * scale)), view)


def _round_the_edge(
    width: float, height: float, radius: float
) -> Iterator[tuple[float, float, float]]:
    """Even steps clockwise round a rounded box: x, y and the heading in degrees."""
    sides, arc = (width - 2 * radius, height - 2 * radius), math.pi * radius / 2
    length = 2 * sum(sides) + 4 * arc
    count = len(_THREADS) * round(length / _PITCH / len(_THREADS))
    for number in range(count):
        along, quarter = length * number / count, 0
        while along > sides[quarter % 2] + arc:
            along -= sides[quarter % 2] + arc
            quarter += 1
        side, other = sides[quarter % 2], sides[1 - quarter % 2]
        turn = math.degrees(max(0, along - side) / radius)
        pivot = pygame.Vector2(min(along, side) - side / 2, -other / 2)
        x, y = (pivot + pygame.Vector2(0, -radius).rotate(turn)).rotate(90 * quarter)
        yield x, y, 90 * quarter + turn


def direction_ring(size: int, colour: Colour, step: int) -> pygame.Surface:
    """Four arrows that chase each other, clockwise if `step` is 1."""
    ink = ink_for(colour)
    head = placed(shape("M-2-100L15-91-2-82 2-91Z", ink), turn=24)
    ring = around(line("M-45.5-78.8A91 91 0 0 1 38.5-82.5", ink, 3) + head, 4, start=45)
    return render(ring if step > 0 else flipped(ring), (size, size), (204, 204))


def rug_tile(size: int) -> pygame.Surface:
    """One repeat of a faint lattice, to lay over the rug's colour."""
    corners = "".join(diamond(x, y, 9, 9, TEAL) for x in (-30, 30) for y in (-30, 30))
    lattice = line("M0-30L30 0 0 30-30 0Z", IVORY, 1.2) + small_star(11, GOLD, MAGENTA) + corners
    return render(f'<g opacity="0.07">{lattice}</g>', (size, size), (60, 60))
