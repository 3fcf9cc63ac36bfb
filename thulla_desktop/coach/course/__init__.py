"""The counting course."""

from thulla_desktop.coach.course.examples import worked_example
from thulla_desktop.coach.course.stages import (
    PRACTICE,
    SEATS,
    TEST,
    Score,
    Stage,
    course_record,
    note_practice,
    note_test,
    pass_mark,
    plans_for,
    question_count,
    stage_to_repeat,
)

__all__ = [
    "PRACTICE",
    "SEATS",
    "TEST",
    "Score",
    "Stage",
    "course_record",
    "note_practice",
    "note_test",
    "pass_mark",
    "plans_for",
    "question_count",
    "stage_to_repeat",
    "worked_example",
]
