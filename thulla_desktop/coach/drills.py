"""Drills: short exercises that grow faster and wider with success."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from datetime import date
from enum import Enum
from random import Random

from thulla_desktop.coach.notebook import Notebook, amend, as_count, as_day
from thulla_desktop.coach.quiz import ExercisePlan, Skill

EXERCISES = 3
TOP_LEVEL = 12
DRILLED = tuple(skill for skill in Skill if skill is not Skill.LAST_HAND)

_TOPIC = "drills"
_LEVELS_A_SUIT = 3
_SLOWEST, _FASTEST = 2.4, 0.5
_FROM_LEVEL = {
    Skill.VOID: 2,
    Skill.HOLDER: 3,
    Skill.THULLA: 5,
    Skill.PICKUP: 7,
    Skill.PLAY: 8,
    Skill.READING: 9,
}
_ON_THE_PLAY = {Skill.THULLA, Skill.PICKUP, Skill.PLAY}


class Pacing(Enum):
    """Whether tricks go faster with the level, keep one speed, or wait for a key."""

    RISING = "rising"
    HELD = "held"
    BY_HAND = "by_hand"


@dataclass(frozen=True, slots=True)
class DrillRecord:
    level: int = 1
    pace: int = 1
    """The level whose pace is in use. It follows `level` while the pacing is RISING."""
    pacing: Pacing = Pacing.RISING
    streak: int = 0
    """Right answers running, from one drill into the next."""
    best_streak: int = 0
    best_level: int = 1
    last_day: date | None = None

    @property
    def suits(self) -> int:
        return 1 + (self.level - 1) // _LEVELS_A_SUIT

    @property
    def seconds_a_trick(self) -> float:
        """How long a finished trick lies on the table."""
        return _SLOWEST * math.pow(_FASTEST / _SLOWEST, (self.pace - 1) / (TOP_LEVEL - 1))

    def after_answer(self, right: bool, today: date) -> DrillRecord:
        streak = self.streak + 1 if right else 0
        best = max(streak, self.best_streak)
        return replace(self, streak=streak, best_streak=best, last_day=today)

    def after_exercise(self, asked: int, right: int) -> DrillRecord:
        """Up a level if all were right, and down one if none was."""
        level = min(max(self.level + (right == asked) - (right == 0), 1), TOP_LEVEL)
        moved = replace(self, level=level, best_level=max(level, self.best_level))
        return moved.paced(self.pacing)

    def paced(self, pacing: Pacing) -> DrillRecord:
        pace = self.level if pacing is Pacing.RISING else self.pace
        return replace(self, pacing=pacing, pace=pace)

    def plan(
        self, needs: Mapping[Skill, float], rng: Random, focus: Skill | None = None
    ) -> ExercisePlan:
        """Two questions, of skills drawn by their need, and one of them the `focus` if given."""
        skills = [skill for skill in DRILLED if _FROM_LEVEL.get(skill, 1) <= self.level]
        first, second = rng.choices(skills, [needs[skill] for skill in skills], k=2)
        if {focus or first, second} <= _ON_THE_PLAY:
            second = Skill.VOID  # Two such turns seldom come within one short exercise.
        return ExercisePlan(
            (focus or first, second), self.suits, range(2 + self.suits, 8 + self.suits)
        )


def drill_record(notebook: Notebook) -> DrillRecord:
    notes = notebook.read(_TOPIC)
    level, pace, best_level = (
        max(1, as_count(notes.get(key), TOP_LEVEL)) for key in ("level", "pace", "best_level")
    )
    streak = as_count(notes.get("streak"))
    return DrillRecord(
        level,
        pace,
        next((each for each in Pacing if each.value == notes.get("pacing")), Pacing.RISING),
        streak,
        max(streak, as_count(notes.get("best_streak"))),
        max(level, best_level),
        as_day(notes.get("last_day")),
    )


def save_drill_record(notebook: Notebook, record: DrillRecord) -> None:
    day = record.last_day.isoformat() if record.last_day else None
    amend(notebook, _TOPIC, asdict(record) | {"pacing": record.pacing.value, "last_day": day})
