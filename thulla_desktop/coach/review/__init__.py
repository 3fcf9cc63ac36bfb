"""The review of a seat's deal. Only `judging` needs NumPy, so it is not imported here."""

from thulla_desktop.coach.review.findings import (
    Decision,
    Mistake,
    Verdict,
    best_move,
    decisions,
    distinct_mistakes,
    mistakes,
)
from thulla_desktop.coach.review.stored import (
    summary_from_json,
    summary_to_json,
    verdict_from_json,
    verdict_to_json,
)
from thulla_desktop.coach.review.summary import (
    DealSummary,
    Kind,
    Luck,
    Overlooked,
    Review,
    accuracy,
)

__all__ = [
    "DealSummary",
    "Decision",
    "Kind",
    "Luck",
    "Mistake",
    "Overlooked",
    "Review",
    "Verdict",
    "accuracy",
    "best_move",
    "decisions",
    "distinct_mistakes",
    "mistakes",
    "summary_from_json",
    "summary_to_json",
    "verdict_from_json",
    "verdict_to_json",
]
