"""What the school's screens share."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from random import Random

from thulla_desktop.coach.notebook import Notebook
from thulla_desktop.coach.progress import note_answer, update_missed
from thulla_desktop.coach.quiz import QuizItem
from thulla_desktop.scenes.play import Games
from thulla_desktop.session.setup import TableSetup


@dataclass(frozen=True, slots=True)
class School:
    notebook: Notebook
    table: TableSetup
    """The learner's usual table, whose house rules everything is taught by."""
    games: Games
    rng: Random
    today: Callable[[], date]

    def note_answer(self, item: QuizItem, right: bool, seconds: float) -> None:
        """Count it towards its skill. A question that was missed will come back."""
        note_answer(self.notebook, item.question, right, seconds, self.today())
        update_missed(self.notebook, item, right)
