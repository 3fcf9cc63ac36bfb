"""What a learner has got right and wrong so far, kept in a notebook."""

from thulla_desktop.coach.progress.missed import missed_items, update_missed
from thulla_desktop.coach.progress.skills import (
    AnswerBatch,
    SkillRecord,
    note_answer,
    recent_answers,
    skill_needs,
    skill_records,
)

__all__ = [
    "AnswerBatch",
    "SkillRecord",
    "missed_items",
    "note_answer",
    "recent_answers",
    "skill_needs",
    "skill_records",
    "update_missed",
]
