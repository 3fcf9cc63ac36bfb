"""A seat's decisions, and what the review makes of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from thulla_desktop.coach.advice import Reason
from thulla_desktop.coach.review.oversights import Sign
from thulla_desktop.rules import Card, Deal, Play, Take, View


@dataclass(frozen=True, slots=True)
class Decision:
    """What the seat could see, and what it did."""

    view: View
    move: Play | Take


@dataclass(frozen=True, slots=True)
class Mistake:
    chance: float
    """Of losing the deal, after the better choice."""
    better: Card | None = None
    """None if the better choice was to leave a hand untaken."""
    reason: Reason | None = None
    sign: Sign | None = None


@dataclass(frozen=True, slots=True)
class Verdict:
    decision: Decision
    chance: float
    """Of losing the deal, after the move. Only a proof gives 0 or 1."""
    mistake: Mistake | None = None
    is_solved: bool = False
    """Whether the chances are exact ones against perfect play, which takes two seats in."""

    @property
    def cost(self) -> float:
        return self.chance - self.mistake.chance if self.mistake else 0.0


def decisions(deal: Deal, seat: int) -> Iterator[Decision]:
    """Each card that the seat played, and each hand that it took."""
    for before, move in _moves_by(deal, seat):
        yield Decision(before.view(seat), move)


def decision_count(deal: Deal, seat: int) -> int:
    return len(_moves_by(deal, seat))


def _moves_by(deal: Deal, seat: int) -> list[tuple[Deal, Play | Take]]:
    return [
        (before, move)
        for before, move in zip(deal.history(), deal.moves, strict=False)
        if (isinstance(move, Play) and before.turn == seat)
        or (isinstance(move, Take) and move.seat == seat)
    ]


def costliest(verdicts: Iterable[Verdict], count: int) -> list[Verdict]:
    mistakes = [verdict for verdict in verdicts if verdict.mistake]
    return sorted(mistakes, key=lambda verdict: -verdict.cost)[:count]
