"""The bundled typeface, at any size."""

from enum import Enum
from functools import lru_cache

import fontpkg_mukta
import pygame


class Weight(Enum):
    REGULAR = "Medium"
    BOLD = "Bold"


@lru_cache(maxsize=32)
def font(size: int, weight: Weight = Weight.REGULAR) -> pygame.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    return pygame.Font(fontpkg_mukta.ROOT / "files" / f"Mukta-{weight.value}.ttf", max(1, size))
