"""A few cards held in a fan, as an ornament."""

from functools import partial

from pygame import FRect, Vector2

from thulla_desktop.rules import Card
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.widgets.display import Ornament

_SPREAD = 9.5
"""Degrees between one card and the next."""
_NARROWEST_CARD = 20


def fan(cards: str) -> Ornament:
    return Ornament(partial(paint_fan, cards))


def paint_fan(cards: str, canvas: Canvas, box: FRect) -> None:
    """Cards by name, with a dash for one that is face down. Too small a box is left empty."""
    faces = [None if name == "-" else Card.parse(name) for name in cards.split()]
    width = min(box.height * (0.62 - 0.024 * len(faces)), box.width / (0.9 + 0.43 * len(faces)))
    if width < _NARROWEST_CARD or canvas.postpones_art:
        return
    reach = Vector2(0, -width * 2.6)
    with canvas.facing(box, right_to_left=False):
        for number, face in enumerate(faces):
            angle = ((len(faces) - 1) / 2 - number) * _SPREAD
            canvas.card(face, box.center - reach + reach.rotate(-angle), width, angle)
