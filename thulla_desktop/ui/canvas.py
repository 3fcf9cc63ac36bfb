"""Drawing in layout units, which a scale turns into pixels. No window is under 800 by 600 units."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from enum import Enum

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from thulla_desktop.rules import Card, Suit
from thulla_desktop.ui import art, shapes
from thulla_desktop.ui.fonts import Weight
from thulla_desktop.ui.sprites import CardSprites
from thulla_desktop.ui.text import ellipsized, line_width, render_line, wrap
from thulla_desktop.ui.theme import Colour, Theme

LINE_SPACING = 1.25
SMALLEST_TEXT = 11
_KEPT_PICTURES = 64
_ROOMINESS = 0.86


def scale_for(size: tuple[int, int]) -> float:
    """Pixels to a unit. A larger window gives a little more room, then only larger things."""
    fit = min(size[0] / 800, size[1] / 600)
    return min(fit, max(1.0, fit * _ROOMINESS))


class Align(Enum):
    START = 0.0
    CENTRE = 0.5
    END = 1.0


@dataclass(frozen=True, slots=True)
class Style:
    size: float = 16
    colour: Colour | None = None
    """None for the theme's text colour."""
    bold: bool = False
    align: Align = Align.START

    @property
    def weight(self) -> Weight:
        return Weight.BOLD if self.bold else Weight.REGULAR


class Canvas:
    """Lasts as long as the window keeps its size, and so do the pictures that it keeps."""

    def __init__(self, surface: pygame.Surface, theme: Theme) -> None:
        self.surface = surface
        self.theme = theme
        self.size = surface.size
        self.scale = scale_for(surface.size)
        self.area = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.cards = CardSprites(theme.deck, budget_bytes=round(7e6 * self.scale**2))
        self.cut_short: set[str] = set()
        """Every text that did not fit its box even at the smallest size."""
        self._origin = (0, 0)
        self._pictures: dict[Hashable, pygame.Surface] = {}

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def pixel_box(self, box: FRect) -> pygame.Rect:
        left, top = self.pixels(box.left), self.pixels(box.top)
        width, height = self.pixels(box.right) - left, self.pixels(box.bottom) - top
        return pygame.Rect(left - self._origin[0], top - self._origin[1], width, height)

    def pixel_point(self, point: Point) -> tuple[int, int]:
        return self.pixels(point[0]) - self._origin[0], self.pixels(point[1]) - self._origin[1]

    def kept(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """The picture known by `key`, made if it has not been used lately."""
        picture = self._pictures.pop(key, None) or _quick_to_blit(make())
        self._pictures[key] = picture
        if len(self._pictures) > _KEPT_PICTURES:
            del self._pictures[next(iter(self._pictures))]
        return picture

    def picture_of(self, box: FRect, paint: Callable[[], object]) -> pygame.Surface:
        """What `paint` draws inside `box`, on a clear surface instead of the window."""
        room, window, origin = self.pixel_box(box), self.surface, self._origin
        self.surface = picture = pygame.Surface(room.size, pygame.SRCALPHA)
        self._origin = origin[0] + room.left, origin[1] + room.top
        try:
            paint()
        finally:
            self.surface, self._origin = window, origin
        return picture

    def stamp(self, key: Hashable, box: FRect, paint: Callable[[], object]) -> None:
        """Draw as `paint` does inside `box`, but from memory while `key` stays the same."""
        picture = self.kept((key, *box.size), lambda: self.picture_of(box, paint))
        self.surface.blit(picture, self.pixel_box(box))

    def place(self, picture: pygame.Surface, centre: Point) -> None:
        x, y = self.pixel_point(centre)
        self.surface.blit(picture, (x - picture.width // 2, y - picture.height // 2))

    def felt(self) -> None:
        theme = self.theme
        cloth = self.kept("felt", lambda: shapes.felt(self.size, theme.felt, theme.felt_edge))
        self.surface.blit(cloth, (0, 0))

    def fill(self, box: FRect, colour: Colour) -> None:
        self.surface.fill(colour, self.pixel_box(box))

    def box(
        self, box: FRect, colour: Colour, radius: float = 999, *, alpha: int = 255, line: float = 0
    ) -> None:
        """A rounded box, by default a pill. Given the width of a `line`, only its outline."""
        width = max(1, self.pixels(line)) if line else 0
        shapes.draw_rounded(
            self.surface, self.pixel_box(box), self.pixels(radius), colour, alpha, width
        )

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        side = 2 * self.pixels(radius)
        box = pygame.Rect(0, 0, side, side)
        box.center = self.pixel_point(centre)
        shapes.draw_rounded(self.surface, box, side, colour)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        left, top = min(point[0] for point in points), min(point[1] for point in points)
        corners = tuple(
            (round((point[0] - left) * self.scale, 1), round((point[1] - top) * self.scale, 1))
            for point in points
        )
        self.surface.blit(shapes.polygon(corners, colour), self.pixel_point((left, top)))

    def arrow(self, centre: Point, size: float, towards: Point, colour: Colour) -> None:
        """A small triangle that points along `towards`."""
        ahead = Vector2(towards).normalize() * size / 2
        side = ahead.rotate(90) * 1.2
        middle = Vector2(centre)
        self.polygon([middle + ahead, middle - ahead + side, middle - ahead - side], colour)

    def embroidery(self, box: FRect) -> None:
        strip = self.pixel_box(box)
        self.surface.blit(
            self.kept(("band", strip.size), lambda: art.border_strip(*strip.size)), strip
        )

    def star(self, centre: Point, size: float) -> None:
        side = self.pixels(size)
        self.place(self.kept(("star", side), lambda: art.star(side)), centre)

    def watermark(self, centre: Point, size: float) -> None:
        """The star, as if woven into the felt."""

        def make() -> pygame.Surface:
            star = pygame.transform.grayscale(art.star(self.pixels(size)))
            star.fill(self.theme.felt, special_flags=pygame.BLEND_RGB_ADD)
            star.fill((150, 255, 225, 24), special_flags=pygame.BLEND_RGBA_MULT)
            return star

        self.place(self.kept(("watermark", self.pixels(size)), make), centre)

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
    ) -> None:
        """A card, face down if `face` is None. A positive angle turns it anticlockwise."""
        self.place(self.cards.resting(face, self.pixels(width), angle, dimmed, ring), centre)

    def text_width(self, text: str, style: Style) -> float:
        return line_width(text, self.pixels(style.size), style.weight) / self.scale

    def text(self, text: str, box: FRect, style: Style, *, shrink: bool = True) -> None:
        """Wrap text in the middle of the box's height. It shrinks to fit, then is cut short."""
        if not text:
            return
        room = self.pixel_box(box)
        size, lines = self._fitted(text, room, style, shrink)
        spacing = size * LINE_SPACING
        for number, line in enumerate(lines):
            picture = render_line(
                line,
                size,
                style.weight,
                style.colour or self.theme.text,
                self.theme.deck.four_colour,
            )
            x = room.left + (room.width - picture.width) * style.align.value
            y = room.centery + (number - (len(lines) - 1) / 2) * spacing
            self.surface.blit(picture, (round(x), round(y) - picture.height // 2))

    def _fitted(
        self, text: str, room: pygame.Rect, style: Style, shrink: bool
    ) -> tuple[int, Sequence[str]]:
        size = self.pixels(style.size)
        smallest = self.pixels(max(SMALLEST_TEXT, style.size * 0.72)) if shrink else size
        while True:
            lines = wrap(text, room.width, size, style.weight)
            rows = max(1, int((room.height + 1) / (size * LINE_SPACING)))
            widest = max(line_width(line, size, style.weight) for line in lines)
            if len(lines) <= rows and widest <= room.width:
                return size, lines
            if size <= smallest:
                break
            size = max(smallest, size - max(1, int(self.scale)))
        self.cut_short.add(text)
        kept = [*lines[: rows - 1], " ".join(lines[rows - 1 :])]
        return size, [ellipsized(line, room.width, size, style.weight) for line in kept if line]


def _quick_to_blit(picture: pygame.Surface) -> pygame.Surface:
    """pygame blends fast only between surfaces whose colour channels are in the same order."""
    return picture if picture.get_masks()[0] == 0xFF0000 else picture.convert_alpha()
