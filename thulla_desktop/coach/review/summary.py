"""What one deal's verdicts add up to: accuracy, where the points went, and the rating's share."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import exp
from statistics import fmean
from typing import Literal

from thulla_desktop.coach.contrast import Motif
from thulla_desktop.coach.review.findings import Decision, Verdict
from thulla_desktop.players.judgement import JUDGE_VERSION
from thulla_desktop.rules import Play, Take

Kind = Literal["leading", "following", "thulla", "last_two", "taking"]
Overlooked = Literal["void", "known_card", "lead", "count", "high_card", "other"]

_OVERLOOKED: dict[Overlooked, tuple[Motif, ...]] = {
    "lead": (
        *(Motif.WINS_LEAD, Motif.TAKES_PILE, Motif.PASSES_LEAD, Motif.STUCK, Motif.STRANDS),
        *(Motif.WAY_OUT, Motif.MAKES_WAY_OUT, Motif.RIVAL_WAY_OUT, Motif.KEEPS_WINNER),
    ),
    "count": (
        *(Motif.PICKUP, Motif.RIVAL_PICKUP, Motif.FEEDS_RIVAL, Motif.RIVAL_THULLA),
        *(Motif.EXPOSES_SUIT, Motif.EMPTIES_SUIT),
    ),
    "high_card": (
        *(Motif.SHEDS_DANGER, Motif.SHEDS_WINNER, Motif.SHEDS_HIGH),
        *(Motif.KEEPS_GUARD, Motif.KEEPS_DUCK, Motif.KEEPS_LOW),
    ),
}
_LEAST_LUCK = 0.03
COST_CAP = 0.3
"""The most that one choice counts for, so that a few huge costs cannot drown the rest."""
_ACCURACY_SCALE = 0.12
"""A mean cost of this much divides the accuracy by e."""


@dataclass(frozen=True, slots=True)
class Luck:
    """How often a good player loses with the cards that a seat was dealt, among good players."""

    chance: float
    error: float
    par: float
    """The same for an average hand."""

    @property
    def kind(self) -> Literal["good", "ordinary", "poor"]:
        """Cards are called good or poor only if noise could not explain the gap."""
        if abs(self.chance - self.par) < max(_LEAST_LUCK, 2 * self.error):
            return "ordinary"
        return "good" if self.chance < self.par else "poor"


@dataclass(frozen=True, slots=True)
class DealSummary:
    """All that results, statistics and the rating need of one seat's deal."""

    choices: int
    """The cards chosen from two or more."""
    accuracy: int | None
    luck: Luck | None
    cost: float
    """The sum of those choices' costs, each capped at `COST_CAP`."""
    strong_cost: float
    """The same for the cards that `strong` would have played in the same positions."""
    weak_cost: float
    """The same for the mean of `casual` and `beginner`."""
    by_kind: Mapping[Kind, float]
    """The full cost of the mistakes."""
    by_overlooked: Mapping[Overlooked, float]
    version: int = JUDGE_VERSION


@dataclass(frozen=True, slots=True)
class Review:
    """A seat's verdicts in order of play, whether judged together, one by one or long ago."""

    verdicts: tuple[Verdict, ...]
    luck: Luck | None = None

    def summary(self) -> DealSummary:
        choices, own, strong, weak = 0, 0.0, 0.0, 0.0
        by_kind: defaultdict[Kind, float] = defaultdict(float)
        by_overlooked: defaultdict[Overlooked, float] = defaultdict(float)
        for verdict in self.verdicts:
            judgement, others, move = verdict.judgement, verdict.references, verdict.decision.move
            if judgement and others and isinstance(move, Play):
                costs = {card: min(judgement.cost(card), COST_CAP) for card in judgement.estimates}
                choices += 1
                own += costs[move.card]
                strong += costs[others.strong]
                weak += (costs[others.casual] + costs[others.beginner]) / 2
            if verdict.mistake:
                by_kind[kind_of(verdict.decision)] += verdict.cost
                by_overlooked[overlooked_in(verdict)] += verdict.cost
        score = accuracy(self.verdicts)
        return DealSummary(
            choices, score, self.luck, own, strong, weak, dict(by_kind), dict(by_overlooked)
        )


def accuracy(verdicts: Iterable[Verdict]) -> int | None:
    """From 0 to 100, or None if no card was chosen from two or more.

    A card that cannot be told from the best costs nothing. A choice in which all cards were like
    that is left out, so that a long run of them cannot hide a mistake.
    """
    costs, has_chosen = [], False
    for verdict in verdicts:
        judgement, move = verdict.judgement, verdict.decision.move
        if judgement and isinstance(move, Play) and verdict.decision.is_choice:
            has_chosen, equal = True, judgement.equal
            if len(equal) < len(judgement.estimates):
                cost = min(judgement.cost(move.card), COST_CAP)
                costs.append(0 if move.card in equal else cost)
    if not has_chosen:
        return None
    floor = exp(-COST_CAP / _ACCURACY_SCALE)
    return round(100 * (exp(-fmean(costs or [0]) / _ACCURACY_SCALE) - floor) / (1 - floor))


def kind_of(decision: Decision) -> Kind:
    view, move = decision.view, decision.move
    if isinstance(move, Take):
        return "taking"
    if len(view.seats_in) == 2:
        return "last_two"
    if view.led_suit is None:
        return "leading"
    return "following" if move.card.suit == view.led_suit else "thulla"


def overlooked_in(verdict: Verdict) -> Overlooked:
    """What the reason for a mistake rests on. With two in, every card can be known."""
    compared = verdict.mistake.contrast if verdict.mistake else None
    difference = compared.difference if compared else None
    if difference and difference.known is None and difference.void:
        return "void"
    motif = difference.motif if difference else None
    found: Overlooked = next((k for k, motifs in _OVERLOOKED.items() if motif in motifs), "other")
    is_known = difference is not None and difference.known is not None
    if is_known or (found != "lead" and len(verdict.decision.view.seats_in) == 2):
        return "known_card"
    return found
