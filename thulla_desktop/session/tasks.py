"""What the job queue runs: small values that can be pickled.

A task for a computer player or the coach works from a seat's view alone. NumPy is imported
inside `run`, so that it stays out of the window's process.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random
from typing import TYPE_CHECKING, Literal, Protocol, TypeVar

from thulla_desktop.players.roster import DEFAULT_PLAYER, ComputerPlayer
from thulla_desktop.rules import Card, View

if TYPE_CHECKING:
    from thulla_desktop.coach.advice import Hint
    from thulla_desktop.coach.contrast import Contrast
    from thulla_desktop.coach.puzzles import Puzzle, Response
    from thulla_desktop.coach.quiz import Exercise, ExercisePlan, Skill
    from thulla_desktop.coach.quiz.choosing import Judge
    from thulla_desktop.coach.review import Decision, Review, Verdict
    from thulla_desktop.rules import Deal, HouseRules

T_co = TypeVar("T_co", covariant=True)
Settled = Literal["lost", "needs_a_slip", "away"]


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
    needs_worker = True

    def run(self) -> Hint | None:
        from thulla_desktop.coach.hints import hint

        return hint(self.view)

    def fallback(self) -> Hint | None:
        return None


@dataclass(frozen=True, slots=True)
class CompareCards:
    """Why `card`, which should be the better, and not `versus`."""

    view: View
    card: Card
    versus: Card
    needs_worker = True

    def run(self) -> Contrast | None:
        from thulla_desktop.coach.contrast.comparing import contrast

        return contrast(self.view, self.card, self.versus)

    def fallback(self) -> Contrast | None:
        return None


@dataclass(frozen=True, slots=True)
class FindLines:
    """A likely line for the better card, and one for the other."""

    view: View
    contrast: Contrast
    needs_worker = True

    def run(self) -> list[Deal]:
        from thulla_desktop.coach.contrast.comparing import likely_lines

        return likely_lines(self.view, self.contrast)

    def fallback(self) -> list[Deal]:
        return []


@dataclass(frozen=True, slots=True)
class CheckSettled:
    view: View
    weak_rivals: bool
    needs_worker = True

    def run(self) -> Settled | None:
        from thulla_desktop.coach.settled import settled_result

        return settled_result(self.view, weak_rivals=self.weak_rivals)

    def fallback(self) -> Settled | None:
        return None


@dataclass(frozen=True, slots=True)
class JudgeDecisions:
    decisions: tuple[Decision, ...]
    needs_worker = True

    def run(self) -> list[Verdict] | None:
        from thulla_desktop.coach.review.judging import judge, judge_together

        # One at a time, the judge reuses its work on the hint.
        made = self.decisions
        return [judge(made[0])] if len(made) == 1 else judge_together(made)

    def fallback(self) -> list[Verdict] | None:
        return None


@dataclass(frozen=True, slots=True)
class FindExercise:
    """For a plan that needs the judge, which looks only at the learner's view."""

    plan: ExercisePlan
    rules: HouseRules
    seats: int
    recent: tuple[tuple[Skill, tuple[str, ...]], ...]
    seed: int
    effort: float = 1.0
    needs_worker = True

    def run(self) -> Exercise:
        from thulla_desktop.players.search.judge import judge

        return self._search(lambda view: judge(view, self.effort))

    def fallback(self) -> Exercise:
        return self._search(None)

    def _search(self, judge: Judge | None) -> Exercise:
        from thulla_desktop.coach.quiz import search_exercise

        recent, rng = dict(self.recent), Random(self.seed)
        search = search_exercise(self.plan, self.rules, self.seats, recent, rng, judge)
        return next(filter(None, search))


@dataclass(frozen=True, slots=True)
class JudgeLuck:
    """Gives a review with no verdicts. The judge looks only at the seat's view of the deal."""

    start: Deal
    seat: int
    needs_worker = True

    def run(self) -> Review | None:
        from thulla_desktop.coach.review import Review
        from thulla_desktop.coach.review.judging import luck_of_deal

        return Review((), luck_of_deal(self.start, self.seat))

    def fallback(self) -> Review | None:
        return None


@dataclass(frozen=True, slots=True)
class FindMiddles:
    """Looks for puzzles in the middle of a numbered deal."""

    rules: HouseRules
    number: int
    kind: str
    needs_worker = True

    def run(self) -> list[Puzzle]:
        from thulla_desktop.coach.puzzles.middles import find_middles

        return find_middles(self.rules, self.number, self.kind)

    def fallback(self) -> list[Puzzle]:
        return []


@dataclass(frozen=True, slots=True)
class FindEnding:
    """Looks for one puzzle in the endings of these numbered deals."""

    rules: HouseRules
    grade: str
    numbers: range
    levels: tuple[str, ...] = ("beginner", "casual", "skilled", "strong")
    needs_worker = True

    def run(self) -> list[Puzzle]:
        from thulla_desktop.coach.puzzles import find_ending

        puzzle = find_ending(self.rules, self.grade, self.numbers, self.levels)
        return [puzzle] if puzzle else []

    def fallback(self) -> list[Puzzle]:
        """Only the levels that need no NumPy try it."""
        return replace(self, levels=("beginner", "casual")).run()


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
