"""Portraits of the cast and of the player, drawn as vectors at any size. Callers cache them."""

import pygame

from thulla_desktop.ui.art.palette import IVORY, MAROON
from thulla_desktop.ui.art.portraits import face as features
from thulla_desktop.ui.art.portraits.people import SITTERS
from thulla_desktop.ui.art.stitches import great_star, small_star
from thulla_desktop.ui.art.svg import cut_out, dot, faint, ink_for, line, placed
from thulla_desktop.ui.theme import Colour
from thulla_desktop.wording.portraits import Expression

_RADIUS = 48
_CLOSE_UP_BELOW = 56
"""Pixels. A smaller medallion gives more of its room to the face."""
_TILTS = {Expression.PLEASED: -4, Expression.RUEFUL: 5, Expression.THINKING: 3}
_RIM = "M0-48A48 48 0 0 1 0 48A48 48 0 0 1 0-48Z"


def portrait(key: str, expression: Expression, side: int, colour: Colour) -> pygame.Surface:
    """A medallion `side` pixels across, with a ground and rim of `colour`.

    A key that is nobody's gets the phulkari star.
    """
    ground, size, view = ink_for(colour), (side, side), (2 * _RADIUS, 2 * _RADIUS)
    emblem = dot(0, 0, 40, MAROON) + great_star(36, stitched=side > 60)
    figure = _figure(key, expression) if key in SITTERS else emblem
    if key in SITTERS and side < _CLOSE_UP_BELOW:
        figure = placed(figure, 0, 3, 1.14)
    rays = faint(small_star(47, IVORY), 0.2) if key in SITTERS and side >= _CLOSE_UP_BELOW else ""
    drawing = dot(0, 0, 2 * _RADIUS, ground) + rays + figure + line(_RIM, ground, 6)
    return cut_out(drawing, dot(0, 0, _RADIUS, "#ffffff"), size, view)


def _figure(key: str, expression: Expression) -> str:
    face, clothes, behind, beard, front = SITTERS[key]()
    layers = (
        behind,
        features.neck(face),
        clothes,
        features.head(face),
        beard,
        features.mouth(face, expression),
        features.nose(face),
        features.eyes(face, expression),
        features.brows(face, expression),
        front,
    )
    return placed("".join(layers), 0, -0.5, turn=_TILTS.get(expression, 0))
