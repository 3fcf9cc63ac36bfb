"""Spaced repetition: what went wrong comes back, in other suits, when FSRS says that it is due."""

from __future__ import annotations

from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from thulla_desktop.coach.notebook import as_object
from thulla_desktop.coach.puzzles import Puzzle
from thulla_desktop.coach.quiz import LEARNER, Facts, Question, QuizItem, Skill, questions_about
from thulla_desktop.coach.relabelling import SuitChange, fingerprint, suit_change
from thulla_desktop.rules import Deal, from_record, to_record
from thulla_desktop.rules.cards import SUITS

RETENTION = 0.8
"""A position takes far longer than a flashcard, so it comes back less often than FSRS's default."""

_DAY = timedelta(days=1)
_LONGEST_INTERVAL = 730


class Source(StrEnum):
    """The values are stored, so they never change."""

    MISTAKE = "mistake"
    QUESTION = "question"
    PUZZLE = "puzzle"


class Schedule(NamedTuple):
    returns: int
    """How often it has come back."""
    stability: float
    difficulty: float
    """These two are FSRS's model of the learner's memory of it."""
    seen: date
    due: date


def reschedule(before: Schedule | None, right: bool, today: date) -> Schedule:
    """After an answer. A miss is always due the next day.

    fsrs is imported late, to keep it out of the game's start.
    """
    from fsrs import Card, Rating, Scheduler, State

    scheduler = Scheduler(
        desired_retention=RETENTION,
        learning_steps=[_DAY],
        relearning_steps=[_DAY],
        maximum_interval=_LONGEST_INTERVAL,
        enable_fuzzing=False,
    )
    card = Card(0)
    if before:
        seen = datetime.combine(before.seen, time(), UTC)
        card = Card(0, State.Review, None, before.stability, before.difficulty, seen, seen)
    grade = Rating.Good if right else Rating.Again
    card, _log = scheduler.review_card(card, grade, datetime.combine(today, time(), UTC))
    assert card.stability and card.difficulty  # noqa: PT018
    returns = before.returns + 1 if before else 0
    return Schedule(returns, card.stability, card.difficulty, today, card.due.date())


class StoredPosition(NamedTuple):
    fingerprint: str
    source: Source
    content: dict[str, Any]
    cost: float = 0.0
    """What a mistake added to the chance of losing."""

    @classmethod
    def of(cls, item: QuizItem | Puzzle) -> StoredPosition:
        if isinstance(item, Puzzle):
            key = fingerprint(item.deal, "card")
            if item.theme:
                return cls(key, Source.PUZZLE, item.to_json())
            cost = item.chances.get(item.tempting, 0) - item.chances.get(item.answer, 0)
            return cls(key, Source.MISTAKE, item.to_json(), cost)
        deal, question = item
        content = {
            "skill": question.skill.value,
            "about": _about(question),
            "deal": to_record(deal),
        }
        key = fingerprint(deal, question.skill.value, question.suit, question.card)
        return cls(key, Source.QUESTION, content)


class Repeat(NamedTuple):
    """A position as it comes back."""

    item: QuizItem | Puzzle
    change: SuitChange
    """What has been done to its suits."""


def repeat_of(source: str, content: dict[str, Any], returns: int) -> Repeat | None:
    """None if what was stored is damaged."""
    if source != Source.QUESTION:
        if (puzzle := Puzzle.from_json(content)) is None:
            return None
        change = suit_change(puzzle.deal, returns)
        return Repeat(change.of(puzzle), change)
    if (item := stored_question(content)) is None:
        return None
    change = suit_change(item.deal, returns)
    skill, about = item.question.skill, _about(change.of(item.question))
    # A question on the very edge of being fair may be so in one sample of deals and not another.
    changed = _asked(change.of(item.deal), skill, about)
    return Repeat(changed, change) if changed else Repeat(item, SuitChange())


def stored_question(stored: object) -> QuizItem | None:
    """The answer is not stored, but worked out again."""
    content = as_object(stored)
    try:
        deal, skill = from_record(content.get("deal")), Skill(content.get("skill"))
    except ValueError:
        return None
    return _asked(deal, skill, str(content.get("about")))


def _asked(deal: Deal, skill: Skill, about: str) -> QuizItem | None:
    suit = next((suit for suit in SUITS if about.endswith(suit.letter)), None)
    questions = questions_about(Facts(deal.view(LEARNER)), skill, suit)
    return next((QuizItem(deal, each) for each in questions if _about(each) == about), None)


def _about(question: Question) -> str:
    return str(question.card or ("" if question.suit is None else question.suit.letter))
