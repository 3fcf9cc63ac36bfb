"""One stage of the course: its method, its worked example and its practice. Also the test."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from thulla_desktop.coach import course
from thulla_desktop.coach.course import Score, Stage
from thulla_desktop.coach.quiz import LEARNER, Exercise, ExercisePlan, Facts, QuizItem, Skill
from thulla_desktop.scenes.learn.questions.quiz import Quiz, Search
from thulla_desktop.scenes.learn.questions.summary import (
    Answer,
    FollowUp,
    SummaryScene,
    right_count,
)
from thulla_desktop.scenes.learn.questions.tricks import house_labels
from thulla_desktop.scenes.learn.questions.walkthrough import (
    Slide,
    Walkthrough,
    closing_slides,
    pack_slide,
    trick_slide,
)
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.shell.dialogs import confirm
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.table import Guidance
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.text.style import HEADING, ITEM, PLAIN, PROMPT
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    TIGHT,
    WIDE,
    Button,
    Column,
    Label,
    Node,
    Ornament,
    Panel,
    Row,
    centred,
)
from thulla_desktop.ui.widgets.fan import fan
from thulla_desktop.wording.commentary import exercise_task
from thulla_desktop.wording.course import method_of
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.learning import score_beside
from thulla_desktop.wording.narration import Narrator
from thulla_desktop.wording.phrases import joined


class StageScene(Page):
    default_focus = "example"

    def __init__(self, shell: Shell, school: School, stage: Stage) -> None:
        super().__init__(shell)
        self._school = school
        self._taught, self._method = stage, method_of(stage)

    def title(self) -> str:
        return self._method.name

    def subtitle(self) -> str:
        return _("Counting course · Stage {number} of {count}").format(
            number=self._taught.number, count=len(Stage)
        )

    def buttons(self) -> Sequence[Button]:
        return [
            self.back_button(),
            Button("practise", _("Practise"), self._practise),
            Button("example", _("Worked example"), self._show_example, primary=True),
        ]

    def body(self) -> Node:
        method = self._method
        steps = (
            Row(
                Column(
                    Ornament(partial(_paint_number, number)).sized(
                        least=HEADING.line_height + TIGHT
                    )
                ).sized(width=34),
                Column(
                    Label(name, HEADING).sized(height=HEADING.line_height + TIGHT),
                    Label(text, PLAIN),
                    gap=0,
                ),
                gap=WIDE,
            )
            for number, (name, text) in enumerate(method.steps, 1)
        )
        motto = Label(method.motto, HEADING._replace(bold=False).centred).sized(height=90)
        side = Column(
            centred(fan(method.cards).sized(height=210, least=90), motto, gap=0).sized(grow=1),
            Panel(Label(caution[0], HEADING), Label(caution[1]), gap=TIGHT, padding=(14, WIDE))
            if (caution := method.caution)
            else None,
        )
        words = Panel(*(centred(step).sized(grow=1) for step in steps))
        return Column(
            Label(method.purpose, PROMPT).sized(height=40),
            Row(words.sized(grow=5), side.sized(grow=3), gap=WIDE).sized(grow=1),
        )

    def _practise(self) -> None:
        self.navigator.pop_to(self)
        self.navigator.replace(StagePractice(self.shell, self._school, self._taught).scene)

    def _show_example(self) -> None:
        labels = house_labels(self.shell, course.SEATS)
        narrator = Narrator([label.name for label in labels], LEARNER)
        slides = list(_example_slides(course.worked_example(self._taught), narrator))
        finish = _("Practise"), self._practise
        self.navigator.push(
            Walkthrough(self.shell, self._method.name, slides, labels, finish).scene
        )


def _paint_number(number: int, canvas: Canvas, box: FRect) -> None:
    canvas.disc(box.center, 14, canvas.theme.gold)
    canvas.text(str(number), box, ITEM.coloured(Role.INK).centred)


def _example_slides(exercise: Exercise, narrator: Narrator) -> Iterator[Slide]:
    start = exercise.items[0].deal.start
    facts = Facts(start.view(LEARNER))
    if facts.view.discard:
        text = _("The white cards are still out. Say them over, suit by suit.")
        yield pack_slide(facts, _("Late in a deal"), text)
    else:
        text = _("After each trick, this gold line shows all that you need to keep in mind.")
        yield Slide(facts.view, Guidance(text, exercise_task(exercise)))
    questions = [item.question for item in exercise.items]
    for step in exercise.script():
        if isinstance(step, QuizItem):
            yield from closing_slides(step, step.question.answer, narrator)
        else:
            yield trick_slide(step, start, questions, exercise.suits, narrator)


class _PlannedQuiz(Quiz):
    def __init__(
        self, shell: Shell, school: School, title: str, plans: Sequence[ExercisePlan]
    ) -> None:
        super().__init__(shell, school, title, len(plans))
        self._plans = plans

    def find_exercise(self) -> Search:
        return self.search(self._plans[self.number])


class _ScoredQuiz(_PlannedQuiz):
    """It counts only if it is finished, so it asks before it is dropped."""

    def leaving_words(self) -> tuple[str, str]:
        raise NotImplementedError

    def back(self) -> None:
        if self.answers:
            confirm(self.shell, *self.leaving_words(), _("Leave"), super().back)
        else:
            super().back()


class StagePractice(_ScoredQuiz):
    def __init__(self, shell: Shell, school: School, stage: Stage) -> None:
        super().__init__(shell, school, method_of(stage).name, course.PRACTICE[stage])
        self._taught = stage

    def progress_line(self) -> str:
        asked = course.question_count(course.PRACTICE[self._taught])
        mark = _("{count} of {asked} to pass")
        return joined(
            super().progress_line(), mark.format(count=course.pass_mark(self._taught), asked=asked)
        )

    def leaving_words(self) -> tuple[str, str]:
        return _("Leave this stage?"), _("Next time, its practice starts from the first round.")

    def summary(self) -> Scene:
        shell, school, stage = self.shell, self.school, self._taught
        passed = course.note_practice(school.notebook, stage, right_count(self.answers))
        again = (_("Practise again"), lambda: StagePractice(shell, school, stage).scene)
        method = (_("The method"), partial(StageScene, shell, school, stage))
        follow_ups: list[FollowUp] = [method, again]
        remark = _("It takes {count} to pass. Every try has fresh deals.")
        if passed:
            remark = _("You have passed stage {number}.")
            follow_ups = [again, (_("Take the test"), lambda: CountingTest(shell, school).scene)]
            if later := list(Stage)[stage.number :]:
                follow_ups[1] = (_("Next stage"), partial(StageScene, shell, school, later[0]))
        elif is_poor(self.answers):
            remark = _("It takes {count} to pass. Go over the method and its example first.")
            follow_ups.reverse()
        remark = remark.format(count=course.pass_mark(stage), number=stage.number)
        return SummaryScene(shell, self.title, self.answers, remark, follow_ups, celebrate=passed)


class CountingTest(_ScoredQuiz):
    holds_verdicts = True

    def __init__(self, shell: Shell, school: School) -> None:
        super().__init__(shell, school, _("Counting test"), course.TEST)

    def leaving_words(self) -> tuple[str, str]:
        return _("Leave the test?"), _("An unfinished test gets no score.")

    def summary(self) -> Scene:
        shell, school = self.shell, self.school
        score = Score(school.today(), len(self.answers), right_count(self.answers))
        earlier = course.course_record(school.notebook).tests
        course.note_test(school.notebook, score)
        remark = _("This is your first score. Take the test again later, and see it rise.")
        best = max(earlier, key=lambda each: each.share, default=score)
        is_best = score.share > best.share
        if earlier:
            remark = (
                _("Your best yet! Last time you scored {last}.")
                if is_best
                else _("Last time you scored {last}, and your best is {best}.")
            ).format(last=score_beside(earlier[-1], score), best=score_beside(best, score))
        follow_ups = remedies(shell, school, self.answers)
        return SummaryScene(shell, self.title, self.answers, remark, follow_ups, celebrate=is_best)


class DrillOfMisses(_PlannedQuiz):
    """Fresh deals, for the skills that were just missed."""

    def __init__(self, shell: Shell, school: School, missed: Sequence[Skill]) -> None:
        super().__init__(shell, school, _("Drill"), course.plans_for(missed))

    def summary(self) -> Scene:
        follow_ups = remedies(self.shell, self.school, self.answers)
        remark = _("Some of it still needs work.") if follow_ups else _("You have put that right.")
        return SummaryScene(
            self.shell, self.title, self.answers, remark, follow_ups, celebrate=not follow_ups
        )


def is_poor(answers: Sequence[Answer]) -> bool:
    """Whether at most half were right, though some were asked."""
    return 2 * right_count(answers) <= len(answers) > 0


def remedies(shell: Shell, school: School, answers: Sequence[Answer]) -> list[FollowUp]:
    """What to do about the misses, if any. The last is the teaching again after a poor score."""
    missed = [answer.skill for answer in answers if not answer.right]
    if not missed:
        return []
    stage = course.stage_to_repeat(missed)
    teaching = (_("Study the method"), partial(StageScene, shell, school, stage))
    drill = (_("Drill the misses"), lambda: DrillOfMisses(shell, school, missed).scene)
    return [drill, teaching] if is_poor(answers) else [teaching, drill]
