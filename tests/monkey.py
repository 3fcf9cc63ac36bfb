"""Sends seeded random input to the whole game: python -m tests.monkey [INPUTS] [SEED]"""

import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import pygame

from tests.driver import Driver
from thulla_desktop.scenes.play import GameScene

KEYS = [
    *[pygame.K_RETURN] * 8,
    *[pygame.K_TAB] * 4,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN) * 2,
    *(pygame.K_ESCAPE, pygame.K_SPACE, pygame.K_BACKSPACE, pygame.K_DELETE),
    *(pygame.K_HOME, pygame.K_END, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *(pygame.K_h, pygame.K_c, pygame.K_u, pygame.K_r, pygame.K_l, pygame.K_t, pygame.K_m),
]
TEXTS = ["a", "7", " ", "{0}%s", "عائشہ", "ਸਿੰਘ", "W" * 90]
SIZES = [(800, 600), (1100, 600), (820, 900), (1024, 768)]
# Exporting writes wherever the file chooser has wandered to.
LEFT_ALONE = {"ExportChooser"}


def act(game, rng):
    area = game.app.canvas.area
    anywhere = (rng.uniform(0, area.width), rng.uniform(0, area.height))
    controls = [widget for widget in game.scene.widgets.all if widget.key in game.scene.widgets]
    assert controls, "a dead end"
    roll = rng.random()
    if type(game.scene).__name__ in LEFT_ALONE:
        game.key(pygame.K_ESCAPE)
    elif roll < 0.35 and isinstance(game.scene, GameScene):
        game.enter()
    elif roll < 0.6:
        game.key(rng.choice(KEYS))
    elif roll < 0.75:
        game.frame(rng.choice((0.1, 0.6, 0.6)))
        game.click_at(rng.choice(controls).box.center if rng.random() < 0.8 else anywhere)
    elif roll < 0.8:
        game.drag(rng.choice(controls).box.center, anywhere)
    elif roll < 0.83:
        game.type(rng.choice(TEXTS))
    elif roll < 0.835:
        game.resize(rng.choice(SIZES))
    elif roll < 0.85:
        game.post(pygame.WINDOWFOCUSLOST)
    else:
        game.frame(rng.choice((0.1, 0.5, 5)))


def check_hidden_hands(game):
    if isinstance(scene := game.scene, GameScene):
        tableau, flow = scene.table.tableau, scene.flow
        allowed = scene.session.setup.humans if scene.table.is_busy else (flow.viewer,)
        assert tableau.face_up <= set(allowed)


def run(game, inputs, rng):
    """Returns how many inputs each scene got."""
    game.app.quit = lambda: None
    game.app.window.set_full_screen = lambda wanted: None
    visits = Counter()
    for number in range(inputs):
        if number % 400 == 0:
            game.app.stage.pop_to_root()
            game.click(rng.choice([widget.key for widget in game.scene.widgets.all if widget.key]))
        visits[type(game.scene).__name__] += 1
        act(game, rng)
        check_hidden_hands(game)
    return visits


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    count, seed = map(int, [*sys.argv[1:], *["10000", "0"][len(sys.argv) - 1 :]])
    with tempfile.TemporaryDirectory() as home:
        os.environ["HOME"] = os.environ["THULLA_DATA_DIR"] = str(Path(home))
        driver = Driver(seed=seed, speed="instant")
        print(run(driver, count, Random(seed)).most_common())
        driver.close()
