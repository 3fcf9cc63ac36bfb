"""What a learner has got right and wrong so far, and what to practise next."""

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
    "note_answer",
    "recent_answers",
    "skill_needs",
    "skill_records",
]
