"""The choice of a grade, with what has been solved at each."""

from collections.abc import Sequence
from functools import partial

from thulla_desktop.coach.puzzles import GRADES, grade_record, suggested_grade
from thulla_desktop.scenes.learn.puzzles.controller import Puzzles
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.puzzles import PuzzleFinder
from thulla_desktop.ui.text.style import LARGE, REMARK
from thulla_desktop.ui.widgets import (
    WIDE,
    Button,
    Column,
    Label,
    Node,
    Panel,
    PicturedOption,
    pictured_options,
)
from thulla_desktop.ui.widgets.fan import fan
from thulla_desktop.wording.house_rules import rules_name, wording_in_force
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.puzzles import grade_words

_EMBLEMS = {"easy": "3S 9H KC", "medium": "4S JS 7H 2C QD", "hard": "2S 8S 5H AH 6C 9D KD"}


class PuzzlesScene(Page):
    default_focus = "start"

    def __init__(self, shell: Shell, school: School) -> None:
        super().__init__(shell)
        self._school = school
        self.finder = PuzzleFinder(
            school.games.jobs, school.table.rules, suggested_grade(school.notebook), school.rng
        )
        self._starting = False

    def title(self) -> str:
        return _("Puzzles")

    def subtitle(self) -> str:
        return rules_name(self.finder.rules)

    def buttons(self) -> Sequence[Button]:
        label = _("Finding one…") if self._starting else _("Start")
        return [self.back_button(), Button("start", label, self._start, primary=True)]

    def body(self) -> Node:
        task = _(
            "Two players are left, in the ending of a real deal. Work out the other hand, and find "
            "the one play that gets you away, whatever cards are played or drawn."
        )
        rule = wording_in_force(self.finder.rules, "last_two").sentence
        together = _("If both run out together, the winner of the last trick loses.")
        return Column(
            Panel(Label(task, LARGE.centred), Label(f"{rule}\n{together}", REMARK.centred)),
            pictured_options([self._option(grade) for grade in GRADES]),
            gap=WIDE,
        )

    def update(self, seconds: float) -> None:
        if self._starting and (puzzle := self.finder.take()):
            self._starting = False
            self.navigator.push(Puzzles(self.shell, self._school, self.finder, puzzle).scene)

    def on_close(self) -> None:
        self.finder.close()

    def _option(self, grade: str) -> PicturedOption:
        words, score = grade_words(grade), grade_record(self._school.notebook, grade)
        record = _("{solved} solved, {first_try} at the first try").format(**score._asdict())
        return PicturedOption(
            grade,
            words.name,
            partial(self._choose, grade),
            chosen=grade == self.finder.grade,
            detail=f"{words.summary}\n{record}" if score.solved else words.summary,
            picture=fan(_EMBLEMS[grade]).sized(least=60),
        )

    def _choose(self, grade: str) -> None:
        self.finder.choose_grade(grade)
        self._start()

    def _start(self) -> None:
        self._starting = True
        self.refresh()
