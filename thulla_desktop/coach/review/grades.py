"""What to call a move, from a mistake to a card that was well found."""

from collections.abc import Sequence
from enum import Enum, auto

from thulla_desktop.coach.review.findings import Verdict, best_move
from thulla_desktop.rules import Card, Play


class Grade(Enum):
    FORCED = auto()
    ALL_EQUAL = auto()
    FOUND = auto()
    """The best card, where a casual player would have made a mistake."""
    BEST = auto()
    """The best card, or one that cannot be told from it."""
    CLOSE = auto()
    """Behind the best, but by too little to be sure of."""
    MISTAKE = auto()
    SOUND_TAKE = auto()


def grades(verdicts: Sequence[Verdict]) -> list[Grade]:
    mistakes = [each for each in verdicts if each.mistake]
    return [_grade(each, mistakes) for each in verdicts]


def sound_choices(verdicts: Sequence[Verdict]) -> list[bool]:
    """For each choice that could make a difference, whether it was free of a mistake."""
    idle = (Grade.FORCED, Grade.ALL_EQUAL)
    return [grade is not Grade.MISTAKE for grade in grades(verdicts) if grade not in idle]


def rival_card(verdict: Verdict) -> Card | None:
    """The most tempting card that is worse than the best: one that a weaker player would choose."""
    judgement, references = verdict.judgement, verdict.references
    if not (judgement and references):
        return None
    cards = (references.casual, references.beginner, *judgement.estimates)
    return next((card for card in cards if card not in judgement.equal), None)


def _grade(verdict: Verdict, mistakes: Sequence[Verdict]) -> Grade:
    judgement, move = verdict.judgement, verdict.decision.move
    if verdict.mistake:
        return Grade.MISTAKE
    if not isinstance(move, Play):
        return Grade.SOUND_TAKE
    if not (judgement and verdict.decision.is_choice):
        return Grade.FORCED
    if len(judgement.equal) == len(judgement.estimates):
        return Grade.ALL_EQUAL
    if best_move([verdict, *mistakes]) is verdict:
        return Grade.FOUND
    return Grade.BEST if move.card in judgement.equal else Grade.CLOSE
