"""Accuracy and speed for each skill."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from functools import reduce
from typing import NamedTuple

from thulla_desktop.coach.notebook import (
    Notebook,
    amend,
    as_count,
    as_list,
    as_object,
    dated_counts,
)
from thulla_desktop.coach.quiz import Question, RecentAnswers, Skill
from thulla_desktop.coach.quiz.choosing import ANSWERS_RECALLED

BATCH_SIZE = 5

_TOPIC = "skills"
_BATCHES_KEPT = 40
_RECENT_BATCHES = 4
_LONGEST_ANSWER = 120.0
"""Seconds. Anyone slower has left the table, and that should not spoil their average."""


class AnswerBatch(NamedTuple):
    """Up to `BATCH_SIZE` answers in a row, which make one point of a progress chart."""

    day: date
    """When the last was given."""
    asked: int
    right: int
    tenths: int
    """The time that they took together, in tenths of a second."""

    @property
    def accuracy(self) -> float:
        return self.right / self.asked

    @property
    def seconds(self) -> float:
        """For one answer."""
        return self.tenths / self.asked / 10

    def joined(self, later: AnswerBatch) -> AnswerBatch:
        return AnswerBatch(
            later.day,
            self.asked + later.asked,
            self.right + later.right,
            self.tenths + later.tenths,
        )


@dataclass(frozen=True, slots=True)
class SkillRecord:
    asked: int
    """In all, including batches that are no longer kept."""
    batches: tuple[AnswerBatch, ...]
    answers: tuple[str, ...]

    @property
    def recent(self) -> AnswerBatch | None:
        latest = self.batches[-_RECENT_BATCHES:]
        return reduce(AnswerBatch.joined, latest) if latest else None


def skill_records(notebook: Notebook) -> dict[Skill, SkillRecord]:
    notes = notebook.read(_TOPIC)
    return {skill: _record(notes.get(skill.value)) for skill in Skill}


def _record(stored: object) -> SkillRecord:
    notes = as_object(stored)
    batches = (AnswerBatch(day, *counts) for day, counts in dated_counts(notes.get("batches"), 3))
    sound = tuple(batch for batch in batches if batch.asked >= max(1, batch.right))
    answers = tuple(key for key in as_list(notes.get("answers")) if isinstance(key, str))
    asked = max(as_count(notes.get("asked")), sum(batch.asked for batch in sound))
    return SkillRecord(asked, sound[-_BATCHES_KEPT:], answers)


def note_answer(
    notebook: Notebook, question: Question, right: bool, seconds: float, today: date
) -> None:
    record = skill_records(notebook)[question.skill]
    batches = list(record.batches)
    batch = AnswerBatch(today, 1, int(right), round(10 * min(seconds, _LONGEST_ANSWER)))
    if batches and batches[-1].asked < BATCH_SIZE:
        batch = batches.pop().joined(batch)
    notes = {
        "asked": record.asked + 1,
        "batches": [[b.day.isoformat(), *b[1:]] for b in [*batches, batch][-_BATCHES_KEPT:]],
        "answers": [*record.answers, question.answer_key][-ANSWERS_RECALLED:],
    }
    amend(notebook, _TOPIC, {question.skill.value: notes})


def recent_answers(notebook: Notebook) -> RecentAnswers:
    return {skill: record.answers for skill, record in skill_records(notebook).items()}


def skill_needs(notebook: Notebook) -> dict[Skill, float]:
    """How often each skill should come up: from 1 if always right to 5 if always wrong."""
    needs = {}
    for skill, record in skill_records(notebook).items():
        asked, right = (record.recent.asked, record.recent.right) if record.recent else (0, 0)
        needs[skill] = 5 - 4 * (right + 1) / (asked + 2)
    return needs
