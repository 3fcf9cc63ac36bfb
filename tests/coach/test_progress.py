import json
from datetime import date, timedelta
from pathlib import Path
from random import Random

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from thulla_desktop.coach.course import (
    Score,
    Stage,
    course_record,
    note_practice,
    note_test,
    worked_example,
)
from thulla_desktop.coach.drills import DrillRecord, Pacing, drill_record
from thulla_desktop.coach.progress import (
    note_answer,
    skill_needs,
    skill_records,
)
from thulla_desktop.coach.progress.day import Day, save_day
from thulla_desktop.coach.progress.next_step import Activity, NextStep, next_step
from thulla_desktop.coach.quiz import Skill

SAMPLE = (Path(__file__).parents[1] / "data" / "progress-version-1.json").read_text()
TODAY = date(2026, 3, 14)
ITEMS = [item for stage in Stage for item in worked_example(stage).items]
COUNT = ITEMS[0].question


class Notes(dict):
    def read(self, topic):
        return self.get(topic, {})

    def write(self, topic, notes):
        self[topic] = json.loads(json.dumps(notes))


def test_the_first_format_still_opens():
    notes = Notes(json.loads(SAMPLE))
    record = skill_records(notes)[Skill.COUNT]
    assert (record.asked, record.recent.right, record.recent.seconds) == (7, 6, 4.0)
    assert course_record(notes).passed == {Stage.ONE_SUIT}
    assert course_record(notes).tests == (Score(date(2026, 3, 2), 10, 7),)
    assert drill_record(notes) == DrillRecord(5, 3, Pacing.HELD, 2, 9, 6, date(2026, 3, 2))


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)


@settings(
    derandomize=True, deadline=None, max_examples=200, suppress_health_check=list(HealthCheck)
)
@given(st.integers(0, 10_000), JUNK)
def test_damage_anywhere_is_harmless(place, junk):
    notes = Notes(json.loads(SAMPLE))
    everywhere = [each for topic in notes.values() for each in places(topic)]
    holder, key = everywhere[place % len(everywhere)]
    holder[key] = junk
    assert next_step(notes, TODAY, lessons_left=False, any_due=False).activity is Activity.STAGE
    assert all(1 <= need <= 5 for need in skill_needs(notes).values())
    assert drill_record(notes).plan(skill_needs(notes), Random(1)).suits in range(1, 5)
    note_answer(notes, COUNT, True, 1, TODAY)
    note_test(notes, Score(TODAY, 10, 3))
    assert skill_records(notes)[Skill.COUNT].batches[-1].day == TODAY
    assert course_record(notes).tests[-1].right == 3


def test_what_a_later_version_added_is_kept():
    notes = Notes(skills={"version": 2, "new_skill": {"asked": 3}})
    note_answer(notes, COUNT, True, 1, TODAY)
    assert notes["skills"]["new_skill"] == {"asked": 3}


def test_notes_stop_growing():
    notes, sizes = Notes(), []
    for _ in range(2):
        for _ in range(220):
            note_answer(notes, COUNT, True, 3, TODAY)
            note_test(notes, Score(TODAY, 10, 5))
        sizes.append(len(json.dumps(notes)))
    assert sizes[0] == sizes[1] < 10_000
    assert skill_records(notes)[Skill.COUNT].asked == 440


def test_a_walk_round_the_garden_does_not_spoil_the_speed():
    notes = Notes()
    note_answer(notes, COUNT, True, 3600, TODAY)
    assert skill_records(notes)[Skill.COUNT].recent.seconds == 120


def test_misses_raise_a_skill_s_need_and_recent_success_lowers_it():
    notes = Notes()
    for right, low, high in ((False, 4.5, 5), (True, 1, 1.5)):
        for _ in range(20):
            note_answer(notes, COUNT, right, 1, TODAY)
        assert low < skill_needs(notes)[Skill.COUNT] < high
    assert skill_needs(notes)[Skill.VOID] == 3


def test_the_recommendation_follows_the_learner():
    notes = Notes()

    def advice(day=TODAY, any_due=False):
        return next_step(notes, day, lessons_left=True, any_due=any_due)

    assert advice() == NextStep(Activity.LESSONS)
    assert advice(any_due=True) == NextStep(Activity.TODAY)
    note_answer(notes, COUNT, True, 1, TODAY)
    for stage in Stage:
        assert advice() == NextStep(Activity.STAGE, stage)
        note_practice(notes, stage, 6)
    assert advice() == NextStep(Activity.TEST)
    note_test(notes, Score(TODAY, 10, 8))
    assert advice() == NextStep(Activity.TODAY)
    save_day(notes, Day(TODAY, seconds=600))
    assert advice(any_due=True) == NextStep(Activity.PRACTICE)
    assert advice(TODAY + timedelta(days=14)) == NextStep(Activity.TEST)
