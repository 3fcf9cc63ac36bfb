"""The stages, the test, and how far a learner has come."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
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
_MOST_ROUNDS_OF_MISSES = 4


class Stage(Enum):
    """In the order of teaching. The values are stored, so they never change."""

    ONE_SUIT = "one_suit"
    HIGH_AND_LOW = "high_and_low"
    VOIDS = "voids"
    PICKUPS = "pickups"
    FOUR_SUITS = "four_suits"
    LAST_HAND = "last_hand"
    COUNT_TO_CARD = "count_to_card"
    READING = "reading"

    @property
    def number(self) -> int:
        return list(Stage).index(self) + 1


COUNTING_STAGES = frozenset(Stage) - {Stage.COUNT_TO_CARD, Stage.READING}
"""Those that teach the count itself. The others put it to use."""


def _ending(cards_out: int) -> ExercisePlan:
    return ExercisePlan((Skill.LAST_HAND,), joins_at=cards_out)


PRACTICE: dict[Stage, tuple[ExercisePlan, ...]] = {
    Stage.ONE_SUIT: (ExercisePlan((Skill.COUNT, Skill.COUNT), 1, longest_suit=True),) * 3,
    Stage.HIGH_AND_LOW: (ExercisePlan((Skill.HIGHEST, Skill.LOWEST), 1, range(3, 10)),) * 3,
    Stage.VOIDS: (ExercisePlan((Skill.VOID, Skill.THULLA), 2, range(5, 11)),) * 3,
    Stage.PICKUPS: (ExercisePlan((Skill.HOLDER, Skill.PICKUP), 2, range(5, 12)),) * 3,
    Stage.FOUR_SUITS: (
        ExercisePlan((Skill.COUNT, Skill.COUNT), 2, range(5, 10)),
        ExercisePlan((Skill.COUNT, Skill.VOID), 3, range(6, 11)),
        ExercisePlan((Skill.COUNT, Skill.HIGHEST), 4, range(7, 12)),
    ),
    Stage.LAST_HAND: tuple(map(_ending, (8, 10, 12, 15))),
    Stage.COUNT_TO_CARD: (ExercisePlan((Skill.PLAY,), 1, range(3, 11)),) * 6,
    Stage.READING: (ExercisePlan((Skill.READING, Skill.READING), 4, range(2, 8)),) * 3,
}

TEST = (
    ExercisePlan((Skill.COUNT, Skill.HIGHEST, Skill.LOWEST), 1, range(3, 11)),
    ExercisePlan((Skill.VOID, Skill.HOLDER, Skill.THULLA), 2, range(5, 13)),
    ExercisePlan((Skill.COUNT, Skill.HIGHEST, Skill.PICKUP), 4, range(6, 14)),
    _ending(12),
    ExercisePlan((Skill.READING, Skill.PLAY), 4, range(2, 12)),
)
"""Always the same shape, on fresh deals, so that scores can be compared."""


def question_count(plans: tuple[ExercisePlan, ...]) -> int:
    return sum(len(plan.skills) for plan in plans)


def pass_mark(stage: Stage) -> int:
    return ceil(_PASS_SHARE * question_count(PRACTICE[stage]))


def stage_of(skill: Skill) -> Stage:
    """The first that teaches the skill."""
    return next(stage for stage in Stage if any(skill in plan.skills for plan in PRACTICE[stage]))


def stage_to_repeat(missed: Sequence[Skill]) -> Stage:
    """Stages build on each other, so the earliest with two misses, or else with one."""
    stages = [stage_of(skill) for skill in missed]
    return max(Stage, key=lambda stage: min(2, stages.count(stage)))


def plans_for(missed: Sequence[Skill]) -> tuple[ExercisePlan, ...]:
    """A fresh round for each of the first few skills that were missed, asking only that skill."""
    skills = [skill for skill in Skill if skill in missed][:_MOST_ROUNDS_OF_MISSES]
    return tuple(replace(PRACTICE[stage_of(skill)][0], skills=(skill,)) for skill in skills)


class Score(NamedTuple):
    day: date
    asked: int
    right: int

    @property
    def share(self) -> float:
        """What scores are compared by, since the test has not always been of one length."""
        return self.right / self.asked


@dataclass(frozen=True, slots=True)
class CourseRecord:
    passed: frozenset[Stage]
    tests: tuple[Score, ...]

    @property
    def can_count(self) -> bool:
        return self.passed >= COUNTING_STAGES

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
