"""Phulkari motifs, each centred on the origin."""

from collections.abc import Sequence

from thulla_desktop.ui.art.palette import GOLD, IVORY, MAGENTA, MAROON, ORANGE, TEAL
from thulla_desktop.ui.art.svg import around, dot, line, placed, shape

_PETAL = "M0-3L19-50 0-100-19-50Z"
_HALF_PETAL = "M0-3L19-50 0-100Z"
SHEEN = {GOLD: "#fbd271", MAGENTA: "#f2679c", ORANGE: "#fa9f55", TEAL: "#52c7bd"}


def diamond(x: float, y: float, across: float, down: float, fill: str) -> str:
    """A diamond that reaches `across` and `down` from its centre."""
    return shape(f"M{x - across} {y}L{x} {y - down} {x + across} {y} {x} {y + down}Z", fill)


def small_star(radius: float, fill: str, heart: str | None = None) -> str:
    """An eight-pointed star in one thread."""
    outline = "M0-10L2-5 7-7 5-2 10 0 5 2 7 7 2 5 0 10-2 5-7 7-5 2-10 0-5-2-7-7-2-5Z"
    centre = diamond(0, 0, 3, 3, heart) if heart else ""
    return placed(shape(outline, fill) + centre, scale=radius / 10)


def great_star(radius: float, *, stitched: bool) -> str:
    """The emblem: eight petals of silk, each catching the light on one side."""
    petals = around(_petal(GOLD, stitched), 4) + around(_petal(MAGENTA, stitched), 4, start=45)
    heart = small_star(27, MAROON) + small_star(19, IVORY) + dot(0, 0, 5, TEAL)
    return placed(petals + (heart if stitched else dot(0, 0, 12, IVORY)), scale=radius / 100)


def plain_star(radius: float, fill: str) -> str:
    return placed(around(shape(_PETAL, fill), 8), scale=radius / 100)


def _petal(thread: str, stitched: bool) -> str:
    silk = shape(_PETAL, thread) + shape(_HALF_PETAL, SHEEN[thread])
    if not stitched:
        return silk
    chevrons = "M-14.5-39L0-77 14.5-39M-10-28L0-54 10-28"
    return silk + line(chevrons, MAROON, 1.5)


def diamond_chain(count: int, pitch: float, height: float, threads: Sequence[str]) -> str:
    """A level row of diamonds, point to point, whose colours spread out from the middle."""
    steps = (n - (count - 1) / 2 for n in range(count))
    return "".join(
        diamond(step * pitch, 0, pitch / 2, height / 2, threads[int(abs(step)) % len(threads)])
        for step in steps
    )
