"""Looks through the endings of real deals for one in which just one play gets away by force."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from thulla_desktop.coach.puzzles.defence import PuzzleTurn, resist, turn_at
from thulla_desktop.coach.puzzles.puzzle import (
    MOST_CARDS_IN_AN_ENDING,
    RIVAL,
    SOLVER,
    Puzzle,
    PuzzleTheme,
)
from thulla_desktop.coach.puzzles.rating import TRIES, difficulty_of
from thulla_desktop.players.base import any_card
from thulla_desktop.players.endgame import solve
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.roster import CASUAL
from thulla_desktop.rules import Card, CardSet, Deal, HouseRules, Play, numbered_deal
from thulla_desktop.rules.cards import NO_CARDS


class _Requirements(NamedTuple):
    cards: range
    """In the two hands, at the start of the trick."""
    pitfalls: range
    """The turns of the solution at which some card fails."""
    against_habit: bool
    """Whether the casual level's first card must be wrong."""


_REQUIREMENTS = {
    "easy": _Requirements(range(6, 10), range(1, 3), against_habit=False),
    "medium": _Requirements(range(9, 14), range(2, 4), against_habit=True),
    "hard": _Requirements(range(12, MOST_CARDS_IN_AN_ENDING + 1), range(4, 52), against_habit=True),
}

_SEATS = (4, 5, 6, 7, 8)
_WAYS_TO_END = 6
_NODES = 20_000
_MOST_UNEVEN = 4
_LEAST_CHOICES = 3
_LEAST_TRICKS = 3
_LEAST_PENALTY = 0.2
"""A wrong card must lose at least this often, or a player would rightly call it good enough."""


def find_ending(
    rules: HouseRules, grade: str, numbers: range, levels: Sequence[str] = (*TRIES,)
) -> Puzzle | None:
    """The first that these numbered deals hold. `grade` says what to look for.

    `levels` try it, to give it its difficulty.
    """
    required = _REQUIREMENTS[grade]
    for number in numbers:
        for deal in dict.fromkeys(_endings(number, rules)):
            if _meets(deal, required):
                first, habit = turn_at(deal), CASUAL.choose_card(deal.view(SOLVER), seed=0)
                wrong = deal.playable - first.winners
                turns = [(turn.deal.view(SOLVER), turn.winners) for turn in _pitfalls(deal)]
                tempting = habit if habit in wrong else min(wrong)
                difficulty = difficulty_of(turns, levels)
                return Puzzle(
                    deal, first.winners, first.answer, tempting, PuzzleTheme.ENDING, difficulty
                )
    return None


def _endings(number: int, rules: HouseRules) -> Iterator[Deal]:
    """Turns from several ways of playing out the deal's last two hands, in a puzzle's seats."""
    ending = numbered_deal(number, _SEATS[number % len(_SEATS)], rules)
    while not ending.is_over and (len(ending.seats_in) > 2 or ending.trick or ending.draw):
        ending = ending.after(next_move(ending, [CASUAL] * ending.seats, number))
    rng = Random(number)
    for _ in range(_WAYS_TO_END):
        deal = ending
        while (seat := deal.turn) is not None:
            leader, follower = deal.hands[seat], deal.hands[deal.next_seat(seat)]
            if min(len(leader), len(follower)) < _LEAST_TRICKS:
                break
            lead = Play(any_card(leader, rng))
            if abs(len(leader) - len(follower)) <= _MOST_UNEVEN:
                yield Deal.begin(rules, [leader, follower, NO_CARDS], SOLVER)
                yield Deal.begin(rules, [follower, leader, NO_CARDS], RIVAL).after(lead)
            deal = deal.after(lead)
            deal = deal.after(Play(any_card(deal.playable, rng)))


def _meets(deal: Deal, required: _Requirements) -> bool:
    if sum(deal.start.counts) not in required.cards or len(_choices(deal)) < _LEAST_CHOICES:
        return False
    view = deal.view(SOLVER)
    settled = {card: outcome for card, outcome in solve(view, _NODES).items() if outcome.exact}
    right = CardSet(card for card, outcome in settled.items() if outcome.proven_win)
    if CardSet(settled) != deal.playable or right not in _runs(deal):
        return False
    if any(settled[card].loss_chance < _LEAST_PENALTY for card in deal.playable - right):
        return False
    if required.against_habit and CASUAL.choose_card(view, seed=0) in right:
        return False
    return len([*_pitfalls(deal)]) in required.pitfalls


def _runs(deal: Deal) -> list[CardSet]:
    """The playable cards, grouped where no card of the rival's lies between them."""
    theirs = deal.start.hands[RIVAL]
    runs: dict[tuple[int, int], list[Card]] = {}
    for card in deal.playable:
        runs.setdefault((card.suit, sum(other < card for other in theirs)), []).append(card)
    return [CardSet(run) for run in runs.values()]


def _choices(deal: Deal) -> list[CardSet]:
    """Leads that are sure to meet a thulla all come back, so they count as one choice."""
    if deal.trick:
        return _runs(deal)
    followed = [run for run in _runs(deal) if deal.hands[RIVAL].of_suit(min(run).suit)]
    returned = deal.playable - CardSet(card for run in followed for card in run)
    return [*followed, returned] if returned else followed


def _pitfalls(deal: Deal) -> Iterator[PuzzleTurn]:
    while not deal.is_over:
        turn = turn_at(deal)
        if turn.winners != deal.playable:
            yield turn
        deal = resist(deal.after(Play(turn.answer)))
