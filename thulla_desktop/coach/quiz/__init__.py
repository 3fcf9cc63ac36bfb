"""Questions that a seat can answer for certain, the tricks that prove them, and deals to ask in."""

from thulla_desktop.coach.quiz.choosing import Examiner, Lately
from thulla_desktop.coach.quiz.exercises import (
    LEARNER,
    Exercise,
    Plan,
    Stop,
    Trick,
    search_exercise,
    tricks_of,
)
from thulla_desktop.coach.quiz.facts import Facts
from thulla_desktop.coach.quiz.proof import proving_tricks
from thulla_desktop.coach.quiz.questions import DISCARD_PILE, Lead, Question, Skill, questions_about

__all__ = [
    "DISCARD_PILE",
    "LEARNER",
    "Examiner",
    "Exercise",
    "Facts",
    "Lately",
    "Lead",
    "Plan",
    "Question",
    "Skill",
    "Stop",
    "Trick",
    "proving_tricks",
    "questions_about",
    "search_exercise",
    "tricks_of",
]
