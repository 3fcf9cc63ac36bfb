"""Drills, and second tries at missed questions."""

from thulla_desktop.coach.drills import (
    EXERCISES,
    DrillRecord,
    Pacing,
    drill_record,
    save_drill_record,
)
from thulla_desktop.coach.progress import missed_items, skill_needs
from thulla_desktop.coach.quiz import Exercise, QuizItem, Skill
from thulla_desktop.rules.cards import SUITS
from thulla_desktop.scenes.learn.questions.quiz import Quiz, Search
from thulla_desktop.scenes.learn.questions.summary import Answer, SummaryScene
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.learning import level_words, waiting_words

_MISSED_IN_A_RUN = 3
_LONGEST_MISS_IN_A_DRILL = 10
"""Tricks. A longer one would make the drill drag, and waits for a run of its own."""


def _exercise_of(item: QuizItem) -> Search:
    suit = item.question.suit
    yield Exercise(SUITS if suit is None else (suit,), (item,))


class _PacedQuiz(Quiz):
    def __init__(self, shell: Shell, school: School, title: str, count: int) -> None:
        super().__init__(shell, school, title, count)
        self.record = drill_record(school.notebook)
        self.seconds_a_trick = self.record.seconds_a_trick
        self.by_hand = self.record.pacing is Pacing.BY_HAND


class Drill(_PacedQuiz):
    """Fresh exercises and then, if a short one is waiting, a question that was missed."""

    def __init__(self, shell: Shell, school: School, focus: Skill | None = None) -> None:
        waiting = missed_items(school.notebook)
        self._missed = [s for s in waiting if s.deal.trick_number <= _LONGEST_MISS_IN_A_DRILL][:1]
        super().__init__(shell, school, _("Drill"), EXERCISES + len(self._missed))
        self._focus, self._before = focus, self.record

    def progress_line(self) -> str:
        streak = _("Streak {count}").format(count=self.record.streak)
        level = level_words(self.record) if self.number < EXERCISES else _("One that you missed")
        return " · ".join([super().progress_line(), level, streak])

    def find_exercise(self) -> Search:
        if self.number == EXERCISES:
            return _exercise_of(self._missed[0])
        needs = skill_needs(self.school.notebook)
        return self.search(self.record.plan(needs, self.school.rng, self._focus))

    def on_answer(self, answer: Answer) -> None:
        super().on_answer(answer)
        self._keep(
            drill_record(self.school.notebook).after_answer(answer.right, self.school.today())
        )

    def on_exercise_end(self, answers: list[Answer]) -> None:
        if self.number < EXERCISES:
            right = sum(answer.right for answer in answers)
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
        return SummaryScene(
            self.shell, self.title, self.answers, remark, [again], celebrate=bool(bests)
        )

    def _keep(self, record: DrillRecord) -> None:
        self.record, self.seconds_a_trick = record, record.seconds_a_trick
        save_drill_record(self.school.notebook, record)


class MissedQuestions(_PacedQuiz):
    def __init__(self, shell: Shell, school: School) -> None:
        self._items = missed_items(school.notebook)[:_MISSED_IN_A_RUN]
        super().__init__(shell, school, _("Missed questions"), len(self._items))

    def find_exercise(self) -> Search:
        return _exercise_of(self._items[self.number])

    def summary(self) -> Scene:
        left = len(missed_items(self.school.notebook))
        more = (
            [(_("Try more"), lambda: MissedQuestions(self.shell, self.school).scene)]
            if left
            else []
        )
        return SummaryScene(
            self.shell, self.title, self.answers, waiting_words(left), more, celebrate=not left
        )
