"""Chooses what to ask, so that neither a fixed guess nor a look at one's own hand will do."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from thulla_desktop.coach.quiz.facts import Facts
from thulla_desktop.coach.quiz.questions import Lead, Question, Skill, questions_about
from thulla_desktop.rules import Suit, View
from thulla_desktop.rules.cards import SUITS

RecentAnswers = Mapping[Skill, Sequence[str]]
"""The `answer_key` of each skill's latest questions, oldest first."""

ANSWERS_RECALLED = 3
_APPEAL_AFTER_REPEATS = (1.0, 0.3)
"""Rejection sampling: a question's appeal is its chance of being asked.

These are for an answer that has come up never or once lately. One that has come up twice is not
asked, so no fixed guess is right more than twice in four questions running.
"""
_APPEAL_WITHOUT_COUNTING = 0.12
_APPEAL_OF_THE_USUAL = 0.15
"""Most leads that can be asked about meet a thulla, and the leader picks up."""
_FIRST_TRICK_ASKED = 4
_TRICKS_APART = 2
_SELDOM_POSSIBLE = {Skill.THULLA: 2.0, Skill.PICKUP: 4.0}


def choose_question(
    facts: Facts, skill: Skill, suits: Iterable[Suit], recent: RecentAnswers, rng: Random
) -> Question | None:
    """None if there is no fair question, and now and then if there are only dull ones."""
    by_answer: dict[str, list[Question]] = {}
    for suit in [None] if skill is Skill.LAST_HAND else suits:
        for question in questions_about(facts, skill, suit):
            by_answer.setdefault(question.answer_key, []).append(question)
    recalled = list(recent.get(skill, ()))[-ANSWERS_RECALLED:]
    usual = {Skill.THULLA: Lead.THULLA, Skill.PICKUP: facts.seat}
    for key in rng.sample(list(by_answer), len(by_answer)):
        question, repeats = rng.choice(by_answer[key]), recalled.count(key)
        appeal = _APPEAL_AFTER_REPEATS[repeats] if repeats < len(_APPEAL_AFTER_REPEATS) else 0
        if question.answer == guess_without_counting(facts.view, question):
            appeal *= _APPEAL_WITHOUT_COUNTING
        if question.answer == {usual.get(skill)}:
            appeal *= _APPEAL_OF_THE_USUAL
        if rng.random() < appeal:
            return question
    return None


def guess_without_counting(view: View, question: Question) -> frozenset[int] | None:
    """The answer of someone who takes every card that is out of sight to be still out."""
    if question.skill is Skill.COUNT:
        in_sight = [*view.hand, *(play.card for play in view.trick)]
        count = sum(card.suit == question.suit for card in in_sight)
        return frozenset({max(question.options) - count})
    ends = {Skill.HIGHEST: max(question.options), Skill.LOWEST: min(question.options)}
    return frozenset({ends[question.skill]}) if question.skill in ends else None


class Examiner:
    """Picks the questions of one practice deal: a few, each bearing on the next card."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._asked_in = _FIRST_TRICK_ASKED - _TRICKS_APART
        self._asked_last_hand = False

    def question_at_turn(
        self, view: View, needs: Mapping[Skill, float], recent: RecentAnswers
    ) -> Question | None:
        """Each skill is drawn by its need, but the last hand is asked at the first chance."""
        if len(view.playable) < 2 or view.trick_number <= self._asked_in:
            return None
        skills = []
        if len(view.seats_in) == 2:
            skills = [] if self._asked_last_hand else [Skill.LAST_HAND]
        elif view.trick_number >= self._asked_in + _TRICKS_APART:
            skills = [skill for skill in needs if skill is not Skill.LAST_HAND]
        skills.sort(key=lambda s: self._rng.expovariate(needs[s] * _SELDOM_POSSIBLE.get(s, 1)))
        facts = Facts(view)
        for skill in skills:
            suits = _suits_at_stake(view, skill)
            if question := choose_question(facts, skill, suits, recent, self._rng):
                self._asked_in = view.trick_number
                self._asked_last_hand |= skill is Skill.LAST_HAND
                return question
        return None


def _suits_at_stake(view: View, skill: Skill) -> list[Suit]:
    held = [suit for suit in SUITS if view.hand.of_suit(suit)]
    if view.led_suit is None:
        return held
    if view.led_suit not in held:  # Which card is best given away?
        return held if skill in (Skill.COUNT, Skill.HIGHEST, Skill.LOWEST) else []
    if view.yet_to_play:  # Is it safe to play high?
        return [view.led_suit]
    top = view.top
    if top and min(view.playable) < top.card < max(view.playable):  # Is the lead worth having?
        return held if skill in (Skill.LOWEST, Skill.VOID) else []
    return []
