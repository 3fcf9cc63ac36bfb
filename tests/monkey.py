"""Sends seeded random input to the whole game: python -m tests.monkey [INPUTS] [SEED]

It fails on an exception, a screen that cannot be left, or a hidden card drawn face up.
"""

import json
import os
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack, suppress
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from tests.caches import remember_drawings_and_catalogues
from tests.entries import as_entry
from tests.hidden_cards import CardWatch
from tests.jobs import InProcessJobs
from tests.listener import FakeVoice
from tests.puzzles import SAMPLES
from tests.storage.games import finish, finish_deal
from tests.tour.coverage import descendants, scene_classes
from thulla_desktop.coach.progress.day import day_record, save_day
from thulla_desktop.rules import PRESETS, from_record, numbered_deal, to_record
from thulla_desktop.scenes.destinations import DESTINATIONS
from thulla_desktop.scenes.entry.page import EntryScene
from thulla_desktop.scenes.history.deal_file import DealFileScene
from thulla_desktop.scenes.results.podium import PodiumScene
from thulla_desktop.scenes.settings.language import WelcomeScene
from thulla_desktop.scenes.shell.dialogs import Message
from thulla_desktop.scenes.table import TableScene
from thulla_desktop.session.entry import Part
from thulla_desktop.session.session import Round
from thulla_desktop.session.settings import SIZES, SPEEDS
from thulla_desktop.wording.i18n import LANGUAGES, current_language
from tools.driver import Driver, table_of

KEYS = [
    *[pygame.K_RETURN] * 10,
    *[pygame.K_TAB] * 6,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN) * 3,
    *(pygame.K_ESCAPE, pygame.K_SPACE, pygame.K_BACKSPACE, pygame.K_DELETE),
    *(pygame.K_HOME, pygame.K_END, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *(pygame.K_F1, pygame.K_F2, pygame.K_F3, *map(ord, "hcurltmasdf")),
]
TEXTS = ["a", "7", " ", "{0}%s", "عائشہ", "ਸਿੰਘ", "W" * 90, "as 10h"]
WINDOWS = [(800, 600), (1100, 600), (820, 900), (1080, 698), (1280, 800)]
WAYS_OUT = {"back", "menu", "leave", "quit", "cancel", "close"}
BURST = 500
STARTS = [
    *("game", "welcome", *DESTINATIONS, "entry", "take", "moment", "mistakes"),
    *("today", "day done", "puzzles", "podium", "deal file"),
]
MISPLAYED = {"hands": ["KC 4D 5D", "7C 9D 10D", ""], "leader": 0, "moves": ["4D", "9D", "7C", "KC"]}


def act(game, rng, clicks=None):
    """One input. `clicks` counts each control's, so that the least tried can be tried."""
    clicks = Counter() if clicks is None else clicks
    scene, area = game.scene, game.app.canvas.area
    anywhere = (rng.uniform(0, area.width), rng.uniform(0, area.height))
    controls = [widget for widget in scene.widgets.all if widget.key in scene.widgets]
    assert controls, "a dead end"
    roll = rng.random()
    if roll < 0.45 and isinstance(scene, TableScene):
        game.frame(0.4)
        game.enter()
    elif (roll := rng.random()) < 0.4:
        game.key(rng.choice(KEYS))
    elif roll < 0.65:
        offered = [each for each in controls if each.key not in WAYS_OUT] or controls
        tried = rng.sample(offered, min(3, len(offered)))
        widget = min(tried, key=lambda each: clicks[type(game.activity or scene), each.key])
        clicks[type(game.activity or scene), widget.key] += 1
        box, game.by_finger = widget.box, rng.random() < 0.3
        game.frame(rng.choice((0.1, 0.6, 0.6)))
        game.click_at((rng.uniform(box.left, box.right), rng.uniform(box.top, box.bottom)))
    elif roll < 0.7:
        game.click_at(anywhere)
    elif roll < 0.77:
        game.drag(rng.choice(controls).box.center, anywhere)
    elif roll < 0.81:
        game.type(rng.choice(TEXTS))
    elif roll < 0.815:
        game.resize(rng.choice(WINDOWS))
    elif roll < 0.83:
        game.post(pygame.WINDOWFOCUSLOST)
    else:
        game.frame(rng.choice((0.1, 0.5, 5)))


def _return_to_the_menu(game):
    """By Esc, and by the button that leaves where Esc only pauses or asks."""
    for _ in range(4 * len(game.app.navigator.scenes) + 8):
        game.pause()
        if len(game.app.navigator.scenes) == 1:
            return
        is_leaving = (
            isinstance(game.scene, Message) and "leave" in game.app.navigator.scenes[-2].widgets
        )
        if (way_out := "confirm" if is_leaving else "leave") in game.scene.widgets:
            with suppress(AssertionError):  # A drill may move on meanwhile, so it is tried again.
                game.tab_to(way_out)
            if game.focus == way_out:
                game.enter()
        else:
            game.key(pygame.K_ESCAPE)
    raise AssertionError(f"{type(game.scene).__name__} is a dead end")


def _start_burst(game, rng, number):
    app = game.app
    lap, index = divmod(number, len(STARTS))
    language = list(LANGUAGES)[(lap + index) % len(LANGUAGES)]
    chosen = {"language": language, "size": rng.choice(SIZES), "speed": rng.choice(SPEEDS)}
    app.change_settings(replace(app.settings, **chosen))
    seats = rng.randint(3, 8)
    humans = rng.sample(range(seats), rng.choice((1, 1, 2, 3)))
    setup = table_of(
        seats, humans, rules=rng.choice(list(PRESETS.values())), deals=rng.randint(1, 2)
    )
    finished = finish_deal(app.games.new_session(setup), seed=number)
    # Each burst starts at the next place, so what is reached does not rest on the seed.
    if (place := STARTS[index]) == "game":
        game.start(setup, number)
    elif place == "welcome":
        app.navigator.push(WelcomeScene(app, app.go_to))
    elif place == "entry":
        entry = as_entry(rng.choice(finished.deal.history()), finished.round.number)
        app.navigator.push(EntryScene(app.games, entry, Part.MOVES))
    elif place in ("moment", "mistakes"):
        _start_review(game, place)
    elif place == "take":
        _start_take(game)
    elif place in ("today", "day done", "puzzles"):
        _start_practice(game, rng, place)
    elif place == "podium":
        app.games.open(finish(app.games.new_session(replace(setup, deals=2)), seed=number))
        while not isinstance(game.scene, PodiumScene):
            game.wait_for_player()
            game.enter()
    elif place == "deal file":
        records = [json.dumps(to_record(deal)) for deal in finished.deal.history()[::9]]
        app.navigator.push(DealFileScene(app.games, app.today, Path("deals"), ["?", *records]))
    else:
        app.go_to(place)


def _start_take(game):
    deal = numbered_deal(1, 4, PRESETS["punjab"])
    while 0 not in deal.takers:
        deal = deal.after(deal.legal_moves()[0])
    game.app.navigator.push(EntryScene(game.app.games, as_entry(deal, 1), Part.MOVES))
    for key in ("take", "seat0"):
        game.scene.widgets[key].action()


def _start_practice(game, rng, place):
    app, notebook = game.app, game.app.store.notebook
    app.store.practice.note_result(rng.choice(SAMPLES), False, app.today() - timedelta(1))
    spent = 3600 if place == "day done" else 0
    save_day(notebook, replace(day_record(notebook, app.today()), seconds=spent))
    app.go_to("learn")
    game.scene.widgets["puzzles" if place == "puzzles" else "today"].action()


def _start_review(game, place):
    game.app.games.review(Round(from_record(MISPLAYED), None), table_of(3))
    review = game.scene
    game.wait_until(lambda: "learn" in review.widgets)
    review.widgets["mistake1" if place == "moment" else "learn"].action()


def run(game, inputs, rng):
    """Returns how many inputs each scene got in each language, and the card faces checked."""
    game.app.quit = lambda: None
    game.app.window.set_full_screen = lambda wanted: None
    game.app.jobs = InProcessJobs()
    visits, clicks, watch = Counter(), Counter(), CardWatch()
    with ExitStack() as patches:
        patches.enter_context(patch("thulla_desktop.ui.speech.system_voice", FakeVoice))
        # The file chooser may have wandered anywhere.
        patches.enter_context(patch("thulla_desktop.scenes.review.export.write_deal_file"))
        for each in watch.patches():
            patches.enter_context(each)
        for number in range(inputs):
            if number % BURST == 0:
                _return_to_the_menu(game)
                _start_burst(game, rng, number // BURST)
            visits[type(game.activity or game.scene).__name__, current_language().code] += 1
            act(game, rng, clicks)
    return visits, watch.faces_checked


def not_reached(visits):
    """The names of the scenes that got no input. A table is counted by its controller."""
    names = {name for name, _language in visits}
    return sorted(
        kind.__name__
        for kind in scene_classes() - {TableScene}
        if names.isdisjoint(each.__name__ for each in (kind, *descendants(kind)))
    )


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    count, seed = map(int, [*sys.argv[1:], *["200000", "0"][len(sys.argv) - 1 :]])
    remember_drawings_and_catalogues()
    with tempfile.TemporaryDirectory() as home:
        os.environ["HOME"] = os.environ["THULLA_DATA_DIR"] = home
        driver = Driver(seed=seed)
        reached, faces = run(driver, count, Random(seed))
        driver.close()
    for name in sorted({name for name, _code in reached}):
        print(f"{name:22}", *(f"{code} {reached[name, code]:<6}" for code in LANGUAGES))
    print("Not reached:", ", ".join(not_reached(reached)) or "none")
    print(f"{count:,} inputs, {faces:,} card faces checked")
