from collections import Counter, defaultdict
from random import Random

import pytest

from thulla_desktop.coach.course import PRACTICE, SEATS, TEST, Stage, pass_mark, question_count
from thulla_desktop.coach.quiz import Skill, search_exercise
from thulla_desktop.rules import PRESETS


@pytest.mark.parametrize("stage", Stage)
def test_the_luckiest_fixed_guess_does_not_pass_a_stage(stage):
    rng, recent = Random(stage.number), defaultdict(list)
    rules = list(PRESETS.values())[stage.number % 3]
    for plan in PRACTICE[stage]:
        for item in next(filter(None, search_exercise(plan, rules, SEATS, recent, rng))).items:
            recent[item.question.skill].append(item.question.answer_key)
    assert sum(map(len, recent.values())) == question_count(PRACTICE[stage])
    assert sum(max(Counter(keys).values()) for keys in recent.values()) < pass_mark(stage)


def test_the_test_and_the_stages_each_cover_every_skill():
    assert {skill for plan in TEST for skill in plan.skills} == set(Skill)
    assert {s for plans in PRACTICE.values() for plan in plans for s in plan.skills} == set(Skill)
