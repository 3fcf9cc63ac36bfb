"""Shapes and draws a run of one script and direction in one font, with HarfBuzz."""

import math
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
import uharfbuzz as hb

from thulla_desktop.ui.text.fallback import NOTO_SANS, open_face
from thulla_desktop.ui.text.fonts import Weight
from thulla_desktop.ui.text.installed import is_nastaliq
from thulla_desktop.ui.theme import Colour

_UNITS = 64  # To a pixel.
_WEIGHT_AXIS = {Weight.REGULAR: 500, Weight.BOLD: 700}
_NOTO_SANS_SCALE = 0.88  # Brings its capitals down to the height of Mukta's.
_BOLD_NASTALIQ_SCALE = 0.92  # Its bold is drawn larger than its regular.
_SYNTHETIC_BOLD = 0.02


class Glyph(NamedTuple):
    id: int
    character: int
    x: float
    y: float
    advance: float


@dataclass(frozen=True, slots=True)
class ShapedRun:
    font: hb.Font
    glyphs: tuple[Glyph, ...]
    length: int

    @property
    def width(self) -> int:
        return max(0, round(sum(glyph.advance for glyph in self.glyphs)))

    @property
    def overhang(self) -> tuple[int, int]:
        left, right = 0.0, float(self.width)
        for glyph in self.glyphs:
            if ink := _ink(self.font, glyph.id):
                left = min(left, glyph.x + ink.x_bearing / _UNITS)
                right = max(right, glyph.x + (ink.x_bearing + ink.width) / _UNITS)
        return math.ceil(-left), math.ceil(right) - self.width

    @property
    def reach(self) -> tuple[int, int]:
        above = below = 0.0
        for glyph in self.glyphs:
            if ink := _ink(self.font, glyph.id):
                above = max(above, glyph.y + ink.y_bearing / _UNITS)
                below = max(below, -glyph.y - (ink.y_bearing + ink.height) / _UNITS)
        return math.ceil(above), math.ceil(below)

    def advance(self, characters: int) -> int:
        """A ligature's width is shared evenly among its characters."""
        starts = {0, self.length, *(glyph.character for glyph in self.glyphs)}
        start = max(index for index in starts if index <= characters)
        end = min((index for index in starts if index > characters), default=start + 1)
        before = sum(glyph.advance for glyph in self.glyphs if glyph.character < start)
        within = sum(glyph.advance for glyph in self.glyphs if glyph.character == start)
        return round(before + within * (characters - start) / (end - start))

    def draw(self, line: pygame.Surface, x: int, baseline: int, colour: Colour) -> None:
        raster = hb.RasterDraw()
        for glyph in self.glyphs:
            if abs(glyph.y) < line.height:
                raster.transform = (1 / _UNITS, 0, 0, -1 / _UNITS, glyph.x, -glyph.y)
                raster.draw_glyph(self.font, glyph.id)
        image = raster.render()
        if image is None or not image.extents.width or not image.extents.height:
            return
        left, top, _, height, stride = image.extents
        pixels = bytearray((*colour, 0)) * (stride * height)
        pixels[3::4] = image.buffer
        ink = pygame.image.frombuffer(pixels, (stride, height), "RGBA")
        line.blit(ink, (x + left, baseline + top))


@lru_cache(maxsize=2048)
def _ink(font: hb.Font, glyph: int) -> hb.GlyphExtents | None:
    return font.get_glyph_extents(glyph)


@lru_cache(maxsize=2048)
def script_of(cluster: str) -> str | None:
    """An ISO 15924 code, or None for what many scripts share."""
    buffer = hb.Buffer()
    buffer.add_str(cluster)
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script


def shape(
    text: str, start: int, end: int, right_to_left: bool, file: Path, size: int, weight: Weight
) -> ShapedRun:
    """Shape `text[start:end]`. The text around it decides how its ends join."""
    buffer = hb.Buffer()
    buffer.add_str(text, start, end - start)
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.guess_segment_properties()
    if buffer.script == "Arab":
        buffer.language = "ur"  # Urdu has its own forms of four, six and seven.
    font = _font(file, size, weight)
    hb.shape(font, buffer)

    glyphs = []
    pen = 0.0
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        if info.codepoint:  # Zero is a mark that the font lacks.
            x, y = pen + place.x_offset / _UNITS, place.y_offset / _UNITS
            advance = place.x_advance / _UNITS
            glyphs.append(Glyph(info.codepoint, info.cluster - start, x, y, advance))
            pen += advance
    return ShapedRun(font, tuple(glyphs), end - start)


_face = lru_cache(maxsize=16)(open_face)
"""All sizes share it, since HarfBuzz indexes each face's rules anew, and Nastaliq has many."""


@lru_cache(maxsize=64)
def _font(file: Path, size: int, weight: Weight) -> hb.Font:
    font = hb.Font(_face(file))
    scale = _NOTO_SANS_SCALE if file == NOTO_SANS else 1
    if weight is Weight.BOLD and is_nastaliq(file):
        scale = _BOLD_NASTALIQ_SCALE
    em = round(max(1, size) * _UNITS * scale)
    font.scale = (em, em)
    if any(axis.tag == "wght" for axis in font.face.axis_infos):
        font.set_variations({"wght": _WEIGHT_AXIS[weight]})
    elif weight is Weight.BOLD and "bold" not in file.stem.lower():
        font.synthetic_bold = _SYNTHETIC_BOLD
    return font
