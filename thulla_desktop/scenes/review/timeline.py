"""A deal as it was played, and the moments in it that are worth going to."""

from collections.abc import Sequence
from functools import cached_property

from thulla_desktop.coach.review import Verdict
from thulla_desktop.coach.review.grades import Grade, grades
from thulla_desktop.rules import Deal, Move, Take
from thulla_desktop.rules.events import Played
from thulla_desktop.rules.fitting import one_that_fits


class Timeline:
    """A moment is named by the number of moves that have been made."""

    def __init__(self, deal: Deal, seat: int | None) -> None:
        self.positions = deal.history()
        self.end = len(self.positions) - 1
        self.graded: dict[int, tuple[Verdict, Grade]] = {}
        """The seat's moves, by the moment before each."""
        self.thullas = [
            moment
            for moment, position in enumerate(self.positions)
            if any(isinstance(event, Played) and event.thulla for event in position.last_events)
        ]
        self._leads = [moment for moment, each in enumerate(self.positions) if not each.trick]
        self._seat = seat

    @cached_property
    def playable_positions(self) -> list[Deal]:
        """With a guess in place of each hand that is not known."""
        return one_that_fits(self.positions[-1]).history()

    def grade(self, verdicts: Sequence[Verdict]) -> None:
        graded = zip(verdicts, grades(verdicts), strict=True)
        self.graded = {verdict.decision.number - 1: (verdict, grade) for verdict, grade in graded}

    def move_at(self, moment: int) -> Move | None:
        return self.positions[moment + 1].last_move if moment < self.end else None

    def lead_before(self, moment: int) -> int:
        return max((each for each in self._leads if each < moment), default=0)

    def lead_after(self, moment: int) -> int:
        return next((each for each in self._leads if each > moment), self.end)

    def choice_after(self, moment: int) -> int | None:
        """The seat's next take, or its next turn with more than one card to choose from."""
        return next(filter(self._is_choice, range(moment + 1, self.end + 1)), None)

    def _is_choice(self, moment: int) -> bool:
        deal, move = self.positions[moment], self.move_at(moment)
        has_taken = isinstance(move, Take) and move.seat == self._seat
        return has_taken or (deal.turn == self._seat and len(deal.playable) > 1)
