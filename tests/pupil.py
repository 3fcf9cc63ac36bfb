"""Takes the school's questions through real input events."""

import pygame

from thulla_desktop.scenes.destinations import school_of
from thulla_desktop.scenes.learn.hub import LearnScene
from thulla_desktop.scenes.learn.questions.asking import QuestionScene
from thulla_desktop.scenes.learn.questions.run import Phase, RunScene
from thulla_desktop.scenes.learn.questions.summary import SummaryScene
from thulla_desktop.scenes.learn.questions.tiles import option_key
from thulla_desktop.scenes.learn.questions.walkthrough import WalkthroughScene
from thulla_desktop.scenes.play import GameScene


def enter_school(game, *keys):
    game.app.navigator.push(LearnScene(game.app, school_of(game.app)))
    for key in keys:
        game.click(key)


def _needs_input(scene):
    if isinstance(scene, RunScene):
        return scene.phase is Phase.READY or not scene.is_active
    return not isinstance(scene, GameScene) or scene.flow.is_waiting


def reach_question(game):
    """With Enter alone. Return the question, or None at the summary."""
    while True:
        game.wait_until(lambda: _needs_input(game.scene))
        game.pause()
        if isinstance(game.scene, QuestionScene | SummaryScene):
            return getattr(game.scene, "question", None)
        game.enter()


def answer(game, right=True):
    question = game.scene.question
    chosen = question.answer
    if not right:
        chosen = {next((o for o in question.options if o not in chosen), None)} - {None}
    for option in chosen:
        game.click(option_key(option))
    if question.skill.takes_several:
        game.click("done")
    game.pause()
    assert game.scene.outcome.right == right


def read_through(game):
    """Every slide of a walkthrough, with Enter."""
    assert isinstance(game.scene, WalkthroughScene)
    for _ in game.scene.slides:
        game.pause()
        game.enter()


def finish(game, right=True):
    """Answer until the summary, and return the questions."""
    questions = []
    while question := reach_question(game):
        questions.append(question)
        answer(game, right)
        game.enter()
        if not right:
            read_through(game)
    assert not game.app.canvas.cut_short
    return questions


def escape(game):
    game.key(pygame.K_ESCAPE)
