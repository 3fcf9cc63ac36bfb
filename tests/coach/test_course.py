from collections import Counter, defaultdict
from random import Random

import pytest

from benchmarks.questions import trusting
from thulla_desktop.coach.course import (
    PRACTICE,
    SEATS,
    TEST,
    Stage,
    pass_mark,
    plans_for,
    question_count,
    stage_to_repeat,
)
from thulla_desktop.coach.quiz import LEARNER, Skill, search_exercise
from thulla_desktop.rules import PRESETS, Suit


@pytest.mark.parametrize("stage", Stage)
def test_the_luckiest_fixed_guess_does_not_pass_a_stage(stage):
    rng, recent = Random(stage.number), defaultdict(list)
    rules = list(PRESETS.values())[stage.number % 3]
    for plan in PRACTICE[stage]:
        for item in next(
            filter(None, search_exercise(plan, rules, SEATS, recent, rng, trusting))
        ).items:
            recent[item.question.skill].append(item.question.answer_key)
    assert sum(map(len, recent.values())) == question_count(PRACTICE[stage])
    assert sum(max(Counter(keys).values()) for keys in recent.values()) < pass_mark(stage)


def test_the_test_and_the_stages_each_cover_every_skill():
    assert {skill for plan in TEST for skill in plan.skills} == set(Skill)
    assert {s for plans in PRACTICE.values() for plan in plans for s in plan.skills} == set(Skill)


def test_the_first_stage_asks_about_the_longest_suit_as_its_method_says():
    rng = Random(1)
    for plan in PRACTICE[Stage.ONE_SUIT] * 3:
        exercise = next(filter(None, search_exercise(plan, PRESETS["getaway"], SEATS, {}, rng)))
        hand = exercise.items[0].deal.start.hands[LEARNER]
        *_shorter, second, longest = sorted(Suit, key=lambda suit: len(hand.of_suit(suit)))
        assert len(hand.of_suit(second)) < len(hand.of_suit(longest))
        assert {item.question.suit for item in exercise.items} == {longest}


def test_misses_lead_to_the_earliest_weak_stage_and_to_rounds_of_their_own():
    assert stage_to_repeat(list(Skill) * 2) is Stage.ONE_SUIT
    assert stage_to_repeat([Skill.COUNT, Skill.HOLDER, Skill.PICKUP]) is Stage.PICKUPS
    assert stage_to_repeat([Skill.READING, Skill.PLAY]) is Stage.COUNT_TO_CARD
    plans = plans_for([Skill.PLAY, Skill.VOID, Skill.VOID])
    assert [plan.skills for plan in plans] == [(Skill.VOID,), (Skill.PLAY,)]
