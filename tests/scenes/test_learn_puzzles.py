from dataclasses import replace
from itertools import cycle, pairwise
from random import Random

import pygame
import pytest

from tests.jobs import InProcessJobs
from tests.pupil import enter_school, escape
from tests.puzzles import ENDINGS, MIDDLES, SAMPLES, await_verdict, reach_choice, stock
from tests.scenes.test_learn_lessons import play
from thulla_desktop.coach.puzzles import (
    RIVAL,
    SOLVER,
    PuzzleTheme,
    puzzles_solved,
    tricks_that_matter,
)
from thulla_desktop.coach.puzzles.record import streak_record
from thulla_desktop.rules import PRESETS, HouseRules
from thulla_desktop.scenes.learn.puzzles import RatedPuzzles
from thulla_desktop.scenes.table.show_me import ShowMe
from thulla_desktop.session.jobs import Priority
from thulla_desktop.session.puzzles import PuzzleFinder, Wish
from thulla_desktop.session.tasks import FindEnding, FindMiddles
from thulla_desktop.ui.widgets.card_grid import CardGrid, CardState
from thulla_desktop.wording.phrases import card_name


@pytest.fixture
def game(open_tourist):
    return open_tourist()


def open_puzzle(game, puzzle=ENDINGS[0]):
    stock(game, puzzle)
    game.open(RatedPuzzles(game.app, game.school))
    return reach_choice(game)


def grids(game):
    return [each for each in game.scene.widgets.all if isinstance(each, CardGrid)]


def try_card(game, card, mouse=False):
    """And check, all the while, that the line of cards has just those that are in play."""

    def is_over():
        tableau = game.table.tableau
        for grid in () if tableau.spread else grids(game):
            assert len(grid.states) == 52 - tableau.discard_count
        return game.scene.is_waiting

    play(game, card, mouse)
    game.wait_until(is_over)
    game.pause()


def solve(game, mouse=False):
    while game.table.picker:
        try_card(game, min(game.activity.turn.winners), mouse)
    await_verdict(game)


def test_the_tricks_that_matter_come_first_and_no_grid_or_hidden_card_is_shown(game):
    puzzle, watched, titles = MIDDLES[0], set(), []
    stock(game, puzzle)
    enter_school(game, "puzzles", "start")
    game.click("start")

    def is_asked():
        tableau = game.table.tableau
        watched.update([tableau.trick_number] if tableau.trick else [])
        title = game.scene.guidance and game.scene.guidance.title
        titles.extend([title] if title and [title] != titles[-1:] else [])
        assert not (title and title.endswith("skipped") and game.table.caption)
        assert (tableau.face_up, grids(game), game.table.config.voids) == ({SOLVER}, [], {})
        return game.table.picker

    game.wait_until(is_asked)
    assert sorted(watched - {puzzle.deal.trick_number}) == tricks_that_matter(puzzle.view)
    skipped = [int(title.split()[0]) for title in titles if title.endswith("skipped")]
    gaps = [b - a - 1 for a, b in pairwise(sorted({*watched, puzzle.deal.trick_number}))]
    assert skipped == [gap for gap in gaps if gap] != []
    game.frame(2)
    solve(game)
    assert game.scene.guidance.title == "Solved!"
    assert game.scene.guidance.text.startswith(f"Why not the {card_name(puzzle.tempting)}? ")
    assert card_name(puzzle.tempting) in game.table.config.status
    assert game.school.log.rating().value > 1100
    game.click("show")
    assert isinstance(game.activity, ShowMe)
    escape(game)
    game.pause()
    game.enter()
    assert not game.activity.is_over


def test_only_the_first_slip_costs_and_the_puzzle_can_be_reopened_from_the_history(game):
    puzzle, log = open_puzzle(game, MIDDLES[1]).puzzle, game.school.log
    wrong = sorted(puzzle.deal.playable - puzzle.right)
    for card in (wrong[0], wrong[-1]):
        try_card(game, card, mouse=True)
        assert game.scene.guidance.title == f"Not the {card_name(card)}."
    solve(game)
    assert card_name(wrong[0]) in game.table.config.status
    (attempt,), rating = log.attempts(0, 5), log.rating()
    assert (attempt.solved, rating.value) == (False, pytest.approx(1100 + attempt.change))
    enter_school(game, "puzzles", "history")
    game.enter()
    assert reach_choice(game).puzzle == puzzle
    solve(game)
    assert (log.attempt_count(), log.rating()) == (1, rating)


def test_the_enter_that_steps_through_the_tricks_plays_no_card(game):
    stock(game, MIDDLES[1])
    game.open(RatedPuzzles(game.app, game.school))
    reach_choice(game, thinks=0.6)
    for _ in range(4):
        game.enter()
        game.pause()
    assert game.school.log.attempt_count() == 0
    game.frame(2)
    game.enter()
    game.wait_until(game.school.log.attempt_count)


def test_after_a_slip_the_tricks_can_be_watched_again(game):
    puzzle = open_puzzle(game, MIDDLES[1]).puzzle
    assert "replay" not in game.scene.widgets
    try_card(game, min(puzzle.deal.playable - puzzle.right), mouse=True)
    game.click("replay")
    game.click("start")
    count = len(tricks_that_matter(puzzle.view))
    assert game.scene.guidance.title == f"Keep count: trick 1 of {count}"
    assert reach_choice(game).puzzle == puzzle
    assert game.school.log.attempt_count() == 1


def test_a_streak_grows_until_the_first_slip_and_allows_one_skip(game):
    stock(game, *MIDDLES)
    enter_school(game, "puzzles", "streak")
    game.click("skip")
    assert "skip" not in game.scene.widgets
    for _ in range(2):
        reach_choice(game)
        solve(game)
        game.enter()
    reach_choice(game)
    game.key(pygame.K_h)
    await_verdict(game)
    assert any(text.startswith("Streak ended at 2") for text in game.texts())
    assert streak_record(game.app.store.notebook) == (0, 2, 0)
    assert (game.school.log.attempt_count(), game.school.log.rating().value) == (3, 1100)


def test_a_failed_try_at_an_ending_is_played_out_and_can_be_taken_back(game):
    game.prefer(speed="fast")
    turn = open_puzzle(game).turn
    (line,) = grids(game)
    assert line.cards_out == turn.deal.hands[RIVAL]
    assert {c for c in line.states if line.states[c] is CardState.YOURS} == {*turn.deal.hands[0]}
    assert min(min(cell.size) for cell in line.cells.values()) >= 30
    wrong = min(turn.deal.playable - turn.winners)
    try_card(game, wrong, mouse=True)
    assert game.scene.guidance.text.startswith(f"The {card_name(wrong)} fails")
    assert game.table.tableau.loser == SOLVER
    game.click("replay")
    assert game.table.tableau.loser is None
    game.wait_until(lambda: game.scene.is_waiting)
    game.click("again")
    assert set(game.table.tableau.hands[RIVAL]) == set(turn.deal.hands[RIVAL])
    game.pause()
    solve(game, mouse=True)
    assert (game.table.tableau.loser, puzzles_solved(game.app.store.notebook)) == (RIVAL, 1)


def test_the_hand_can_be_shown_and_a_told_answer_does_not_count(game):
    scene = open_puzzle(game)
    assert set(scene.table.tableau.hands[RIVAL]) == {None}
    game.click("hand")
    assert set(scene.table.tableau.hands[RIVAL]) == set(scene.turn.deal.hands[RIVAL])
    game.key(pygame.K_h)
    game.wait_until(lambda: scene.table.picker)
    assert scene.table.tableau.hands[SOLVER][scene.table.picker.index] in scene.turn.winners
    game.pause()
    solve(game)
    assert puzzles_solved(game.app.store.notebook) == 0


def test_leaving_in_mid_thought_leaves_no_job_behind(game):
    scene = open_puzzle(game)
    game.app.jobs.poll = lambda: None
    play(game, min(scene.turn.deal.playable - scene.turn.winners), mouse=False)
    escape(game)
    assert game.app.jobs.is_idle


class Searches(InProcessJobs):
    in_background = True

    def __init__(self, finds):
        super().__init__()
        self.finds, self.ran = finds, []

    def result_of(self, task):
        self.ran.append((task, self._next_job().priority))
        return self.finds(task)

    def drain(self):
        while not self.is_idle:
            self.poll()


def test_the_search_is_idle_work_and_stops_once_the_stock_is_full(game):
    rng, notebook = Random(1), game.app.store.notebook
    middles = cycle(
        replace(MIDDLES[0], theme=each) for each in PuzzleTheme if each is not PuzzleTheme.ENDING
    )
    jobs = Searches(lambda task: [next(middles)] if isinstance(task, FindMiddles) else ENDINGS)
    finder = PuzzleFinder(jobs, notebook, HouseRules(), rng)
    finder.prepare(Wish("", 1300))
    jobs.drain()
    assert {priority for _task, priority in jobs.ran} == {Priority.IDLE}
    assert len(jobs.ran) == len(PuzzleTheme)
    next_run = PuzzleFinder(jobs, notebook, HouseRules(), rng)
    next_run.prepare(Wish("", 1300))
    assert jobs.is_idle
    assert [next_run.take(Wish(theme, 1300)).theme for theme in PuzzleTheme] == list(PuzzleTheme)
    assert PuzzleFinder(jobs, notebook, PRESETS["thulla"], rng).take(Wish("", 1300)) is None


def test_the_nearest_difficulty_is_taken_and_with_no_worker_an_ending_will_do(game):
    notebook = game.app.store.notebook
    jobs = Searches(lambda task: ENDINGS if isinstance(task, FindEnding) else [])
    finder = PuzzleFinder(jobs, notebook, HouseRules(), Random(1))
    stock(game, *(replace(SAMPLES[0], difficulty=each) for each in (900, 1500, 1300)))
    assert [finder.take(Wish("", 1450)).difficulty for _ in range(3)] == [1500, 1300, 900]
    while not (puzzle := finder.take(Wish(PuzzleTheme.DODGING, 1000))):
        jobs.drain()
    assert puzzle == ENDINGS[0]
