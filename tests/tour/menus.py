"""The screens round the game. Each walk yields a name whenever there is something to see."""

from itertools import cycle
from pathlib import Path
from unittest.mock import patch

from thulla_desktop.players.roster import LEVELS, REGULARS, ROSTER
from thulla_desktop.rules import PRESETS, HouseRules
from thulla_desktop.rules.house import OPTIONS
from thulla_desktop.scenes.help import about
from thulla_desktop.scenes.help.shortcuts import toggle_shortcuts
from thulla_desktop.scenes.settings.language import WelcomeScene
from thulla_desktop.scenes.shell import errors
from thulla_desktop.scenes.shell.chooser import FileChooser
from thulla_desktop.scenes.table import TableScene
from thulla_desktop.session.setup import Format
from thulla_desktop.ui.widgets import Button, RadioButton, Toggle
from thulla_desktop.wording.catalogues import CatalogueError
from tools.driver import table_of

FILE = Path("/home/meher/.local/share/Thulla/saved games/of the whole family/thulla.sqlite3")
_NOT_PRESSED = {"confirm", "restore"}
"""They would change the data under the screens that are still to be explored."""


def first_start(game):
    yield "menu"
    game.show(WelcomeScene(game.app, game.app.go_to))
    yield "welcome"
    game.tap("done")
    yield "name and portrait"
    game.go_back()
    for key in ("language", "how", "history", "statistics", "learn"):
        game.tap(key)
        yield key
        game.go_back()
    game.tap("learn", "progress")
    yield "+no progress"
    game.choose("section", "skills")
    yield "+no answers"
    game.go_back(2)
    with patch.object(about, "licence_texts", return_value=FILE):
        game.tap("about")
        yield "about"
        game.tap("texts")
    yield "+full licences"
    game.go_back(2)
    toggle_shortcuts(game.app)
    yield "shortcuts"
    game.go_back()


def settings(game):
    game.tap("settings")
    for section in game.scene.widgets["section"].options:
        game.choose("section", section)
        yield f"settings {section}"
    game.go_back()


def house_rules(game):
    game.tap("family")
    yield "family first trick"
    game.tap("next")
    yield "family last card"
    for _ in OPTIONS["last_two"]:
        game.tap("last_two")
        yield "+family last two"
    for question in ("direction", "take hand"):
        game.tap("next")
        yield f"family {question}"
    game.tap("all")
    yield "house rules"
    for _ in range(max(map(len, OPTIONS.values())) - 1):
        game.tap(*OPTIONS)
        yield "+house rules"
    game.choose("preset", "getaway")
    game.go_back()
    game.tap("next")


def setting_up(game):
    game.app.store.save_family_rules(HouseRules(direction="anticlockwise"))
    game.tap("new")
    yield "setup"
    game.tap("face1")
    yield "regulars"
    for regular in REGULARS[2:] + REGULARS[:2]:
        game.tap(regular.key)
        yield "+regular"
    game.tap("invite")
    for each in reversed(Format):
        game.choose("format", each)
        yield f"setup {each}"
    for preset in PRESETS:
        game.choose("preset", preset)
        yield f"+setup {preset}"
    for _ in range(len(LEVELS) + 1):
        game.tap("level1")
        yield "+setup level"
    game.choose("seats", 8)
    game.tap("level0", "level7")
    yield "setup to watch eight"
    for seat, level in zip(range(8), cycle(LEVELS)):
        game.scene.setup = game.scene.setup.with_visitor(seat, ROSTER[level])
    game.scene.refresh()
    yield "+setup with visitors"
    game.tap("tables")
    yield "saved tables none"
    for _ in range(2):
        game.tap("name")
        game.type("Eid")
        game.tap("save")
    yield "+replace table"
    game.tap("confirm")
    yield "saved tables"
    game.tap("delete0")
    yield "+delete table"
    game.go_back(3)
    game.app.store.save_last_table(table_of())
    game.app.store.save_family_rules(HouseRules())


def profiles(game):
    game.tap("settings", "profiles", "add")
    game.type("Nani")
    game.tap("done", "add")
    game.type("Nani")
    yield "profile name"
    game.go_back()
    game.tap("change1", "dupatta", "done")
    yield "profiles"
    game.tap("remove1")
    yield "remove profile"
    game.go_back()
    game.tap("row1")
    game.app.navigator.pop_to_root()
    yield "+menu with profiles"
    game.tap("profile", "row0")


def messages(game):
    app, log = game.app, errors.ErrorLog(FILE)
    shown = [errors.catalogue_message(app, CatalogueError(FILE, OSError(2, "No such file")))]
    for log.failed in (False, True):
        shown.append(errors.error_message(app, log, KeyError(), can_continue=log.failed))
    for number, message in enumerate(shown):
        game.show(message)
        yield "+message" if number else "message"
        game.go_back()


def unvisited(game, visited):
    """Presses every button within reach, so that a new screen joins the tour by itself."""
    navigator, explored = game.app.navigator, set()
    game.app.quit = lambda: None

    def explore(scene):
        explored.add(type(scene))
        if type(scene) not in visited:
            yield f"new {type(scene).__name__}"
        buttons = [each for each in scene.widgets.all if isinstance(each, Button) and each.enabled]
        for button in buttons:
            if isinstance(button, Toggle | RadioButton) or button.key in _NOT_PRESSED:
                continue
            before = list(navigator.scenes)
            button.action()
            opened = game.scene
            if type(opened) not in explored and not isinstance(opened, TableScene | FileChooser):
                yield from explore(opened)
            if navigator.scenes != before:
                for each in navigator.scenes:
                    if each not in before:
                        each.on_close()
                navigator.scenes[:] = before
                navigator.pop_to(scene)

    yield from explore(game.scene)
