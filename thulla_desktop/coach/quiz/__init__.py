"""Questions that a seat can answer from its view, the tricks behind them, and deals to ask in."""

from thulla_desktop.coach.quiz.choosing import Examiner, RecentAnswers
from thulla_desktop.coach.quiz.exercises import (
    LEARNER,
    Exercise,
    ExercisePlan,
    QuizItem,
    WatchedTrick,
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
    "ExercisePlan",
    "Facts",
    "Lead",
    "Question",
    "QuizItem",
    "RecentAnswers",
    "Skill",
    "WatchedTrick",
    "proving_tricks",
    "questions_about",
    "search_exercise",
    "tricks_of",
]
