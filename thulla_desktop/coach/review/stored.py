"""Verdicts and summaries as JSON values, to be stored beside their deal.

Each carries the judge's version. One from another version, or with a part that is damaged or no
longer known, reads as None. It is then judged again: nothing here is the only copy of anything.
"""

from dataclasses import asdict, astuple, fields, is_dataclass
from typing import Any, get_args

from thulla_desktop.coach.contrast import Contrast, Difference, Motif, Sequel, SequelKind, Void
from thulla_desktop.coach.review.findings import Decision, Mistake, References, Verdict
from thulla_desktop.coach.review.summary import DealSummary, Kind, Luck, Overlooked
from thulla_desktop.counting import Clue, Evidence
from thulla_desktop.players.judgement import JUDGE_VERSION, Estimate, Judgement
from thulla_desktop.rules import Card, CardSet, Suit

Json = dict[str, Any]

_FACTS = {kind.__name__: kind for kind in (Mistake, Contrast, Difference, Sequel, Void, Evidence)}
_DAMAGE = (AttributeError, KeyError, TypeError, ValueError)


def verdict_to_json(verdict: Verdict) -> Json:
    """Without the view, which the deal's record gives again."""
    estimates = verdict.judgement.estimates if verdict.judgement else {}
    return {
        "version": JUDGE_VERSION,
        "number": verdict.decision.number,
        "move": str(verdict.decision.move),
        "chance": verdict.chance,
        "solved": verdict.is_solved,
        "estimates": [[str(card), *astuple(estimate)] for card, estimate in estimates.items()],
        "references": [str(card) for card in verdict.references or ()],
        "mistake": _tagged(verdict.mistake),
    }


def verdict_from_json(data: Any, decision: Decision) -> Verdict | None:
    """None also if it was stored for another decision."""
    try:
        stored_for = data["version"], data["number"], data["move"]
        if stored_for != (JUDGE_VERSION, decision.number, str(decision.move)):
            return None
        estimates = {
            Card.parse(card): Estimate(float(chance), float(error), float(gap_error), bool(solved))
            for card, chance, error, gap_error, solved in data["estimates"]
        }
        references = [Card.parse(card) for card in data["references"]]
        mistake = _untagged(data["mistake"])
        if estimates and CardSet([*estimates, *references]) != decision.view.playable:
            return None
        return Verdict(
            decision,
            float(data["chance"]),
            mistake if isinstance(mistake, Mistake) else None,
            bool(data["solved"]),
            Judgement(estimates) if estimates else None,
            References(*references) if references else None,
        )
    except _DAMAGE:
        return None


def summary_to_json(summary: DealSummary) -> Json:
    return asdict(summary)


def summary_from_json(data: Any) -> DealSummary | None:
    try:
        if data["version"] != JUDGE_VERSION:
            return None
        accuracy, luck = data["accuracy"], data["luck"]
        return DealSummary(
            choices=int(data["choices"]),
            accuracy=None if accuracy is None else int(accuracy),
            luck=Luck(**{name: float(value) for name, value in luck.items()}) if luck else None,
            cost=float(data["cost"]),
            strong_cost=float(data["strong_cost"]),
            weak_cost=float(data["weak_cost"]),
            by_kind=_costs(data["by_kind"], get_args(Kind)),
            by_overlooked=_costs(data["by_overlooked"], get_args(Overlooked)),
        )
    except _DAMAGE:
        return None


def _costs(data: Json, names: tuple[str, ...]) -> dict[Any, float]:
    return {name: float(cost) for name, cost in data.items() if name in names}


def _tagged(value: object) -> Any:
    """A mistake or a part of one. All but a plain number becomes its type's name and its parts."""
    if is_dataclass(value):
        return [type(value).__name__, *(_tagged(getattr(value, f.name)) for f in fields(value))]
    match value:
        case Card():
            return ["Card", str(value)]
        case Suit() | Clue() | Motif() | SequelKind():
            return [type(value).__name__, value.name]
        case tuple():
            return ["tuple", *map(_tagged, value)]
    return value


def _untagged(data: Any) -> Any:
    match data:
        case ["Card", text]:
            return Card.parse(text)
        case ["Suit", name]:
            return Suit[name]
        case ["Clue", name]:
            return Clue[name]
        case ["Motif", name]:
            return Motif[name]
        case ["SequelKind", name]:
            return SequelKind[name]
        case ["tuple", *parts]:
            return tuple(map(_untagged, parts))
        case [name, *parts]:
            return _FACTS[name](*map(_untagged, parts))
    return data
