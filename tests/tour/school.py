"""The lessons, the course, the drills and the puzzles."""

from dataclasses import replace

from tests.driver import table_of
from thulla_desktop.coach.course import Stage, note_practice
from thulla_desktop.coach.drills import Pacing
from thulla_desktop.coach.lessons import LESSONS
from thulla_desktop.coach.puzzles import Flaw
from thulla_desktop.coach.quiz import Skill
from thulla_desktop.rules import CardSet
from thulla_desktop.scenes.learn.lessons.table import LessonScene
from thulla_desktop.scenes.learn.puzzles.table import Phase as PuzzlePhase
from thulla_desktop.scenes.learn.puzzles.table import PuzzleScene
from thulla_desktop.scenes.learn.questions.asking import QuestionScene
from thulla_desktop.scenes.learn.questions.run import Phase, RunScene
from thulla_desktop.scenes.learn.questions.summary import SummaryScene
from thulla_desktop.scenes.learn.questions.tiles import option_key
from thulla_desktop.scenes.play import GameScene
from thulla_desktop.wording.lessons.script import Ask, Pick, Who
from thulla_desktop.wording.puzzles import why_it_fails


def lessons(game):
    game.tap("learn", "lessons", LESSONS[0])
    while isinstance(game.scene, LessonScene):
        yield from _lesson(game)
    yield "after the lessons"
    game.go_back()
    yield "lessons"
    game.go_back(2)


def _await_learner(game):
    game.wait_until(lambda: game.scene.commands or game.table.picker)


def _lesson(game):
    scene, seen = game.scene, set()
    while game.scene is scene:
        _await_learner(game)
        step = scene.step
        is_sample = scene.key in LESSONS[2:4] and type(step) not in seen
        seen.add(type(step))
        yield f"{'' if is_sample else '+'}lesson {scene.key}"
        match step:
            case Ask():
                for slip, card in {step.slip(card): card for card in scene.deal.playable}.items():
                    if slip:
                        game.tap_card(card)
                        _await_learner(game)
                        yield f"+slip in {scene.key}"
                        game.tap("again")
                        _await_learner(game)
                game.tap_card(max(CardSet.parse(step.right) & scene.deal.playable))
            case Who():
                game.tap("who0")
                yield f"+slip in {scene.key}"
                game.tap(f"who{step.answer}")
            case Pick():
                game.tap_card()
            case _:
                game.tap("next")


def _slides(game, name):
    for number, _slide in enumerate(game.scene.slides):
        yield f"+{name}" if number else name
        game.tap("next")


def _reach_question(game):
    while not isinstance(scene := game.scene, QuestionScene | SummaryScene):
        if isinstance(scene, RunScene) and scene.phase is Phase.READY:
            yield "+briefing"
            game.tap("start")
            yield "+tricks going by"
        elif isinstance(scene, RunScene) and scene.phase is Phase.ROLLING:
            game.tap("step")
        elif isinstance(scene, GameScene) and scene.flow.is_waiting:
            game.tap(game.focus) if scene.flow.tray else game.tap_card()
        else:
            game.frame(0.1)


def give_answer(game, right):
    question = game.scene.question
    wrong = [option for option in question.options if option not in question.answer]
    game.tap(*map(option_key, question.answer if right else wrong[:1]))
    if question.skill.takes_several:
        game.tap("done")
    assert game.scene.outcome.right == right


def _run(game, name, right=True):
    """Every question, up to the summary."""
    yield from _reach_question(game)
    while isinstance(game.scene, QuestionScene):
        skill = game.scene.question.skill
        is_sample = not right and skill in (Skill.LOWEST, Skill.HOLDER, Skill.LAST_HAND)
        label = f"{'' if is_sample else '+'}question {skill.value}"
        yield label
        give_answer(game, right)
        yield f"{label} {'right' if right else 'wrong'}"
        game.tap("onward" if right else "why")
        if not right:
            yield from _slides(game, "+why")
        yield from _reach_question(game)
    yield f"{name} summary"


def course(game):
    game.tap("learn", "course")
    yield "+course"
    for stage in Stage:
        game.tap(stage.value)
        yield f"stage {stage.value}"
        game.tap("example")
        yield from _slides(game, "example" if stage is Stage.ONE_SUIT else "+example")
        if stage is Stage.ONE_SUIT:
            yield from _run(game, "+stage")
        game.go_back()
    for right in (False, True):
        game.tap("test")
        yield from _run(game, "+test" if right else "test", right)
        game.go_back()
    yield "course"
    game.go_back()
    yield "+learn"
    game.tap("progress")
    yield "progress"
    for key in (*(skill.value for skill in Skill), "test"):
        game.tap(key)
        yield f"+progress {key}"
    game.go_back(2)


def drills(game):
    game.tap("learn", "drills")
    yield "drills"
    for pacing in Pacing:
        game.choose("pacing", pacing)
        yield "+drills"
    for key in ("start", "missed"):
        game.tap(key)
        yield from _run(game, "+drill")
        game.go_back()
    game.go_back()
    for stage in Stage:
        note_practice(game.app.notebook, stage, 99)
    game.app.store.save_last_table(table_of(8))
    game.tap("practice")
    yield "+practice table"
    yield from _run(game, "+practice")
    game.app.store.save_last_table(table_of())
    game.go_back()
    yield "+learn"
    game.go_back()


def _try_card(game, card):
    game.tap_card(card)
    game.wait_until(lambda: game.scene.phase not in (PuzzlePhase.THINKING, PuzzlePhase.ANSWERING))


def puzzles(game):
    game.app.rng.seed(1)
    game.tap("learn", "puzzles", "easy")
    game.wait_until(lambda: isinstance(game.scene, PuzzleScene))
    scene = game.scene
    yield "puzzle"
    _try_card(game, min(scene.turn.deal.playable - scene.turn.winners))
    yield "puzzle failed"
    for flaw in Flaw:
        response = replace(scene._response, flaw=flaw)
        scene.guide(why_it_fails(scene.turn, scene._card, response), *scene.commands)
        yield "+puzzle failed"
    game.tap("again")
    while scene.phase is PuzzlePhase.CHOOSING:
        yield "+puzzle"
        _try_card(game, min(scene.turn.winners))
    yield "+puzzle solved"
    game.tap("next")
    game.wait_until(lambda: scene.phase is PuzzlePhase.CHOOSING)
    game.tap("answer")
    yield "+puzzle answer"
    game.go_back()
    yield "puzzles"
    game.go_back(2)
