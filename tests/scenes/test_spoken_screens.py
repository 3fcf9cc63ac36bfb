"""The spoken mode away from a game, and how it is switched."""

import re
import subprocess
import sys
from dataclasses import replace
from random import Random

import pygame
import pytest

from tests import monkey, pupil
from tests.jobs import InProcessJobs
from tests.listener import Ear, cards_in
from tests.puzzles import ENDINGS, MIDDLES, stock
from thulla_desktop.coach.lessons import LESSONS
from thulla_desktop.coach.puzzles import tricks_that_matter
from thulla_desktop.coach.quiz import tricks_of
from thulla_desktop.rules import Card
from thulla_desktop.rules.events import Played
from thulla_desktop.scenes.learn.course.stage import CountingTest
from thulla_desktop.scenes.learn.lessons.controller import Lesson
from thulla_desktop.scenes.learn.puzzles import RatedPuzzles
from thulla_desktop.scenes.menu.home import MenuScene
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.ui.widgets.chart import Chart, Par, Point
from thulla_desktop.wording.pronouncing import speakable


def test_f2_switches_the_mode_and_says_so(open_game, voice):
    game = open_game(welcomed=True)
    ear = Ear(game, voice)
    assert ear.press(pygame.K_F3) == ""
    assert re.fullmatch(r"Spoken mode on\..* Thulla\..*Quick start, .*", ear.press(pygame.K_F2))
    assert game.app.store.settings().spoken
    assert ear.press(pygame.K_F2) == "Spoken mode off."
    assert (ear.press(pygame.K_TAB), voice.closings) == ("", 1)
    game.app.change_settings(replace(game.app.settings, spoken=True))
    assert ear.listen().startswith("Spoken mode on.")


def test_with_no_voice_one_message_says_what_to_install(open_spoken, voice):
    voice.failed = True
    game, ear = open_spoken()
    ear.listen()
    assert "No voice was found" in game.texts()
    assert not game.app.settings.spoken
    game.enter()
    game.wait(1)
    assert isinstance(game.scene, MenuScene)


def test_nothing_is_imported_while_the_mode_is_off():
    program = (
        "import sys; from tools.driver import Driver; game = Driver(); game.start(); game.wait(1); "
        "game.close(); sys.exit(any('.spoken' in m or '.speech' in m for m in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_the_focus_says_label_kind_and_value_and_cuts_the_last_short(open_spoken, voice):
    _game, ear = open_spoken()
    assert ear.listen()
    assert ear.choose("Settings").startswith("Settings.")
    ear.find("Settings, choice, ")
    ear.find("Sound", pygame.K_RIGHT)
    assert ear.find("Volume") == "Volume, slider, 70%"
    voice.frames = 9
    ear.tap(pygame.K_LEFT)
    assert ear.press(pygame.K_LEFT) == "50%"
    assert voice.started[-2:] == ["60%", "50%"]


def test_typing_is_echoed_and_does_not_trigger_the_reading_keys(open_spoken):
    game, ear = open_spoken()
    ear.listen()
    ear.choose("New game")
    assert ear.find("Seat 1, Name, text") == "Seat 1, Name, text field, empty"
    assert ear.ask(pygame.K_s) == ""
    game.type("<b>Sana")
    assert "b Sana" in ear.listen()


@pytest.mark.parametrize(("code", "tag"), [("ur", "ur"), ("hi", "hi"), ("ur_Latn", "en-IN")])
def test_the_voice_follows_the_language(open_spoken, voice, code, tag):
    game, ear = open_spoken(language=code)
    game.start_at(["2H 9C", "5H 3C", "KH 8C"])
    assert not re.search("[♠♥♦♣·\u2066-\u2069\u200e\u200f]", ear.listen() + ear.ask(pygame.K_F3))
    assert {languages[0] for languages in voice.languages} == {tag}


def test_a_lesson_tells_its_cards_and_its_text(open_spoken):
    game, ear = open_spoken()
    game.open(Lesson(game.app, game.school, LESSONS[0]))
    heard = ear.listen()
    for _ in range(4):
        assert speakable(game.scene.guidance.text) in heard
        heard += ear.press(pygame.K_RETURN, frames=40)
    assert re.search(r"\w+ (lead|play)s? the ", heard)


def test_an_endings_grid_and_its_replay_are_read_out(open_spoken):
    game, ear = open_spoken(speed="instant")
    ear.listen()
    ear.choose("Learn, button")
    stock(game, ENDINGS[0])
    ear.choose("Puzzles")
    ear.until("Find the one play", ear.choose("Endings"))
    deal = game.activity.turn.deal
    assert cards_in(ear.ask(pygame.K_s)) == set(deal.hands[0])
    assert cards_in(ear.ask(pygame.K_f)) == set(deal.hands[1])
    wrong = min(deal.playable - game.activity.turn.winners)
    while wrong not in cards_in(ear.ask(pygame.K_RIGHT)):
        pass
    ear.listen()
    ear.until("Try again, button", ear.press(pygame.K_RETURN))
    heard = ear.until("Try again, button", ear.choose("Watch again"))
    assert wrong in cards_in(heard)


def test_a_puzzle_from_the_middle_of_a_deal_can_be_solved_by_ear(open_spoken):
    game, ear = open_spoken(speed="instant")
    game.app.jobs, puzzle = InProcessJobs(), MIDDLES[0]
    stock(game, puzzle)
    game.open(RatedPuzzles(game.app, game.school))
    assert "tricks that matter" in ear.listen()
    heard = ear.until("Find the best card", ear.press(pygame.K_RETURN))
    shown = (t for t in tricks_of(puzzle.deal) if t.number in tricks_that_matter(puzzle.view))
    assert {e.card for t in shown for e in t.events if isinstance(e, Played)} <= cards_in(heard)
    while not cards_in(ear.ask(pygame.K_RIGHT)) & set(puzzle.right):
        pass
    ear.listen()
    heard = ear.until("Next puzzle", ear.press(pygame.K_RETURN))
    assert all(words in heard for words in ("Solved", "Chance of losing", "Rating"))


def test_the_counting_test_is_spoken_down_to_its_grid(open_spoken):
    game, ear = open_spoken(speed="instant")
    game.app.jobs = InProcessJobs()
    game.open(CountingTest(game.app, game.school))
    grids = 0
    while question := pupil.reach_question(game):
        heard = ear.listen()
        if game.activity.answer:
            assert "Right" in heard
            assert question.suit is None or "You said" in heard
            game.enter()
            continue
        assert re.search(r"(lead|play)s? the .*(button|not chosen)$", heard)
        if question.suit is None:
            grids += 1
            assert ear.press(pygame.K_RETURN).startswith(("chosen", "1 of"))
            ear.press(pygame.K_RETURN)
            named = " ".join(ear.ask(pygame.K_TAB) for _ in game.scene.widgets.all)
            assert cards_in(named) == set(map(Card, question.options))
        pupil.answer(game)
    assert grids


def unspoken(scene):
    controls = (widget for widget in scene.widgets.all if widget.key in scene.widgets)
    return [widget.key for widget in controls if not speakable(str(widget.describe()))]


def test_every_screen_within_reach_of_the_menu_speaks(open_spoken):
    game, ear = open_spoken(speed="instant")
    game.app.quit = lambda: None
    game.app.window.set_full_screen = lambda wanted: None
    game.start_at(["2H 9C", "5H 3C", "KH 8C"])
    game.play_to_result()
    navigator, seen = game.app.navigator, set()

    def kind(scene):
        return type(getattr(scene, "controller", scene))

    def explore(scene):
        seen.add(kind(scene))
        for key in [widget.key for widget in scene.widgets.all]:
            assert not unspoken(scene), type(scene)
            if key not in scene.widgets or key.startswith("language:"):
                continue
            scene.widgets.focus(key)
            game.app.advance(0.6)
            heard = ear.press(pygame.K_RETURN, frames=1)
            if scene not in navigator.scenes:
                navigator.push(scene)
            elif game.scene is not scene:
                assert heard, type(game.scene)
                if kind(game.scene) not in seen and "Chooser" not in type(game.scene).__name__:
                    explore(game.scene)
                navigator.pop_to(scene) if scene in navigator.scenes else navigator.push(scene)

    navigator.pop_to_root()
    explore(game.scene)
    assert len(seen) >= 25


def test_every_control_that_random_input_reaches_has_something_to_say(open_spoken, monkeypatch):
    game, _ear = open_spoken(speed="instant")
    mute = set()

    def act_and_check(game, *more, act=monkey.act):
        act(game, *more)
        mute.update(unspoken(game.scene))

    monkeypatch.setattr(monkey, "act", act_and_check)
    visits, _faces = monkey.run(game, 500, Random(3))
    assert ("Game", "en") in visits
    assert not mute


def test_a_chart_is_read_with_its_screen_down_to_each_bars_detail_and_par(open_spoken):
    class Charted(Page):
        def title(self):
            return "Deals lost"

        def body(self):
            return Chart(
                [Point(0.2, "Casual", "5 deals", par=Par(0.25, 0.1)), Point(0.5, "Expert")]
            )

    game, ear = open_spoken()
    game.app.navigator.push(Charted(game.app))
    assert "Casual: 20%, 5 deals, Par is 25%; Expert: 50%" in ear.press(pygame.K_F3)
