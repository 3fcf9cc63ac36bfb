"""The review of a finished deal. Only `judging` needs NumPy, so it is not imported here."""

from thulla_desktop.coach.review.findings import (
    Decision,
    Mistake,
    Verdict,
    costliest,
    decision_count,
    decisions,
)

__all__ = ["Decision", "Mistake", "Verdict", "costliest", "decision_count", "decisions"]
