import pygame
import pytest

from tests.pupil import answer, enter_school, escape, finish, reach_question, read_through
from thulla_desktop.coach.course import Stage, course_record, worked_example
from thulla_desktop.coach.progress import skill_records
from thulla_desktop.coach.quiz import Skill
from thulla_desktop.rules import Card
from thulla_desktop.scenes.learn.course import CourseScene, StageScene
from thulla_desktop.scenes.learn.course.stage import StagePracticeScene
from thulla_desktop.scenes.learn.questions.asking import QuestionScene
from thulla_desktop.scenes.learn.questions.run import house_labels
from thulla_desktop.scenes.learn.questions.tiles import option_key
from thulla_desktop.scenes.page import Command


@pytest.fixture
def game(open_game):
    return open_game(speed="instant")


def ask(game, stage):
    outcomes, way_out = [], Command("leave", "Leave", game.app.stage.pop)
    stop = worked_example(stage).stops[-1]
    game.app.stage.push(
        QuestionScene(game.app, "", stop, house_labels(4), outcomes.append, way_out)
    )
    return outcomes


@pytest.mark.parametrize("stage", Stage)
def test_each_worked_example_leads_to_its_practice(game, stage):
    enter_school(game, "course", stage.value)
    game.enter()
    read_through(game)
    assert isinstance(game.scene, StagePracticeScene)
    assert reach_question(game)
    escape(game)
    assert isinstance(game.scene, CourseScene)
    assert not game.app.canvas.cut_short


def test_the_first_example_counts_only_what_is_discarded(game):
    enter_school(game, "course", "one_suit", "example")
    titles = [slide.title for slide in game.scene.slides if slide.title.startswith("Gone")]
    assert titles == [f"Gone: {count} hearts" for count in (0, 4, 4, 8, 8)]
    game.click("next")
    game.click("next")
    game.click("previous")
    game.wait(1)
    assert game.scene.table.tableau.trick[0].card == Card.parse("AS")


def test_passing_a_stage_is_remembered_and_leads_to_the_next(game):
    enter_school(game, "course", "one_suit", "practise")
    finish(game)
    assert "6 of 6 right" in game.texts()
    assert course_record(game.app.notebook).passed == {Stage.ONE_SUIT}
    game.enter()
    assert isinstance(game.scene, StageScene)
    assert "High and low cards" in game.texts()
    escape(game)
    assert game.focus == "high_and_low"


def test_a_failed_stage_is_not_passed(game):
    enter_school(game, "course", "last_hand", "practise")
    finish(game, right=False)
    assert "0 of 4 right" in game.texts()
    assert not course_record(game.app.notebook).passed


def test_the_test_asks_every_skill_and_keeps_the_score(game):
    enter_school(game, "course", "test")
    assert {question.skill for question in finish(game)} == set(Skill)
    assert [score[1:] for score in course_record(game.app.notebook).tests] == [(10, 10)]
    game.enter()
    assert "Your scores out of 10, the latest last: 10" in game.texts()


def test_an_early_enter_does_not_answer_and_a_number_can_be_typed(game):
    outcomes = ask(game, Stage.ONE_SUIT)
    game.enter()
    assert not outcomes
    game.wait(3)
    game.type("1")
    game.type("1")
    assert game.focus == option_key(10)
    game.type("2")
    game.enter()
    assert outcomes[0].right
    assert skill_records(game.app.notebook)[Skill.COUNT].recent.seconds == pytest.approx(3.1)


def test_the_last_hand_is_picked_on_the_grid_by_keyboard(game):
    outcomes = ask(game, Stage.LAST_HAND)
    game.pause()
    for card in ["2S", "2S", "KS", "7H", "9H", "10H", "JH"]:
        game.tab_to(option_key(Card.parse(card)))
        game.key(pygame.K_SPACE)
    assert game.focus == "done"
    game.enter()
    assert outcomes[0].right


def test_a_wrong_answer_replays_the_proof_on_the_table(game):
    ask(game, Stage.VOIDS)
    answer(game, right=False)
    game.enter()
    assert game.scene.slides[1].text.endswith("That ends Meher’s void.")
    assert game.scene.slides[2].text.endswith("Meher is void again.")
    tricks = []
    for _ in game.scene.slides[:-1]:
        game.wait(1)
        tricks.append(" ".join(str(play.card) for play in game.scene.table.tableau.trick))
        game.enter()
    assert tricks == ["QS 8S 6H", "10D JS", "JS 9S 8S 7S"]
    assert "Meher had no spades, gained some, and has none left." in game.texts()
