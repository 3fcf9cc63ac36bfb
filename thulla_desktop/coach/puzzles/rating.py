"""A puzzle's difficulty and a player's puzzle rating, on the scale of `coach.rating`.

Each attempt is a game between the player and the puzzle, under the Bradley-Terry model.
"""

from bisect import bisect_left
from collections.abc import Sequence
from math import exp, prod
from statistics import fmean
from typing import NamedTuple

from thulla_desktop.coach.rating import HIGHEST, LEVEL_MARKS, LOWEST
from thulla_desktop.players.roster import choose_card
from thulla_desktop.rules import CardSet, View

TRIES = {"beginner": 4, "casual": 4, "skilled": 8, "strong": 2}
"""How often each level tries each turn of a puzzle. Those that vary more try more often."""

_SCALE = 250
"""A lead of this much multiplies the odds of winning by e."""
_SLIP = 0.2
"""How often a level is taken to guess, so that more wrong cards and more turns make it harder."""
_MIDDLING = 1300
_DEVIATION_OF_A_PUZZLE = 150
_FIRST_DEVIATION = 300.0
_DRIFT = 12.0
"""Added to the deviation before each attempt, so that the rating can follow a learner."""
_Z_95 = 1.96
_WIDEST_MARGIN = 400


class PuzzleRating(NamedTuple):
    value: float = 1100
    deviation: float = _FIRST_DEVIATION

    @property
    def margin(self) -> float:
        return _Z_95 * self.deviation

    @property
    def is_first_guess(self) -> bool:
        return self.margin > _WIDEST_MARGIN

    def after(self, difficulty: int, solved: bool) -> "PuzzleRating":
        """openskill is imported late, to keep it out of the game's start."""
        from openskill.models import BradleyTerryFull

        # By default it damps the fall in the deviation, which suits many players to a game.
        model = BradleyTerryFull(beta=_SCALE / 2**0.5, tau=_DRIFT, gamma=lambda *_game: 1.0)
        player = model.rating(float(self.value), float(self.deviation))
        puzzle = model.rating(float(difficulty), float(_DEVIATION_OF_A_PUZZLE))
        (player,), _puzzle = model.rate([[player], [puzzle]], scores=[float(solved), 0.5])
        return PuzzleRating(min(max(player.mu, LOWEST), HIGHEST), player.sigma)


def difficulty_of(turns: Sequence[tuple[View, CardSet]], levels: Sequence[str] = (*TRIES,)) -> int:
    """The rating against which the levels would be expected to score as they really do.

    Each of `turns` has its right cards. `skilled` and `strong` need NumPy.
    """

    def finds(level: str, view: View, right: CardSet) -> float:
        found = fmean(choose_card(view, level, seed) in right for seed in range(TRIES[level]))
        return (1 - _SLIP) * found + _SLIP * len(right) / len(view.playable)

    def shortfall(rating: int) -> float:
        return score - sum(1 / (1 + exp((rating - mark) / _SCALE)) for mark in marks)

    # A draw against a middling player is the prior, which keeps the ends of the scale finite.
    marks = [_MIDDLING, *(LEVEL_MARKS[level] for level in levels)]
    score = 0.5 + sum(prod(finds(level, *turn) for turn in turns) for level in levels)
    ratings = range(LOWEST, HIGHEST + 1, 10)
    return ratings[bisect_left(ratings, 0.0, hi=len(ratings) - 1, key=shortfall)]
