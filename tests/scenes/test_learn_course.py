import pygame
import pytest

from tests.jobs import InProcessJobs
from tests.pupil import answer, enter_school, escape, finish, reach_question, read_through
from thulla_desktop.coach.course import Score, Stage, course_record, note_test, worked_example
from thulla_desktop.coach.progress import skill_records
from thulla_desktop.coach.quiz import LEARNER, Facts, Question, Skill
from thulla_desktop.rules import Card, Suit, from_record
from thulla_desktop.scenes.learn.course import CourseScene, StageScene
from thulla_desktop.scenes.learn.course.stage import StagePractice, remedies
from thulla_desktop.scenes.learn.questions.asking import Asking, option_key
from thulla_desktop.scenes.learn.questions.summary import Answer, SummaryScene
from thulla_desktop.scenes.learn.questions.tricks import house_labels
from thulla_desktop.session.feats import Feat, feats_done
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.commentary import kept_in_mind
from thulla_desktop.wording.quiz import QuestionWords


@pytest.fixture
def game(open_game):
    game = open_game(speed="instant")
    game.app.jobs = InProcessJobs()
    return game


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
    assert "Round 1 of 3 · 5 of 6 to pass" in game.texts()
    asked = finish(game)
    assert all(first != second for first, second in zip(asked[::2], asked[1::2], strict=True))
    assert "6 of 6 right" in game.texts()
    assert course_record(game.app.store.notebook).passed == {Stage.ONE_SUIT}
    game.enter()
    assert isinstance(game.scene, StageScene)
    assert "High and low cards" in game.texts()
    escape(game)
    assert game.focus == "high_and_low"


def test_a_failed_stage_is_not_passed_and_leads_back_to_its_method(game):
    enter_school(game, "course", "last_hand", "practise")
    finish(game, right=False)
    assert "0 of 4 right" in game.texts()
    assert not course_record(game.app.store.notebook).passed
    game.enter()
    assert isinstance(game.scene, StageScene)
    assert "The last hand" in game.texts()


def test_the_test_asks_every_skill_and_keeps_the_score_beside_those_of_a_shorter_test(game):
    note_test(game.app.store.notebook, Score(game.app.today(), 10, 9))
    enter_school(game, "course", "test")
    assert {question.skill for question in finish(game)} == set(Skill)
    assert course_record(game.app.store.notebook).tests[-1][1:] == (12, 12)
    assert "Your best yet! Last time you scored 9/10." in game.texts()
    game.enter()
    assert "You last scored 12 out of 12. Before that: 9/10." in str(
        game.scene.widgets["test"].describe()
    )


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
    assert game.scene.table.caption.endswith("You said: Perhaps.")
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


@pytest.mark.parametrize(
    ("skill", "right", "said", "reason"),
    [
        (Skill.HIGHEST, "QC", "AC", "The A♣ was discarded in trick 2."),
        (Skill.HIGHEST, "QC", "9C", "The Q♣ is neither gone nor in sight, so it is still out."),
        (Skill.HIGHEST, "QC", "KC", "Each higher card is gone, or in plain sight."),
        (Skill.LOWEST, "7C", "2C", "The 2♣ was discarded in trick 2."),
        (Skill.LOWEST, "7C", "AC", "The 7♣ is neither gone nor in sight, so it is still out."),
    ],
)
def test_a_wrong_end_of_a_suit_is_told_which_card_it_lost_track_of(skill, right, said, reason):
    """A deal that starts from a position is past its first trick."""
    hands = ["3C 4C 5C 6C", "2C 7C 8C 9C", "10C JC QC AC"]
    deal = from_record({"hands": hands, "leader": 0, "moves": ["3C", "2C", "AC"]})
    right, said = (frozenset([Card.parse(card).rank]) for card in (right, said))
    question = Question(skill, (*right, *said), right, Suit.CLUBS)
    assert QuestionWords(Facts(deal.view(LEARNER)), question, "ABC").reason(said) == reason


@pytest.mark.parametrize(
    ("others", "moves", "lead", "picker", "ending"),
    [
        (["QH 2S 3D", "8C 3S 4D"], "7H QH 8C 2S 3S AS", "2H", 1, "B has to beat your 2♥, and is"),
        (["QH 2S 3D", "8C 3S 4D"], "7H QH 8C 2S 3S AS", "AH", 0, "Nobody can beat your A♥"),
        (["8C 3S 4D", "QH 2S 3D"], "7H 8C", "2H", 0, "B plays next, so your 2♥ stays highest."),
    ],
)
def test_who_picks_up_is_told_why_that_card_is_highest(others, moves, lead, picker, ending):
    deal = from_record({"hands": ["7H 2H 9H AH AS", *others], "leader": 0, "moves": moves.split()})
    question = Question(Skill.PICKUP, (0, 1, 2), frozenset([picker]), Suit.HEARTS, Card.parse(lead))
    assert ending in QuestionWords(Facts(deal.view(LEARNER)), question, "ABC").reason(frozenset())


def test_the_enter_that_steps_through_tricks_answers_no_question(game):
    enter_school(game, "course", "test")
    for _ in range(60):
        game.enter()
        game.wait(0.6)
    assert isinstance(game.activity, Asking)
    asking = game.activity
    assert asking.answer is None
    game.wait(2)
    game.enter()
    assert asking.answer or asking.chosen


@pytest.mark.parametrize("way_in", [["test"], ["one_suit", "practise"]])
def test_escape_asks_before_dropping_a_half_done_stage_or_test(game, way_in):
    enter_school(game, "course", *way_in)
    run = game.scene
    reach_question(game)
    answer(game)
    game.app.navigator.pop_to(run)
    escape(game)
    game.click("cancel")
    reach_question(game)
    escape(game)
    assert run in game.app.navigator.scenes
    game.click("confirm")
    assert isinstance(game.scene, CourseScene)


def test_the_test_holds_its_verdicts_to_the_end_of_the_round(game):
    enter_school(game, "course", "test")
    sounds, asked = [], []
    game.app.speaker.play = sounds.append
    for _ in range(3):
        asked.append(reach_question(game))
        assert not {"away", "refuse"} & set(sounds)
        assert "why" not in game.scene.widgets
        answer(game, right=False)
    for question in asked:
        assert reach_question(game) == question
        assert "You said" in game.scene.table.caption
        game.click("carry_on")
    game.wait_until(lambda: "start" in game.scene.widgets)
    assert game.activity.number == 1


def test_carry_on_and_show_me_why_keep_their_places(game):
    places = []
    for right in (True, False):
        ask(game, Stage.ONE_SUIT)
        answer(game, right)
        places.append([tuple(game.scene.widgets[key].box) for key in ("carry_on", "why")])
        assert game.focus == ("carry_on" if right else "why")
    assert places[0] == places[1]


@pytest.mark.parametrize("size", [(800, 600), (1280, 800)])
def test_the_last_hand_panel_leaves_every_card_count_in_sight(game, size):
    game.resize(size)
    ask(game, Stage.LAST_HAND)
    table = game.scene.table
    plates = [table.layout.plate(place, table.tableau.count(0)) for place in range(4)]
    assert not any(each.box.collidelist(plates) >= 0 for each in game.scene.widgets.all)


def test_a_wrong_play_is_explained_card_by_card(game):
    ask(game, Stage.COUNT_TO_CARD)
    game.pause()
    game.type("4")
    game.enter()
    assert (
        "The 2♠ stays under the 3♠, so you cannot pick up. "
        "Meher is next and has no spades, so with the 4♠ you pick up."
    ) in game.texts()
    game.click("why")
    proof, *cards, _answer = (slide.guidance for slide in game.activity.slides)
    assert proof.text.startswith("Trick 2. Meher has no spades.")
    assert [each.title for each in cards] == [f"What if you play the {n}♠?" for n in (2, 4)]


def test_a_reading_says_who_is_read_and_that_it_is_no_proof(game):
    ask(game, Stage.READING)
    assert game.scene.table.config.labels[2].detail == "Casual"
    assert "Trick 4. Bilal played the 7♥ over the 6♥, with others still to play." in game.texts()
    answer(game)
    assert any("not a proof" in text and "31% for Strong" in text for text in game.texts())


@pytest.mark.parametrize(("right", "is_drill"), [(1, False), (3, True)])
def test_misses_lead_to_the_teaching_or_to_a_drill_of_them(game, right, is_drill):
    answers = [Answer(Skill.COUNT, True, 1)] * right + [Answer(Skill.READING, False, 1)]
    follow_ups = remedies(game.app, game.school, answers)
    game.app.navigator.push(SummaryScene(game.app, "", answers, "", follow_ups))
    game.pause()
    game.enter()
    if is_drill:
        assert [question.skill for question in finish(game)] == [Skill.READING]
    assert "Reading a hand" in " ".join(game.texts())
    assert isinstance(game.scene, SummaryScene if is_drill else StageScene)


def test_a_course_finished_when_it_had_six_stages_keeps_its_feat_and_shows_two_more(game):
    notebook = game.app.store.notebook
    six = ["one_suit", "high_and_low", "voids", "pickups", "four_suits", "last_hand"]
    notebook.write("course", {"passed": six, "tests": [["2026-03-14", 10, 10]], "version": 1})
    assert feats_done(notebook) >= {Feat.COURSE, Feat.FULL_MARKS}
    enter_school(game, "course")
    assert game.focus == "count_to_card"
    assert "You have learned to count. The last two stages put it to use." in game.texts()
    assert "You last scored 10 out of 10." in str(game.scene.widgets["test"].describe())
