"""What a learner has solved: by grade, by theme and in a streak."""

from typing import NamedTuple

from thulla_desktop.coach.notebook import Notebook, as_count, as_object
from thulla_desktop.coach.puzzles.puzzle import GRADES, Puzzle, PuzzleTheme, grade_of
from thulla_desktop.coach.puzzles.rating import PuzzleRating

OFFSETS = (-250, 0, 250)
"""How much harder than their rating a player can ask for puzzles to be."""

_TOPIC = "puzzles"
_MOST = 1_000_000
_FIRST_TRIES_TO_MASTER = 5
_START_FOR_A_GRADE = 150
_STREAK_START, _STREAK_STEP = 800, 80


class GradeRecord(NamedTuple):
    solved: int
    first_try: int


class ThemeRecord(NamedTuple):
    tried: int
    first_try: int


class Streak(NamedTuple):
    length: int
    best: int
    skips: int
    """Used in this streak, which allows one."""

    @property
    def difficulty(self) -> int:
        """Of the next puzzle."""
        return _STREAK_START + _STREAK_STEP * self.length

    def after(self, solved: bool) -> "Streak":
        if not solved:
            return Streak(0, self.best, 0)
        return Streak(self.length + 1, max(self.best, self.length + 1), self.skips)


def grade_record(notebook: Notebook, grade: str) -> GradeRecord:
    solved, first_try = _counts(notebook, grade, GradeRecord._fields)
    return GradeRecord(solved, min(first_try, solved))


def puzzles_solved(notebook: Notebook) -> int:
    return sum(grade_record(notebook, grade).solved for grade in GRADES)


def note_solved(notebook: Notebook, grade: str, *, first_try: bool) -> None:
    before = grade_record(notebook, grade)
    _keep(notebook, grade, GradeRecord(before.solved + 1, before.first_try + first_try))


def theme_record(notebook: Notebook, theme: PuzzleTheme) -> ThemeRecord:
    tried, first_try = _counts(notebook, theme.value, ThemeRecord._fields)
    return ThemeRecord(tried, min(first_try, tried))


def note_tried(notebook: Notebook, puzzle: Puzzle, solved: bool) -> None:
    """`solved` is whether the first try was right."""
    if puzzle.theme:
        tried, first_try = theme_record(notebook, puzzle.theme)
        _keep(notebook, puzzle.theme.value, ThemeRecord(tried + 1, first_try + solved))
    if solved:
        note_solved(notebook, grade_of(puzzle.difficulty), first_try=True)


def streak_record(notebook: Notebook) -> Streak:
    length, best, skips = _counts(notebook, "streak", Streak._fields)
    return Streak(length, max(length, best), skips)


def save_streak(notebook: Notebook, streak: Streak) -> None:
    _keep(notebook, "streak", streak)


def chosen_offset(notebook: Notebook) -> int:
    stored = notebook.read(_TOPIC).get("offset")
    return next((offset for offset in OFFSETS if offset == stored), 0)


def choose_offset(notebook: Notebook, offset: int) -> None:
    notebook.write(_TOPIC, notebook.read(_TOPIC) | {"offset": offset})


def first_rating(notebook: Notebook) -> PuzzleRating:
    """Before any rated puzzle. It starts higher for each grade that was mastered without one."""
    mastered = [
        rank
        for rank, grade in enumerate(GRADES, 1)
        if grade_record(notebook, grade).first_try >= _FIRST_TRIES_TO_MASTER
    ]
    return PuzzleRating(PuzzleRating().value + _START_FOR_A_GRADE * max(mastered, default=0))


def _counts(notebook: Notebook, key: str, names: tuple[str, ...]) -> list[int]:
    notes = as_object(notebook.read(_TOPIC).get(key))
    return [as_count(notes.get(name), _MOST) for name in names]


def _keep(notebook: Notebook, key: str, record: GradeRecord | ThemeRecord | Streak) -> None:
    notebook.write(_TOPIC, notebook.read(_TOPIC) | {key: record._asdict()})
