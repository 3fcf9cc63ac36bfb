"""Keeps a stock of puzzles, found in the background, so that the player does not wait for one."""

from random import Random
from typing import Any, NamedTuple

from thulla_desktop.coach.notebook import Notebook, amend, as_count, as_list, as_object
from thulla_desktop.coach.puzzles import Puzzle, PuzzleTheme, grade_of
from thulla_desktop.rules import HouseRules
from thulla_desktop.session.jobs import Job, JobQueue, Priority
from thulla_desktop.session.tasks import FindEnding, FindMiddles

STOCK_TOPIC = "puzzle_stock"

_DEAL_NUMBERS = 10**9
_ENDINGS_IN_A_JOB = 3
"""Few deals, because a job that is interrupted starts again."""
_SEARCHES = 40
"""For each puzzle taken. They run out only if what is wished for is very rare."""
_SEARCHES_AWAITED = 12
"""After so many, a player who is waiting gets a puzzle on another topic."""
_READY = 2
_OF_A_THEME_AND_GRADE = 2
"""The most that are kept."""
_NEAR = 300
_USUAL_DIFFICULTIES = (1000, 1700)
_SHARE_OF_ENDINGS = 0.25

_Stored = dict[str, Any]


class Wish(NamedTuple):
    topic: str
    """A `PuzzleTheme` or a `Kind`, or empty for any."""
    difficulty: float

    def fits(self, stored: _Stored) -> bool:
        return self.topic in ("", stored.get("theme"), stored.get("kind"))

    def distance(self, stored: _Stored) -> float:
        return abs(as_count(stored.get("difficulty")) - self.difficulty)


class PuzzleFinder:
    """Searches until the stock is full enough, or it is closed. The stock is in the notebook."""

    def __init__(self, jobs: JobQueue, notebook: Notebook, rules: HouseRules, rng: Random) -> None:
        self._jobs, self._notebook, self._rules, self._rng = jobs, notebook, rules, rng
        self._wish = Wish("", 0)
        self._searches_left = 0
        self._is_awaited = False
        self._search: Job[list[Puzzle]] | None = None

    @property
    def is_searching(self) -> bool:
        return self._search is not None and self._search.is_pending

    def prepare(self, wish: Wish) -> None:
        """Stock up, with such puzzles first."""
        self._wish, self._searches_left = wish, _SEARCHES
        self._keep_searching()

    def take(self, wish: Wish) -> Puzzle | None:
        """The puzzle nearest to the wish. After None, ask again once `is_searching` is False."""
        if not self._is_awaited:
            self._wish, self._searches_left = wish, _SEARCHES_AWAITED
        stock, puzzle = self._stock(), None
        offered = [each for each in stock if wish.fits(each) or not self._searches_left]
        # With no topic, most are from the middle of a deal.
        as_ending = not wish.topic and self._rng.random() < _SHARE_OF_ENDINGS
        offered.sort(key=lambda each: wish.distance(each) + _NEAR * (_is_ending(each) != as_ending))
        while offered and not puzzle:
            stock.remove(offered[0])
            puzzle = Puzzle.from_json(offered.pop(0))
            self._keep(stock)
        self._is_awaited = puzzle is None
        if puzzle:
            self._searches_left = _SEARCHES
        else:
            self.close()
        self._keep_searching()
        return puzzle

    def close(self) -> None:
        if self._search:
            self._search.cancel()

    def _keep_searching(self) -> None:
        if not self.is_searching and (task := self._next_task()):
            self._searches_left = max(0, self._searches_left - 1)
            priority = Priority.NOW if self._is_awaited else Priority.IDLE
            self._search = self._jobs.submit(task, priority, self._on_searched)

    def _next_task(self) -> FindEnding | FindMiddles | None:
        if not self._searches_left:
            # An ending can be found even with no worker.
            return (
                self._task(self._wish._replace(topic=PuzzleTheme.ENDING))
                if self._is_awaited
                else None
            )
        stock, (low, high) = self._stock(), _USUAL_DIFFICULTIES
        wish = self._wish._replace(difficulty=min(max(self._wish.difficulty, low), high))
        fitting = [
            each for each in stock if wish.fits(each) and (wish.topic or not _is_ending(each))
        ]
        if sum(wish.distance(each) <= _NEAR for each in fitting) < _READY:
            return self._task(wish)
        themes = [each.get("theme") for each in stock]
        lacking = [theme for theme in PuzzleTheme if theme not in themes]
        if PuzzleTheme.ENDING in lacking:
            return self._task(wish._replace(topic=PuzzleTheme.ENDING))
        return self._task(wish._replace(topic="")) if lacking else None

    def _task(self, wish: Wish) -> FindEnding | FindMiddles:
        number = self._rng.randrange(_DEAL_NUMBERS)
        if wish.topic != PuzzleTheme.ENDING:
            return FindMiddles(
                self._rules, number, "" if wish.topic in tuple(PuzzleTheme) else wish.topic
            )
        grade = grade_of(wish.difficulty + self._rng.uniform(-_NEAR, _NEAR))
        return FindEnding(self._rules, grade, range(number, number + _ENDINGS_IN_A_JOB))

    def _on_searched(self, found: list[Puzzle]) -> None:
        for puzzle in found:
            stock = [*self._stock(), puzzle.to_json()]
            alike = [
                each for each in stock if _theme_and_grade(each) == _theme_and_grade(stock[-1])
            ]
            if len(alike) > _OF_A_THEME_AND_GRADE:
                stock.remove(alike[0])
            self._keep(stock)
        if not self._is_awaited:
            self._keep_searching()

    def _stock(self) -> list[_Stored]:
        """Empty if it was found under other house rules."""
        notes = self._notebook.read(STOCK_TOPIC)
        is_usable = notes.get("rules") == self._rules.to_json()
        return list(map(as_object, as_list(notes.get("puzzles")))) if is_usable else []

    def _keep(self, stock: list[_Stored]) -> None:
        amend(self._notebook, STOCK_TOPIC, {"rules": self._rules.to_json(), "puzzles": stock})


def _is_ending(stored: _Stored) -> bool:
    return stored.get("theme") == PuzzleTheme.ENDING


def _theme_and_grade(stored: _Stored) -> tuple[object, ...]:
    return stored.get("theme"), stored.get("kind"), grade_of(as_count(stored.get("difficulty")))
