"""Finds the next puzzle in the background, while the player solves this one."""

from random import Random

from thulla_desktop.coach.puzzles import Puzzle
from thulla_desktop.rules import HouseRules
from thulla_desktop.session.jobs import Job, JobQueue, Priority
from thulla_desktop.session.tasks import FindPuzzle

_DEALS_IN_A_JOB = 3
"""Few, because a job that is interrupted starts again."""
_DEAL_NUMBERS = 10**9


class PuzzleFinder:
    """Keeps one puzzle of the chosen grade ready, until it is closed."""

    def __init__(self, jobs: JobQueue, rules: HouseRules, grade: str, rng: Random) -> None:
        self.rules = rules
        self.grade = grade
        self._jobs = jobs
        self._next_number = rng.randrange(_DEAL_NUMBERS)
        self._ready: dict[str, Puzzle] = {}
        self._priority = Priority.SOON
        self._search: Job[Puzzle | None] | None = None
        self._keep_searching()

    @property
    def is_ready(self) -> bool:
        return self.grade in self._ready

    def choose_grade(self, grade: str) -> None:
        if grade != self.grade:
            self.grade = grade
            self.close()
            self._keep_searching()

    def take(self) -> Puzzle | None:
        """The next puzzle, or None while it is still being looked for."""
        puzzle = self._ready.pop(self.grade, None)
        self._priority = Priority.SOON if puzzle else Priority.NOW
        self._keep_searching()
        if self._search:
            self._search.promote(self._priority)
        return puzzle

    def close(self) -> None:
        if self._search:
            self._search.cancel()

    def _keep_searching(self) -> None:
        if not (self.is_ready or (self._search and self._search.is_pending)):
            numbers = range(self._next_number, self._next_number + _DEALS_IN_A_JOB)
            self._next_number = numbers.stop
            task = FindPuzzle(self.rules, self.grade, numbers)
            self._search = self._jobs.submit(task, self._priority, self._on_searched)

    def _on_searched(self, puzzle: Puzzle | None) -> None:
        if puzzle:
            self._ready[puzzle.grade] = puzzle
        self._keep_searching()
