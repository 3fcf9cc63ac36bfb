"""The stages of the course, and its test."""

from functools import partial

from thulla_desktop.coach.course import Stage, course_record
from thulla_desktop.scenes.learn.course.stage import CountingTest, StageScene
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.learn.tiles import TileWords, tile_grid
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.widgets import Button, Node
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
        if self._record.can_count and self._record.next_stage:
            return _("You have learned to count. The last two stages put it to use.")
        return _("Eight methods that work at any family table. Take them in any order.")

    def body(self) -> Node:
        tests = self._record.tests
        test = TileWords(
            Button("test", _("Counting test"), self._take_test),
            "- AS -",
            scores_words(tests),
            _("Take the test"),
            any(score.share == 1 for score in tests),
        )
        return tile_grid([*map(self._tile, Stage), test])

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
