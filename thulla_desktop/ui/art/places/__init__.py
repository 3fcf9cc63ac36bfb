"""The settings of the journey's tables, drawn as vectors at any size. Callers cache them."""

import pygame

from thulla_desktop.ui.art.places import day, night
from thulla_desktop.ui.art.places.floors import FLOORS, REPEAT
from thulla_desktop.ui.art.places.props import STAGE
from thulla_desktop.ui.art.svg import cut_out, render, rounded_box

__all__ = ["FLOORS", "PLACES", "floor_tile", "scene"]

_PATTERN_ALPHA = 44
_SCENES = {
    "courtyard": day.courtyard,
    "rooftop": night.rooftop,
    "tea_stall": day.tea_stall,
    "train": day.train,
    "orchard": day.orchard,
    "hostel": night.hostel,
    "wedding": night.wedding,
    "harvest": day.harvest,
    "haveli": night.haveli,
    "mela": night.mela,
}
PLACES = tuple(_SCENES)


def scene(key: str, size: tuple[int, int], radius: float) -> pygame.Surface:
    """As much of the middle of a place as fills `size` pixels, with rounded corners."""
    zoom = max(size[0] / STAGE[0], size[1] / STAGE[1])
    width, height = size[0] / zoom, size[1] / zoom
    frame = rounded_box(-width / 2, -height / 2, width, height, radius / zoom, "#ffffff")
    return cut_out(_SCENES[key](), frame, size, (width, height))


def floor_tile(key: str, side: int) -> pygame.Surface:
    """One repeat of a place's pattern, to lay over the colour of its ground."""
    tile = render(FLOORS[key].pattern(), (side, side), (REPEAT, REPEAT))
    # The SVG reader fades each shape by itself, so that overlaps would show brighter.
    tile.set_alpha(_PATTERN_ALPHA)
    return tile
