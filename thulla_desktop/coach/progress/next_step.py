"""What a learner should do next."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from thulla_desktop.coach.course import Stage, course_record
from thulla_desktop.coach.notebook import Notebook
from thulla_desktop.coach.progress.day import day_record
from thulla_desktop.coach.progress.skills import skill_records

_DAYS_BETWEEN_TESTS = 14


class Activity(Enum):
    LESSONS = auto()
    STAGE = auto()
    TEST = auto()
    TODAY = auto()
    PRACTICE = auto()


class NextStep(NamedTuple):
    activity: Activity
    stage: Stage | None = None


def next_step(notebook: Notebook, today: date, *, lessons_left: bool, any_due: bool) -> NextStep:
    day = day_record(notebook, today)
    if (any_due or day.seconds) and not day.is_done:
        return NextStep(Activity.TODAY)
    course, records = course_record(notebook), skill_records(notebook)
    if lessons_left and not course.passed and not any(each.asked for each in records.values()):
        return NextStep(Activity.LESSONS)
    if course.next_stage:
        return NextStep(Activity.STAGE, course.next_stage)
    if not course.tests or (today - course.tests[-1].day).days >= _DAYS_BETWEEN_TESTS:
        return NextStep(Activity.TEST)
    return NextStep(Activity.PRACTICE if day.is_done else Activity.TODAY)
