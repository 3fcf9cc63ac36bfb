import pygame
import pytest

from tests.pupil import answer, enter_school, escape, finish, reach_question, read_through
from thulla_desktop.coach.course import Stage, course_record, worked_example
from thulla_desktop.coach.progress import skill_records
from thulla_desktop.coach.quiz import LEARNER, Facts, Question, Skill
from thulla_desktop.rules import Card, Suit, from_record
from thulla_desktop.scenes.learn.course import CourseScene, StageScene
from thulla_desktop.scenes.learn.course.stage import StagePractice
from thulla_desktop.scenes.learn.questions.asking import Asking, option_key
from thulla_desktop.scenes.learn.questions.tricks import house_labels
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.commentary import kept_in_mind
from thulla_desktop.wording.quiz import QuestionWords


@pytest.fixture
def game(open_game):
    return open_game(speed="instant")


def ask(game, stage):
    outcomes, way_out = [], Button("leave", "Leave", game.app.navigator.pop)
    item = worked_example(stage).items[-1]
    game.open(
        Asking(
            game.app,
            game.school,
            "The last hand",
            item,
            house_labels(game.app, 4),
            outcomes.append,
            way_out,
        )
    )
    return outcomes


@pytest.mark.parametrize("stage", Stage)
def test_each_worked_example_leads_to_its_practice(game, stage):
    enter_school(game, "course", stage.value)
    game.enter()
    read_through(game)
    assert isinstance(game.activity, StagePractice)
    assert reach_question(game)
    escape(game)
    assert isinstance(game.scene, CourseScene)
    assert not game.app.canvas.cut_short


def test_the_first_example_counts_only_what_is_discarded(game):
    enter_school(game, "course", "one_suit", "example")
    titles = [
        slide.guidance.title
        for slide in game.activity.slides
        if slide.guidance.title.startswith("Gone")
    ]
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
    assert course_record(game.app.store.notebook).passed == {Stage.ONE_SUIT}
    game.enter()
    assert isinstance(game.scene, StageScene)
    assert "High and low cards" in game.texts()
    escape(game)
    assert game.focus == "high_and_low"


def test_a_failed_stage_is_not_passed(game):
    enter_school(game, "course", "last_hand", "practise")
    finish(game, right=False)
    assert "0 of 4 right" in game.texts()
    assert not course_record(game.app.store.notebook).passed


def test_the_test_asks_every_skill_and_keeps_the_score(game):
    enter_school(game, "course", "test")
    assert {question.skill for question in finish(game)} == set(Skill)
    assert [score[1:] for score in course_record(game.app.store.notebook).tests] == [(10, 10)]
    game.enter()
    assert "You last scored 10 out of 10." in game.texts()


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
    assert skill_records(game.app.store.notebook)[Skill.COUNT].recent.seconds == pytest.approx(3.1)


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
    assert game.activity.slides[1].guidance.text.endswith("That ends Meher’s void.")
    assert game.activity.slides[2].guidance.text.endswith("Meher is void again.")
    tricks = []
    for _ in game.activity.slides[:-1]:
        game.wait(1)
        tricks.append(" ".join(str(play.card) for play in game.scene.table.tableau.trick))
        game.enter()
    assert tricks == ["QS 8S 6H", "10D JS", "JS 9S 8S 7S"]
    assert "Meher had no spades, gained some, and has none left." in game.texts()


@pytest.mark.parametrize("stage", ["one_suit", "high_and_low", "four_suits"])
def test_a_method_that_counts_discards_names_both_exceptions(game, stage):
    enter_school(game, "course", stage)
    assert any("off suit" in text and "drawn" in text for text in game.texts())
    assert not game.app.canvas.cut_short


def test_a_deal_joined_late_numbers_its_tricks_from_there(game):
    ask(game, Stage.LAST_HAND)
    assert game.texts().count("The last hand") == 1
    answer(game, right=False)
    assert "Ringed: found. White: missed. Struck out: gone. Black corner: yours." in game.texts()
    game.enter()
    assert game.activity.slides[0].guidance.text.startswith("Trick 1 since you joined.")


def test_the_words_fit_one_card_no_voids_and_the_ends_of_a_suit():
    names = ["You", "Meher", "Bilal"]
    hands = ["3C 4C 5C 6C", "2C 7C 8C 9C", "10C JC QC AC"]
    facts = Facts(from_record({"hands": hands, "leader": 0, "moves": []}).view(LEARNER))
    clubs = [Suit.CLUBS]
    assert kept_in_mind(facts, [Skill.COUNT], clubs, names) == "Gone: 1 club"
    assert kept_in_mind(facts, [Skill.VOID], clubs, names).endswith("among the others, in clubs")
    for skill, rank, opening in [
        (Skill.LOWEST, 0, "Nothing is lower than the two"),
        (Skill.HIGHEST, 12, "Nothing is higher than the ace"),
        (Skill.LOWEST, 5, "Each lower card"),
    ]:
        question = Question(skill, (rank,), frozenset([rank]), Suit.CLUBS)
        assert QuestionWords(facts, question, names).reason(question.answer).startswith(opening)


def test_the_enter_that_steps_through_tricks_answers_no_question(game):
    enter_school(game, "course", "test")
    for _ in range(60):
        game.enter()
        game.wait(0.6)
    assert isinstance(game.activity, Asking)
    assert game.activity.answer is None
    game.wait(2)
    game.enter()
    assert game.activity.answer or game.activity.chosen


def test_a_test_that_has_answers_is_not_left_by_one_stray_key(game):
    enter_school(game, "course", "test")
    test = game.scene
    reach_question(game)
    answer(game)
    game.app.navigator.pop_to(test)
    game.key(pygame.K_ESCAPE)
    assert test in game.app.navigator.scenes
    game.click("confirm")
    assert test not in game.app.navigator.scenes
