"""The screens round the table."""

import logging
import subprocess
import sys
from dataclasses import replace

import pygame
import pytest

from thulla_desktop.coach.review import DealSummary
from thulla_desktop.players.roster import BEGINNER
from thulla_desktop.rules import PRESETS, HouseRules, numbered_deal
from thulla_desktop.scenes import launch
from thulla_desktop.scenes.app import App
from thulla_desktop.scenes.menu.home import MenuScene
from thulla_desktop.scenes.play import Game
from thulla_desktop.scenes.results.page import ResultsScene
from thulla_desktop.scenes.shell.dialogs import Message
from thulla_desktop.scenes.shell.errors import ErrorLog
from thulla_desktop.session.setup import PERSON, Seat, first_table
from thulla_desktop.storage import open_store
from thulla_desktop.ui.art.palette import IVORY
from tools.driver import table_of

AWKWARD_NAMES = ['{0} 100% "x"', "عائشہ 2", "ਸਿਮਰਨ", "W" * 200]


def test_quick_start_is_one_click_from_the_first_deal(game):
    game.click("quick")
    assert game.session.setup == first_table()


def test_a_table_is_set_up_by_keyboard_and_quick_start_repeats_it(game):
    game.tab_to("new")
    game.enter()
    game.tab_to("seats")
    game.key(pygame.K_RIGHT)
    game.tab_to("name0")
    game.type("Mumm")
    game.key(pygame.K_m)
    game.key(pygame.K_BACKSPACE)
    game.key(pygame.K_LEFT, times=2)
    game.type("a")
    game.tab_to("level2")
    game.key(pygame.K_LEFT, times=2)
    game.tab_to("preset")
    game.key(pygame.K_RIGHT)
    game.tab_to("rules")
    game.enter()
    game.tab_to("direction")
    game.enter()
    game.key(pygame.K_ESCAPE)
    game.tab_to("deals")
    game.key(pygame.K_LEFT)
    game.tab_to("number")
    game.type("40x217")
    game.tab_to("start")
    game.enter()

    rules = PRESETS["thulla"].with_option("direction", "anticlockwise")
    seats = first_table().resized(5).with_level(2, BEGINNER).with_controller(2, PERSON)
    seats = seats.with_seat(0, replace(seats.seats[0], name="Maum"))
    expected = replace(seats, rules=rules, deals=3)
    assert game.session.setup == expected
    assert game.session.deal == numbered_deal(40217, 5, rules)
    assert not game.app.settings.muted
    game.key(pygame.K_ESCAPE)
    game.click("leave")
    game.click("quick")
    assert game.session.setup == expected
    assert len(game.app.store.unfinished()) == 2


def test_the_family_pictures_set_the_rules_of_the_next_game(game):
    game.click("family")
    for key in (
        "first_trick=open",
        "last_card=draw_hand",
        "direction=anticlockwise",
        "take_hand=leader",
    ):
        game.click(key)
        game.click("next")
    game.click("quick")
    assert game.session.setup.rules == HouseRules(
        first_trick="open",
        last_card="draw_hand",
        last_two="draw_hand",
        direction="anticlockwise",
        take_hand="leader",
    )


def test_a_look_at_a_preset_does_not_lose_the_familys_rules(game):
    for key in ("family", "first_trick=open", "all"):
        game.click(key)
    for preset in ("punjab", "family"):
        game.click_at(game.scene.widgets["preset"].segments()[preset].center)
    assert game.app.store.family_rules() == HouseRules(first_trick="open")


def test_the_familys_rules_outlast_a_game_by_other_rules(game):
    def choose(preset):
        game.click("new")
        game.click_at(game.scene.widgets["preset"].segments()[preset].center)
        game.key(pygame.K_ESCAPE)
        return game.app.store.last_table().rules

    game.click("family")
    game.click("first_trick=open")
    game.key(pygame.K_ESCAPE)
    assert choose("punjab") == PRESETS["punjab"]
    assert choose("family") == HouseRules(first_trick="open")
    choose("thulla")
    game.click("family")
    for _question in range(4):
        game.click("next")
    assert game.app.store.last_table().rules == HouseRules(first_trick="open")


@pytest.mark.parametrize("stored", [None, 7, {"preset": "ours"}, {"direction": "up"}])
def test_damaged_family_rules_are_not_offered(game, stored):
    game.app.store.notebook.write("family", {"rules": stored})
    assert game.app.store.family_rules() is None


def test_home_says_why_a_deal_played_with_hints_gave_no_rating(game, monkeypatch):
    monkeypatch.setattr(type(game.app.store), "latest_counted_deal", lambda self: object())
    game.app.navigator.pop_to_root()
    assert game.scene.widgets["profile"].detail == "A rating needs deals with no undo or hints"


def test_settings_take_effect_and_are_kept(game):
    game.click("settings")
    game.tab_to("speed")
    game.key(pygame.K_RIGHT)
    game.tab_to("section")
    game.key(pygame.K_RIGHT, times=2)
    game.tab_to("volume")
    game.key(pygame.K_LEFT, times=2)
    assert game.app.speaker.loudness == 0.5
    game.key(pygame.K_m)
    assert game.app.speaker.loudness == 0
    kept = game.app.store.settings()
    assert (kept.speed, kept.volume, kept.muted) == ("fast", 50, True)


@pytest.mark.parametrize("size", [(800, 600), (1366, 600), (820, 1300)])
def test_every_screen_fits_and_tab_reaches_every_control(open_game, size):
    game = open_game(size=size, speed="instant")
    game.app.store.save_last_table(table_of(8))

    def check():
        controls = [widget for widget in game.scene.widgets.all if widget.key in game.scene.widgets]
        for widget in controls:
            game.tab_to(widget.key)
            box = game.scene.widgets[widget.key].box
            assert game.app.canvas.area.contains(box)
            others = [
                other.box.clip(other.window or other.box)
                for other in game.scene.widgets.all
                if other.key in game.scene.widgets and other.key not in (widget.key, "cards")
            ]
            assert widget.key == "cards" or box.collidelist(others) < 0
        assert game.app.canvas.cut_short == set()

    for route in (
        ["new", "rules"],
        ["family", "next"],
        ["how"],
        ["settings"],
        ["quick", "menu", "rules"],
    ):
        for key in route:
            game.click(key)
            check()
        game.app.navigator.pop_to_root()
        check()
    game.click("continue")
    game.play_to_result()
    check()
    game.click("hands")
    check()


def test_any_name_is_shown_and_kept_as_typed(open_game):
    game = open_game(speed="instant")
    game.click("new")
    for seat, name in enumerate(AWKWARD_NAMES):
        game.click(f"name{seat}")
        game.type(name)
    game.click("start")
    game.play_to_result()
    assert all(any(name in text for text in game.texts()) for name in AWKWARD_NAMES)
    assert [seat.name for seat in game.app.store.past_deals(0, 1)[0].setup.seats] == AWKWARD_NAMES


@pytest.mark.parametrize("humans", [(0,), (0, 2)])
def test_continue_carries_on_in_mid_trick(open_game, data_folder, humans):
    game = open_game(store=open_store(data_folder), speed="instant")
    game.start(table_of(humans=humans), 7)
    for _ in range(5):
        game.wait_for_player()
        game.enter()
    game.wait_for_player()
    left = game.session.deal
    game.close()

    game = open_game(store=open_store(data_folder))
    game.enter()
    game.wait_for_player()
    assert game.session.deal == left
    assert game.focus == ("cards" if len(humans) == 1 else "reveal")
    assert game.table.tableau.face_up == ({0} if len(humans) == 1 else set())


def test_a_result_counts_once_when_reopened_on_the_results_screen(open_game, data_folder):
    game = open_game(store=open_store(data_folder), speed="instant")
    game.start()
    game.play_to_result()
    game.close()
    game = open_game(store=open_store(data_folder))
    game.enter()
    game.wait_until(lambda: isinstance(game.scene, ResultsScene))
    game.click("next")
    assert (game.app.store.deal_count(), len(game.session.rounds)) == (1, 2)


def test_a_home_that_cannot_be_written_gets_one_notice(open_game, tmp_path):
    (tmp_path / "file").touch()
    game = open_game(store=open_store(tmp_path / "file" / "گھر folder"), speed="instant")
    assert "Your games are not being saved" in game.texts()
    game.enter()
    game.click("quick")
    for _ in range(8):
        game.wait_for_player()
        assert isinstance(game.activity, Game)
        game.enter()


def test_an_unexpected_error_keeps_the_game_and_shows_the_log(game, tmp_path, monkeypatch):
    log, seen = tmp_path / "logs" / "thulla.log", []

    def fail(self):
        raise RuntimeError("a fault")

    def look(self, seconds):
        seen.append(
            (self.text, type(game.app.navigator.scenes[0]), game.app.store.has_unfinished())
        )
        game.app.quit()

    monkeypatch.setattr(Game, "update", fail)
    monkeypatch.setattr(Message, "update", look)
    game.closed = True
    launch.run(game.app, log, lambda app: game.start())
    ((text, root, kept),) = seen
    assert str(log) in text.replace("\n", "")
    assert (root, kept) == (MenuScene, True)
    assert "RuntimeError: a fault" in log.read_text()


def test_a_long_log_is_set_aside_and_one_that_cannot_be_written_is_no_trouble(tmp_path):
    log, entry = ErrorLog(tmp_path / "thulla.log"), logging.makeLogRecord({"msg": "a fault in ♠"})
    log.path.write_text("x" * 500_001)
    log.handle(entry)
    assert log.path.read_text(encoding="utf-8").endswith("a fault in ♠\n")
    assert (log.path.stat().st_size < 100, log.failed) == (True, False)
    assert (tmp_path / "thulla.log.1").stat().st_size == 500_001
    blocked = ErrorLog(log.path / "thulla.log")
    blocked.handle(entry)
    assert blocked.failed


def test_the_second_frame_completes_the_menu_with_no_input(open_game):
    game = open_game()
    game.app = App(game.app.window, game.app.store, game.app.rng)
    game.frame()
    first = game.app.window.surface.copy()
    assert "quick" in game.scene.widgets
    game.frame()
    second = game.app.window.surface.copy()
    assert first.get_buffer().raw != second.get_buffer().raw
    title = next(each for each in game.scene.widgets.all if each.label == "Thulla")
    top = pygame.Rect(game.app.canvas.pixel_box(title.box))
    top.height //= 2

    def card_paper(frame):
        return pygame.mask.from_threshold(frame.subsurface(top), IVORY, (12, 12, 12)).count()

    assert card_paper(second) > card_paper(first) + 1000


def test_giving_the_last_human_seat_to_the_computer_is_pointed_out(game):
    game.click("new")
    game.click("level0")
    assert game.scene.widgets["start"].label == "Watch"
    assert any("you will only watch" in text for text in game.texts())


def test_two_seats_of_one_name_are_told_apart(game):
    game.start(table_of().with_seat(1, Seat("Noor")).with_seat(3, Seat("Noor")))
    assert game.table.narrator.names == ["You", "Noor", "Bilal", "Noor 2"]


@pytest.mark.parametrize("answer", ["lessons", "no_lessons"])
def test_lessons_are_offered_until_the_offer_is_answered(game, answer):
    game.click(answer)
    assert isinstance(game.scene, MenuScene) == (answer == "no_lessons")
    game.app.navigator.pop_to_root()
    assert "lessons" not in game.scene.widgets


def test_home_shows_who_plays_and_takes_up_a_rating_made_behind_it(game, monkeypatch):
    store = game.app.store
    store.rename_profile(store.profile.id, "Nani")
    stored = [None]
    monkeypatch.setattr(type(store.reviews), "summaries", lambda self, aid: stored)
    game.app.navigator.pop_to_root()
    player = game.scene.widgets["profile"]
    assert (player.label, player.detail) == (
        "Playing as Nani",
        "5 more deals, and you have a rating.",
    )
    stored[:] = [
        DealSummary(
            9, 80, None, cost=0.1, strong_cost=0.1, weak_cost=0.6, by_kind={}, by_overlooked={}
        )
    ] * 100
    game.wait(3)
    assert game.scene.widgets["profile"].detail.startswith("Unaided rating: 1700 · give or take")


def test_the_menu_is_drawn_before_the_coach_and_the_worker_are_loaded():
    script = """
import random, sys
import thulla_desktop.cli
from thulla_desktop.scenes import launch
from thulla_desktop.storage import open_store
from thulla_desktop.ui.platform.window import Window
launch.step(launch.App(Window(), open_store(None), random.Random()), 0.1)
ours = ("coach.review", "ui.table", "ui.art.face", "ui.art.places", "session.jobs")
later = {f"thulla_desktop.{name}" for name in ours} | {"argparse", "socket", "uharfbuzz"}
sys.exit(", ".join(later & set(sys.modules)) or 0)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
