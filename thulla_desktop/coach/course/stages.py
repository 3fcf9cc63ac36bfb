"""The stages, the test, and how far a learner has come."""

from dataclasses import dataclass
from datetime import date
from enum import Enum
from math import ceil
from typing import NamedTuple

from thulla_desktop.coach.notebook import Notebook, amend, as_list, dated_counts
from thulla_desktop.coach.quiz import ExercisePlan, Skill

SEATS = 4

_TOPIC = "course"
_PASS_SHARE = 0.75
_TESTS_KEPT = 20


class Stage(Enum):
    """In the order of teaching. The values are stored, so they never change."""

    ONE_SUIT = "one_suit"
    HIGH_AND_LOW = "high_and_low"
    VOIDS = "voids"
    PICKUPS = "pickups"
    FOUR_SUITS = "four_suits"
    LAST_HAND = "last_hand"

    @property
    def number(self) -> int:
        return list(Stage).index(self) + 1


def _ending(cards_out: int) -> ExercisePlan:
    return ExercisePlan((Skill.LAST_HAND,), joins_at=cards_out)


PRACTICE: dict[Stage, tuple[ExercisePlan, ...]] = {
    Stage.ONE_SUIT: (ExercisePlan((Skill.COUNT, Skill.COUNT), 1, range(3, 9)),) * 3,
    Stage.HIGH_AND_LOW: (ExercisePlan((Skill.HIGHEST, Skill.LOWEST), 1, range(3, 10)),) * 3,
    Stage.VOIDS: (ExercisePlan((Skill.VOID, Skill.THULLA), 2, range(5, 11)),) * 3,
    Stage.PICKUPS: (ExercisePlan((Skill.HOLDER, Skill.PICKUP), 2, range(5, 12)),) * 3,
    Stage.FOUR_SUITS: (
        ExercisePlan((Skill.COUNT, Skill.COUNT), 2, range(5, 10)),
        ExercisePlan((Skill.COUNT, Skill.VOID), 3, range(6, 11)),
        ExercisePlan((Skill.COUNT, Skill.HIGHEST), 4, range(7, 12)),
    ),
    Stage.LAST_HAND: tuple(map(_ending, (8, 10, 12, 15))),
}

TEST = (
    ExercisePlan((Skill.COUNT, Skill.HIGHEST, Skill.LOWEST), 1, range(3, 11)),
    ExercisePlan((Skill.VOID, Skill.HOLDER, Skill.THULLA), 2, range(5, 13)),
    ExercisePlan((Skill.COUNT, Skill.HIGHEST, Skill.PICKUP), 4, range(6, 14)),
    _ending(12),
)
"""Always the same shape, on fresh deals, so that scores can be compared."""


def question_count(plans: tuple[ExercisePlan, ...]) -> int:
    return sum(len(plan.skills) for plan in plans)


def pass_mark(stage: Stage) -> int:
    return ceil(_PASS_SHARE * question_count(PRACTICE[stage]))


class Score(NamedTuple):
    day: date
    asked: int
    right: int


@dataclass(frozen=True, slots=True)
class CourseRecord:
    passed: frozenset[Stage]
    tests: tuple[Score, ...]

    @property
    def next_stage(self) -> Stage | None:
        return next((stage for stage in Stage if stage not in self.passed), None)


def course_record(notebook: Notebook) -> CourseRecord:
    notes = notebook.read(_TOPIC)
    passed = frozenset(stage for stage in Stage if stage.value in as_list(notes.get("passed")))
    scores = (Score(day, *counts) for day, counts in dated_counts(notes.get("tests"), 2))
    sound = tuple(score for score in scores if score.asked >= max(1, score.right))
    return CourseRecord(passed, sound[-_TESTS_KEPT:])


def note_practice(notebook: Notebook, stage: Stage, right: int) -> bool:
    """Return whether this passes the stage. A stage once passed stays passed."""
    if passes := right >= pass_mark(stage):
        passed = course_record(notebook).passed | {stage}
        amend(notebook, _TOPIC, {"passed": [each.value for each in Stage if each in passed]})
    return passes


def note_test(notebook: Notebook, score: Score) -> None:
    tests = [*course_record(notebook).tests, score][-_TESTS_KEPT:]
    amend(notebook, _TOPIC, {"tests": [[each.day.isoformat(), *each[1:]] for each in tests]})
