"""The puzzles, the day's practice and progress."""

from dataclasses import replace
from datetime import timedelta
from typing import get_args
from unittest.mock import patch

from tests.puzzles import ENDINGS, MIDDLES, stock
from tests.tour.samples import in_the_panel, samples
from tests.tour.school import give_answer, reach_question
from thulla_desktop.coach.course import Score, Stage, note_test, worked_example
from thulla_desktop.coach.progress.day import day_record, save_day
from thulla_desktop.coach.progress.weaknesses import Weakness
from thulla_desktop.coach.puzzles import Flaw, PuzzleTheme
from thulla_desktop.coach.quiz import Skill
from thulla_desktop.coach.review import Kind, Overlooked
from thulla_desktop.scenes.learn.puzzles.controller import Puzzles
from thulla_desktop.scenes.learn.puzzles.modes import PuzzleStreak
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.wording.puzzles import why_it_fails


def _try_card(game, card):
    game.tap_card(card)
    game.wait_until(lambda: game.scene.is_waiting)


def _reach_choice(game):
    while not game.table.picker:
        keys = [key for key in ("start", "step") if key in game.scene.widgets]
        game.tap(*keys) if keys else game.frame(0.1)


def _give_up(game):
    _reach_choice(game)
    game.tap("answer")
    game.wait_until(lambda: "next" in game.scene.widgets)


def _ending(game):
    scene = game.activity
    yield "ending"
    card = min(scene.turn.deal.playable - scene.turn.winners)
    _try_card(game, card)
    yield "ending failed"
    responses = (replace(scene._defence.result, flaw=flaw) for flaw in Flaw)
    yield from in_the_panel(game, (why_it_fails(scene.turn, card, each) for each in responses))
    yield from in_the_panel(game, samples(why_it_fails))
    game.tap("again")
    yield from in_the_panel(game, samples(Puzzles._play_ending, Puzzles._choose_once))
    yield from in_the_panel(game, samples(PuzzleStreak.find_puzzle), "title")
    game.tap("answer")
    game.wait_until(lambda: game.table.picker)
    yield "+ending answer"
    while game.table.picker:
        _try_card(game, min(scene.turn.winners))
        yield "+ending"


def puzzles(game):
    puzzle = MIDDLES[0]
    game.tap("learn", "puzzles", "history")
    yield "+no past puzzles"
    game.go_back()
    stock(game, puzzle, ENDINGS[0])
    game.tap(puzzle.theme.value)
    yield "puzzle briefing"
    game.tap("start")
    yield "+puzzle tricks"
    while game.activity.lying:
        game.tap("step")
    yield "+puzzle tricks skipped"
    _reach_choice(game)
    yield "puzzle"
    _try_card(game, puzzle.tempting)
    yield "+puzzle slip"
    _try_card(game, puzzle.answer)
    yield "puzzle explained"
    game.go_back()
    game.tap(PuzzleTheme.ENDING.value)
    yield from _ending(game)
    game.go_back()
    stock(game, hard := replace(MIDDLES[1], difficulty=2000))
    game.tap(hard.theme.value)
    _reach_choice(game)
    _try_card(game, hard.answer)
    yield "+puzzle solved"
    game.go_back()
    stock(game, MIDDLES[2])
    game.tap("streak")
    _give_up(game)
    yield "streak ended"
    game.go_back()
    yield "puzzles"
    game.tap("history")
    yield "past puzzles"
    game.tap(game.focus)
    yield "+past puzzle"
    game.go_back(4)


def todays_practice(game):
    """A month after the walks before it, so that their misses are due."""
    today, notebook = game.app.today, game.app.store.notebook
    later = today() + timedelta(30)
    game.app.today = lambda: later
    question = worked_example(Stage.ONE_SUIT).items[0]
    for item in (replace(MIDDLES[1], theme=None), question):
        game.school.log.note_result(item, False, today() - timedelta(1))
    game.tap("learn")
    yield "learn, with practice due"
    with patch.object(School, "weaknesses", return_value=[]):
        game.tap("recommended")
    yield "own mistake"
    yield from in_the_panel(game, samples(game.activity.introduction), "title")
    _give_up(game)
    yield "+own mistake explained"
    game.tap("next")
    yield from reach_question(game)
    give_answer(game, right=True)
    save_day(notebook, replace(day_record(notebook, later), seconds=500, steps=2))
    stock(game, MIDDLES[0])
    game.tap("carry_on")
    _give_up(game)
    yield "+new puzzle explained"
    game.frame(100)
    game.tap("next")
    yield "done for today"
    game.go_back()
    yield "+learn"
    note_test(notebook, Score(later, 20, 10))
    game.go_back()
    game.tap("learn")
    yield "+learn, with nothing due"
    game.go_back()
    game.app.today = today


def progress(game):
    names = (*get_args(Kind), *get_args(Overlooked))
    costs = [Weakness(name, 0.2 / rank) for rank, name in enumerate(names, 1)]
    for found in ([], costs):
        with patch.object(School, "weaknesses", return_value=found):
            game.app.go_to("weaknesses")
        yield "weaknesses" if found else "+no weaknesses"
        game.go_back()
    game.tap("learn", "progress")
    yield "ratings"
    game.choose("section", "skills")
    yield "progress"
    for key in (*(skill.value for skill in Skill), "test"):
        game.tap(key if key in game.scene.widgets else "skill")
        yield f"+progress {key}"
    game.go_back(2)
