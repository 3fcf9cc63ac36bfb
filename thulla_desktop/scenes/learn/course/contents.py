"""The stages of the course, and its test."""

from functools import partial

from thulla_desktop.coach.course import Stage, course_record
from thulla_desktop.scenes.learn.course.stage import CountingTest, StageScene
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.learn.tiles import TileWords, banner, tile_grid
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.widgets import WIDE, Button, Column, Node
from thulla_desktop.wording.course import method_of
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.learning import scores_words


class CourseScene(Page):
    def __init__(self, shell: Shell, school: School) -> None:
        super().__init__(shell)
        self._school = school

    def on_show(self) -> None:
        self._record = course_record(self._school.notebook)
        upcoming = self._record.next_stage
        first = upcoming.value if upcoming else "test"
        if first != self.default_focus:
            self.default_focus, self.widgets.focus_key = first, None

    def title(self) -> str:
        return _("Counting course")

    def subtitle(self) -> str:
        return _("Six methods that work at any family table. Take them in any order.")

    def body(self) -> Node:
        test = Button(
            "test", _("Take the test"), self._take_test, primary=not self._record.next_stage
        )
        scores = banner(_("Counting test"), scores_words(self._record.tests), test)
        return Column(tile_grid([self._tile(stage) for stage in Stage]), scores, gap=WIDE)

    def _tile(self, stage: Stage) -> TileWords:
        method, passed = method_of(stage), stage in self._record.passed
        status = _("Stage {number}: passed") if passed else _("Stage {number}")
        button = Button(stage.value, method.name, partial(self._open, stage))
        return TileWords(
            button, method.cards, method.purpose, status.format(number=stage.number), passed
        )

    def _open(self, stage: Stage) -> None:
        self.navigator.push(StageScene(self.shell, self._school, stage))

    def _take_test(self) -> None:
        self.navigator.push(CountingTest(self.shell, self._school).scene)
