"""The settings of the journey's tables, drawn as vectors at any size. Callers cache them."""

import pygame

from thulla_desktop.ui.art.places.floors import FLOORS, REPEAT
from thulla_desktop.ui.art.places.props import STAGE, far_trees, ground, sky
from thulla_desktop.ui.art.svg import ink_for, render, rounded_box

__all__ = ["FLOORS", "PLACES", "floor_tile", "scene"]

PLACES = tuple(FLOORS)


def scene(key: str, size: tuple[int, int], radius: float) -> pygame.Surface:
    """As much of the middle of a place as fills `size` pixels, with rounded corners."""
    width, height = size
    zoom = max(width / STAGE[0], height / STAGE[1], 0.01)
    frame = rounded_box(-width / 2, -height / 2, width, height, radius, "#ffffff")
    drawing = sky("#7cc6d6", "#fbe6b0", 20) + far_trees("#1f6b45", 20)
    drawing += ground(20, ink_for(FLOORS[key].wood))
    # The SVG reader cannot clip, so the drawing is multiplied into a white frame.
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.blit(render(frame, size, size))
    view = width / zoom, height / zoom
    picture.blit(render(drawing, size, view), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def floor_tile(key: str, side: int) -> pygame.Surface:
    """One repeat of a place's pattern, to lay over the colour of its ground."""
    return render(FLOORS[key].pattern(), (side, side), (REPEAT, REPEAT))
