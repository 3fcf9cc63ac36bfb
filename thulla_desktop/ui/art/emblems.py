"""Art that is shown apart from the cards: suit symbols, the star, the border and the icon."""

import pygame

from thulla_desktop.resources import asset_path
from thulla_desktop.rules.cards import Suit
from thulla_desktop.ui.art.palette import GOLD, IVORY, MAGENTA, MAROON, ORANGE, TEAL
from thulla_desktop.ui.art.stitches import diamond, great_star, plain_star, small_star
from thulla_desktop.ui.art.suits import pip
from thulla_desktop.ui.art.svg import ink_for, placed, render, rounded_box
from thulla_desktop.ui.theme import Colour

_SMALLEST_STITCHED_STAR = 72
_LOWEST_STARRED_BORDER = 16


def suit_symbol(suit: Suit, size: int, colour: Colour) -> pygame.Surface:
    return render(pip(suit, ink_for(colour), 100), (size, size), (102, 102))


def star(size: int) -> pygame.Surface:
    emblem = great_star(100, stitched=size >= _SMALLEST_STITCHED_STAR)
    return render(emblem, (size, size), (200, 200))


def unlit_star(size: int, colour: Colour) -> pygame.Surface:
    """The star's petals in one thread."""
    return render(plain_star(100, ink_for(colour)), (size, size), (200, 200))


def border_strip(width: int, height: int) -> pygame.Surface:
    """An embroidered band, with its pattern centred."""
    strip = pygame.Surface((width, height), pygame.SRCALPHA)
    if height == 0:
        return strip
    tile = render(_border_repeat(height), (4 * height, height), (80, 20))
    for x in range(width // 2 % tile.width - tile.width, width, tile.width):
        strip.blit(tile, (x, 0))
    return strip


def _border_repeat(pixels: int) -> str:
    """One repeat of the band, 80 units by 20, with hems a whole number of pixels thick."""
    hem = 20 / pixels * max(1, pixels // 16)
    reach = 10 - 1.6 * hem
    parts = [rounded_box(-41, -11, 82, 22, 0, GOLD)]
    parts.append(rounded_box(-41, hem - 10, 82, 20 - 2 * hem, 0, MAROON))
    for x, thread in zip(range(-40, 41, 20), (MAGENTA, GOLD, TEAL, GOLD, MAGENTA), strict=True):
        if thread == GOLD and pixels >= _LOWEST_STARRED_BORDER:
            parts.append(placed(small_star(reach, GOLD, MAROON), x))
        else:
            parts.append(diamond(x, 0, 9, reach, thread) + diamond(x, 0, 4.5, reach / 2, MAROON))
            parts.append(diamond(x, 0, 2.2, reach / 4, IVORY))
        parts.extend(diamond(x + 10, y * reach, 2.4, 2, ORANGE) for y in (-0.68, 0.68))
    return "".join(parts)


def icon(size: int) -> pygame.Surface:
    if size == 0:
        return pygame.Surface((0, 0), pygame.SRCALPHA)
    return pygame.image.load_sized_svg(asset_path("icon", "thulla.svg"), (size, size))
