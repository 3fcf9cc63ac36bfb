"""What the school's screens share."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from random import Random

from thulla_desktop.coach.notebook import Notebook, amend
from thulla_desktop.coach.progress import note_answer
from thulla_desktop.coach.progress.weaknesses import Weakness, weaknesses
from thulla_desktop.coach.quiz import QuizItem
from thulla_desktop.coach.rating import points_lost
from thulla_desktop.scenes.play import Games
from thulla_desktop.session.puzzles import PuzzleFinder
from thulla_desktop.session.session import Origin
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.storage.practice import PracticeLog

_TOPIC = "carried_over"
_DEALS_CARRIED_OVER = 10


@dataclass(frozen=True, slots=True)
class School:
    notebook: Notebook
    table: TableSetup
    """The learner's usual table, whose house rules everything is taught by."""
    games: Games
    rng: Random
    today: Callable[[], date]

    @property
    def log(self) -> PracticeLog:
        return self.games.store.practice

    def note_answer(self, item: QuizItem, right: bool, seconds: float) -> None:
        """Count it towards its skill. A question that was missed will come back."""
        note_answer(self.notebook, item.question, right, seconds, self.today())
        self.log.note_result(item, right, self.today())

    def carry_over(self) -> None:
        """Schedule what was missed before there was a schedule: questions, and in recent deals."""
        self.log.adopt_missed_questions(self.today())
        if not self.notebook.read(_TOPIC).get("done"):
            amend(self.notebook, _TOPIC, {"done": True})
            for played in filter(None, self.games.store.past_deals(0, _DEALS_CARRIED_OVER)):
                seat = played.setup.solo_seat
                if seat is not None and played.origin is not Origin.IMPORTED:
                    self.games.analyst.review_own(played.round, seat)

    def weaknesses(self) -> list[Weakness]:
        return weaknesses(points_lost(self.games.store.reviews.own_summaries()))

    def puzzle_finder(self) -> PuzzleFinder:
        """Seeded by the clock, so that no other deal depends on how far a search has come."""
        rng = Random(self.games.shell.navigator.now)
        return PuzzleFinder(self.games.jobs, self.notebook, self.table.rules, rng)
