"""Turns the judge's figures into verdicts. This is the part of a review that needs NumPy."""

from collections.abc import Sequence

from thulla_desktop.coach.contrast.comparing import contrast
from thulla_desktop.coach.review.findings import (
    Decision,
    Mistake,
    References,
    Verdict,
    decisions,
    is_clear,
    is_mistake,
)
from thulla_desktop.coach.review.summary import Luck, Review
from thulla_desktop.players.judgement import Judgement
from thulla_desktop.players.roster import choose_card
from thulla_desktop.players.search import judge as the_judge
from thulla_desktop.rules import Deal, Play, Take


def judge(decision: Decision, effort: float = 1.0) -> Verdict:
    """The verdict on one decision. It is quick if a hint was just worked out for the same view."""
    if isinstance(decision.move, Take):
        return _on_take(decision, effort)
    return _on_card(decision, the_judge.judge(decision.view, effort), effort)


def judge_together(made: Sequence[Decision], effort: float = 1.0) -> list[Verdict]:
    """What `judge` gives for each of several decisions of one deal, but sooner."""
    views = [decision.view for decision in made if isinstance(decision.move, Play)]
    judgements = iter(the_judge.judge_all(views, effort))
    return [
        _on_take(each, effort)
        if isinstance(each.move, Take)
        else _on_card(each, next(judgements), effort)
        for each in made
    ]


def luck_of_deal(deal: Deal, seat: int, effort: float = 1.0) -> Luck | None:
    """From the seat's own cards as they were dealt. None if it was dealt none."""
    view = deal.start.view(seat)
    if not view.hand:
        return None
    estimate = the_judge.prospect(view, effort)
    return Luck(estimate.chance, estimate.error, par=1 / len(view.seats_in))


def review_deal(deal: Deal, seat: int, effort: float = 1.0) -> Review:
    """The whole review, from cold."""
    luck = luck_of_deal(deal, seat, effort)
    return Review(tuple(judge_together(list(decisions(deal, seat)), effort)), luck)


def _on_card(decision: Decision, judgement: Judgement, effort: float) -> Verdict:
    view, move, best = decision.view, decision.move, judgement.best
    assert isinstance(move, Play)
    mistake = references = None
    if is_mistake(judgement, move.card):
        why = contrast(view, best, move.card, effort, judgement)
        mistake = Mistake(judgement.chances[best], best, why)
    if decision.is_choice:
        references = References(*(choose_card(view, level, 0) for level in References._fields))
    played = judgement.estimates[move.card]
    return Verdict(decision, played.chance, mistake, played.solved, judgement, references)


def _on_take(decision: Decision, effort: float) -> Verdict:
    take = the_judge.judge_take(decision.view, effort)
    mistake = Mistake(take.declined.chance) if is_clear(-take.gain, take.taken.gap_error) else None
    return Verdict(decision, take.taken.chance, mistake)
