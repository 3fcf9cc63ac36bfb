"""What a learner has got right and wrong so far, kept in a notebook."""

from thulla_desktop.coach.progress.missed import missed_stops, note_outcome
from thulla_desktop.coach.progress.skills import (
    Batch,
    SkillRecord,
    answers_lately,
    note_answer,
    skill_needs,
    skill_records,
)

__all__ = [
    "Batch",
    "SkillRecord",
    "answers_lately",
    "missed_stops",
    "note_answer",
    "note_outcome",
    "skill_needs",
    "skill_records",
]
