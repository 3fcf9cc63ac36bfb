"""The blank card. Drawings on it measure 200 by 280 units, with the origin at its centre."""

import pygame

from thulla_desktop.ui.art.palette import EDGE, IVORY
from thulla_desktop.ui.art.svg import render, rounded_box

WIDTH = 200
HEIGHT = 280
CARD_ASPECT = HEIGHT / WIDTH
CORNER_RADIUS = 0.07

_NARROWEST_DETAILED = 96


def shows_detail(width: int) -> bool:
    """Whether a card this many pixels wide has room for fine stitching."""
    return width >= _NARROWEST_DETAILED


def print_card(drawing: str, width: int) -> pygame.Surface:
    edge = WIDTH / max(width, WIDTH / 5) * max(1, round(width / 260))
    card = inset_panel(0, EDGE) + inset_panel(edge, IVORY) + drawing
    return render(card, (width, round(width * CARD_ASPECT)), (WIDTH, HEIGHT))


def inset_panel(margin: float, fill: str) -> str:
    """The shape of the card, less a margin all round."""
    width, height = WIDTH - 2 * margin, HEIGHT - 2 * margin
    radius = max(WIDTH * CORNER_RADIUS - margin, 2)
    return rounded_box(-width / 2, -height / 2, width, height, radius, fill)
