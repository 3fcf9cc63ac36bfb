"""Smooth-edged shapes, which pygame's own drawing lacks. Sizes are in pixels."""

import math
from functools import lru_cache
from itertools import product
from random import Random

import pygame

from thulla_desktop.ui.theme import Colour

_OVERSAMPLING = 4
_LARGEST_KEPT = 12_000
"""Pixels. A smaller box is quicker to copy whole than to put together."""


@lru_cache(maxsize=128)
def disc(radius: int, colour: Colour, alpha: int, line: int) -> pygame.Surface:
    side = 2 * radius * _OVERSAMPLING
    large = pygame.Surface((side, side), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.ellipse(large, (*colour, alpha), large.get_rect())
    if line:
        inset = -2 * line * _OVERSAMPLING
        pygame.draw.ellipse(large, (*colour, 0), large.get_rect().inflate(inset, inset))
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


def draw_rounded(
    target: pygame.Surface,
    box: pygame.Rect,
    radius: int,
    colour: Colour,
    alpha: int = 255,
    line: int = 0,
) -> None:
    """A rounded box: filled or, given the width of a `line`, outlined."""
    if box.width < 2 or box.height < 2:
        return
    if box.width * box.height <= _LARGEST_KEPT:
        target.blit(rounded(box.size, radius, colour, alpha, line), box)
    else:
        _draw_in_pieces(target, box, radius, colour, alpha, line)


@lru_cache(maxsize=64)
def rounded(
    size: tuple[int, int], radius: int, colour: Colour, alpha: int, line: int
) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    _draw_in_pieces(picture, picture.get_rect(), radius, colour, alpha, line)
    return picture


def _draw_in_pieces(
    target: pygame.Surface, box: pygame.Rect, radius: int, colour: Colour, alpha: int, line: int
) -> None:
    radius = max(1, min(max(radius, line), box.width // 2, box.height // 2))
    corners = disc(radius, colour, alpha, line)
    for x, disc_x in ((box.left, 0), (box.right - radius, radius)):
        for y, disc_y in ((box.top, 0), (box.bottom - radius, radius)):
            target.blit(corners, (x, y), (disc_x, disc_y, radius, radius))

    across, down = box.width - 2 * radius, box.height - 2 * radius
    edge = line or radius
    strips = [
        pygame.Rect(box.left + radius, box.top, across, edge),
        pygame.Rect(box.left + radius, box.bottom - edge, across, edge),
        pygame.Rect(box.left, box.top + radius, line or box.width, down),
        pygame.Rect(box.right - line, box.top + radius, line, down),
    ]
    for strip in strips:
        if alpha == 255:
            target.fill(colour, strip.clip(target.get_rect()))
        elif strip.width and strip.height:
            veil = pygame.Surface(strip.size, pygame.SRCALPHA)
            veil.fill((*colour, alpha))
            target.blit(veil, strip)


@lru_cache(maxsize=64)
def polygon(points: tuple[tuple[float, float], ...], colour: Colour) -> pygame.Surface:
    """A filled polygon on a surface whose corner is the origin."""
    size = (int(max(x for x, _ in points)) + 1, int(max(y for _, y in points)) + 1)
    large = pygame.Surface((size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.polygon(large, colour, [(x * _OVERSAMPLING, y * _OVERSAMPLING) for x, y in points])
    return pygame.transform.smoothscale(large, size)


def felt(size: tuple[int, int], middle: Colour, edge: Colour) -> pygame.Surface:
    """Cloth that is lit in the middle, with a faint weave that also hides any banding."""
    steps, half = 33, 16
    quarter = pygame.Surface((half + 1, half + 1), depth=32)
    lit, dark = pygame.Color(middle), pygame.Color(edge)
    for x, y in product(range(half + 1), repeat=2):
        reach = min(1.0, math.hypot(x, y) / steps * 1.45)
        quarter.set_at((x, y), lit.lerp(dark, reach * reach * (3 - 2 * reach)))
    light = pygame.Surface((steps, steps), depth=32)
    for x, y in product((0, half), repeat=2):
        light.blit(pygame.transform.flip(quarter, not x, not y), (x, y))
    cloth = pygame.transform.smoothscale(light, size)

    side = 96
    grain = pygame.image.frombytes(Random(0).randbytes(side * side), (side, side), "P")
    grain.set_palette([(level % 5,) * 3 for level in range(256)])
    weave = pygame.Surface((side, side), depth=32)
    weave.blit(grain, (0, 0))
    tiles = [(weave, (x, y)) for x in range(0, size[0], side) for y in range(0, size[1], side)]
    cloth.fblits(tiles, pygame.BLEND_RGB_ADD)
    return cloth
