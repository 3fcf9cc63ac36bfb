"""History, unfinished games, saved tables, profiles and statistics."""

import re
import stat
from dataclasses import replace
from types import SimpleNamespace

import pygame
import pytest

from tests.storage.games import LOST_TO_A_THULLA, SECOND_BY_A_THULLA, enter, finish, play, start
from thulla_desktop.players.roster import LEVELS, ROSTER
from thulla_desktop.scenes.history.finished import HistoryScene
from thulla_desktop.scenes.history.unfinished import UnfinishedScene
from thulla_desktop.scenes.profiles.page import ProfilesScene
from thulla_desktop.scenes.review import AnalysisTable
from thulla_desktop.scenes.setup.saved_tables import SavedTablesScene
from thulla_desktop.scenes.shell import chooser
from thulla_desktop.scenes.statistics.page import StatisticsScene
from thulla_desktop.session.session import Origin
from thulla_desktop.session.setup import Seat
from thulla_desktop.storage.profiles import SavedTable
from tools.driver import table_of

SIZES = [(800, 600), (1366, 600), (800, 1200), (3840, 2160)]


def show(game, scene, *arguments):
    app, lists_games = game.app, scene in (HistoryScene, UnfinishedScene)
    needs = (app.games, app.today) if lists_games else (app.store,)
    app.navigator.push(scene(app, *needs, *arguments))
    game.frame()
    return game.scene


def press(game, key):
    game.tab_to(key)
    game.enter()


def enter_deals(game, lost, won):
    for record in [LOST_TO_A_THULLA] * lost + [SECOND_BY_A_THULLA] * won:
        enter(game.app.store, record)


def rows_in_sight(game):
    return [int(each.key[3:]) for each in game.scene.widgets.all if each.key.startswith("row")]


def test_history_is_walked_by_keyboard(game):
    enter_deals(game, lost=1, won=19)
    show(game, HistoryScene)
    assert rows_in_sight(game) == list(range(8))
    game.key(pygame.K_DOWN, times=8)
    assert (game.focus, rows_in_sight(game)) == ("row8", list(range(1, 9)))
    game.key(pygame.K_PAGEUP)
    assert game.focus == "row0"
    game.key(pygame.K_END)
    assert game.scene.widgets.focused.label == "You lost this deal"
    game.enter()
    assert game.activity.study.round.order.index(0) == 2
    game.key(pygame.K_ESCAPE)
    game.resize((1280, 1000))
    assert game.focus == "row19"
    game.key(pygame.K_DOWN, times=2)
    assert game.focus in ("back", "open")


def test_history_is_scrolled_by_the_wheel_and_by_a_finger(game):
    enter_deals(game, lost=0, won=20)
    show(game, HistoryScene)
    for _ in range(9):
        game.post(pygame.MOUSEWHEEL, y=-1)
    game.pause()
    assert (game.focus, rows_in_sight(game)) == ("row12", list(range(12, 20)))
    game.by_finger = True
    game.drag(*(game.scene.widgets[key].box.center for key in ("row13", "row18")))
    assert rows_in_sight(game) == list(range(7, 15))
    game.click("row8")
    assert isinstance(game.activity, AnalysisTable)


def test_a_long_history_reads_only_the_deals_in_sight(game, monkeypatch):
    enter_deals(game, lost=0, won=1)
    store, asked = game.app.store, []
    deal = store.past_deals(0, 1)
    monkeypatch.setattr(store, "deal_count", lambda: 50_000)
    monkeypatch.setattr(store, "past_deals", lambda *span: asked.append(span) or deal * span[1])
    bar = show(game, HistoryScene).list.box
    game.pause()
    game.drag(bar.midtop, bar.midbottom)
    assert asked == [(0, 8), (49_992, 8)]
    game.tab_to("back")


def test_the_chooser_hides_what_each_system_hides(game, tmp_path, monkeypatch):
    marks = {
        "plain.json": {"st_file_attributes": stat.FILE_ATTRIBUTE_ARCHIVE, "st_flags": 0},
        ".dotted.json": {},
        "hidden.json": {"st_file_attributes": stat.FILE_ATTRIBUTE_HIDDEN},
        "system.json": {"st_file_attributes": stat.FILE_ATTRIBUTE_SYSTEM},
        "flagged.json": {"st_flags": stat.UF_HIDDEN},
        "other.csv": {},
    }
    for name in marks:
        (tmp_path / name).touch()
    game.app.store.notebook.write("deal files", {"folder": str(tmp_path)})
    show(game, HistoryScene)
    monkeypatch.setattr(chooser, "lstat", lambda path: SimpleNamespace(**marks[path.name]))
    game.click("open")
    assert [text for text in game.texts() if text in marks] == ["plain.json"]


def test_an_unfinished_game_is_resumed_or_discarded(game):
    older, _newer = (play(start(game.app.store, number), 4) for number in (1, 2))
    show(game, UnfinishedScene)
    game.click("discard0")
    game.enter()
    assert game.app.store.unfinished_count() == 2
    press(game, "discard0")
    game.click("confirm")
    game.enter()
    assert game.session.key == older.key
    assert game.session.deal.moves[:4] == older.deal.moves
    assert game.app.store.unfinished_count() == 1


def test_a_table_is_saved_and_chosen_with_its_speed(open_game):
    game, chosen = open_game(speed="fast"), []
    show(game, SavedTablesScene, table_of(6), chosen.append)
    game.type("100% {cousins}")
    game.enter()
    game.app.change_settings(replace(game.app.settings, speed="slow"))
    assert game.scene.widgets.focused.label == "100% {cousins}"
    game.enter()
    assert (chosen, game.app.settings.speed) == ([table_of(6)], "fast")


def test_a_saved_table_is_replaced_or_deleted_only_when_confirmed(game):
    store = game.app.store
    store.save_table(SavedTable("Sunday", table_of(3), "normal"))
    show(game, SavedTablesScene, table_of(6), None)
    game.click("name")
    game.type("Sunday")
    game.click("save")
    assert store.saved_tables()[0].setup == table_of(3)
    game.click("confirm")
    assert store.saved_tables()[0].setup == table_of(6)
    game.click("delete0")
    game.click("confirm")
    assert "No saved tables yet" in game.texts()


def test_profiles_are_added_renamed_switched_and_removed(open_game):
    game = open_game(speed="fast")
    store = game.app.store
    show(game, ProfilesScene)
    assert "remove0" not in game.scene.widgets
    press(game, "add")
    assert "done" not in game.scene.widgets
    game.type("ਨੂਰ")
    game.click("done")
    assert (store.profile.name, game.app.settings.speed) == ("ਨੂਰ", "normal")

    press(game, "change0")
    game.type("ਨੂਰ ")
    assert "That name is already in use." in game.texts()
    game.type("2")
    game.click("done")
    game.click("row0")
    assert (store.profile.name, game.app.settings.speed) == ("ਨੂਰ 2", "fast")

    show(game, ProfilesScene)
    game.click("remove0")
    game.click("confirm")
    assert ([each.name for each in store.profiles()], game.app.settings.speed) == (["ਨੂਰ"], "normal")


@pytest.mark.parametrize(
    ("lost", "won", "verdict"),
    [
        (0, 5, "too few deals"),
        (6, 12, "near to par"),
        (0, 18, "fewer deals"),
        (18, 0, "more deals"),
    ],
)
def test_statistics_claim_no_more_than_the_deals_show(game, lost, won, verdict):
    enter_deals(game, lost, won)
    assert verdict in show(game, StatisticsScene, game.app.analyst, print).subtitle()


def test_statistics_are_filtered_and_charted(game):
    show(game, StatisticsScene, game.app.analyst, print)
    assert "Your first deal starts the charts" in game.texts()
    game.key(pygame.K_ESCAPE)
    enter_deals(game, lost=1, won=2)
    enter(game.app.store, SECOND_BY_A_THULLA, "expert")
    scene = show(game, StatisticsScene, game.app.analyst, print)
    assert {"25%", "Par is 33%", "Your best is 3", "1 received"} <= set(game.texts())
    assert "1st: 0%, 0 deals; 2nd: 75%, 3 deals; Lost: 25%, 1 deal" in game.texts()
    game.tab_to("chart")
    game.key(pygame.K_LEFT, times=2)
    assert any(re.match("Casual: 33%.*; Expert: 0%", text) for text in game.texts())
    game.tab_to("level")
    game.enter()
    assert scene.statistics.overall.deals == 3
    game.click("aid")
    assert scene.statistics.overall.deals == 1  # The same three cards were dealt each time.
    game.click("aid")
    assert "No such deals yet" in game.texts()


@pytest.mark.parametrize("size", SIZES)
def test_every_screen_fits_the_window(open_game, size):
    game = open_game(size=size)
    store, eight = game.app.store, table_of(8, deals=1)
    screens = [
        (HistoryScene,),
        (UnfinishedScene,),
        (SavedTablesScene, eight, None),
        (ProfilesScene,),
        (StatisticsScene, game.app.analyst, print),
    ]

    def assert_fits():
        widgets = (each for each in game.scene.widgets.all if each.takes_focus)
        controls = [box for each in widgets if (box := each.box.clip(each.window or each.box))]
        assert all(game.app.canvas.area.contains(box) for box in controls)
        assert all(len(box.collidelistall(controls)) == 1 for box in controls)
        assert not game.app.canvas.cut_short

    for screen in screens:
        show(game, *screen)
        assert_fits()
    for level in LEVELS * 4:
        enter(store, SECOND_BY_A_THULLA, level)
    finish(
        start(store, 20260314, eight.with_seat(1, Seat(controller=ROSTER["expert"])), Origin.DAILY)
    )
    start(store)
    store.save_table(SavedTable("Sunday", table_of(), "normal"))
    for screen in screens:
        show(game, *screen)
        assert_fits()
    game.tab_to("chart")
    for _chart in range(3):
        game.key(pygame.K_RIGHT)
        assert_fits()
