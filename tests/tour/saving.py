"""Backups, and what the player is told about their saved data."""

import json
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.storage.games import NOON, finish, play, start
from tests.tour.menus import FILE
from thulla_desktop.scenes.backups.dialogs import ask_to_restore, show_notice
from thulla_desktop.scenes.backups.page import BackupsScene
from thulla_desktop.scenes.history.deal_file import open_deal_file
from thulla_desktop.scenes.shell.dialogs import Message
from thulla_desktop.scenes.shell.errors import shown_path
from thulla_desktop.storage import Notice, NoticeKind, open_store
from thulla_desktop.storage.backups import Refusal
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.saving import refusal_words


def backups(game):
    game.tap("settings", "backups")
    yield "+no backups"
    game.tap("back_up")
    yield "+back up"
    game.go_back(3)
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
    deals = [store.unfinished()[0].latest, *store.past_deals(0, 2)]
    path.write_text("\n".join(["?", *(json.dumps(each.to_record()) for each in deals)]))
    open_deal_file(game.app.games, NOON.date, path)
    game.wait(0.1)
    yield "deals in a file"
    game.go_back()
