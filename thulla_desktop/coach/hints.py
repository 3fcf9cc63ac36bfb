"""The hint for a decision: the judge's best card, each card's chance, and a reason."""

from random import Random

from thulla_desktop.coach.advice import GetsAway, Hint, NoEscape, TakeAdvice
from thulla_desktop.coach.contrast.comparing import contrast_with_tempting
from thulla_desktop.coach.reasons import explain
from thulla_desktop.counting import Knowledge
from thulla_desktop.players.judgement import uncertain
from thulla_desktop.players.search.judge import judge, judge_take
from thulla_desktop.players.search.sampling import uniform_hands
from thulla_desktop.rules import View


def hint(view: View, seed: int = 0, effort: float = 1.0) -> Hint:
    """The hint for the seat whose turn it is to play a card. `effort` scales the search.

    The same view always gets the same hint. `seed` has no effect, and stays for older callers.
    """
    judgement = judge(view, effort)
    assert view.seat is not None
    card, chances = judgement.best, judgement.chances
    compared = contrast_with_tempting(view, card, judgement, effort)
    reason = explain(view, card, 0, deal_in_bulk)
    if isinstance(reason, GetsAway):
        chances[card] = 0.0
    elif len(chances) > 1 and chances[card] == 1:
        reason = NoEscape(view.next_seat(view.seat))
    advice = None
    if view.seat in view.takers:
        take = judge_take(view, effort)
        # The gain was measured on shared deals, so it is better known than either chance.
        if_taken = uncertain(chances[card] - take.gain)
        advice = TakeAdvice(view.next_seat(view.seat), if_taken, chances[card], take.helps)
    in_order = {each: chances[each] for each in view.playable}
    return Hint(card, reason, in_order, advice, judgement.equal, compared)


def deal_in_bulk(knowledge: Knowledge, rng: Random, count: int) -> list[list[int]]:
    """A `Dealer` for reasons, where NumPy is at hand."""
    deals: list[list[int]] = uniform_hands(knowledge, rng, count).T.tolist()
    return deals
