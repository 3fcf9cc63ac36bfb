"""Drawing in layout units, with x counted from the side that the language starts at."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from thulla_desktop.rules import Card, Suit
from thulla_desktop.ui import art
from thulla_desktop.ui.drawing import frame, shapes
from thulla_desktop.ui.drawing.frame import Bounds, Mark
from thulla_desktop.ui.drawing.sprites import CardSprites, solid_reach
from thulla_desktop.ui.platform.scaling import scale_for
from thulla_desktop.ui.text import line_width, render_line, wrap
from thulla_desktop.ui.text.fitting import Fitted, fitted, fitted_in_nastaliq
from thulla_desktop.ui.text.style import (
    MOST_SHRINKING,
    SMALLEST_NASTALIQ,
    SMALLEST_TEXT,
    Align,
    Style,
    line_spacing,
    prefers_nastaliq,
)
from thulla_desktop.ui.theme import Colour, Theme
from thulla_desktop.wording.i18n import current_language

__all__ = ["Align", "Canvas", "Style"]

_KEPT_PICTURES = 64


class Canvas:
    """Collects a frame's marks until `finish`.

    It lasts while the window's size, the look and the language do, and so do its kept pictures.
    """

    def __init__(self, surface: pygame.Surface, theme: Theme, zoom: float = 1) -> None:
        self.surface = surface
        self.theme = theme
        self.size = surface.size
        self.scale = scale_for(surface.size, zoom)
        self.area = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.right_to_left = current_language().right_to_left
        self.cards = CardSprites(theme.deck, budget_bytes=round(7e6 * self.scale**2))
        self.cut_short: set[str] = set()
        """Every text that did not fit its box even at the smallest size."""
        self.postpones_art = False
        """Whether fans of cards and pictures of places, which are slow to make, wait a frame."""
        self._x_sign, self._x_origin = (-1, self.area.width) if self.right_to_left else (1, 0.0)
        self._clip: Bounds | None = None
        self._marks: list[Mark] = []
        self._shown: list[Mark] = []
        self._background: Hashable = None
        self._pictures: dict[Hashable, pygame.Surface] = {}
        self._parts: dict[Hashable, tuple[object, list[Mark]]] = {}

    def begin(self, *, postpones_art: bool = False) -> None:
        self._marks, self.postpones_art = [], postpones_art

    def finish(self, surface: pygame.Surface, *, afresh: bool = False) -> list[pygame.Rect]:
        """Bring the window's surface level with the marks. Return the parts that changed."""
        shown = [] if afresh or surface is not self.surface else self._shown
        self.surface, self._shown = surface, self._marks
        changed = frame.changed_regions(shown, self._shown)
        regions = [part for region in changed if (part := region.clip(surface.get_rect()))]
        frame.paint(surface, self._shown, regions)
        return regions

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def pixel_point(self, point: Point) -> tuple[int, int]:
        x = self._x_origin + self._x_sign * point[0]
        return round(x * self.scale), round(point[1] * self.scale)

    def pixel_box(self, box: FRect) -> Bounds:
        x, y, width, height = box
        if self._x_sign < 0:
            x = -x - width
        x, scale = x + self._x_origin, self.scale
        left, top = round(x * scale), round(y * scale)
        return left, top, round((x + width) * scale) - left, round((y + height) * scale) - top

    @contextmanager
    def facing(self, box: FRect, *, right_to_left: bool) -> Iterator[None]:
        """Inside `box`, count x that way. Cards fan from the left in every language."""
        before = self._x_sign, self._x_origin
        if right_to_left != (self._x_sign < 0):
            self._x_origin += self._x_sign * (box.left + box.right)
            self._x_sign *= -1
        try:
            yield
        finally:
            self._x_sign, self._x_origin = before

    @contextmanager
    def clipped(self, box: FRect | None) -> Iterator[None]:
        before, self._clip = self._clip, self.pixel_box(box) if box else self._clip
        try:
            yield
        finally:
            self._clip = before

    def kept(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """The picture known by `key`, made if it has not been used lately."""
        picture = self._pictures.pop(key, None) or _quick_to_blit(make())
        self._pictures[key] = picture
        if len(self._pictures) > _KEPT_PICTURES:
            del self._pictures[next(iter(self._pictures))]
        return picture

    def picture_of(self, box: FRect, paint: Callable[[], object]) -> pygame.Surface:
        """What `paint` draws inside `box`, on a clear surface instead of the window."""
        outer, self._marks, self._clip = (self._marks, self._clip), [], None
        try:
            paint()
            marks = self._marks
        finally:
            self._marks, self._clip = outer
        left, top, width, height = self.pixel_box(box)
        picture = pygame.Surface((width, height), pygame.SRCALPHA)
        for mark in marks:
            mark.paint(picture, pygame.Rect(mark.box).move(-left, -top), *mark.details)
        return picture

    def stamp(self, key: Hashable, box: FRect, paint: Callable[[], object]) -> None:
        """Draw as `paint` does inside `box`, but from memory while `key` stays the same."""
        self.picture(self.kept((key, *box.size), lambda: self.picture_of(box, paint)), box)

    def part(self, name: Hashable, state: object, paint: Callable[[], object]) -> None:
        """Draw as `paint` does, but repeat the marks that it last made while `state` is equal."""
        earlier = self._parts.get(name)
        if earlier and earlier[0] == state:
            self._marks += earlier[1]
        else:
            start = len(self._marks)
            paint()
            self._parts[name] = state, self._marks[start:]

    def picture(self, picture: pygame.Surface, box: FRect) -> None:
        left, top, _width, _height = self.pixel_box(box)
        self._mark(frame.blit, (left, top, *picture.size), picture)

    def place(self, picture: pygame.Surface, centre: Point, opacity: float = 1) -> None:
        (x, y), (width, height) = self.pixel_point(centre), picture.size
        box = (x - width // 2, y - height // 2, width, height)
        self._mark(frame.blit, box, picture, round(255 * opacity))

    def felt(self) -> None:
        theme = self.theme
        self.background("felt", lambda: shapes.felt(self.size, theme.felt, theme.felt_edge))

    def background(self, key: Hashable, make: Callable[[], pygame.Surface]) -> None:
        """A picture that fills the window. It is large, so only the latest is kept."""
        if key != self._background:
            self._pictures.pop(self._background, None)
            self._background = key
        self._mark(frame.blit, (0, 0, *self.size), self.kept(key, make))

    def veil(self) -> None:
        """Dim all that has been drawn."""
        self._mark(frame.fill, (0, 0, *self.size), self.theme.veil, pygame.BLEND_RGB_MULT)

    def fill(self, box: FRect, colour: Colour) -> None:
        self._mark(frame.fill, self.pixel_box(box), colour)

    def box(
        self, box: FRect, colour: Colour, radius: float = 999, *, alpha: int = 255, line: float = 0
    ) -> None:
        """A rounded box, by default a pill. Given the width of a `line`, only its outline."""
        theme, bounds, rounding = self.theme, self.pixel_box(box), self.pixels(radius)
        width = max(1, self.pixels(line)) if line else 0
        self._mark(shapes.draw_rounded, bounds, rounding, colour, alpha, width)
        is_ground = colour in (theme.panel, theme.control, theme.control_hover)
        if theme.outline and is_ground and not line:
            self.box(box, theme.outline, radius, line=1)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        (x, y), reach = self.pixel_point(centre), self.pixels(radius)
        self._mark(shapes.draw_rounded, (x - reach, y - reach, 2 * reach, 2 * reach), reach, colour)

    def polygon(self, points: Sequence[Point], colour: Colour, *, smooth: bool = True) -> None:
        """Smoothing is too dear for a polygon that fills much of the window."""
        xs = [(self._x_origin + self._x_sign * point[0]) * self.scale for point in points]
        ys = [point[1] * self.scale for point in points]
        left, top = min(xs), min(ys)
        corners = tuple(
            (round(x - left, 1), round(y - top, 1)) for x, y in zip(xs, ys, strict=True)
        )
        box = (round(left), round(top), int(max(xs) - left) + 2, int(max(ys) - top) + 2)
        if smooth:
            self._mark(frame.blit, box, shapes.polygon(corners, colour))
        else:
            self._mark(frame.flat_polygon, box, corners, colour)

    def arrow(self, centre: Point, size: float, towards: Point, colour: Colour) -> None:
        """A small triangle that points along `towards`."""
        ahead = Vector2(towards).normalize() * size / 2
        side = ahead.rotate(90) * 1.2
        middle = Vector2(centre)
        self.polygon([middle + ahead, middle - ahead + side, middle - ahead - side], colour)

    def embroidery(self, box: FRect) -> None:
        _left, _top, width, height = self.pixel_box(box)
        self.picture(
            self.kept(("band", width, height), lambda: art.border_strip(width, height)), box
        )

    def star(self, centre: Point, size: float) -> None:
        side = self.pixels(size)
        self.place(self.kept(("star", side), lambda: art.star(side)), centre)

    def suit(self, suit: Suit, centre: Point, size: float, colour: Colour | None = None) -> None:
        side, colour = self.pixels(size), colour or art.suit_ink(suit, self.theme.deck)
        self.place(
            self.kept((suit, side, colour), lambda: art.suit_symbol(suit, side, colour)), centre
        )

    def card(
        self,
        face: Card | None,
        centre: Point,
        width: float,
        angle: float = 0,
        *,
        dimmed: bool = False,
        ring: Colour | None = None,
        opacity: float = 1,
    ) -> None:
        """A card, face down if `face` is None. A positive angle turns it anticlockwise."""
        pixels = self.pixels(width)
        sprite = self.cards.resting(face, pixels, angle, dimmed, ring)
        if opacity < 1:
            self.place(sprite, centre, opacity)
        else:
            self.place_card(sprite, centre, pixels, angle)

    def place_card(self, sprite: pygame.Surface, centre: Point, width: int, angle: float) -> None:
        """The picture of a card so many pixels wide, which hides what lies under it."""
        (x, y), (across, down) = self.pixel_point(centre), sprite.size
        reach, depth = solid_reach(width, round(angle * 2) / 2)
        box = (x - across // 2, y - down // 2, across, down)
        solid = (x - reach, y - depth, 2 * reach, 2 * depth)
        self._marks.append(Mark(frame.blit, box, (sprite, 255), self._clip, solid))

    def text_width(self, text: str, style: Style) -> float:
        return line_width(text, self.pixels(style.size), style.weight) / self.scale

    def line_count(self, text: str, width: float, style: Style) -> int:
        size, nastaliq = self.pixels(style.size), prefers_nastaliq(style.size)
        return len(wrap(text, self.pixels(width), size, style.weight, nastaliq))

    def text_height(self, text: str, width: float, style: Style, most_lines: int = 999) -> float:
        """The height of a box in which the text need not shrink, however its edges are rounded."""
        lines = self.line_count(text, width - 1 / self.scale, style) if most_lines > 1 else 1
        line_height = self.pixels(style.size) * line_spacing(style.size)
        return (min(lines, most_lines) * line_height + 1) / self.scale

    def fit(self, text: str, box: FRect, style: Style, *, shrink: bool = True) -> Fitted:
        """Urdu that has no room for Nastaliq is set in Naskh, whose lines are lower."""
        room, size = self.pixel_box(box)[2:], self.pixels(style.size)
        least = max(SMALLEST_TEXT, style.size * MOST_SHRINKING) if shrink else style.size
        if prefers_nastaliq(style.size):
            smallest = self.pixels(max(least, SMALLEST_NASTALIQ))
            if fit := fitted_in_nastaliq(text, room, size, smallest, style.weight):
                return fit
        fit = fitted(text, room, size, self.pixels(least), style.weight)
        if not fit.is_whole:
            self.cut_short.add(text)
        return fit

    def text(self, text: str, box: FRect, style: Style, *, shrink: bool = True) -> None:
        """Wrap text in the middle of the box's height. It shrinks to fit, then is cut short."""
        if not text:
            return
        left, top, width, height = self.pixel_box(box)
        fit = self.fit(text, box, style, shrink=shrink)
        colour, four_colour = self.theme.colour(style.colour), self.theme.deck.four_colour
        slack_before = style.align.value if self._x_sign > 0 else 1 - style.align.value
        middle = top + height // 2 + fit.drop
        for number, line in enumerate(fit.lines):
            picture = render_line(line, fit.size, style.weight, colour, four_colour, fit.nastaliq)
            x = round(left + (width - picture.width) * slack_before)
            y = round(middle + (number - (len(fit.lines) - 1) / 2) * fit.line_height)
            self._mark(frame.blit, (x, y - picture.height // 2, *picture.size), picture)

    def _mark(self, paint: Callable[..., object], box: Bounds, *details: Hashable) -> None:
        self._marks.append(Mark(paint, box, details, self._clip))


def _quick_to_blit(picture: pygame.Surface) -> pygame.Surface:
    """pygame blends fast only between surfaces whose colour channels are in the same order."""
    return picture if picture.get_masks()[0] == 0xFF0000 else picture.convert_alpha()
