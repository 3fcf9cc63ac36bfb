"""Takes the school's questions through real input events."""

import pygame

from thulla_desktop.scenes.learn.hub import LearnScene
from thulla_desktop.scenes.learn.questions.asking import Asking, option_key
from thulla_desktop.scenes.learn.questions.summary import SummaryScene
from thulla_desktop.scenes.learn.questions.walkthrough import Walkthrough


def enter_school(game, *keys):
    game.app.navigator.push(LearnScene(game.app, game.school))
    for key in keys:
        game.click(key)


def reach_question(game):
    """With Enter alone. Return the question, asked or answered, or None at the summary."""
    while True:
        game.wait_until(lambda: not game.activity or game.scene.is_waiting)
        game.pause()
        if isinstance(game.activity or game.scene, Asking | SummaryScene):
            return getattr(game.activity, "question", None)
        game.enter()


def answer(game, right=True):
    asking = game.activity
    question = asking.question
    chosen = question.answer
    if not right:
        chosen = {next((o for o in question.options if o not in chosen), None)} - {None}
    for option in chosen:
        game.click(option_key(option))
    if question.skill.takes_several:
        game.click("done")
    game.pause()
    assert asking.answer.right == right


def read_through(game):
    """Every slide of a walkthrough, with Enter."""
    assert isinstance(game.activity, Walkthrough)
    for _ in game.activity.slides:
        game.pause()
        game.enter()


def finish(game, right=True):
    """Answer until the summary, and return the questions."""
    questions = []
    while question := reach_question(game):
        if game.activity.answer:
            game.enter()
            if not right:
                read_through(game)
        else:
            questions.append(question)
            answer(game, right)
    assert not game.app.canvas.cut_short
    return questions


def escape(game):
    game.key(pygame.K_ESCAPE)
