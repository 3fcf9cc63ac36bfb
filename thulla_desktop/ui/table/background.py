"""Draws what never moves: the rug, the table and the direction of play, as one picture."""

from itertools import product

import pygame
from pygame import Rect, Surface

from thulla_desktop.ui import art
from thulla_desktop.ui.art.palette import MAROON
from thulla_desktop.ui.art.places import FLOORS, floor_tile
from thulla_desktop.ui.art.svg import ink_for
from thulla_desktop.ui.art.tabletop import SHADOW, WOOD, direction_ring, rug_tile, table_rim
from thulla_desktop.ui.drawing import shapes
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.table.layout import TableLayout
from thulla_desktop.ui.theme import blend

_ROUNDEST = 190
_ROW_ROUNDING = 40
_RUG_REPEAT = 56
_FLOOR_REPEAT = 150


def draw_background(canvas: Canvas, layout: TableLayout, step: int, place: str) -> None:
    if layout.column:  # A row of seats stands in the order of play, as the language reads.
        step = -1 if canvas.right_to_left else 1
    key = ("table", *layout.table, *layout.middle, step, place)
    canvas.background(key, lambda: _picture(canvas, layout, step, place))


def _picture(canvas: Canvas, layout: TableLayout, step: int, place: str) -> Surface:
    theme, table = canvas.theme, layout.table.clip(canvas.area.inflate(160, 160))
    radius = _ROW_ROUNDING if layout.column else min(_ROUNDEST, *(side / 2 for side in table.size))
    picture = Surface(canvas.size, depth=32)
    floor = None if theme.outline else FLOORS.get(place)
    tile = Surface((canvas.pixels(_FLOOR_REPEAT if floor else _RUG_REPEAT),) * 2, depth=32)
    tile.fill(floor.ground if floor else theme.floor)
    if floor:
        tile.blit(floor_tile(place, tile.width))
    elif not theme.outline:
        tile.blit(rug_tile(tile.width))
    corners = product(*(range(0, side, tile.width) for side in canvas.size))
    picture.fblits([(tile, corner) for corner in corners])

    # The rim hides the cloth's edge, so that need not be smooth.
    box = Rect(canvas.pixel_box(table.inflate(-WOOD, -WOOD)))
    cloth = Surface(box.size, pygame.SRCALPHA)
    pygame.draw.rect(
        cloth, "white", cloth.get_rect(), border_radius=canvas.pixels(radius - WOOD / 2)
    )
    felt = shapes.felt(box.size, theme.felt, blend(theme.felt, theme.felt_edge, 0.8))
    cloth.blit(felt, special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(cloth, box)
    wood, hem = (floor.wood, ink_for(floor.hem)) if floor else (theme.wood, MAROON)
    rim = table_rim((table.width, table.height), radius, canvas.scale, wood, step, hem)
    picture.blit(rim, canvas.pixel_box(table.inflate(2 * SHADOW, 2 * SHADOW)))

    centre = canvas.pixel_point(layout.middle.center)
    size = canvas.pixels(min(layout.middle.height, 300) * 0.8)
    star = pygame.transform.grayscale(art.star(round(size * 0.78)))
    star.fill(theme.felt, special_flags=pygame.BLEND_RGB_ADD)
    star.fill((*theme.weave, 24), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(star, star.get_rect(center=centre))
    if not layout.column:
        ring = direction_ring(size, blend(theme.felt, theme.quiet, 0.42), step)
        picture.blit(ring, ring.get_rect(center=centre))
    return picture
