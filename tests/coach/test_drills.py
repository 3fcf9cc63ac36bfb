from datetime import date
from itertools import pairwise
from random import Random

from thulla_desktop.coach.drills import TOP_LEVEL, DrillRecord, Pacing
from thulla_desktop.coach.quiz import Skill


def test_success_raises_the_pace_and_the_suits_up_to_a_limit():
    records = [DrillRecord()]
    for _ in range(TOP_LEVEL - 1):
        records.append(records[-1].after_exercise(asked=2, right=2))
    assert all(a.seconds_a_trick > b.seconds_a_trick for a, b in pairwise(records))
    assert [record.suits for record in records] == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]
    assert records[-1].after_exercise(2, 2) == records[-1]


def test_only_a_wholly_wrong_exercise_lowers_the_level_and_the_best_stays():
    record = DrillRecord().after_exercise(2, 2)
    assert record.after_exercise(2, 1).level == 2
    fallen = record.after_exercise(2, 0).after_exercise(2, 0)
    assert (fallen.level, fallen.best_level) == (1, 2)


def test_a_held_pace_stays_while_the_suits_rise():
    record = DrillRecord().paced(Pacing.HELD)
    for _ in range(3):
        record = record.after_exercise(2, 2)
    assert (record.suits, record.seconds_a_trick) == (2, DrillRecord().seconds_a_trick)
    assert record.paced(Pacing.RISING).seconds_a_trick < record.seconds_a_trick


def test_a_miss_ends_the_streak_but_not_the_record():
    record = DrillRecord()
    for right in (True, True, True, False, True):
        record = record.after_answer(right, date(2026, 3, 14))
    assert (record.streak, record.best_streak) == (1, 3)


def test_weak_skills_are_drilled_more_and_a_focus_always():
    rng, needs = Random(1), dict.fromkeys(Skill, 1) | {Skill.VOID: 5}
    drawn = [skill for _ in range(300) for skill in DrillRecord(9).plan(needs, rng).skills]
    assert drawn.count(Skill.VOID) > 3 * drawn.count(Skill.COUNT) > 0
    assert Skill.PICKUP in DrillRecord().plan(needs, rng, focus=Skill.PICKUP).skills
