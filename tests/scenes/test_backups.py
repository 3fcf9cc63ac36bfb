"""Backing up, restoring and exporting, as a player does them."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pygame
import pytest

from tests.storage.games import fill, finish, open_at_noon, play, start, wait_for_background_work
from thulla_desktop.cli import main
from thulla_desktop.scenes import launch
from thulla_desktop.session.settings import Settings


@pytest.fixture(autouse=True)
def _documents(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_documents_dir", lambda: str(tmp_path))


def said(game):
    launch.step(game.app, 0)
    game.frame(2)
    return "\n".join(game.texts())


def click(game, *keys):
    for key in keys:
        game.click(key)


def open_typed(game, path):
    game.tab_to("path")
    game.key(pygame.K_a, pygame.KMOD_CTRL)
    game.type(str(path))
    game.enter()


def test_a_family_moves_to_a_new_computer(open_game, tmp_path):
    old = open_game(store=fill(open_at_noon(tmp_path / "old"), 3), speed="fast")
    click(old, "settings", "backups", "back_up", "export")
    assert "The backup was made" in said(old)
    old.close()

    new = open_game(store=fill(open_at_noon(tmp_path / "new"), 1))
    click(new, "settings", "backups", "restore")
    open_typed(new, *tmp_path.glob("thulla-backup-*.db"))
    assert "The backup: 3 deals" in said(new)
    assert "Here now: 1 deal" in said(new)
    new.click("confirm")
    assert (new.app.store.deal_count(), new.app.settings.speed) == (3, "fast")

    click(new, "ok", "settings", "backups", "row1")
    assert "The backup: 1 deal" in said(new)


def test_a_file_that_is_no_backup_is_refused_by_name(open_game, tmp_path):
    (tmp_path / "notes.db").write_text("Dear all, " * 100)
    game = open_game(store=fill(open_at_noon(tmp_path / "data"), 1))
    click(game, "settings", "backups", "restore")
    open_typed(game, tmp_path / "notes.db")
    assert "This file is not a Thulla backup." in said(game)
    assert game.app.store.deal_count() == 1


def test_an_empty_database_offers_the_latest_backup(open_game, tmp_path):
    fill(open_at_noon(tmp_path / "data"), 4).close()
    (tmp_path / "data" / "thulla.db").write_bytes(b"")
    game = open_game(store=open_at_noon(tmp_path / "data"))
    assert "The backup: 4 deals" in said(game)
    game.enter()
    assert ("The backup was restored" in said(game), game.app.store.deal_count()) == (True, 4)


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")
def test_a_folder_deleted_in_mid_game_is_offered_back(open_game, tmp_path):
    fill(open_at_noon(tmp_path / "data"), 2).close()
    game = open_game(store=open_at_noon(tmp_path / "data"))
    session = start(game.app.store, 9)
    wait_for_background_work()
    shutil.rmtree(tmp_path / "data")
    play(session, 1)
    assert "Your saved games are missing" in said(game)
    click(game, "restore", "ok", "continue")
    assert (game.app.store.deal_count(), game.session.deal.moves[0]) == (2, session.deal.moves[0])


def test_the_stored_settings_return_with_the_database(open_game, tmp_path):
    with closing(open_at_noon(tmp_path)) as earlier:
        earlier.save_settings(Settings(speed="slow"))
    with closing(sqlite3.connect(tmp_path / "thulla.db", isolation_level=None)) as other:
        other.execute("PRAGMA locking_mode = EXCLUSIVE")
        other.execute("UPDATE profiles SET recency = 1")
        game = open_game(store=open_at_noon(tmp_path))
        assert "Another program is holding this file" in said(game)
    game.click("ok")
    game.key(pygame.K_m)
    assert ("Your saved games are back" in said(game), game.app.settings.speed) == (True, "slow")


def test_the_statistics_show_an_abandoned_deal_and_export_it(game, tmp_path):
    store = game.app.store
    start(store)
    store.discard(store.unfinished()[0].id)
    game.click("statistics")
    assert "0 lost, 1 abandoned" in said(game)
    click(game, "export", "export")
    assert "The statistics were exported" in said(game)
    assert ",abandoned," in (tmp_path / "thulla-statistics.csv").read_text(encoding="utf-8-sig")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])  # PowerShell redirects in UTF-16.
def test_the_output_of_thulla_history_offers_its_deals(
    game, tmp_path, monkeypatch, capsys, encoding
):
    with closing(open_at_noon(tmp_path / "other")) as other:
        finish(start(other, 5))
    monkeypatch.setenv("THULLA_DATA_DIR", str(tmp_path / "other"))
    main(["history", "--json"])
    path = tmp_path / "history.json"
    path.write_text(capsys.readouterr().out + '{"hands": ["AS\n', encoding=encoding, newline="\r\n")
    game.post(pygame.DROPFILE, file=str(path))
    assert "Deals in this file" in said(game)
    game.click("row0")
    assert "Not valid JSON" in said(game)
    click(game, "ok", "row2")
    assert "Analysis" in said(game)

    store = game.app.store
    finish(start(store, 5))
    assert [each.seen_before for each in store.past_deals(0, 2)] == [False, True]


def test_the_offer_is_in_the_family_s_language_and_a_stray_enter_does_not_take_it(
    open_game, tmp_path
):
    with closing(fill(open_at_noon(tmp_path), 1)) as earlier:
        earlier.save_settings(Settings(language="ur_Latn", size=125, welcomed=True))
    (tmp_path / "thulla.db").unlink()
    game = open_game(store=open_at_noon(tmp_path))
    game.pause()
    game.enter()
    assert (game.app.settings.language, game.app.settings.size) == ("ur_Latn", 125)
    assert (game.focus, game.app.store.deal_count()) == ("restore", 0)
