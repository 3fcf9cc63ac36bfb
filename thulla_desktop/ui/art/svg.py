"""Builds drawings as SVG fragments, in the subset that pygame can read, and renders them."""

import re
from io import BytesIO

import pygame

_POINT = re.compile(r"(-?[\d.]+) ?(-?[\d.]+)")


def ink_for(colour: tuple[int, int, int]) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def shape(path: str, fill: str, outline: str = "none", width: float = 0.8) -> str:
    return f'<path d="{path}" fill="{fill}" stroke="{outline}" stroke-width="{width}"/>'


def line(path: str, colour: str, width: float = 0.8) -> str:
    return shape(path, "none", colour, width)


def beads(path: str, colour: str, size: float, pitch: float) -> str:
    """Round beads threaded along the path."""
    return f'<g stroke-dasharray="{pitch * 0.1} {pitch * 0.9}">{line(path, colour, size)}</g>'


def symmetric(half: str) -> str:
    """A path of absolute points and its reflection, as one path so that no seam shows."""
    return half + _POINT.sub(lambda point: f" {-float(point[1])} {point[2]}", half)


def dot(x: float, y: float, radius: float, fill: str, outline: str = "none") -> str:
    return (
        f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius}" fill="{fill}" '
        f'stroke="{outline}" stroke-width=".6"/>'
    )


def rounded_box(x: float, y: float, width: float, height: float, radius: float, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>'


def placed(drawing: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """The drawing scaled, turned clockwise by `turn` degrees, and moved to (x, y)."""
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{drawing}</g>'


def faint(drawing: str, opacity: float = 0.35) -> str:
    return f'<g opacity="{opacity}">{drawing}</g>'


def flipped(drawing: str) -> str:
    return f'<g transform="scale(-1 1)">{drawing}</g>'


def mirrored(*parts: str) -> str:
    """The parts, and their reflection in the vertical axis."""
    half = "".join(parts)
    return half + flipped(half)


def around(drawing: str, copies: int, start: float = 0) -> str:
    """Copies of the drawing, turned evenly about the origin."""
    return "".join(placed(drawing, turn=start + 360 * n / copies) for n in range(copies))


def render(drawing: str, size: tuple[int, int], view: tuple[float, float]) -> pygame.Surface:
    """Fill `size` pixels with the part of the drawing, `view` units large, around its origin."""
    width, height = size
    if width < 1 or height < 1:
        return pygame.Surface((max(width, 0), max(height, 0)), pygame.SRCALPHA)
    fit = f"matrix({width / view[0]} 0 0 {height / view[1]} {width / 2} {height / 2})"
    document = (
        f'<svg width="{width}" height="{height}">'
        f'<g transform="{fit}" stroke-linejoin="round" stroke-linecap="round">{drawing}</g></svg>'
    )
    return rasterised(document)


def rasterised(document: str) -> pygame.Surface:
    return pygame.image.load(BytesIO(document.encode()), "drawing.svg")


def cut_out(
    drawing: str, stencil: str, size: tuple[int, int], view: tuple[float, float]
) -> pygame.Surface:
    """The SVG reader cannot clip, so the drawing is multiplied into a white stencil."""
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.blit(render(stencil, size, view))
    picture.blit(render(drawing, size, view), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
