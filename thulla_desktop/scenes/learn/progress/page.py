"""The three views of progress."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from thulla_desktop.coach.course import stage_to_repeat
from thulla_desktop.coach.drills import DRILLED
from thulla_desktop.coach.progress.weaknesses import Weakness
from thulla_desktop.coach.quiz import Skill
from thulla_desktop.scenes.learn.course import CountingTest, StageScene
from thulla_desktop.scenes.learn.drills.quizzes import Drill
from thulla_desktop.scenes.learn.practice import Practice
from thulla_desktop.scenes.learn.progress.ratings import Ratings, weakness_lists
from thulla_desktop.scenes.learn.progress.skills import SkillCharts
from thulla_desktop.scenes.learn.puzzles import RatedPuzzles
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.shell.chooser import FileChooser, FileKind, write_and_tell
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.storage.export import SUFFIX
from thulla_desktop.ui.widgets import Button, Choice, Column, Node
from thulla_desktop.wording.i18n import _

Section = Literal["ratings", "points", "skills"]


class ProgressScene(Page):
    default_focus = "section"

    def __init__(self, shell: Shell, school: School, section: Section = "ratings") -> None:
        super().__init__(shell)
        self._school, self._section = school, section
        self._skills = SkillCharts(school.notebook, self.refresh, self._practise_skill)

    def on_show(self) -> None:
        self._ratings, self._weaknesses = Ratings(self._school), self._school.weaknesses()
        self._skills.load()

    def title(self) -> str:
        return _("Progress")

    def bar_buttons(self) -> Sequence[Button]:
        return [Button("export", _("Export as CSV"), self._choose_file)]

    def buttons(self) -> Sequence[Button]:
        if self._section != "skills":
            return super().buttons()
        practise = Button("practise", _("Practise"), self._skills.practise, primary=True)
        return [self.back_button(), practise]

    def body(self) -> Node:
        names: dict[Section, str] = {
            "ratings": _("Ratings"),
            "points": _("Where your points go"),
            "skills": _("Counting"),
        }
        match self._section:
            case "ratings":
                content = self._ratings.panels()
            case "points":
                content = weakness_lists(self._weaknesses, self._practise)
            case "skills":
                content = self._skills.panels(is_short=self.is_short)
        choice = Choice("section", _("Progress"), names, self._section, self._show)
        return Column(choice.sized(height=36), content.sized(grow=1))

    def _show(self, section: Section) -> None:
        self._section = section
        self.refresh()

    def _practise(self, weakness: Weakness) -> None:
        """No puzzle is about taking a hand, so that is practised in a whole deal."""
        if weakness.name == "taking":
            self.navigator.push(Practice(self.shell, self._school).scene)
        elif isinstance(practice := weakness.practice, Skill):
            self._practise_skill(practice)
        else:
            self.navigator.push(RatedPuzzles(self.shell, self._school, practice).scene)

    def _practise_skill(self, skill: Skill | None) -> None:
        """None stands for the test."""
        shell, school = self.shell, self._school
        if skill is None:
            self.navigator.push(CountingTest(shell, school).scene)
        elif skill in DRILLED:
            self.navigator.push(Drill(shell, school, skill).scene)
        else:
            self.navigator.push(StageScene(shell, school, stage_to_repeat([skill])))

    def _choose_file(self) -> None:
        self.navigator.push(
            FileChooser(
                self.shell,
                self._school.notebook,
                FileKind("statistics", (SUFFIX,), ("", "")),
                _("Export as CSV"),
                self._export,
                subtitle=_("A row for each puzzle tried, and for each position that comes back."),
                name=f"thulla-practice{SUFFIX}",
            )
        )

    def _export(self, path: Path) -> None:
        write_and_tell(
            self.shell,
            path,
            self._school.games.store.export_practice,
            done=_("Your practice was exported"),
            failed=_("Your practice cannot be exported"),
        )
