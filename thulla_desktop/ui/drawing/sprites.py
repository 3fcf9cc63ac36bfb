"""Cards ready to draw: shadowed, turned and scaled, and kept while memory allows."""

import math
from collections import OrderedDict
from functools import lru_cache

import pygame

from thulla_desktop.rules import Card
from thulla_desktop.ui.art import CARD_ASPECT, CORNER_RADIUS, DIMMING
from thulla_desktop.ui.drawing.shapes import draw_rounded
from thulla_desktop.ui.theme import Colour, Deck

_SHADOW_ALPHA = 90
_SOFT_EDGE = 3
_LEAST_SMOOTHED_CHANGE = 0.3


def _margin(width: int) -> int:
    return max(3, round(width * 0.07))


@lru_cache(maxsize=8)
def _shadow(width: int, height: int) -> pygame.Surface:
    margin = _margin(width)
    shadow = pygame.Surface((width + 2 * margin, height + 2 * margin), pygame.SRCALPHA)
    box = pygame.Rect(margin, margin + margin // 4, width, height)
    draw_rounded(shadow, box, round(width * CORNER_RADIUS), (0, 0, 0), _SHADOW_ALPHA)
    return pygame.transform.box_blur(shadow, max(1, margin // 2))


def _upright(deck: Deck, face: Card | None, width: int) -> pygame.Surface:
    from thulla_desktop.ui.art.backs import card_back
    from thulla_desktop.ui.art.face import card_face

    card = card_back(width, deck) if face is None else card_face(face, width, deck)
    sprite = _shadow(*card.size).copy()
    sprite.blit(card, (_margin(width), _margin(width)))
    return sprite


def _marked(plain: pygame.Surface, width: int, dimmed: bool, ring: Colour | None) -> pygame.Surface:
    sprite = plain.copy()
    if dimmed:
        sprite.fill(DIMMING, special_flags=pygame.BLEND_RGB_MULT)
    if ring:
        line = max(2, round(width * 0.04))
        box = sprite.get_rect().inflate(2 * (line - _margin(width)), 2 * (line - _margin(width)))
        draw_rounded(sprite, box, round(width * CORNER_RADIUS) + line, ring, line=line + 1)
    return sprite


@lru_cache(maxsize=256)
def solid_reach(width: int, angle: float) -> tuple[int, int]:
    """Half the width and height of an upright box that lies wholly on a turned card."""
    half_width, half_height = width / 2, width * CARD_ASPECT / 2
    sine, edge = abs(math.sin(math.radians(angle))), width * CORNER_RADIUS / 2 + _SOFT_EDGE
    reach, depth = half_width - half_height * sine - edge, half_height - half_width * sine - edge
    return max(0, int(reach)), max(0, int(depth))


class CardSprites:
    def __init__(self, deck: Deck, budget_bytes: int) -> None:
        self._deck = deck
        self._room = budget_bytes
        self._made = 0
        self._in_flight: dict[Card, tuple[pygame.Surface, pygame.Surface]] = {}
        """The latest scaled picture of each moving card, with the resting one that it came from."""
        self._kept: OrderedDict[tuple[object, ...], pygame.Surface] = OrderedDict()

    def resting(
        self,
        face: Card | None,
        width: int,
        angle: float = 0,
        dimmed: bool = False,
        ring: Colour | None = None,
    ) -> pygame.Surface:
        """A card drawn for exactly this width, turned to the nearest half degree."""
        angle = round(angle * 2) / 2
        key = (face, width, angle, dimmed, ring)
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        if angle:
            sprite = pygame.transform.rotozoom(self.resting(face, width, 0, dimmed, ring), angle, 1)
        elif dimmed or ring:
            sprite = _marked(self.resting(face, width), width, dimmed, ring)
        else:
            sprite = _upright(self._deck, face, width)
        self._kept[key] = sprite
        self._made += 1
        self._room -= _bytes(sprite)
        while self._room < 0 and len(self._kept) > 1:
            self._room += _bytes(self._kept.popitem(last=False)[1])
        return sprite

    def prepare(self, face: Card | None, width: int, angle: float) -> bool:
        """Make a resting card ahead of its use. Return whether there was anything to do."""
        made = self._made
        self.resting(face, width, angle)
        return self._made != made

    def moving(
        self, face: Card | None, drawn_width: int, angle: float, zoom: float, openness: float
    ) -> pygame.Surface:
        """A card in flight, scaled from a resting one. `openness` is 0 halfway over."""
        sprite = self.resting(face, drawn_width, angle)
        size = max(2, round(sprite.width * zoom * openness)), round(sprite.height * zoom)
        # Smoothing costs five times as much, and in flight only a great change of size needs it.
        is_slight = abs(1 - zoom * openness) < _LEAST_SMOOTHED_CHANGE
        scale = pygame.transform.scale if is_slight else pygame.transform.smoothscale
        if face is None or openness < 1:
            return scale(sprite, size)
        source, scaled = self._in_flight.get(face, (None, sprite))
        if source is not sprite or scaled.size != size:
            scaled = scale(sprite, size)
            self._in_flight[face] = sprite, scaled
        return scaled

    def forget_flights(self) -> None:
        self._in_flight.clear()


def _bytes(sprite: pygame.Surface) -> int:
    return sprite.width * sprite.height * 4
