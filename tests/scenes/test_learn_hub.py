import subprocess
import sys
from datetime import date

import pygame
import pytest

from tests.pupil import enter_school, escape
from thulla_desktop.coach.course import Score, Stage, note_practice, note_test, worked_example
from thulla_desktop.coach.progress import note_answer
from thulla_desktop.scenes.learn.hub import LearnScene
from thulla_desktop.scenes.learn.progress import ProgressScene

COUNT = worked_example(Stage.ONE_SUIT).items[0].question


@pytest.mark.parametrize("key", ["lessons", "course", "drills", "puzzles", "progress"])
def test_each_entry_opens_by_keyboard_and_escape_comes_back(game, key):
    enter_school(game)
    game.tab_to(key)
    game.enter()
    assert type(game.activity or game.scene).__name__ == f"{key.title()}Scene"
    escape(game)
    assert isinstance(game.scene, LearnScene)
    assert not game.app.canvas.cut_short


def test_enter_follows_the_recommendation(game):
    notebook = game.app.store.notebook

    def recommended():
        enter_school(game)
        game.enter()
        return type(game.activity or game.scene).__name__

    assert recommended() == "LessonsScene"
    note_practice(notebook, Stage.ONE_SUIT, 6)
    assert recommended() == "StageScene"
    assert "High and low cards" in game.texts()
    for stage in Stage:
        note_practice(notebook, stage, 6)
    assert recommended() == "CountingTest"
    note_test(notebook, Score(game.app.today(), 10, 5))
    assert recommended() == "_NewPuzzle"
    assert not game.app.canvas.cut_short


def test_progress_shows_each_skill_as_the_focus_reaches_it(game):
    for number in range(300):
        note_answer(
            game.app.store.notebook, COUNT, number % 4 > 0, 110, date(2026, 3, 1 + number // 10)
        )
    note_test(game.app.store.notebook, Score(date(2026, 3, 9), 10, 5))
    game.app.navigator.push(ProgressScene(game.app, game.school, "skills"))
    game.tab_to("count")
    assert "300 questions. Lately 75% right, in 110.0 s each." in game.texts()
    game.key(pygame.K_DOWN)
    assert "Answer a few of these questions, and they show here." in game.texts()
    game.click("test")
    assert "Each bar is one test." in game.texts()
    assert not game.app.canvas.cut_short


def test_the_school_never_loads_numpy_and_loads_its_libraries_only_to_use_them():
    script = """
import sys
from tools.driver import Driver
from tests.puzzles import SAMPLES
from tests.pupil import enter_school, reach_question
game = Driver(speed="instant")
enter_school(game, "drills", "start")
assert reach_question(game) and not {"fsrs", "openskill"} & set(sys.modules)
game.school.log.note_attempt(SAMPLES[0], False, game.app.today(), is_rated=True)
assert {"fsrs", "openskill", "numpy", "torch"} & set(sys.modules) == {"fsrs", "openskill"}
game.close()
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
