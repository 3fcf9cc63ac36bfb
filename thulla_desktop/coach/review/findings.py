"""A seat's decisions, and what the review makes of them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from thulla_desktop.coach.contrast import Contrast, Motif
from thulla_desktop.players.judgement import TRIFLE, Judgement
from thulla_desktop.rules import Card, Deal, Play, Take, View
from thulla_desktop.rules.events import Played, Took

LEAST_COST = 0.03
CLEAR = 3.0
"""The standard errors that a mistake must cost. It is high because a deal has many decisions."""


@dataclass(frozen=True, slots=True)
class Decision:
    """What the seat could see, and what it did."""

    view: View
    move: Play | Take

    @property
    def number(self) -> int:
        """The move's place in the deal's record, counted from 1."""
        return 1 + sum(isinstance(event, Played | Took) for event in self.view.events)

    @property
    def is_choice(self) -> bool:
        """Whether a card was chosen from two or more."""
        return isinstance(self.move, Play) and len(self.view.playable) > 1


@dataclass(frozen=True, slots=True)
class Mistake:
    """A move that was worse than the best by more than noise could explain."""

    chance: float
    """Of losing the deal, after the better choice."""
    better: Card | None = None
    """None if the better choice was to leave a hand untaken."""
    contrast: Contrast | None = None
    """Why `better` and not the card that was played."""

    @property
    def motif(self) -> Motif | None:
        difference = self.contrast.difference if self.contrast else None
        return difference.motif if difference else None


class References(NamedTuple):
    """What three levels would have played in the player's place. The rating compares with them."""

    strong: Card
    casual: Card
    beginner: Card


@dataclass(frozen=True, slots=True)
class Verdict:
    decision: Decision
    chance: float
    """Of losing the deal, after the move. Only a proof gives 0 or 1."""
    mistake: Mistake | None = None
    is_solved: bool = False
    """Whether the chances are exact ones against perfect play, which takes two seats in."""
    judgement: Judgement | None = None
    """Every playable card's chance. None for a take."""
    references: References | None = None
    """Set where the decision `is_choice`."""

    @property
    def cost(self) -> float:
        """What a mistake added to the chance of losing. `judgement.cost` has smaller gaps too."""
        return self.chance - self.mistake.chance if self.mistake else 0.0


def decisions(deal: Deal, seat: int) -> Iterator[Decision]:
    """Each card that the seat played, and each hand that it took."""
    for before, move in zip(deal.history(), deal.moves, strict=False):
        mover = move.seat if isinstance(move, Take) else before.turn
        if mover == seat and isinstance(move, Play | Take):
            yield Decision(before.view(seat), move)


def mistakes(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """The costliest first."""
    return sorted((each for each in verdicts if each.mistake), key=lambda each: -each.cost)


def distinct_mistakes(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """The same card played wrongly again, for the same reason, counts only where it cost most."""
    kinds: dict[object, Verdict] = {}
    for verdict in mistakes(verdicts):
        assert verdict.mistake
        kinds.setdefault((verdict.decision.move, verdict.mistake.motif), verdict)
    return list(kinds.values())


def best_move(verdicts: Sequence[Verdict]) -> Verdict | None:
    """The right choice that a casual player would have got most wrong, if there was one.

    Praise needs more than a card that noise keeps level with the best, or a habit that once paid.
    """
    habits = {verdict.decision.move for verdict in verdicts if verdict.mistake}

    def saved(verdict: Verdict) -> float:
        judgement, references, move = verdict.judgement, verdict.references, verdict.decision.move
        if not (judgement and references and isinstance(move, Play)):
            return 0
        is_best = judgement.cost(move.card) <= TRIFLE and move not in habits
        is_found = is_best and is_mistake(judgement, references.casual)
        return judgement.cost(references.casual) if is_found else 0

    return max(filter(saved, verdicts), key=saved, default=None)


def is_mistake(judgement: Judgement, card: Card) -> bool:
    return is_clear(judgement.cost(card), judgement.estimates[card].gap_error)


def is_clear(cost: float, error: float) -> bool:
    return cost >= max(LEAST_COST, CLEAR * error)
