"""Looks through the middle of a deal for puzzles that need the count. This needs NumPy."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from thulla_desktop.coach.contrast.comparing import contrast
from thulla_desktop.coach.puzzles.puzzle import SOLVER, Puzzle, theme_of, tricks_that_matter
from thulla_desktop.coach.puzzles.rating import difficulty_of
from thulla_desktop.coach.relabelling import turned_to
from thulla_desktop.coach.review import Decision
from thulla_desktop.coach.review.summary import kind_of
from thulla_desktop.counting import Knowledge
from thulla_desktop.players.judgement import Judgement
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.roster import ROSTER
from thulla_desktop.players.search.halving import run_together
from thulla_desktop.players.search.judge import PendingJudgement, judge_all
from thulla_desktop.rules import Card, CardSet, Deal, HouseRules, Play, View, numbered_deal
from thulla_desktop.rules.events import PickedUp

LEAST_GAP = 0.1
"""What every wrong card must add to the chance of losing."""
CONFIRMING_EFFORT = 3.0
MOST_TRICKS = 10

_SEATS = (4, 5, 6)
_PLAYERS = replace(ROSTER["strong"], take=None)
_LATEST_TRICK = 22
_LEAST_CARDS = 3
_MOST_RIGHT = 2 / 3
"""The share of the playable cards."""
_SCREENING_EFFORT = 0.12
_SCREENING_GAP = 0.13
_FORGETFUL_EFFORT = 0.3
_FORGETFUL_GAP = 0.03
"""The most by which the answer may lead, for a player who recalls no void and no pickup."""


def find_middles(rules: HouseRules, number: int, kind: str = "") -> list[Puzzle]:
    """The puzzles in this numbered deal, one for a seat at most. `kind` is a `Kind` of choice.

    Each test costs more than the one before, and is given only what has passed that.
    """
    positions = [deal for deal in _positions(rules, number) if kind in ("", _kind(deal))]
    views = [deal.view(deal.turn) for deal in positions]
    clear = [
        (deal, rough, right)
        for deal, view, rough in zip(
            positions, views, judge_all(views, _SCREENING_EFFORT), strict=True
        )
        if len(right := run_of(view, rough.best)) <= _MOST_RIGHT * len(view.playable)
        and least_gap(rough, right) >= _SCREENING_GAP
    ]
    forgetful = judge_all([forgetful_view(deal) for deal, *_ in clear], _FORGETFUL_EFFORT)
    found: dict[int | None, Puzzle] = {}
    for (deal, rough, right), blind in zip(clear, forgetful, strict=True):
        if deal.turn not in found and least_gap(blind, right) <= _FORGETFUL_GAP:
            tempting = next(card for card in blind.estimates if card not in right)
            if puzzle := _confirmed(deal, rough.best, tempting, Random(number)):
                found[deal.turn] = puzzle
    return list(found.values())


def run_of(view: View, card: Card) -> CardSet:
    """The card, and those of the hand that no card still in play separates from it."""
    others = Knowledge.of(view).out | CardSet(play.card for play in view.trick)

    def place(own: Card) -> int:
        return sum(other < own for other in others)

    return CardSet(own for own in view.playable.of_suit(card.suit) if place(own) == place(card))


def least_gap(judgement: Judgement, right: CardSet, errors: float = 0) -> float:
    """How much better the right cards are than the next best, less so many standard errors."""
    worst = max(judgement.chances[card] for card in right)
    return min(
        estimate.chance - worst - errors * estimate.gap_error
        for card, estimate in judgement.estimates.items()
        if card not in right
    )


def fresh_judgement(view: View, rng: Random, effort: float = CONFIRMING_EFFORT) -> Judgement:
    """On other sampled deals than the judge's own."""
    choice = PendingJudgement(view, rng, effort)
    run_together([choice.comparison] if choice.comparison else [])
    return choice.judgement()


def forgetful_view(deal: Deal) -> View:
    """The position as it looks to a player who recalls no void and no pickup."""
    start = deal.history()[-1 - len(deal.trick)]
    forgotten = Deal.begin(deal.rules, start.hands, start.turn)
    for play in deal.trick:
        forgotten = forgotten.after(Play(play.card))
    return forgotten.view(deal.turn)


def _positions(rules: HouseRules, number: int) -> Iterator[Deal]:
    """Choices with three or more in, after a pickup and not too many tricks that matter."""
    deal, has_pickup = numbered_deal(number, _SEATS[number % len(_SEATS)], rules), False
    while len(deal.seats_in) > 2 and deal.trick_number <= _LATEST_TRICK:
        is_choice = has_pickup and len(deal.playable) >= _LEAST_CARDS and not deal.drawn_lead
        if is_choice and len(tricks_that_matter(deal.view(deal.turn))) <= MOST_TRICKS:
            yield deal
        deal = deal.after(next_move(deal, [_PLAYERS] * deal.seats, number))
        has_pickup |= any(isinstance(event, PickedUp) for event in deal.last_events)


def _kind(deal: Deal) -> str:
    return kind_of(Decision(deal.view(deal.turn), Play(min(deal.playable))))


def _confirmed(position: Deal, answer: Card, tempting: Card, rng: Random) -> Puzzle | None:
    assert position.turn is not None
    deal = turned_to(position, position.turn)
    view = deal.view(SOLVER)
    right, judgement = run_of(view, answer), fresh_judgement(view, rng)
    if least_gap(judgement, right, errors=1) < LEAST_GAP:
        return None
    if (theme := theme_of(contrast(view, answer, tempting, judgement=judgement))) is None:
        return None
    difficulty = difficulty_of([(view, right)])
    return Puzzle(deal, right, answer, tempting, theme, difficulty, judgement.chances)
