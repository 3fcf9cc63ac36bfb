"""The bundled typeface, at any size."""

from enum import StrEnum
from functools import lru_cache
from pathlib import Path

import fontpkg_mukta
import pygame


class Weight(StrEnum):
    REGULAR = "Medium"
    BOLD = "Bold"


def font_file(weight: Weight) -> Path:
    return Path(fontpkg_mukta.ROOT, "files", f"Mukta-{weight.value}.ttf")


@lru_cache(maxsize=48)
def font(size: int, weight: Weight = Weight.REGULAR) -> pygame.Font:
    if not pygame.font.get_init():
        pygame.font.init()
        pygame.register_quit(font.cache_clear)  # Fonts do not outlive pygame.quit().
    return pygame.Font(font_file(weight), max(1, size))
