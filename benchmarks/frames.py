"""How long a frame of animation takes, against a bare copy and flip of the whole window.

Run it on a display at least as large as the window: python benchmarks/frames.py 1920x1080
"""

import argparse
import time
from dataclasses import replace
from random import Random
from statistics import median, quantiles

import pygame

from thulla_desktop.scenes import launch
from thulla_desktop.scenes.app import App
from thulla_desktop.scenes.play import GameScene
from thulla_desktop.session.setup import HUMAN, Seat, TableSetup
from thulla_desktop.storage import open_store
from thulla_desktop.ui.window import Window

FRAME = 1 / 60


def timed_frames(app: App, seats: int, count: int) -> tuple[list[float], list[float]]:
    """Play at normal speed, Enter by Enter. Every tenth frame is followed by a bare one."""
    setup = TableSetup((HUMAN, *[Seat()] * (seats - 1)))
    app.stage.push_on_root(GameScene(app, app.new_session(setup, 7)))
    picture = app.window.surface.copy()
    game: list[float] = []
    bare: list[float] = []
    while len(game) < count:
        if not app.stage.top.is_active:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, mod=0))
        start = time.perf_counter()
        app.frame(FRAME)
        if app.drawn_at == app.stage.now:
            game.append(time.perf_counter() - start)
            if len(game) % 10 == 0:
                start = time.perf_counter()
                app.window.surface.blit(picture, (0, 0))
                app.window.flip()
                bare.append(time.perf_counter() - start)
    return game, bare


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", nargs="?", default="1920x1080")
    parser.add_argument("--frames", type=int, default=1500)
    args = parser.parse_args()
    width, height = map(int, args.size.split("x"))
    app = launch.open_menu(Window((width, height)), open_store(None), Random(0))
    for seats, counter in ((4, "off"), (8, "everything")):
        app.change_settings(replace(app.settings, counter=counter, muted=True))
        game, bare = timed_frames(app, seats, args.frames)
        slow = quantiles(game, n=20)[-1]
        print(
            f"{seats} seats, counter {counter}: median {median(game) * 1000:.1f} ms,"
            f" 95th percentile {slow * 1000:.1f} ms ({slow / median(bare):.1f} times the bare"
            f" {median(bare) * 1000:.1f} ms), {sum(t > FRAME for t in game) / len(game):.1%}"
            " over a 60th of a second"
        )
    app.close()


if __name__ == "__main__":
    main()
