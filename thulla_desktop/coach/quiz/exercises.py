"""Exercises: real deals for a learner to watch, which stop now and then for a question."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from itertools import count, groupby
from random import Random
from typing import NamedTuple

from thulla_desktop.coach.quiz.choosing import Judge, RecentAnswers, choose_play, choose_question
from thulla_desktop.coach.quiz.facts import Facts
from thulla_desktop.coach.quiz.questions import Question, Skill
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.roster import CASUAL
from thulla_desktop.rules import Deal, HouseRules, Suit, Take, View, numbered_deal
from thulla_desktop.rules.cards import SUITS
from thulla_desktop.rules.chance import MAX_DEAL_NUMBER
from thulla_desktop.rules.events import Event

LEARNER = 0
"""The seat that an exercise is watched from."""

_TAKE_CHANCE = 0.04
_LONGEST_DEAL = 60
_TRICKS_AFTER_JOINING = range(3, 9)
_DEALS_BEFORE_WIDENING = 12
"""After each so many deals in vain, an exercise may run a trick longer or start a card larger."""
_DEALS_BEFORE_SETTLING = 150
"""After so many, a count stands in for a skill that this table does not seem to offer."""


@dataclass(frozen=True, slots=True)
class ExercisePlan:
    """What an exercise should ask, and when."""

    skills: tuple[Skill, ...]
    """One question of each, in any order. A play comes last, so there can be only one."""
    suits: int = len(SUITS)
    """How many there are to follow."""
    tricks: range = range(3, 9)
    """How many tricks may have been watched when a question comes."""
    joins_at: int | None = None
    """For the last hand: start late in the deal, with at most this many cards out."""
    longest_suit: bool = False
    """Whether the one suit to follow is the learner's longest."""

    @property
    def needs_judge(self) -> bool:
        return Skill.PLAY in self.skills


class QuizItem(NamedTuple):
    """A question, and the position at which it is asked."""

    deal: Deal
    question: Question


class WatchedTrick(NamedTuple):
    """A trick as the learner saw it, with any take or draw that came before its lead."""

    before: View
    after: View

    @property
    def number(self) -> int:
        return self.before.trick_number

    @property
    def events(self) -> tuple[Event, ...]:
        return self.after.events[len(self.before.events) :]


class Exercise(NamedTuple):
    suits: tuple[Suit, ...]
    """The ones to follow."""
    items: tuple[QuizItem, ...]

    @property
    def follows_longest_suit(self) -> bool:
        return len(self.suits) == 1 and self.suits == _longest(self.items[0].deal.start)

    def script(self) -> Iterator[WatchedTrick | QuizItem]:
        """Every trick up to the last question, with each question in its place."""
        shown = 0
        for item in self.items:
            tricks = tricks_of(item.deal)
            yield from tricks[shown:]
            yield item
            shown = len(tricks) - bool(item.deal.trick)


def tricks_of(deal: Deal) -> list[WatchedTrick]:
    """Every trick so far. The last may be unfinished."""
    starts = [next(run) for _, run in groupby(deal.history(), lambda each: each.trick_number)]
    views = [each.view(LEARNER) for each in (starts if starts[-1] is deal else [*starts, deal])]
    return list(map(WatchedTrick, views, views[1:]))


def search_exercise(
    plan: ExercisePlan,
    rules: HouseRules,
    seats: int,
    recent: RecentAnswers,
    rng: Random,
    judge: Judge | None = None,
) -> Iterator[Exercise | None]:
    """Yields None after each trick that it tries, to keep the window alive; then an exercise.

    With no `judge`, a question on who picks up stands in for a play.
    """
    if judge is None:
        skills = (Skill.PICKUP if skill is Skill.PLAY else skill for skill in plan.skills)
        plan = replace(plan, skills=tuple(skills))
    for tried in count():
        start = numbered_deal(rng.randint(0, MAX_DEAL_NUMBER), seats, rules)
        suits = _longest(start) if plan.longest_suit else tuple(rng.sample(SUITS, plan.suits))
        if len(suits) > plan.suits:
            continue
        if plan.joins_at:
            items = yield from _ending(
                start, plan.joins_at + tried // _DEALS_BEFORE_WIDENING, recent, rng
            )
        else:
            items = yield from _items(start, plan, suits, tried, recent, rng, judge)
        if items:
            asked = (suit for item in items for suit in item.question.suits)
            yield Exercise(tuple(sorted({*suits, *asked})), tuple(items))
            return


def _longest(start: Deal) -> tuple[Suit, ...]:
    lengths = {suit: len(start.hands[LEARNER].of_suit(suit)) for suit in SUITS}
    return tuple(suit for suit in SUITS if lengths[suit] == max(lengths.values()))


def _items(
    start: Deal,
    plan: ExercisePlan,
    suits: tuple[Suit, ...],
    tried: int,
    recent: RecentAnswers,
    rng: Random,
    judge: Judge | None,
) -> Generator[None, None, list[QuizItem]]:
    wanted = sorted(plan.skills, key=list(Skill).index, reverse=True)  # The rarest first.
    stand_in = [Skill.COUNT] if tried >= _DEALS_BEFORE_SETTLING else []
    answers = {skill: list(recent.get(skill, ())) for skill in Skill}
    items: list[QuizItem] = []
    due = plan.tricks.start
    for deal in _pauses(start, rng):
        yield None
        watched = deal.trick_number - 1
        if watched >= plan.tricks.stop + tried // _DEALS_BEFORE_WIDENING:
            break
        skills: list[Skill] = [] if deal.trick else [s for s in wanted if s is not Skill.PLAY]
        if wanted == [Skill.PLAY] and deal.turn == LEARNER:
            skills = [Skill.PLAY]
        if watched < due or not skills:
            continue
        facts = Facts(deal.view(LEARNER))
        for skill in dict.fromkeys([*skills, *stand_in]):
            question = (
                choose_play(facts, answers, rng, judge)
                if judge and skill is Skill.PLAY
                else choose_question(facts, skill, suits, answers, rng)
            )
            # The verdict on the same question would just have given its answer away.
            if question and all(question != item.question for item in items):
                items.append(QuizItem(deal, question))
                answers[skill].append(question.answer_key)
                wanted.remove(skill if skill in wanted else wanted[0])
                due = watched + 2
                break
        if not wanted:
            return items
    return []


def _ending(
    start: Deal, most_out: int, recent: RecentAnswers, rng: Random
) -> Generator[None, None, list[QuizItem]]:
    """The deal from a late position, up to the moment when two are left."""
    late: list[Deal] = []
    for deal in (each for each in _pauses(start, rng) if not each.trick):
        yield None
        if len(deal.seats_in) == 2 and not deal.draw:
            break
        if not deal.draw and sum(deal.counts) - deal.counts[LEARNER] <= most_out:
            late.append(deal)
    else:
        return []
    joined = next(
        (d for d in late if deal.trick_number - d.trick_number in _TRICKS_AFTER_JOINING), None
    )
    if joined is None or deal.counts[deal.next_seat(LEARNER)] < 3:
        return []
    ending = Deal.begin(joined.rules, joined.hands, joined.turn)
    for move in deal.moves[len(joined.moves) :]:
        ending = ending.after(move)
    question = choose_question(Facts(ending.view(LEARNER)), Skill.LAST_HAND, (), recent, rng)
    return [QuizItem(ending, question)] if question else []


def _pauses(deal: Deal, rng: Random) -> Iterator[Deal]:
    """The position after each trick and at each turn to follow, while the learner is in."""
    seed = rng.getrandbits(31)
    while deal.turn is not None and deal.trick_number <= _LONGEST_DEAL:
        before = deal
        if deal.takers and rng.random() < _TAKE_CHANCE:
            deal = deal.after(Take(rng.choice(deal.takers)))
        else:
            deal = deal.after(next_move(deal, [CASUAL] * deal.seats, seed))
        if deal.is_over or LEARNER in deal.away:
            return
        if deal.trick_number > before.trick_number or (deal.trick and deal.turn == LEARNER):
            yield deal
