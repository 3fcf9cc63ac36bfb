"""What the job queue runs: small values that can be pickled.

A task for a computer player or the coach holds a seat's view, never the deal. NumPy is imported
inside `run`, so that it stays out of the window's process.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Protocol, TypeVar

from thulla_desktop.players.roster import DEFAULT_PLAYER, ComputerPlayer
from thulla_desktop.rules import Card, View

if TYPE_CHECKING:
    from thulla_desktop.coach.advice import Hint
    from thulla_desktop.coach.puzzles import Puzzle, Response
    from thulla_desktop.coach.review import Decision, Verdict
    from thulla_desktop.rules import Deal, HouseRules

T_co = TypeVar("T_co", covariant=True)


class Task(Protocol[T_co]):
    @property
    def needs_worker(self) -> bool:
        """False if the task is quick enough to run on the spot."""

    def run(self) -> T_co: ...

    def fallback(self) -> T_co:
        """The result to use when no worker can give one."""


@dataclass(frozen=True, slots=True)
class ChooseCard:
    view: View
    player: ComputerPlayer
    seed: int
    effort: float

    @property
    def needs_worker(self) -> bool:
        return self.player.needs_worker

    def run(self) -> Card:
        return self.player.choose_card(self.view, self.seed, self.effort)

    def fallback(self) -> Card:
        return replace(self, player=DEFAULT_PLAYER).run()


@dataclass(frozen=True, slots=True)
class DecideTake:
    view: View
    player: ComputerPlayer
    seed: int
    effort: float

    @property
    def needs_worker(self) -> bool:
        return self.player.needs_worker

    def run(self) -> bool:
        return self.player.wants_hand(self.view, self.seed, self.effort)

    def fallback(self) -> bool:
        return False


@dataclass(frozen=True, slots=True)
class FindHint:
    view: View
    seed: int
    needs_worker = True

    def run(self) -> Hint | None:
        from thulla_desktop.coach.hints import hint

        return hint(self.view, self.seed)

    def fallback(self) -> Hint | None:
        return None


@dataclass(frozen=True, slots=True)
class JudgeDecision:
    decision: Decision
    needs_worker = True

    def run(self) -> Verdict | None:
        from thulla_desktop.coach.review.judging import judge

        return judge(self.decision)

    def fallback(self) -> Verdict | None:
        return None


@dataclass(frozen=True, slots=True)
class FindPuzzle:
    """Looks for a puzzle in these numbered deals."""

    rules: HouseRules
    grade: str
    numbers: range
    needs_worker = True

    def run(self) -> Puzzle | None:
        from thulla_desktop.coach.puzzles import find_puzzle

        return find_puzzle(self.rules, self.grade, self.numbers)

    fallback = run


@dataclass(frozen=True, slots=True)
class DefendPuzzle:
    """The perfect opponent's response to a card. With two seats in, the deal hides nothing."""

    deal: Deal
    card: Card
    needs_worker = True

    def run(self) -> Response:
        from thulla_desktop.coach.puzzles import respond

        return respond(self.deal, self.card)

    fallback = run
