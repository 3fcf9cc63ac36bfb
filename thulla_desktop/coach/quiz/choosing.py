"""Chooses what to ask, so that neither a fixed guess nor a look at one's own hand will do."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random

from thulla_desktop.coach.quiz.facts import Facts
from thulla_desktop.coach.quiz.forecasts import Ground, forecast
from thulla_desktop.coach.quiz.inferences import inference_from
from thulla_desktop.coach.quiz.questions import Lead, Question, Skill, questions_about
from thulla_desktop.players.judgement import Judgement
from thulla_desktop.rules import Card, Suit, View
from thulla_desktop.rules.cards import SUITS

Judge = Callable[[View], Judgement]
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
_APPEAL_OF_PLENTY = 0.2
"""Most safe plays are leads of a suit that has hardly been touched."""
CLEAR_GAP = 0.06
"""A pickup can be worth its price, so the judge must find each wrong play this much worse."""
_NEAR_THE_BEST = 0.02
_FIRST_TRICK_ASKED = 4
_TRICKS_APART = 2
_MOST_ABOUT_A_SUIT = 2
_SELDOM_POSSIBLE = {Skill.THULLA: 2.0, Skill.PICKUP: 4.0}


def choose_question(
    facts: Facts, skill: Skill, suits: Iterable[Suit], recent: RecentAnswers, rng: Random
) -> Question | None:
    """None if there is no fair question, and now and then if there are only dull ones."""
    about = [None] if skill is Skill.LAST_HAND else suits
    return _choose(facts, (q for s in about for q in questions_about(facts, skill, s)), recent, rng)


def _choose(
    facts: Facts, questions: Iterable[Question], recent: RecentAnswers, rng: Random
) -> Question | None:
    by_answer: dict[str, list[Question]] = {}
    for question in questions:
        by_answer.setdefault(question.answer_key, []).append(question)
    for key in rng.sample(list(by_answer), len(by_answer)):
        question = rng.choice(by_answer[key])
        if rng.random() < _appeal(facts, question, recent):
            return question
    return None


def choose_play(facts: Facts, recent: RecentAnswers, rng: Random, judge: Judge) -> Question | None:
    """A play that the count makes safe, and that the judge finds clearly right."""
    luck = rng.random()
    questions = (each for suit in SUITS for each in questions_about(facts, Skill.PLAY, suit))
    appealing = [each for each in questions if luck < _appeal(facts, each, recent)]
    if not appealing:
        return None
    judgement = judge(facts.view)
    question = min(appealing, key=lambda each: judgement.cost(Card(min(each.answer))))
    is_best = judgement.cost(Card(min(question.answer))) <= _NEAR_THE_BEST
    return question if is_best and margin(question, judgement) >= CLEAR_GAP else None


def margin(question: Question, judgement: Judgement) -> float:
    """How much the least bad of the wrong plays adds to the chance of losing."""
    costs = {option: judgement.cost(Card(option)) for option in question.options}
    right = costs.pop(min(question.answer))
    return min(costs.values()) - right


def _appeal(facts: Facts, question: Question, recent: RecentAnswers) -> float:
    skill = question.skill
    repeats = list(recent.get(skill, ()))[-ANSWERS_RECALLED:].count(question.answer_key)
    appeal = _APPEAL_AFTER_REPEATS[repeats] if repeats < len(_APPEAL_AFTER_REPEATS) else 0
    if question.answer == guess_without_counting(facts.view, question):
        appeal *= _APPEAL_WITHOUT_COUNTING
    if question.answer == {{Skill.THULLA: Lead.THULLA, Skill.PICKUP: facts.seat}.get(skill)}:
        appeal *= _APPEAL_OF_THE_USUAL
    safe = skill is Skill.PLAY and forecast(facts, Card(min(question.answer)))
    return appeal * _APPEAL_OF_PLENTY if safe and safe.ground is Ground.PLENTY else appeal


def guess_without_counting(view: View, question: Question) -> frozenset[int] | None:
    """The answer of someone who takes every card that is out of sight to be still out."""
    if question.skill is Skill.COUNT:
        in_sight = [*view.hand, *(play.card for play in view.trick)]
        count = sum(card.suit == question.suit for card in in_sight)
        return frozenset({max(question.options) - count})
    ends = {Skill.HIGHEST: max(question.options), Skill.LOWEST: min(question.options)}
    return frozenset({ends[question.skill]}) if question.skill in ends else None


class Examiner:
    """Picks the questions of one practice deal: a few, all different, each about the next card.

    `readable` are the seats whose choices follow the habits that the course teaches.
    """

    def __init__(self, rng: Random, readable: Collection[int] = ()) -> None:
        self._rng, self._readable = rng, readable
        self._asked_in = _FIRST_TRICK_ASKED - _TRICKS_APART
        self._asked: list[Question] = []

    def question_at_turn(
        self, view: View, needs: Mapping[Skill, float], recent: RecentAnswers
    ) -> Question | None:
        """Each skill is drawn by its need, but the last hand is asked at the first chance."""
        if len(view.playable) < 2 or view.trick_number <= self._asked_in:
            return None
        skills, done = [], Counter(each.skill for each in self._asked)
        if len(view.seats_in) == 2:
            skills = [] if done[Skill.LAST_HAND] else [Skill.LAST_HAND]
        elif view.trick_number >= self._asked_in + _TRICKS_APART:
            skills = [skill for skill in needs if skill not in (Skill.LAST_HAND, Skill.PLAY)]
        draws = {s: self._rng.expovariate(needs[s] * _SELDOM_POSSIBLE.get(s, 1)) for s in skills}
        facts = Facts(view)
        for skill in sorted(skills, key=lambda skill: (done[skill], draws[skill])):
            about = [None] if skill is Skill.LAST_HAND else _suits_at_stake(view, skill)
            questions = (each for suit in about for each in questions_about(facts, skill, suit))
            fit = (each for each in questions if self._is_fresh(each) and self._bears(facts, each))
            if question := _choose(facts, fit, recent, self._rng):
                self._asked_in = view.trick_number
                self._asked.append(question)
                return question
        return None

    def _is_fresh(self, question: Question) -> bool:
        """Neither the skill nor the suit comes twice running, and no suit takes over the deal."""
        alike = [each for each in self._asked if each.suit == question.suit]
        if len(alike) >= _MOST_ABOUT_A_SUIT or any(each.skill is question.skill for each in alike):
            return False
        last = self._asked[-1:]
        return all(each.skill is not question.skill and each not in alike for each in last)

    def _bears(self, facts: Facts, question: Question) -> bool:
        if question.skill is not Skill.READING or question.card is None:
            return True
        seat = inference_from(facts.view, question.card).seat
        return seat in self._readable and seat in facts.later


def _suits_at_stake(view: View, skill: Skill) -> list[Suit]:
    held = [suit for suit in SUITS if view.hand.of_suit(suit)]
    if view.led_suit is None:
        return held
    if view.led_suit not in held:  # Which card is best given away?
        return held if skill in (Skill.HIGHEST, Skill.LOWEST) else []
    if view.top and max(view.playable) < view.top.card:  # Nothing is at stake.
        return []
    if view.yet_to_play:  # Is it safe to play high?
        return [view.led_suit]
    return [view.led_suit] if skill is Skill.LOWEST else []  # Is a low card worth keeping?
