"""Takes the manual's pictures from the game as it is: python -m tools.make_pictures

It needs the `test` and `pictures` extras.
"""

import os
from pathlib import Path

import pygame
from PIL import Image

from thulla_desktop.rules import from_record
from thulla_desktop.session.journey import JOURNEY, Goal, JourneyProgress
from thulla_desktop.session.session import Origin, Round
from thulla_desktop.session.settings import Settings
from thulla_desktop.session.setup import first_table
from tools.driver import Driver, table_of

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
WINDOW = (1280, 800)
_IN_THE_MANUAL = (880, 550)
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
    deal = from_record({"hands": _BEFORE_A_THULLA, "leader": 3, "moves": ["6H"]})
    games, setup = game.app.games, first_table().for_one_deal()
    games.open(games.session_from(setup, Round(deal, None), Origin.IMPORTED))
    game.wait_for_player()
    frames = [picture_of(game)] * 25
    game.enter()
    while len(game.table.tableau.hands[1]) < 9:
        game.frame(_FRAME_MILLISECONDS / 1000)
        frames.append(picture_of(game))
    game.close()
    first, *rest = (
        frame.resize(_IN_THE_MANUAL, Image.LANCZOS) for frame in frames + frames[-1:] * 25
    )
    first.save(
        PICTURES / "thulla.webp",
        save_all=True,
        append_images=rest,
        duration=_FRAME_MILLISECONDS,
        quality=85,
    )


def table(seats: int, turns: int, **settings: object) -> Image.Image:
    game = Driver(WINDOW)
    game.app.change_settings(Settings(**settings))
    game.start(table_of(seats).with_own_faces(), number=7)
    while game.wait_for_player() or turns > 0 or len(game.table.tableau.trick) < 2:
        game.enter()
        turns -= 1
    game.wait(0.5)
    picture = picture_of(game)
    game.close()
    return picture


def journey(language: str) -> Image.Image:
    game = Driver(WINDOW, language=language)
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
        journey("hi"),
    ]
    width, height, gap = 800, 500, 8
    sheet = Image.new("RGB", (2 * width + gap, 2 * height + gap), "white")
    for number, picture in enumerate(pictures):
        corner = (number % 2 * (width + gap), number // 2 * (height + gap))
        sheet.paste(picture.resize((width, height), Image.LANCZOS), corner)
    sheet.save(PICTURES / "screens.jpg", quality=88)


def save(name: str, picture: Image.Image) -> None:
    picture.resize(_IN_THE_MANUAL, Image.LANCZOS).save(PICTURES / f"{name}.jpg", quality=85)


def guide() -> None:
    """One deal, from the home screen to its review."""
    game = Driver(WINDOW, speed="instant", lessons_offered=True)

    def take(name: str) -> None:
        game.wait(1)
        save(name, picture_of(game))

    take("home")
    game.app.go_to("new")
    game.click("face1")
    take("regulars")
    game.app.navigator.pop_to_root()
    game.start(first_table(), number=7)
    while game.wait_for_player() or game.session.deal.trick_number < 8:
        game.enter()
    game.key(pygame.K_h)
    game.wait_until(lambda: game.table.notes)
    take("hint")
    game.play_to_result()
    game.wait_until(lambda: game.app.jobs.is_idle)
    take("result")
    game.click("review")
    game.wait_until(lambda: "mistake1" in game.scene.widgets)
    game.click("mistake1")
    game.wait_until(lambda: game.table.notes and game.app.jobs.is_idle)
    take("analysis")
    game.app.navigator.pop_to_root()
    game.app.go_to("learn")
    take("learn")
    game.close()
    save("journey", journey("en"))


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    thulla()
    gallery()
    guide()
