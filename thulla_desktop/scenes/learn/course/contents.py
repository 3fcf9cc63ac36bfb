"""The stages of the course, and its test."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from thulla_desktop.coach.course import TEST, Stage, course_record, question_count
from thulla_desktop.scenes.learn.course.stage import CountingTestScene, StageScene
from thulla_desktop.scenes.learn.tiles import Entry, banner, entry_boxes
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.ui.drawing.boxes import Stack
from thulla_desktop.ui.widgets import Button, Widget
from thulla_desktop.wording.course import method_of
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import with_commas

_SCORES_LISTED = 6


class CourseScene(Page):
    def on_show(self) -> None:
        self._record = course_record(self.app.notebook)
        upcoming = self._record.next_stage
        first = upcoming.value if upcoming else "test"
        if first != self.default_focus:
            self.default_focus, self.widgets.focus_key = first, None

    def title(self) -> str:
        return _("Counting course")

    def subtitle(self) -> str:
        return _("Six methods that work at any family table. Take them in any order.")

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        stack = Stack(box, gap=12)
        for stage, cell in zip(Stage, entry_boxes(stack.take(box.height - 100)), strict=True):
            method, passed = method_of(stage), stage in self._record.passed
            standing = _("Stage {number}: passed") if passed else _("Stage {number}")
            command = Button(stage.value, method.name, partial(self._open, stage))
            yield Entry(
                command,
                cell,
                method.cards,
                method.purpose,
                standing.format(number=stage.number),
                passed,
            )
        test = Button(
            "test", _("Take the test"), self._take_test, primary=not self._record.next_stage
        )
        yield from banner(stack.rest, _("Counting test"), self._scores(), test, self.app.theme)

    def _scores(self) -> str:
        count, tests = question_count(TEST), self._record.tests[-_SCORES_LISTED:]
        if not tests:
            return _("{count} questions on fresh deals, to show how far you have come.").format(
                count=count
            )
        last, *earlier = (str(score.right) for score in reversed(tests))
        sentence = (
            _("You last scored {last} out of {count}. Before that: {earlier}.")
            if earlier
            else _("You last scored {last} out of {count}.")
        )
        return sentence.format(last=last, count=count, earlier=with_commas(earlier))

    def _open(self, stage: Stage) -> None:
        self.navigator.push(StageScene(self.app, stage))

    def _take_test(self) -> None:
        self.navigator.push(CountingTestScene(self.app))
