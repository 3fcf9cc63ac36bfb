"""One stage of the course: its method, its worked example and its practice. Also the test."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from thulla_desktop.coach import course
from thulla_desktop.coach.course import Score, Stage
from thulla_desktop.coach.quiz import LEARNER, Exercise, Facts, Plan, Stop
from thulla_desktop.scenes.learn.questions.run import RunScene, Search, house_labels
from thulla_desktop.scenes.learn.questions.summary import Onward, SummaryScene, right_count
from thulla_desktop.scenes.learn.questions.walkthrough import (
    Slide,
    WalkthroughScene,
    answer_slide,
    pack_picture,
    trick_slide,
)
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.dialogs import confirm
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.widgets import Button, Label, Ornament, Widget, paint_panel
from thulla_desktop.ui.widgets.fan import paint_fan
from thulla_desktop.wording.commentary import suit_list
from thulla_desktop.wording.course import method_of
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.narration import Narrator

_LEAST_HEIGHT = 420


class StageScene(Page):
    default_focus = "example"

    def __init__(self, app: App, stage: Stage) -> None:
        super().__init__(app)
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

    def build(self) -> Iterator[Widget]:
        steps = sum(34 + height for height in self._text_heights(self.area.width - 32))
        self.least_body_height = max(_LEAST_HEIGHT, 76 + steps)
        return super().build()

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        method, theme = self._method, self.app.theme
        stack = Stack(box, gap=10)
        yield Label(method.purpose, Style(22, bold=True, align=Align.CENTRE)).at(stack.take(40))
        words, side = columns(stack.rest, (5, 3), 16)
        yield Ornament(paint_panel).at(words)
        heights = self._text_heights(box.width)
        lines = rows(words.inflate(-40, -32), [28 + height for height in heights], 6)
        steps = zip(method.steps, heights, lines, strict=True)
        for number, ((name, text), height, line) in enumerate(steps, 1):
            badge, room = columns(
                box_at(line.center, line.width, 28 + height), (34, line.w - 46), 12
            )
            heading, below = rows(room, (28, height))
            yield Ornament(partial(_paint_number, number)).at(FRect(badge.topleft, (34, 28)))
            yield self.heading(name, heading)
            yield Label(text, Style(17)).at(below)
        if method.exceptions:
            side, note = rows(side, (side.height - 150, 142), 8)
            heading, below = rows(note.inflate(-28, -16), (26, 100))
            yield Ornament(paint_panel).at(note)
            yield self.heading(_("Two exceptions"), heading)
            yield Label(method.exceptions, Style(16)).at(below)
        picture, motto = rows(box_at(side.center, side.width, min(320, side.height)), (2, 1))
        yield Ornament(partial(paint_fan, method.cards)).at(picture)
        yield Label(method.motto, Style(20, theme.gold, align=Align.CENTRE)).at(motto)

    def _text_heights(self, body_width: float) -> list[float]:
        canvas, width = self.app.canvas, (body_width - 16) * 5 / 8 - 86
        return [
            canvas.text_height(text, width, Style(17)) + 3 for _name, text in self._method.steps
        ]

    def _practise(self) -> None:
        self.navigator.pop_to(self)
        self.navigator.replace(StagePracticeScene(self.app, self._taught))

    def _show_example(self) -> None:
        labels = house_labels(course.SEATS)
        narrator = Narrator([label.name for label in labels], LEARNER)
        slides = list(_example_slides(course.worked_example(self._taught), narrator))
        finish = Button("", _("Practise"), self._practise)
        self.navigator.push(WalkthroughScene(self.app, self._method.name, slides, labels, finish))


def _paint_number(number: int, canvas: Canvas, box: FRect) -> None:
    canvas.disc(box.center, 14, canvas.theme.gold)
    canvas.text(str(number), box, Style(17, canvas.theme.ink, True, Align.CENTRE))


def _example_slides(exercise: Exercise, narrator: Narrator) -> Iterator[Slide]:
    start = exercise.stops[0].deal.start
    facts = Facts(start.view(LEARNER))
    if facts.view.discard:
        text = _("The white cards are still out. Say them over, suit by suit.")
        yield Slide(facts.view, _("Late in a deal"), text, pack_picture(facts), tall=True)
    else:
        title = _("In this deal we follow the {suits}").format(suits=suit_list(exercise.suits))
        text = _("After each trick, this gold line shows all that you need to keep in mind.")
        yield Slide(facts.view, title, text)
    skills = [stop.question.skill for stop in exercise.stops]
    for step in exercise.script():
        if isinstance(step, Stop):
            yield answer_slide(step, step.question.answer, narrator.names)
        else:
            yield trick_slide(step, start, skills, exercise.suits, narrator)


class _PlannedRun(RunScene):
    def __init__(self, app: App, title: str, plans: Sequence[Plan]) -> None:
        super().__init__(app, title, len(plans))
        self._plans = plans

    def find_exercise(self) -> Search:
        return self.search(self._plans[self.number])


class StagePracticeScene(_PlannedRun):
    def __init__(self, app: App, stage: Stage) -> None:
        super().__init__(app, method_of(stage).name, course.PRACTICE[stage])
        self._taught = stage

    def summary(self) -> Scene:
        app, stage = self.app, self._taught
        passed = course.note_practice(app.notebook, stage, right_count(self.outcomes))
        again = (_("Practise again"), partial(StagePracticeScene, app, stage))
        onward: list[Onward] = [(_("The method"), partial(StageScene, app, stage)), again]
        remark = _("It takes {count} to pass. Every try has fresh deals.").format(
            count=course.pass_mark(stage)
        )
        if passed:
            remark = _("You have passed stage {number}.").format(number=stage.number)
            onward = [again, (_("Take the test"), partial(CountingTestScene, app))]
            if later := list(Stage)[stage.number :]:
                onward[1] = (_("Next stage"), partial(StageScene, app, later[0]))
        return SummaryScene(app, self.title, self.outcomes, remark, onward, celebrate=passed)


class CountingTestScene(_PlannedRun):
    def __init__(self, app: App) -> None:
        super().__init__(app, _("Counting test"), course.TEST)

    def back(self) -> None:
        if not self.outcomes:
            super().back()
            return
        text = _("An unfinished test gets no score.")
        confirm(self.app, _("Leave the test?"), text, _("Leave"), super().back)

    def summary(self) -> Scene:
        app, right = self.app, right_count(self.outcomes)
        earlier = [score.right for score in course.course_record(app.notebook).tests]
        course.note_test(app.notebook, Score(app.today(), len(self.outcomes), right))
        remark = _("This is your first score. Take the test again later, and see it rise.")
        is_best = bool(earlier) and right > max(earlier)
        if is_best:
            remark = _("Your best yet! Last time you scored {last}.").format(last=earlier[-1])
        elif earlier:
            remark = _("Last time you scored {last}, and your best is {best}.").format(
                last=earlier[-1], best=max(earlier)
            )
        return SummaryScene(app, self.title, self.outcomes, remark, [], celebrate=is_best)
