"""A player's rating, and where their points go, from the summaries of their latest deals.

The rating goes by choices, not results. What the player's cards cost is set beside what the cards
of a strong and of a weak player would have cost in the very same positions. That takes out the luck
of the deal, the number of seats, the company, and the judge's own noise.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil, sqrt
from types import MappingProxyType
from typing import TypeVar

from thulla_desktop.coach.review import DealSummary, Kind, Overlooked

RATED_DEALS = 100
"""Only so many of the latest deals count, so that the rating follows a player who improves."""

STRONG, WEAK = 1700, 1000
"""These fix the scale: the ratings of `strong`, and of the mean of `casual` and `beginner`."""
LOWEST, HIGHEST = 100, 2400

LEVEL_MARKS: Mapping[str, int] = MappingProxyType(
    {"beginner": 870, "casual": 1130, "skilled": 1555, "strong": STRONG, "expert": 1730}
)
"""Each level's own rating, from `benchmarks/judge/rating.py`. The expert's is rough."""

_PRIOR_STAKE = 0.1
"""Every player starts with so much evidence, a fifth of a deal's worth, of being halfway."""
_PRIOR_SHORTFALL = 0.5
_PRIOR_SPREAD = 0.25
"""The usual scatter of one deal's cost. It keeps the margin wide while the deals are few."""
_PRIOR_DEALS = 3
_Z_95 = 1.96
FEWEST_DEALS = 5
_WIDEST_MARGIN = 600

_Name = TypeVar("_Name")


@dataclass(frozen=True, slots=True)
class Rating:
    value: int
    margin: int
    """The long-run rating lies within this of `value`, 19 times in 20."""
    deals: int

    @property
    def is_first_guess(self) -> bool:
        """So few deals cannot show their own scatter, and so wide a margin takes in every level."""
        return self.deals < FEWEST_DEALS or self.margin > _WIDEST_MARGIN

    @property
    def nearest_level(self) -> str:
        return min(LEVEL_MARKS, key=lambda level: abs(LEVEL_MARKS[level] - self.value))


@dataclass(frozen=True, slots=True)
class PointsLost:
    """What mistakes add to the chance of losing in an average deal, the costliest first."""

    by_kind: Mapping[Kind, float]
    by_overlooked: Mapping[Overlooked, float]
    deals: int


def rating(summaries: Sequence[DealSummary]) -> Rating | None:
    """From deals in the order in which they were played. None until a choice has been made.

    It is a ratio estimator, and its margin comes from the scatter between deals.
    """
    deals = _rated(summaries)
    if not deals:
        return None
    behind = [deal.cost - deal.strong_cost for deal in deals]
    stakes = [deal.weak_cost - deal.strong_cost for deal in deals]
    stake = max(sum(stakes), 0) + _PRIOR_STAKE
    shortfall = (sum(behind) + _PRIOR_SHORTFALL * _PRIOR_STAKE) / stake
    squares = sum((own - shortfall * each) ** 2 for own, each in zip(behind, stakes, strict=True))
    variance = (squares + _PRIOR_DEALS * _PRIOR_SPREAD**2) / (len(deals) - 1 + _PRIOR_DEALS)
    margin = _Z_95 * (STRONG - WEAK) * sqrt(variance * len(deals)) / stake
    value = min(max(STRONG - shortfall * (STRONG - WEAK), LOWEST), HIGHEST)
    return Rating(round(value), round(min(margin, HIGHEST - LOWEST)), len(deals))


def ratings_over_time(
    deals: Sequence[tuple[date, DealSummary]], most: int
) -> list[tuple[date, Rating]]:
    """The rating as it stood after an even sample of the deals, which ends with the last."""
    summaries = [summary for _day, summary in deals]
    counts = range(len(deals), 0, -ceil(len(deals) / most) or -1)[::-1]
    return [(deals[n - 1][0], found) for n in counts if (found := rating(summaries[:n]))]


def points_lost(summaries: Sequence[DealSummary]) -> PointsLost:
    """Over as many of the latest deals as a rating rests on."""
    deals = _rated(summaries)
    return PointsLost(
        _mean_costs((deal.by_kind for deal in deals), len(deals)),
        _mean_costs((deal.by_overlooked for deal in deals), len(deals)),
        len(deals),
    )


def _rated(summaries: Sequence[DealSummary]) -> list[DealSummary]:
    return [summary for summary in summaries if summary.choices][-RATED_DEALS:]


def _mean_costs(by_deal: Iterable[Mapping[_Name, float]], deals: int) -> dict[_Name, float]:
    means: defaultdict[_Name, float] = defaultdict(float)
    for costs in by_deal:
        for name, cost in costs.items():
            means[name] += cost / deals
    return dict(sorted(means.items(), key=lambda item: -item[1]))
