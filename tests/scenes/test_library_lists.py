"""History, unfinished games, saved tables, profiles and statistics."""

from dataclasses import replace

import pygame
import pytest

from tests.driver import table_of
from tests.storage.games import LOST_TO_A_THULLA, SECOND_BY_A_THULLA, enter, finish, play, start
from thulla_desktop.players.roster import LEVELS
from thulla_desktop.scenes.history.finished import HistoryScene
from thulla_desktop.scenes.history.unfinished import UnfinishedScene
from thulla_desktop.scenes.profiles.page import ProfilesScene
from thulla_desktop.scenes.replay.controller import ReplayScene
from thulla_desktop.scenes.setup.saved_tables import SavedTablesScene
from thulla_desktop.scenes.statistics.page import StatisticsScene
from thulla_desktop.session.session import Origin
from thulla_desktop.session.setup import Seat
from thulla_desktop.storage.profiles import SavedTable

SIZES = [(800, 600), (1366, 600), (800, 1200), (3840, 2160)]


def show(game, scene, *arguments):
    game.app.navigator.push(scene(game.app, *arguments))
    game.frame()
    return game.scene


def press(game, key):
    game.tab_to(key)
    game.enter()


def enter_deals(game, lost, won):
    for record in [LOST_TO_A_THULLA] * lost + [SECOND_BY_A_THULLA] * won:
        enter(game.app.store, record)


def test_history_is_paged_by_keyboard(game):
    enter_deals(game, lost=1, won=19)
    show(game, HistoryScene)
    assert "1–7 of 20" in game.texts()
    game.key(pygame.K_DOWN, times=7)
    assert (game.focus, "8–14 of 20" in game.texts()) == ("row7", True)
    game.key(pygame.K_PAGEUP)
    assert game.focus == "row0"
    game.key(pygame.K_END)
    assert game.scene.widgets.focused.label == "You lost this deal"
    game.enter()
    assert game.scene.played.place == 3
    game.key(pygame.K_ESCAPE)
    game.resize((1280, 1000))
    assert game.focus == "row19"
    game.key(pygame.K_DOWN, times=2)
    assert game.focus in ("back", "open")


def test_history_is_paged_by_mouse(game):
    enter_deals(game, lost=0, won=20)
    show(game, HistoryScene)
    game.click("next")
    game.click("next")
    assert "15–20 of 20" in game.texts()
    assert "next" not in game.scene.widgets
    game.post(pygame.MOUSEWHEEL, y=1)
    game.click("row8")
    assert isinstance(game.scene, ReplayScene)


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
    game.enter()
    game.type("ਨੂਰ")
    game.enter()
    assert (store.profile.name, game.app.settings.speed) == ("ਨੂਰ", "normal")

    press(game, "rename0")
    game.type("ਨੂਰ ")
    game.enter()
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
    assert verdict in show(game, StatisticsScene).subtitle()


def test_statistics_are_filtered_and_charted(game):
    show(game, StatisticsScene)
    assert "Your first deal starts the charts" in game.texts()
    game.key(pygame.K_ESCAPE)
    enter_deals(game, lost=1, won=2)
    enter(game.app.store, SECOND_BY_A_THULLA, "expert")
    scene = show(game, StatisticsScene)
    assert {"25%", "Par is 33%", "Your best is 3", "1 taken"} <= set(game.texts())
    game.key(pygame.K_RIGHT)
    assert "Casual: 33%; Expert: 0%" in game.texts()
    game.key(pygame.K_RIGHT, times=2)
    assert "1st: 0%; 2nd: 75%; Lost: 25%" in game.texts()
    game.click("level")
    assert scene.statistics.overall.deals == 3
    press(game, "aid")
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
        (StatisticsScene,),
    ]

    def assert_fits():
        controls = [each.box for each in game.scene.widgets.all if each.takes_focus]
        assert all(game.app.canvas.area.contains(box) for box in controls)
        assert all(len(box.collidelistall(controls)) == 1 for box in controls)
        assert not game.app.canvas.cut_short

    for screen in screens:
        show(game, *screen)
        assert_fits()
    for level in LEVELS * 4:
        enter(store, SECOND_BY_A_THULLA, level)
    finish(start(store, 20260314, eight.with_seat(1, Seat(level="expert")), Origin.DAILY))
    start(store)
    store.save_table(SavedTable("Sunday", table_of(), "normal"))
    for screen in screens:
        show(game, *screen)
        assert_fits()
    for _chart in range(3):
        game.key(pygame.K_RIGHT)
        assert_fits()
