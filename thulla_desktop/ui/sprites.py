"""Cards ready to draw: shadowed, turned and scaled, and kept while memory allows."""

from collections import OrderedDict
from functools import lru_cache

import pygame

from thulla_desktop.rules import Card
from thulla_desktop.ui.art import CORNER_RADIUS, DIMMING, card_back, card_face
from thulla_desktop.ui.shapes import draw_rounded
from thulla_desktop.ui.theme import Colour, Deck

_SHADOW_ALPHA = 90


def _margin(width: int) -> int:
    return max(3, round(width * 0.07))


@lru_cache(maxsize=8)
def _shadow(width: int, height: int) -> pygame.Surface:
    margin = _margin(width)
    shadow = pygame.Surface((width + 2 * margin, height + 2 * margin), pygame.SRCALPHA)
    box = pygame.Rect(margin, margin + margin // 4, width, height)
    draw_rounded(shadow, box, round(width * CORNER_RADIUS), (0, 0, 0), _SHADOW_ALPHA)
    return pygame.transform.box_blur(shadow, max(1, margin // 2))


def _upright(
    deck: Deck, face: Card | None, width: int, dimmed: bool, ring: Colour | None
) -> pygame.Surface:
    card = card_back(width, deck) if face is None else card_face(face, width, deck)
    if dimmed:
        card.fill(DIMMING, special_flags=pygame.BLEND_RGB_MULT)
    sprite = _shadow(*card.size).copy()
    box = card.get_rect(center=sprite.get_rect().center)
    if ring:
        line = max(2, round(width * 0.04))
        draw_rounded(
            sprite, box.inflate(2 * line, 2 * line), round(width * CORNER_RADIUS) + line, ring
        )
    sprite.blit(card, box)
    return sprite


class CardSprites:
    def __init__(self, deck: Deck, budget_bytes: int) -> None:
        self._deck = deck
        self._room = budget_bytes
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
        else:
            sprite = _upright(self._deck, face, width, dimmed, ring)
        self._kept[key] = sprite
        self._room -= _bytes(sprite)
        while self._room < 0 and len(self._kept) > 1:
            self._room += _bytes(self._kept.popitem(last=False)[1])
        return sprite

    def moving(
        self, face: Card | None, drawn_width: int, width: float, angle: float, openness: float
    ) -> pygame.Surface:
        """A card in flight, scaled from its resting size. `openness` is 0 halfway over."""
        sprite = self.resting(face, drawn_width)
        if openness < 1:
            narrow = max(2, round(sprite.width * openness))
            sprite = pygame.transform.smoothscale(sprite, (narrow, sprite.height))
        return pygame.transform.rotozoom(sprite, angle, width / drawn_width)


def _bytes(sprite: pygame.Surface) -> int:
    return sprite.width * sprite.height * 4
