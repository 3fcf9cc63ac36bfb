"""The day's practice. It is bounded by the clock, so nothing can pile up into a longer one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date
from math import ceil
from typing import NamedTuple, Protocol

from thulla_desktop.coach.notebook import Notebook, amend, as_count, as_day
from thulla_desktop.coach.progress.repeats import Repeat, Source
from thulla_desktop.coach.progress.weaknesses import Weakness, weakest_skill
from thulla_desktop.coach.quiz import Skill

SECONDS = 600
LONGEST_STEP = 180
"""Seconds. Anyone slower has left the table, and that should not use up their practice."""

_TOPIC = "practice"
_MARGIN = 30
"""Nothing is begun with less than this left, which is about half of a position's time."""
_KEPT_FOR_NEW_WORK = 90
_EXTRA_SECONDS = 180
_SECOND_WEAKNESS_EVERY = 4
_QUESTIONS_EVERY = 3


@dataclass(frozen=True, slots=True)
class Day:
    day: date
    seconds: int = 0
    goal: int = SECONDS
    returned: int = 0
    returned_right: int = 0
    new: int = 0
    new_right: int = 0
    steps: int = 0
    """Puzzles and exercises begun. An exercise may ask more than one question."""
    days: int = 0
    """On which there was any practice, this one included. They need not be in a row."""

    @property
    def is_done(self) -> bool:
        return self.seconds > self.goal - _MARGIN

    @property
    def minutes_left(self) -> int:
        return max(1, ceil((self.goal - _MARGIN - self.seconds) / 60))

    def after_time(self, seconds: float) -> Day:
        return replace(self, seconds=self.seconds + round(min(seconds, LONGEST_STEP)))

    def after_answer(self, right: bool, *, is_new: bool) -> Day:
        day = replace(self, days=self.days + (not self.new and not self.returned))
        if is_new:
            return replace(day, new=day.new + 1, new_right=day.new_right + right)
        return replace(day, returned=day.returned + 1, returned_right=day.returned_right + right)

    def extended(self) -> Day:
        return replace(self, goal=self.seconds + _EXTRA_SECONDS)


def day_record(notebook: Notebook, today: date) -> Day:
    notes = notebook.read(_TOPIC)
    counts = {name: as_count(notes.get(name)) for name in asdict(Day(today)) if name != "day"}
    if as_day(notes.get("day")) != today:
        return Day(today, days=counts["days"])
    return Day(today, **counts | {"goal": max(SECONDS, counts["goal"])})


def save_day(notebook: Notebook, day: Day) -> None:
    amend(notebook, _TOPIC, asdict(day) | {"day": day.day.isoformat()})


class NewPuzzle(NamedTuple):
    topic: str
    """Empty for any."""


class NewQuestions(NamedTuple):
    skill: Skill


Work = Repeat | NewPuzzle | NewQuestions


class DueWork(Protocol):
    def next_due(self, today: date, preferred: Source) -> Repeat | None: ...


def next_work(
    notebook: Notebook, log: DueWork, weaknesses: Sequence[Weakness], today: date
) -> Work | None:
    """What is due, from each source in turn, and then new work. None once the time is used.

    However much is due, one step near the end is new. `weaknesses` has the costliest first.
    """
    day = day_record(notebook, today)
    if day.is_done:
        return None
    save_day(notebook, replace(day, steps=day.steps + 1))
    may_repeat = day.new or day.seconds < SECONDS - _MARGIN - _KEPT_FOR_NEW_WORK
    if may_repeat and (repeat := log.next_due(today, list(Source)[day.steps % len(Source)])):
        return repeat
    turn = day.steps + day.days
    if turn % _QUESTIONS_EVERY == _QUESTIONS_EVERY - 1 and (skill := weakest_skill(notebook)):
        return NewQuestions(skill)
    wanted = [*dict.fromkeys(each.practice for each in weaknesses if each.practice)] or [""]
    is_second = len(wanted) > 1 and turn % _SECOND_WEAKNESS_EVERY == _SECOND_WEAKNESS_EVERY - 1
    practice = wanted[is_second]
    return NewQuestions(practice) if isinstance(practice, Skill) else NewPuzzle(practice)
