"""Leads from one step of the day's practice to the next. Each is a scene of its own."""

from thulla_desktop.coach.course import plans_for
from thulla_desktop.coach.drills import Pacing, drill_record
from thulla_desktop.coach.progress.day import (
    NewPuzzle,
    NewQuestions,
    day_record,
    next_work,
    save_day,
)
from thulla_desktop.coach.progress.repeats import Repeat
from thulla_desktop.coach.puzzles import Puzzle
from thulla_desktop.coach.quiz import Exercise, QuizItem, Skill
from thulla_desktop.coach.relabelling import SuitChange
from thulla_desktop.scenes.learn.puzzles.modes import KnownPuzzle, RatedPuzzles
from thulla_desktop.scenes.learn.questions.quiz import Quiz, Search
from thulla_desktop.scenes.learn.questions.summary import Answer
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.learn.today.summary import DayDoneScene
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.learning import minutes_left_words
from thulla_desktop.wording.phrases import joined


class TodaysPractice:
    """It can be left at any point, and carries on from there until midnight."""

    def __init__(self, shell: Shell, school: School) -> None:
        self.shell, self.school = shell, school
        self.title = _("Today’s practice")
        self._today = school.today()
        self._day = day_record(school.notebook, self._today)
        self._weaknesses = school.weaknesses()
        self._counted_until = shell.navigator.now

    def next_scene(self) -> Scene:
        self._count_time()
        match next_work(self.school.notebook, self.school.log, self._weaknesses, self._today):
            case Repeat(Puzzle() as puzzle, change):
                return _ReturnedPuzzle(self, puzzle, change).scene
            case Repeat(QuizItem() as item):
                return _Questions(self, item).scene
            case NewQuestions(skill):
                return _Questions(self, skill).scene
            case NewPuzzle(topic):
                return _NewPuzzle(self, topic).scene
        return DayDoneScene(self.shell, self.title, self._day, self._do_more)

    def note_answer(self, right: bool, *, is_new: bool) -> None:
        self._count_time()
        save_day(self.school.notebook, self._day.after_answer(right, is_new=is_new))

    def time_left(self) -> str:
        return minutes_left_words(self._day)

    def next_button(self) -> Button:
        replace = self.shell.navigator.replace
        return Button("next", _("Next"), lambda: replace(self.next_scene()), primary=True)

    def _count_time(self) -> None:
        notebook, now = self.school.notebook, self.shell.navigator.now
        self._day = day_record(notebook, self._today).after_time(now - self._counted_until)
        self._counted_until = now
        save_day(notebook, self._day)

    def _do_more(self) -> None:
        save_day(self.school.notebook, self._day.extended())
        self._counted_until = self.shell.navigator.now
        self.shell.navigator.replace(self.next_scene())


class _ReturnedPuzzle(KnownPuzzle):
    def __init__(self, practice: TodaysPractice, puzzle: Puzzle, change: SuitChange) -> None:
        super().__init__(practice.shell, practice.school, puzzle)
        self._practice, self.title, self.change = practice, practice.title, change

    def introduction(self) -> str:
        if self.puzzle.theme:
            return _("A puzzle that you missed, in other suits.")
        return _("From a deal of your own, in other suits.")

    def on_first_try(self, solved: bool) -> None:
        self.school.log.note_result(self.puzzle, solved, self.school.today())
        self._practice.note_answer(solved, is_new=False)

    def progress_line(self) -> str:
        return self._practice.time_left()

    def next_button(self) -> Button:
        return self._practice.next_button()


class _NewPuzzle(RatedPuzzles):
    def __init__(self, practice: TodaysPractice, topic: str) -> None:
        super().__init__(practice.shell, practice.school, topic)
        self._practice, self.title = practice, practice.title

    def on_first_try(self, solved: bool) -> None:
        super().on_first_try(solved)
        self._practice.note_answer(solved, is_new=True)

    def progress_line(self) -> str:
        return super().progress_line() if self.is_over else self._practice.time_left()

    def next_button(self) -> Button:
        return self._practice.next_button()

    def skip_button(self) -> Button | None:
        return None


class _Questions(Quiz):
    """One exercise: a question that comes back, or new ones on a skill."""

    def __init__(self, practice: TodaysPractice, asked: QuizItem | Skill) -> None:
        super().__init__(practice.shell, practice.school, practice.title, 1)
        self._practice, self._asked = practice, asked
        self.by_hand = drill_record(self.school.notebook).pacing is Pacing.BY_HAND

    def find_exercise(self) -> Search:
        if isinstance(asked := self._asked, Skill):
            return self.search(plans_for([asked])[0])
        return iter([Exercise(asked.question.suits, (asked,))])

    def on_answer(self, answer: Answer) -> None:
        super().on_answer(answer)
        self._practice.note_answer(answer.right, is_new=isinstance(self._asked, Skill))

    def progress_line(self) -> str:
        source = "" if isinstance(self._asked, Skill) else _("One that you missed")
        return joined(self._practice.time_left(), source)

    def summary(self) -> Scene:
        return self._practice.next_scene()
