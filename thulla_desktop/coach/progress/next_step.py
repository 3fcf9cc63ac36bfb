"""What a learner should do next."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from thulla_desktop.coach.course import Stage, course_record
from thulla_desktop.coach.drills import DRILLED, drill_record
from thulla_desktop.coach.notebook import Notebook
from thulla_desktop.coach.progress.missed import missed_items
from thulla_desktop.coach.progress.skills import BATCH_SIZE, skill_records
from thulla_desktop.coach.quiz import Skill

_MISSES_WORTH_A_VISIT = 4
_WEAK = 0.7
_DAYS_BETWEEN_TESTS = 14


class Activity(Enum):
    LESSONS = auto()
    STAGE = auto()
    TEST = auto()
    MISSED = auto()
    DRILL = auto()
    PRACTICE = auto()


class NextStep(NamedTuple):
    activity: Activity
    stage: Stage | None = None
    weak_skill: Skill | None = None


def next_step(notebook: Notebook, today: date, *, lessons_left: bool) -> NextStep:
    course, records = course_record(notebook), skill_records(notebook)
    if lessons_left and not course.passed and not any(each.asked for each in records.values()):
        return NextStep(Activity.LESSONS)
    if course.next_stage:
        return NextStep(Activity.STAGE, course.next_stage)
    if not course.tests or (today - course.tests[-1].day).days >= _DAYS_BETWEEN_TESTS:
        return NextStep(Activity.TEST)
    if len(missed_items(notebook)) >= _MISSES_WORTH_A_VISIT:
        return NextStep(Activity.MISSED)
    accuracy = {
        skill: record.recent.accuracy
        for skill, record in records.items()
        if record.recent and record.recent.asked >= BATCH_SIZE
    }
    weakest = min(accuracy, key=accuracy.__getitem__, default=None)
    if weakest in DRILLED and accuracy[weakest] < _WEAK:
        return NextStep(Activity.DRILL, weak_skill=weakest)
    if weakest and accuracy[weakest] < _WEAK:
        return NextStep(Activity.STAGE, Stage.LAST_HAND, weakest)
    drilled_today = drill_record(notebook).last_day == today
    return NextStep(Activity.PRACTICE if drilled_today else Activity.DRILL)
