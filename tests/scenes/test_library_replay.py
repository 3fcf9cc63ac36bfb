"""Stepping through a deal, playing on from it, and its way into and out of files."""

import json

import pygame
import pytest

from tests.storage.games import finish, start
from thulla_desktop.rules import PRESETS, read_record
from thulla_desktop.scenes.history.deal_file import open_deal_file
from thulla_desktop.scenes.history.finished import HistoryScene
from thulla_desktop.scenes.review import AnalysisTable
from thulla_desktop.session.session import Origin
from thulla_desktop.session.setup import Seat
from thulla_desktop.ui.table.tableau import Tableau
from tools.driver import table_of

POSITION = {"hands": ["4H 9S", "QH 2D", "8C 3D"], "leader": 0, "moves": ["4H", "QH", "8C"]}
ODD_NAME = 'ਨੂਰ "100%" {0}\0\udc80'


@pytest.fixture
def folder(tmp_path, game):
    """Where the file chooser opens."""
    folder = tmp_path / "my deals"
    folder.mkdir()
    game.app.store.notebook.write("deal files", {"folder": str(folder)})
    return folder


def replay(game, setup=None, seed=0):
    setup = setup or table_of(deals=1).with_seat(1, Seat(ODD_NAME))
    game.app.jobs._next_job = lambda: None  # The judge has no part in these tests.
    deal = finish(start(game.app.store, 7, setup), seed).deal
    game.app.navigator.push(HistoryScene(game.app, game.app.games, game.app.today))
    game.enter()
    return deal.history()


def assert_shows(game, deal):
    game.scene.table.hurry()
    shown = game.scene.table.tableau
    assert shown == Tableau.of(deal.open_view(), 0).following(shown)


def message(game):
    return " ".join(game.texts()).replace("\n", "")


def open_position(game, folder):
    path = folder / "position.json"
    path.write_text(json.dumps(POSITION))
    game.post(pygame.DROPFILE, file=str(path))
    game.frame()


@pytest.mark.parametrize("preset", PRESETS)
def test_every_move_is_shown_with_all_hands_face_up(game, preset):
    positions = replay(game, table_of(8, rules=PRESETS[preset], deals=1))
    for deal in positions:
        assert_shows(game, deal)
        game.key(pygame.K_RIGHT)
    game.key(pygame.K_LEFT)
    assert_shows(game, positions[-2])


def test_keys_and_mouse_move_through_the_deal(game):
    positions = replay(game)
    game.key(pygame.K_PAGEDOWN)
    assert_shows(game, positions[4])
    game.click("next")
    game.click("next")
    game.click("previous")
    assert_shows(game, positions[5])
    game.key(pygame.K_PAGEUP, times=3)
    assert_shows(game, positions[0])
    line = game.scene.widgets["scrubber"].box
    game.drag(line.center, (line.right + 50, line.bottom + 50))
    assert_shows(game, positions[-1])
    game.click("more")
    assert "play_on" not in game.scene.widgets
    game.key(pygame.K_ESCAPE)
    game.key(pygame.K_HOME)
    assert_shows(game, positions[0])


def test_the_deal_runs_by_itself_and_stops_at_the_end(game, folder):
    open_position(game, folder)
    game.enter()
    game.wait_until(lambda: game.activity.move == 1)
    game.enter()
    game.wait(2)
    assert game.activity.move == 1
    game.enter()
    game.wait_until(lambda: not game.scene.is_active)
    assert game.activity.move == 3


@pytest.mark.parametrize(("button", "moves"), [("play_on", 5), ("again", 0)])
def test_playing_a_past_deal_stays_out_of_the_statistics(game, button, moves):
    positions = replay(game)
    game.key(pygame.K_RIGHT, times=5)
    game.click("more")
    game.tab_to(button)
    game.enter()
    assert positions[moves] in game.session.deal.history()
    assert len(game.session.deal.moves) <= moves + 1
    assert game.session.origin is Origin.REPLAYED
    finish(game.session)
    assert (game.app.store.deal_count(), len(game.app.store.selections())) == (2, 1)


def test_a_plain_record_asks_which_seat_to_play(game, folder):
    game.start()
    open_position(game, folder)
    game.click("more")
    game.click("play_on")
    game.click("seat2")
    assert (game.session.setup.humans, game.session.origin) == ((2,), Origin.IMPORTED)
    assert len(game.app.navigator.scenes) == 2
    assert game.app.store.unfinished_count() == 2


def test_an_exported_deal_opens_again_by_keyboard(game, folder):
    (folder / "Sunday").mkdir()
    deal = replay(game)[-1]
    game.tab_to("more")
    game.enter()
    game.tab_to("export")
    game.enter()
    game.tab_to("row0")
    game.enter()
    game.tab_to("name")
    game.type("ਮੇਰਾ")
    game.enter()
    exported = folder / "Sunday" / "ਮੇਰਾ.json"
    assert "Sunday" in message(game)
    assert list(exported.parent.iterdir()) == [exported]
    assert read_record(exported.read_bytes()).moves == deal.moves

    game.key(pygame.K_ESCAPE, times=2)
    game.tab_to("open")
    game.enter()
    game.key(pygame.K_BACKSPACE)
    game.enter()
    game.enter()
    assert game.activity.study.setup.seats[1].name == ODD_NAME
    game.click("more")
    game.click("again")
    assert game.session.origin is Origin.IMPORTED


def test_export_asks_before_it_replaces_a_file(game, folder):
    existing = folder / "thulla-deal-7.json"
    existing.write_text("precious")
    replay(game)
    game.click("more")
    game.click("export")
    game.click("export")
    game.enter()
    assert existing.read_text() == "precious"
    game.click("row0")
    game.click("confirm")
    assert read_record(existing.read_bytes()).is_over


@pytest.mark.parametrize("name", ["no such folder/deal", "x" * 300])
def test_an_export_that_fails_says_so_and_can_be_tried_again(game, folder, name):
    replay(game)
    game.click("more")
    game.click("export")
    game.click("name")
    game.type(name)
    game.enter()
    assert "The deal cannot be exported" in game.texts()
    game.enter()
    assert ("name" in game.scene.widgets, list(folder.iterdir())) == (True, [])


def test_a_path_can_be_typed(game, folder):
    (folder / "deal.data").write_text(json.dumps(POSITION | {"names": ["x" * 100_000, 2, None]}))
    game.app.navigator.push(HistoryScene(game.app, game.app.games, game.app.today))
    game.click("open")
    game.click("path")
    game.type(f' "{folder / "deal.data"}" ')
    game.enter()
    assert isinstance(game.activity, AnalysisTable)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json.dumps(POSITION | {"moves": ["4H", "2D"]}).encode(), 'Move 2 ("2D")'),
        (b"\x89PNG\r\n\x1a\n\0\0", "This is not a deal record"),
        (b" " * 2_000_000, "1 MB at most"),
        (None, "There is no such file or folder."),
    ],
    ids=["illegal move", "picture", "huge", "missing"],
)
def test_a_bad_file_gets_a_message_that_names_the_cause(game, folder, content, cause):
    path = folder / "deal.json"
    if content:
        path.write_bytes(content)
    game.post(pygame.DROPFILE, file=str(path))
    game.frame()
    assert cause in message(game)


def test_a_folder_is_not_a_deal(game, folder):
    open_deal_file(game.app.games, game.app.today, folder)
    assert "not a file" in message(game)
