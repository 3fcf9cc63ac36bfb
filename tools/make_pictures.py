"""Takes the README's pictures from the game as it is: python -m tools.make_pictures

It needs the `test` and `pictures` extras.
"""

import os
from pathlib import Path

import pygame
from PIL import Image

from thulla_desktop.session.journey import JOURNEY, Goal, JourneyProgress
from thulla_desktop.session.settings import Settings
from tools.driver import Driver, table_of

DOCS = Path(__file__).resolve().parents[1] / "docs"
WINDOW = (1280, 800)
_FRAME_MILLISECONDS = 40
_BEFORE_A_THULLA = [
    "4H 9H 3S 8S KS 6C JC 5D 10D AD",
    "QH 2S 7S 3C 9C QC 2D 7D",
    "4S 9S QS 2C 8C KC 4D 9D KD",
    "5H 6H JH 6S 10S 5C 3D QD",
]


def picture_of(game: Driver) -> Image.Image:
    surface = game.app.canvas.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def thulla() -> None:
    game = Driver(WINDOW)
    game.start_at(_BEFORE_A_THULLA, leader=3, moves=["6H"])
    game.wait_for_player()
    frames = [picture_of(game)] * 25
    game.enter()
    while len(game.table.tableau.hands[1]) < 9:
        game.frame(_FRAME_MILLISECONDS / 1000)
        frames.append(picture_of(game))
    game.close()
    first, *rest = (frame.resize((880, 550), Image.LANCZOS) for frame in frames + frames[-1:] * 25)
    first.save(
        DOCS / "thulla.webp",
        save_all=True,
        append_images=rest,
        duration=_FRAME_MILLISECONDS,
        quality=85,
    )


def table(seats: int, turns: int, **settings: object) -> Image.Image:
    game = Driver(WINDOW)
    game.app.change_settings(Settings(**settings))
    game.start(table_of(seats), number=7)
    while game.wait_for_player() or turns > 0 or len(game.table.tableau.trick) < 2:
        game.enter()
        turns -= 1
    game.wait(0.5)
    picture = picture_of(game)
    game.close()
    return picture


def journey() -> Image.Image:
    game = Driver(WINDOW, language="hi")
    progress = JourneyProgress(game.app.store.notebook)
    for number, table in enumerate(JOURNEY[:6]):
        progress.note_stars(table, list(Goal)[: 3 - number % 3])
    game.app.go_to("journey")
    game.frame()
    picture = picture_of(game)
    game.close()
    return picture


def gallery() -> None:
    pictures = [
        table(4, 5, counter="everything"),
        table(6, 2, language="ur", table_theme="indigo", card_back="ajrak"),
        table(4, 3, size=150, table_theme="contrast", four_colour=True),
        journey(),
    ]
    width, height, gap = 800, 500, 8
    sheet = Image.new("RGB", (2 * width + gap, 2 * height + gap), "white")
    for number, picture in enumerate(pictures):
        corner = (number % 2 * (width + gap), number // 2 * (height + gap))
        sheet.paste(picture.resize((width, height), Image.LANCZOS), corner)
    sheet.save(DOCS / "screens.jpg", quality=88)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    thulla()
    gallery()
