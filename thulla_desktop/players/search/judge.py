"""The judge: every playable card's chance of losing the deal, from one seat's view alone.

With two in it asks the endgame solver. What that cannot settle, and everything with more in, goes
to short playouts on sampled deals. The same view always gets the same answer.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import hypot
from random import Random

from thulla_desktop.counting import Knowledge
from thulla_desktop.players.base import decision_rng
from thulla_desktop.players.endgame import solve
from thulla_desktop.players.judgement import TRIFLE, Estimate, Judgement, TakeJudgement, uncertain
from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.policy.learned import preferences, top_of_run
from thulla_desktop.players.search.halving import (
    MAX_DISLIKE,
    PLAY_ON,
    TAKE,
    Comparison,
    PlayoutBudget,
    run_together,
)
from thulla_desktop.players.search.sampling import Sampler, uniform_sampler
from thulla_desktop.players.simple.repetition import fresh_cards
from thulla_desktop.rules import Card, IllegalMoveError, View

CARD_BUDGET = PlayoutBudget(rounds=(640, 640), most_deals=256, moves=20)
TAKE_BUDGET = PlayoutBudget(rounds=(400,), most_deals=200, moves=12)
_ONE_OPTION_BUDGET = PlayoutBudget(rounds=(128,), most_deals=128, moves=8)
_PROSPECT_BUDGET = PlayoutBudget(rounds=(400,), most_deals=400, moves=12)
SOLVER_NODES = 15_000
_SEED = 0

_SAFE_TRICK_TIE = 0.02
"""On a safe first trick a smaller gap is noise, and must not deny what the lessons teach."""
_DRAW_ERROR = 0.02
"""Allowed for a solver's figure that rests on an estimate of the draws."""
_UNSOLVED_ERROR = 0.15
"""Allowed between a solved card and one that was played out, which faced a weaker opponent."""


@lru_cache(maxsize=32)
def judge(view: View, effort: float = 1.0) -> Judgement:
    """For the seat whose turn it is to play a card. `effort` scales every budget."""
    return judge_all([view], effort)[0]


def judge_all(views: Sequence[View], effort: float = 1.0) -> list[Judgement]:
    """What `judge` gives for each of several views of one deal, but sooner."""
    pending = [PendingJudgement(view, decision_rng(view, _SEED), effort) for view in views]
    run_together([each.comparison for each in pending if each.comparison])
    return [each.judgement() for each in pending]


def judge_take(view: View, effort: float = 1.0, rng: Random | None = None) -> TakeJudgement:
    """For a seat that may take the next hand now. Nobody takes a hand inside a playout."""
    if view.seat not in view.takers:
        raise IllegalMoveError("this seat may not take a hand now")
    comparison = _without_a_card(view, [PLAY_ON, TAKE], TAKE_BUDGET.scaled(effort), rng)
    taken, declined = (comparison.estimates()[option] for option in (TAKE, PLAY_ON))
    return TakeJudgement(replace(taken, gap_error=taken.gap_error + declined.gap_error), declined)


def prospect(view: View, effort: float = 1.0) -> Estimate:
    """The seat's chance of losing if everyone plays well from here, whoever's turn it is."""
    return _without_a_card(view, [PLAY_ON], _PROSPECT_BUDGET.scaled(effort)).estimates()[PLAY_ON]


def _without_a_card(
    view: View, options: list[int], budget: PlayoutBudget, rng: Random | None = None
) -> Comparison:
    rng = rng or decision_rng(view, _SEED)
    sampler = uniform_sampler(Knowledge.of(view), rng)
    comparison = Comparison(Belief.of(view), dict.fromkeys(options, 0), sampler, rng, budget)
    run_together([comparison])
    return comparison


class PendingJudgement:
    """One position on its way to a judgement. Its `comparison`, if any, has to be run first.

    The expert brings a `sampler` and a `budget` of its own.
    """

    def __init__(
        self,
        view: View,
        rng: Random,
        effort: float,
        sampler: Sampler | None = None,
        budget: PlayoutBudget = CARD_BUDGET,
    ) -> None:
        if not view.playable:
            raise IllegalMoveError("this seat has no card to play now")
        self._view, self._teaches = view, sampler is None
        belief = Belief.of(view)
        self._fresh = fresh_cards(view) or view.playable
        self._liked = _teachers_liking(belief)
        self._solved = _solved(view, int(SOLVER_NODES * effort))
        unsolved = {self._top(card) for card in view.playable if card not in self._solved}
        liked: dict[int, float] = {
            top: odds for top, odds in self._liked.items() if top in unsolved
        }
        self.comparison = None
        if liked:
            sampler = sampler or uniform_sampler(Knowledge.of(view), rng)
            budget = budget if len(liked) > 1 else _ONE_OPTION_BUDGET
            self.comparison = Comparison(belief, liked, sampler, rng, budget.scaled(effort))

    def judgement(self) -> Judgement:
        by_run = self.comparison.estimates() if self.comparison else {}
        estimates = {
            card: self._solved.get(card) or by_run[self._top(card)] for card in self._view.playable
        }
        # Among cards of one chance, the comparison's order counts first, and then the liking.
        runs = list(dict.fromkeys([*by_run, *self._liked]))
        ranked = sorted(
            estimates, key=lambda c: (estimates[c].chance, runs.index(self._top(c)), -c)
        )
        best = next(card for card in ranked if card in self._fresh)
        if self._teaches and not self._solved:
            best = self._highest_duck(best, estimates)
        return Judgement(
            {card: self._beside(best, card, estimates) for card in dict.fromkeys([best, *ranked])}
        )

    def _highest_duck(self, best: Card, estimates: dict[Card, Estimate]) -> Card:
        """Of the cards that stay under the top one and do as well, a teacher sheds the highest."""
        top = self._view.top
        if not top or best.suit != top.led or best > top.card:
            return best
        level = estimates[best].chance + (_SAFE_TRICK_TIE if self._view.is_safe_trick else TRIFLE)
        return max(c for c in self._fresh if c < top.card and estimates[c].chance <= level)

    def _beside(self, best: Card, card: Card, estimates: dict[Card, Estimate]) -> Estimate:
        """The card's estimate, made to stand beside the best card's."""
        own, least = estimates[card], estimates[best]
        if (card in self._solved) != (best in self._solved):
            error = _UNSOLVED_ERROR
        elif card in self._solved:
            error = max(own.error, least.error)
        else:
            error = hypot(own.gap_error, least.gap_error)
        return replace(own, chance=max(own.chance, least.chance), gap_error=error * (card != best))

    def _top(self, card: Card) -> Card:
        return top_of_run(card, self._liked)


def _teachers_liking(belief: Belief) -> dict[Card, float]:
    """The log-odds of the highest card of each run, before any search, best first.

    They are the policy's, except that following to a safe first trick, the highest comes first.
    """
    view = belief.view
    if len(view.playable) == 1:
        return dict.fromkeys(view.playable, 0)
    liked = preferences(belief, view.playable)
    if view.is_safe_trick and min(view.playable).suit == view.led_suit:
        return {top: -MAX_DISLIKE * n for n, top in enumerate(sorted(liked, reverse=True))}
    return liked


def _solved(view: View, nodes: int) -> dict[Card, Estimate]:
    if len(view.seats_in) > 2:
        return {}
    return {
        card: Estimate(float(outcome.loss_chance), 0.0, solved=True)
        if outcome.exact
        else Estimate(uncertain(outcome.loss_chance), _DRAW_ERROR)
        for card, outcome in solve(view, nodes).items()
    }
