"""The blank card. Drawings on it measure 200 by 280 units, with the origin at its centre."""

import pygame

from thulla_desktop.ui.art.palette import EDGE, IVORY
from thulla_desktop.ui.art.svg import placed, render, rounded_box

WIDTH = 200
HEIGHT = 280
CARD_ASPECT = HEIGHT / WIDTH
CORNER_RADIUS = 0.07
INDEX_WIDTH = 0.25
INDEX_HEIGHT = 0.38

_NARROWEST_DETAILED = 96


def shows_detail(width: int) -> bool:
    """Whether a card this many pixels wide has room for fine stitching."""
    return width >= _NARROWEST_DETAILED


def print_card(drawing: str, width: int) -> pygame.Surface:
    return render(_paper(width) + drawing, (width, round(width * CARD_ASPECT)), (WIDTH, HEIGHT))


def print_reversible(drawing: str, width: int) -> pygame.Surface:
    """A card whose lower half is the drawing's upper half turned round, for half the work."""
    height = round(width * CARD_ASPECT)
    card = pygame.Surface((width, height), pygame.SRCALPHA)
    if height:
        rows = (height + 1) // 2
        reach = HEIGHT * rows / height
        lowered = placed(_paper(width) + drawing, 0, (HEIGHT - reach) / 2)
        upper = render(lowered, (width, rows), (WIDTH, reach))
        card.blit(pygame.transform.flip(upper, True, True), (0, height - rows))
        card.blit(upper)
    return card


def stamp_centre(card: pygame.Surface, drawing: str, size: float) -> None:
    """Add a drawing that is `size` units across to the middle of a printed card."""
    spot = card.get_rect()
    spot.inflate_ip([-2 * int((side - size * card.width / WIDTH) / 2) for side in card.size])
    view = (WIDTH * spot.width / card.width, HEIGHT * spot.height / card.height)
    card.blit(render(drawing, spot.size, view), spot)


def _paper(width: int) -> str:
    edge = WIDTH / max(width, WIDTH / 5) * max(1, round(width / 260))
    return inset_panel(0, EDGE) + inset_panel(edge, IVORY)


def inset_panel(margin: float, fill: str) -> str:
    """The shape of the card, less a margin all round."""
    width, height = WIDTH - 2 * margin, HEIGHT - 2 * margin
    radius = max(WIDTH * CORNER_RADIUS - margin, 2)
    return rounded_box(-width / 2, -height / 2, width, height, radius, fill)
