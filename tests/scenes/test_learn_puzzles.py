from dataclasses import replace

import pygame

from tests.scenes.test_learn_lessons import play
from thulla_desktop.coach.puzzles import RIVAL, SOLVER, grade_record, puzzles_solved
from thulla_desktop.rules import PRESETS
from thulla_desktop.scenes.learn.puzzles import PuzzlesScene
from thulla_desktop.scenes.learn.puzzles.controller import Puzzles
from thulla_desktop.ui.widgets.card_grid import CardGrid, CardState
from thulla_desktop.wording.phrases import card_name


def open_puzzle(game, grade=None):
    game.app.navigator.push(PuzzlesScene(game.app, game.school))
    game.click(grade) if grade else game.enter()
    game.wait_until(lambda: isinstance(game.activity, Puzzles))
    game.pause()
    return game.activity


def try_card(game, card, mouse=False):
    """And check, all the while, that the grid crosses out just what the table has discarded."""
    scene = game.activity

    def is_over():
        tableau = scene.table.tableau
        (grid,) = (each for each in game.scene.widgets.all if isinstance(each, CardGrid))
        gone = {card for card, state in grid.states.items() if state is CardState.GONE}
        assert not any(each.card in gone for each in tableau.trick)
        assert tableau.spread or len(gone) == tableau.discard_count
        return game.scene.is_waiting

    play(game, card, mouse)
    game.wait_until(is_over)
    game.pause()


def solve(game, mouse=False):
    scene = game.activity
    while scene.table.picker:
        try_card(game, min(scene.turn.winners), mouse)
    assert scene.table.tableau.loser == RIVAL


def test_puzzles_follow_one_another_by_keyboard_under_the_players_rules(game):
    store = game.app.store
    store.save_last_table(replace(store.last_table(), rules=PRESETS["thulla"]))
    scene = open_puzzle(game)
    first = scene.puzzle
    assert first.first.deal.rules == PRESETS["thulla"]
    solve(game)
    assert grade_record(game.app.store.notebook, "easy") == (1, 1)
    game.app.jobs.in_background = True
    game.wait_until(lambda: game.app.navigator.scenes[-2].finder.is_ready)
    game.enter()
    assert scene.table.picker
    assert scene.puzzle.number != first.number
    assert not game.app.canvas.cut_short


def test_a_failed_try_is_played_out_and_can_be_taken_back(game):
    scene = open_puzzle(game, "medium")
    turn = scene.turn
    wrong = min(turn.deal.playable - turn.winners)
    try_card(game, wrong, mouse=True)
    assert game.scene.guidance.text.startswith(f"The {card_name(wrong)} fails")
    assert scene.table.tableau.loser == SOLVER
    game.click("replay")
    assert scene.table.tableau.loser is None
    game.enter()
    game.click("again")
    assert set(scene.table.tableau.hands[RIVAL]) == set(turn.deal.hands[RIVAL])
    game.pause()
    solve(game, mouse=True)
    assert grade_record(game.app.store.notebook, "medium") == (1, 0)
    assert not game.app.canvas.cut_short


def test_the_hand_can_be_shown_and_a_told_answer_does_not_count(game):
    scene = open_puzzle(game)
    assert set(scene.table.tableau.hands[RIVAL]) == {None}
    game.click("hand")
    assert set(scene.table.tableau.hands[RIVAL]) == set(scene.turn.deal.hands[RIVAL])
    game.key(pygame.K_h)
    assert scene.table.tableau.hands[SOLVER][scene.table.picker.index] in scene.turn.winners
    game.pause()
    solve(game)
    assert puzzles_solved(game.app.store.notebook) == 0
    assert not game.app.canvas.cut_short


def test_leaving_in_mid_thought_leaves_nothing_behind(game):
    scene = open_puzzle(game)
    play(game, min(scene.turn.deal.playable - scene.turn.winners), mouse=False)
    game.key(pygame.K_ESCAPE)
    game.pause()
    game.enter()
    game.wait_until(lambda: isinstance(game.activity, Puzzles))
    game.pause()
    solve(game)
    assert grade_record(game.app.store.notebook, "easy") == (1, 1)
