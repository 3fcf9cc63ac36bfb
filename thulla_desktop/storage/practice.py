"""The positions that come back, and every attempt at a puzzle."""

from collections.abc import Callable
from datetime import date, timedelta
from math import ceil
from sqlite3 import Connection
from typing import Any, NamedTuple

from thulla_desktop.coach.notebook import Notebook, amend, as_count, as_day, as_list
from thulla_desktop.coach.progress.repeats import (
    Repeat,
    Schedule,
    Source,
    StoredPosition,
    repeat_of,
    reschedule,
    stored_question,
)
from thulla_desktop.coach.puzzles import Puzzle, PuzzleRating
from thulla_desktop.coach.puzzles.mistakes import mistakes_in
from thulla_desktop.coach.puzzles.record import first_rating
from thulla_desktop.coach.quiz import QuizItem
from thulla_desktop.coach.review import Review
from thulla_desktop.rules import Deal
from thulla_desktop.storage import profiles
from thulla_desktop.storage.codec import dump, load_object
from thulla_desktop.storage.database import Database
from thulla_desktop.storage.profiles import Profile

_OLD_TOPIC = "missed"
_UNREADABLE_WAITS = timedelta(days=90)
_UNREADABLE_IN_A_ROW = 20
_LARGEST_FIGURE = 100_000

# What has come back before keeps its schedule. Of the rest, the costliest is begun first.
_NEXT_DUE = """
    SELECT fingerprint, source, content, returns FROM repeats WHERE rowid = (
        SELECT rowid FROM repeats WHERE profile = ? AND due <= ?
        ORDER BY returns = 0, source != ?, -cost * (returns = 0), due, rowid LIMIT 1)"""
_ONE_REPEAT = "profile = ? AND fingerprint = ?"
_FIRST_RATING = """
    SELECT day, rating - coalesce(change, 0) FROM puzzle_attempts
    WHERE profile = ? ORDER BY id LIMIT 1"""
_RATING_THEN = """
    SELECT day, rating, deviation FROM puzzle_attempts WHERE id = (
        SELECT id FROM puzzle_attempts WHERE profile = ? ORDER BY id LIMIT 1 OFFSET ?)"""


class Attempt(NamedTuple):
    day: date | None
    solved: bool
    """At the first try."""
    change: float | None
    """In the player's rating. None if the attempt was not rated."""
    puzzle: Puzzle | None
    """None if it is unreadable."""


class PracticeLog:
    """The current profile's. Nothing is ever dropped from it."""

    def __init__(
        self,
        database: Database,
        current_profile: Callable[[], Profile],
        notebook: Notebook,
        today: Callable[[], date],
    ) -> None:
        self._database, self._profile = database, current_profile
        self._notebook, self._today = notebook, today

    # What comes back

    def note_result(self, item: QuizItem | Puzzle, right: bool, today: date) -> None:
        """A position that has gone wrong, now or before and in whatever suits, is rescheduled."""
        arguments = (self._profile(), StoredPosition.of(item), right, today)
        self._database.write(_note_result, *arguments, only_adds=True)

    def keep_mistakes(self, deal: Deal, review: Review) -> None:
        """Of a deal that the player played. They are due tomorrow."""
        self._add([StoredPosition.of(each) for each in mistakes_in(deal, review)], self._today())

    def adopt_missed_questions(self, today: date) -> None:
        """Take over the last ten, which earlier versions kept in the notebook. They are due now."""
        if stored := as_list(self._notebook.read(_OLD_TOPIC).get("questions")):
            items = filter(None, map(stored_question, stored))
            self._add([StoredPosition.of(item) for item in items], today - timedelta(days=1))
            amend(self._notebook, _OLD_TOPIC, {"questions": []})

    def any_due(self, today: date) -> bool:
        query = "SELECT 1 FROM repeats WHERE profile = ? AND due <= ? LIMIT 1"
        return bool(self._rows(query, self._profile().id, today.isoformat()))

    def next_due(self, today: date, preferred: Source) -> Repeat | None:
        """One that is unreadable stays in the file, and is put off."""
        profile = self._profile().id
        for _ in range(_UNREADABLE_IN_A_ROW):
            if not (rows := self._rows(_NEXT_DUE, profile, today.isoformat(), preferred.value)):
                break
            key, source, content, returns = rows[0]
            repeat = repeat_of(source, load_object(content), as_count(returns))
            if repeat and StoredPosition.of(repeat.item).fingerprint == key:
                return repeat
            self._database.write(_put_off, profile, key, today + _UNREADABLE_WAITS)
        return None

    def _add(self, positions: list[StoredPosition], missed_on: date) -> None:
        if positions:
            self._database.write(_add_new, self._profile(), positions, missed_on, only_adds=True)

    # Puzzles

    def rating(self) -> PuzzleRating:
        return self._database.read(_rating, self._profile().id, first_rating(self._notebook))

    def note_attempt(self, puzzle: Puzzle, solved: bool, today: date, *, is_rated: bool) -> None:
        first = first_rating(self._notebook)
        arguments = (self._profile(), puzzle, solved, today, first, is_rated)
        self._database.write(_add_attempt, *arguments, only_adds=True)
        self.note_result(puzzle, solved, today)

    def attempt_count(self) -> int:
        query = "SELECT count(*) FROM puzzle_attempts WHERE profile = ?"
        return as_count(self._rows(query, self._profile().id)[0][0])

    def attempts(self, start: int, count: int) -> list[Attempt]:
        """A page of the history, newest first."""
        query = """SELECT day, solved, change, puzzle FROM puzzle_attempts
            WHERE profile = ? ORDER BY id DESC LIMIT ? OFFSET ?"""
        return [
            Attempt(as_day(day), bool(solved), _figure(change), Puzzle.from_json(load_object(text)))
            for day, solved, change, text in self._rows(query, self._profile().id, count, start)
        ]

    def ratings(self, most: int) -> list[tuple[date, PuzzleRating]]:
        """Where it began, and then an even sample of the history, which ends with the latest."""
        count, profile = self.attempt_count(), self._profile().id
        start = [
            (day, first)
            for text, value in self._rows(_FIRST_RATING, profile)
            if (day := as_day(text)) and (first := _rating_from(value, PuzzleRating().deviation))
        ]
        return start + [
            (day, rating)
            for earlier in range(count - 1, -1, -ceil(count / most) or -1)[::-1]
            for text, *figures in self._rows(_RATING_THEN, profile, earlier)
            if (day := as_day(text)) and (rating := _rating_from(*figures))
        ]

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._database.read(lambda db: db.execute(query, values).fetchall())


def _note_result(
    db: Connection, profile: Profile, position: StoredPosition, right: bool, today: date
) -> None:
    query = f"SELECT returns, stability, difficulty, seen FROM repeats WHERE {_ONE_REPEAT}"
    if row := db.execute(query, (profile.id, position.fingerprint)).fetchone():
        returns, stability, difficulty, seen, due = reschedule(_schedule(*row), right, today)
        db.execute(
            f"""UPDATE repeats SET returns = ?, stability = ?, difficulty = ?, seen = ?, due = ?
            WHERE {_ONE_REPEAT}""",
            (returns, stability, difficulty, str(seen), str(due), profile.id, position.fingerprint),
        )
    elif not right:
        _add_new(db, profile, [position], today)


def _add_new(
    db: Connection, profile: Profile, positions: list[StoredPosition], missed_on: date
) -> None:
    profiles.ensure(db, *profile)
    *memory, seen, due = reschedule(None, False, missed_on)
    db.executemany(
        "INSERT OR IGNORE INTO repeats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (profile.id, key, source.value, cost, *memory, str(seen), str(due), dump(content))
            for key, source, content, cost in positions
        ],
    )


def _put_off(db: Connection, profile: str, key: object, day: date) -> None:
    db.execute(f"UPDATE repeats SET due = ? WHERE {_ONE_REPEAT}", (str(day), profile, key))


def _schedule(
    returns: object, stability: object, difficulty: object, seen: object
) -> Schedule | None:
    """None if it is damaged, and so has to start afresh."""
    stability, difficulty, day = _figure(stability), _figure(difficulty), as_day(seen)
    if stability and difficulty and day and stability > 0 and 1 <= difficulty <= 10:
        return Schedule(as_count(returns), stability, difficulty, day, day)
    return None


def _add_attempt(
    db: Connection,
    profile: Profile,
    puzzle: Puzzle,
    solved: bool,
    today: date,
    first: PuzzleRating,
    is_rated: bool,
) -> None:
    """The rating is worked out here, so that two copies of the game build on each other's."""
    profiles.ensure(db, *profile)
    before = _rating(db, profile.id, first)
    after = before.after(puzzle.difficulty, solved) if is_rated else before
    change = after.value - before.value if is_rated else None
    db.execute(
        "INSERT INTO puzzle_attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
        (profile.id, str(today), solved, *after, change, dump(puzzle.to_json())),
    )


def _rating(db: Connection, profile: str, first: PuzzleRating) -> PuzzleRating:
    query = "SELECT rating, deviation FROM puzzle_attempts WHERE profile = ? ORDER BY id DESC"
    return next(filter(None, (_rating_from(*row) for row in db.execute(query, (profile,)))), first)


def _rating_from(value: object, deviation: object) -> PuzzleRating | None:
    value, deviation = _figure(value), _figure(deviation)
    return PuzzleRating(value, deviation) if value and deviation and deviation > 0 else None


def _figure(value: object) -> float | None:
    return value if isinstance(value, float) and abs(value) < _LARGEST_FIGURE else None
