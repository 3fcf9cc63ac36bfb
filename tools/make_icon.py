"""Render assets/icon/thulla.png from the SVG beside it."""

import pygame

from thulla_desktop.resources import asset_path
from thulla_desktop.ui.art import icon

if __name__ == "__main__":
    pygame.image.save(icon(256), asset_path("icon", "thulla.png"))
