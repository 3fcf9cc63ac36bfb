"""Backups, and what the player is told about their saved data."""

import json
import re
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import timedelta
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame

import thulla_desktop
from tests.storage.games import NOON, finish, play, start
from tests.tour.menus import FILE
from tests.tour.play import short_deal
from tests.tour.samples import in_place_of, long_facts, marked_in
from thulla_desktop.rules.errors import MalformedError, cause
from thulla_desktop.scenes.backups import page
from thulla_desktop.scenes.backups.dialogs import ask_to_restore, show_notice
from thulla_desktop.scenes.backups.page import BackupsScene
from thulla_desktop.scenes.history.deal_file import open_deal_file
from thulla_desktop.scenes.review.export import export_deal
from thulla_desktop.scenes.shell.dialogs import Message
from thulla_desktop.scenes.shell.errors import file_message, shown_path
from thulla_desktop.session.session import Origin, Round
from thulla_desktop.storage import Notice, NoticeKind, open_store
from thulla_desktop.storage.backups import Refusal
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.saving import refusal_words


def backups(game):
    game.tap("settings", "backups")
    yield "+no backups"
    game.go_back(2)
    with TemporaryDirectory() as folder, closing(_store_with_backups(Path(folder))) as store:
        yield from _restoring(game, store)
        yield from _notices(game, store)
        yield from _file_of_many_deals(game, store, Path(folder, "history.json"))


def _store_with_backups(folder):
    with closing(open_store(folder, lambda: NOON - timedelta(days=1))) as store:
        finish(start(store))
        play(start(store, 9), 3)
    return open_store(folder, lambda: NOON)


def _restoring(game, store):
    app = game.app
    ask_to_restore(app, store, store.kept_backups()[0].path, NOON.date())
    yield "restore"
    game.tap("confirm")
    yield "+restored"
    game.go_back()
    game.show(BackupsScene(app, store, NOON.date))
    yield "backups"
    yield from in_place_of(game, page, "reason_name")
    with _own_folders() as folder:
        game.tap("restore")
        yield "+no backups in a folder"
        game.go_back()
        game.tap("back_up")
        yield from _export(game, folder)
    game.go_back()
    for refusal in Refusal:
        text = f"{refusal_words(refusal)}\n{shown_path(FILE)}"
        game.show(Message(app, _("This file cannot be restored"), text))
        yield "+refusal"
        game.go_back()


def _notices(game, store):
    latest = store.kept_backups()[0].path
    for kind in NoticeKind:
        offers = kind in (NoticeKind.DAMAGED, NoticeKind.MISSING)
        show_notice(game.app, store, Notice(kind, FILE, latest if offers else None), NOON.date())
        game.frame(2)
        yield f"saved games {kind.name.lower()}" if offers else "+notice"
        game.go_back()


def _file_of_many_deals(game, store, path):
    played = store.past_deals(0, 1)[0]
    played = replace(played, round=Round(short_deal(4, 0), 1, True), origin=Origin.REPLAYED)
    monthly = [replace(played, date=NOON.replace(month=month, day=1)) for month in range(1, 13)]
    deals = [store.unfinished()[0].latest, *monthly]
    path.write_text("\n".join(["?", *(json.dumps(each.to_record()) for each in deals)]))
    open_deal_file(game.app.games, NOON.date, path)
    game.wait(0.1)
    yield "deals in a file"
    for row in range(2, len(deals) + 1, 3):
        game.scene.list.go_to(row + 2)
        yield "+deals in a file"
    game.go_back()


@contextmanager
def _own_folders():
    """The file chooser finds an empty Documents, Downloads and Desktop on any machine."""
    with TemporaryDirectory() as folder:
        places = ("user_documents_dir", "user_downloads_dir", "user_desktop_dir")
        with patch.multiple("platformdirs", **dict.fromkeys(places, lambda: folder)):
            yield Path(folder)


def _export(game, folder):
    """From a file chooser: first to a folder that is not there, and then to one that is."""
    yield "+export"
    game.fill_in("path", str(folder / "unplugged"))
    game.key(pygame.K_RETURN)
    yield "+no such folder"
    game.tap("export")
    yield "+not exported"
    game.go_back()
    game.fill_in("path", str(folder))
    game.tap("export")
    yield "+exported"
    game.go_back()


def exports(game):
    with _own_folders() as folder:
        export_deal(game.app, game.app.store.notebook, game.app.store.past_deals(0, 1)[0])
        yield from _export(game, folder)
        for way in (["statistics"], ["learn", "progress"]):
            game.tap(*way, "export")
            yield from _export(game, folder)
            game.go_back(len(way))


@cache
def _causes():
    files = sorted(Path(thulla_desktop.__file__).parent.rglob("*.py"))
    sources = (file.read_text(encoding="utf-8") for file in files)
    marked = (source for source in sources if re.search(r'\bcause\(\s*["\']', source))
    calls = (literals for source in marked for _marker, literals in marked_in(source, "cause"))
    return dict.fromkeys(literals[0] for literals in calls if literals)


def causes(game):
    """Every cause of an error in the game's source, as the reason why a file is refused."""
    title = _("This file cannot be opened as a deal")
    game.show(Message(game.app, title, ""))
    for template in _causes():
        error = MalformedError(cause(template, **long_facts(template)))
        game.app.navigator.replace(file_message(game.app, title, FILE, error))
        yield "+cause"
    game.go_back()
