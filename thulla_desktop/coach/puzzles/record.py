"""How many puzzles a learner has solved, at each grade."""

from typing import NamedTuple

from thulla_desktop.coach.notebook import Notebook, as_count, as_object
from thulla_desktop.coach.puzzles.finding import GRADES

_TOPIC = "puzzles"
_FIRST_TRIES_TO_MOVE_UP = 5
_MOST = 1_000_000


class GradeRecord(NamedTuple):
    solved: int
    first_try: int


def grade_record(notebook: Notebook, grade: str) -> GradeRecord:
    notes = as_object(notebook.read(_TOPIC).get(grade))
    solved, first_try = (as_count(notes.get(field), _MOST) for field in GradeRecord._fields)
    return GradeRecord(solved, min(first_try, solved))


def puzzles_solved(notebook: Notebook) -> int:
    return sum(grade_record(notebook, grade).solved for grade in GRADES)


def note_solved(notebook: Notebook, grade: str, *, first_try: bool) -> None:
    before = grade_record(notebook, grade)
    after = GradeRecord(before.solved + 1, before.first_try + first_try)
    notebook.write(_TOPIC, notebook.read(_TOPIC) | {grade: after._asdict()})


def suggested_grade(notebook: Notebook) -> str:
    """The one after the hardest that the learner has mastered."""
    mastered = [
        rank
        for rank, grade in enumerate(GRADES)
        if grade_record(notebook, grade).first_try >= _FIRST_TRIES_TO_MOVE_UP
    ]
    return GRADES[min(max(mastered, default=-1) + 1, len(GRADES) - 1)]
