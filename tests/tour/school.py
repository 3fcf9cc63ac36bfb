"""The lessons, the course and the drills."""

from tests.tour.samples import in_place_of, in_the_panel, samples
from thulla_desktop.coach.course import Stage, note_practice
from thulla_desktop.coach.drills import Pacing
from thulla_desktop.coach.lessons import LESSONS
from thulla_desktop.coach.quiz import Skill
from thulla_desktop.rules import CardSet
from thulla_desktop.scenes.learn.course.stage import CountingTest, DrillOfMisses, StagePractice
from thulla_desktop.scenes.learn.drills.quizzes import Drill
from thulla_desktop.scenes.learn.lessons.controller import Lesson
from thulla_desktop.scenes.learn.practice import Practice
from thulla_desktop.scenes.learn.questions import tricks
from thulla_desktop.scenes.learn.questions.asking import Asking, option_key
from thulla_desktop.scenes.learn.questions.quiz import Quiz
from thulla_desktop.scenes.learn.questions.summary import Answer, SummaryScene
from thulla_desktop.scenes.play import Game
from thulla_desktop.wording import commentary
from thulla_desktop.wording.lessons.script import AskCard, AskDraw, AskWho
from tools.driver import table_of

_SKILLS_PICTURED = (Skill.LOWEST, Skill.HOLDER, Skill.LAST_HAND, Skill.PLAY, Skill.READING)


def lessons(game):
    game.tap("learn", "lessons", LESSONS[0])
    while isinstance(game.activity, Lesson):
        yield from _lesson(game)
    yield "after the lessons"
    game.go_back()
    yield "lessons"
    game.go_back(2)


def _await_learner(game):
    game.wait_until(lambda: game.scene.is_waiting)


def _lesson(game):
    scene, seen = game.activity, set()
    while game.activity is scene:
        _await_learner(game)
        step = scene.part
        is_sample = scene.key in LESSONS[2:4] and type(step) not in seen
        seen.add(type(step))
        yield f"{'' if is_sample else '+'}lesson {scene.key}"
        match step:
            case AskCard():
                for slip, card in {step.slip(card): card for card in scene.deal.playable}.items():
                    if slip:
                        game.tap_card(card)
                        _await_learner(game)
                        yield f"+slip in {scene.key}"
                        game.tap("again")
                        _await_learner(game)
                game.tap_card(max(CardSet.parse(step.right) & scene.deal.playable))
            case AskWho():
                game.tap("who0")
                yield f"+slip in {scene.key}"
                game.tap(f"who{step.answer}")
            case AskDraw():
                game.tap_card()
            case _:
                game.tap("next")


def _slides(game, name):
    for number, _slide in enumerate(game.activity.slides):
        yield f"+{name}" if number else name
        game.tap("next")


def reach_question(game):
    while not isinstance(game.activity or game.scene, Asking | SummaryScene):
        if "start" in game.scene.widgets:
            yield "+briefing"
            game.tap("start")
            yield "+tricks going by"
        elif "step" in game.scene.widgets:
            game.tap("step")
        elif isinstance(game.activity, Game) and game.scene.is_waiting:
            game.tap(game.focus) if game.scene.guidance else game.tap_card()
        else:
            game.frame(0.1)


def give_answer(game, right):
    asking = game.activity
    question = asking.question
    wrong = [option for option in question.options if option not in question.answer]
    game.tap(*map(option_key, question.answer if right else wrong[:1]))
    if question.skill.takes_several:
        game.tap("done")
    assert asking.answer.right == right


def _run(game, name, right=True):
    """Every question, up to the summary."""
    yield from reach_question(game)
    while isinstance(game.activity, Asking):
        skill = game.activity.question.skill
        is_sample = not right and skill in _SKILLS_PICTURED
        label = f"{'' if is_sample else '+'}question {skill.value}"
        if not game.activity.answer:
            yield label
            give_answer(game, right)
        else:
            game.wait_until(lambda: "why" in game.scene.widgets)
            yield f"{label} {'right' if right else 'wrong'}"
            game.tap("carry_on" if right else "why")
            if not right:
                yield from _slides(game, "+why")
        yield from reach_question(game)
    yield f"{name} summary"


def course(game):
    game.tap("learn", "course")
    yield "+course"
    for stage in Stage:
        game.tap(stage.value)
        yield f"stage {stage.value}"
        game.tap("example")
        if stage is Stage.ONE_SUIT:
            yield from in_the_panel(
                game, samples(commentary.exercise_reminder, commentary._notice, Quiz.skip_to)
            )
            yield from in_the_panel(game, samples(commentary._ends, Quiz._shuffle), "title")
            yield from in_place_of(game, tricks, "thrown_off_suit")
        yield from _slides(game, "example" if stage is Stage.ONE_SUIT else "+example")
        if stage is Stage.ONE_SUIT:
            yield from _run(game, "+stage")
        game.go_back()
    game.app.go_to("weaknesses")
    game.choose("section", "skills")
    game.tap("test" if "test" in game.scene.widgets else "skill")
    yield "+progress before any test"
    game.go_back()
    for right in (False, True):
        game.tap("test")
        yield from _run(game, "+test" if right else "test", right)
        if not right:
            game.tap("follow_up:0")
            yield "+drill of misses"
        game.go_back()
        yield "course" if right else "+course"
    game.go_back()
    yield "+learn"
    game.go_back()


def drills(game):
    game.tap("learn", "drills")
    yield "drills"
    for pacing in Pacing:
        game.choose("pacing", pacing)
        yield "+drills"
    game.tap("start")
    yield from _run(game, "+drill")
    game.go_back(2)
    for stage in Stage:
        note_practice(game.app.store.notebook, stage, 99)
        if stage.number == 6:
            game.tap("course")
            yield "+course, with the counting learned"
            game.go_back()
    game.app.store.save_last_table(table_of(8))
    game.tap("practice")
    yield "+practice table"
    yield from _run(game, "+practice")
    game.app.store.save_last_table(table_of())
    game.go_back()
    yield "+learn"
    game.go_back()


def summaries(game):
    """Of quizzes that went badly, fairly well and well, and the question before one is left."""
    app, school = game.app, game.school
    for quiz, right in (
        (StagePractice(app, school, Stage.ONE_SUIT), 0),
        (StagePractice(app, school, Stage.ONE_SUIT), 2),
        (CountingTest(app, school), 2),
        (DrillOfMisses(app, school, [Skill.COUNT]), 2),
        (DrillOfMisses(app, school, [Skill.COUNT]), 3),
        (Drill(app, school), 2),
    ):
        quiz.answers = [Answer(Skill.COUNT, number < right, 1) for number in range(3)]
        game.show(quiz.summary())
        yield "+summary"
        if hasattr(quiz, "leaving_words"):
            quiz.back()
            yield "+leave a quiz"
        app.navigator.pop_to_root()
    for remark in samples(Practice._sum_up):
        game.show(SummaryScene(app, "", [], remark, []))
        yield "+summary of no answers"
        app.navigator.pop_to_root()
