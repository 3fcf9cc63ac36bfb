"""A drill: three exercises, each at the level that the last has led to."""

from thulla_desktop.coach.drills import (
    EXERCISES,
    DrillRecord,
    Pacing,
    drill_record,
    save_drill_record,
)
from thulla_desktop.coach.progress import skill_needs
from thulla_desktop.coach.quiz import Skill
from thulla_desktop.scenes.learn.course import is_poor, remedies
from thulla_desktop.scenes.learn.questions.quiz import Quiz, Search
from thulla_desktop.scenes.learn.questions.summary import Answer, SummaryScene, right_count
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.learning import level_words
from thulla_desktop.wording.phrases import joined


class Drill(Quiz):
    def __init__(self, shell: Shell, school: School, focus: Skill | None = None) -> None:
        super().__init__(shell, school, _("Drill"), EXERCISES)
        self.record = self._before = drill_record(school.notebook)
        self.seconds_a_trick = self.record.seconds_a_trick
        self.by_hand = self.record.pacing is Pacing.BY_HAND
        self._focus = focus

    def progress_line(self) -> str:
        streak = _("Streak {count}").format(count=self.record.streak)
        return joined(super().progress_line(), level_words(self.record), streak)

    def find_exercise(self) -> Search:
        needs = skill_needs(self.school.notebook)
        return self.search(self.record.plan(needs, self.school.rng, self._focus))

    def on_answer(self, answer: Answer) -> None:
        super().on_answer(answer)
        self._keep(
            drill_record(self.school.notebook).after_answer(answer.right, self.school.today())
        )

    def on_exercise_end(self, answers: list[Answer]) -> None:
        right = right_count(answers)
        self._keep(drill_record(self.school.notebook).after_exercise(len(answers), right))

    def summary(self) -> Scene:
        record, before, bests = self.record, self._before, []
        if record.best_level > before.best_level:
            bests.append(_("Your highest level yet: {level}!").format(level=record.best_level))
        if record.best_streak > max(before.best_streak, 1):
            bests.append(_("Your longest streak yet: {count}!").format(count=record.best_streak))
        remark = " ".join(bests) or _("You are at level {level}, on a streak of {count}.").format(
            level=record.level, count=record.streak
        )
        again = (_("Another drill"), lambda: Drill(self.shell, self.school, self._focus).scene)
        helps = remedies(self.shell, self.school, self.answers) if is_poor(self.answers) else []
        return SummaryScene(
            self.shell, self.title, self.answers, remark, [again, *helps], celebrate=bool(bests)
        )

    def _keep(self, record: DrillRecord) -> None:
        self.record, self.seconds_a_trick = record, record.seconds_a_trick
        save_drill_record(self.school.notebook, record)
