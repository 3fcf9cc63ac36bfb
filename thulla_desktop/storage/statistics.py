"""A profile's results, summed up. Par is losing one deal in the number of seats."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt
from sqlite3 import Connection
from typing import NamedTuple

from thulla_desktop.rules.position import MAX_SEATS, MIN_SEATS
from thulla_desktop.storage.played import Aid

MIN_DEALS_IN_PERIOD = 10
MAX_PERIODS = 20

_DEVIATIONS_FOR_95_PERCENT = 1.96

# A few long strings reach Python several times sooner than a row for each deal would.
_COLUMNS = f"""
    SELECT
        group_concat(level),
        group_concat(seats, ''),
        group_concat(place, ''),
        group_concat(day),
        group_concat(place = seats, ''),
        total(given),
        total(taken)
    FROM (
        SELECT * FROM results
        WHERE profile = :profile AND aid = :aid
            AND level = ifnull(:level, level) AND seats = ifnull(:seats, seats)
            AND seats BETWEEN {MIN_SEATS} AND {MAX_SEATS} AND place BETWEEN 1 AND seats
        ORDER BY deal
    )
"""


class Selection(NamedTuple):
    """Which deals to count. Deals with different aid are never mixed."""

    aid: str = Aid.NONE
    level: str | None = None
    seats: int | None = None


class Outcome(NamedTuple):
    level: str
    seats: int
    place: int


@dataclass(frozen=True, slots=True)
class Tally:
    """At least one deal."""

    deals: int
    lost: int
    par: float
    """The share of these deals that an average seat loses."""
    luck: float
    """Nineteen times in twenty, an average seat's share is about this close to par."""

    @classmethod
    def of(cls, outcomes: Mapping[Outcome, int]) -> Tally:
        deals = sum(outcomes.values())
        lost = sum(count for each, count in outcomes.items() if each.place == each.seats)
        expected = sum(count / each.seats for each, count in outcomes.items())
        variance = sum(count * (each.seats - 1) / each.seats**2 for each, count in outcomes.items())
        luck = _DEVIATIONS_FOR_95_PERCENT * sqrt(variance) / deals
        return cls(deals, lost, expected / deals, luck)

    @property
    def share(self) -> float:
        return self.lost / self.deals


class Period(NamedTuple):
    """A run of consecutive deals. Its days are in ISO form, or empty if unknown."""

    first_day: str
    last_day: str
    tally: Tally


@dataclass(frozen=True, slots=True)
class Statistics:
    overall: Tally
    by_level: dict[str, Tally]
    by_seats: dict[int, Tally]
    periods: list[Period]
    """Oldest first, and equal in length to within a deal."""
    got_away: list[int]
    """How often the player got away first, second, and so on."""
    streak: int
    """Deals since the last one lost."""
    best_streak: int
    thullas_given: int
    thullas_taken: int


def selections(db: Connection, profile: str) -> list[Selection]:
    """Each kind of deal that has been played."""
    query = "SELECT DISTINCT aid, level, seats FROM results WHERE profile = ?"
    return [Selection(*row) for row in db.execute(query, (profile,))]


def statistics(db: Connection, profile: str, selection: Selection) -> Statistics | None:
    """None if no deal is selected."""
    columns = db.execute(_COLUMNS, {"profile": profile, **selection._asdict()}).fetchone()
    levels_text, seat_digits, place_digits, days_text, losses, given, taken = columns
    if losses is None:
        return None
    levels, days = levels_text.split(","), days_text.split(",")

    outcomes: Counter[Outcome] = Counter()
    periods = []
    for start, end in _period_bounds(len(losses)):
        parts = (column[start:end] for column in (levels, seat_digits, place_digits))
        of_period = {
            Outcome(level, int(seats), int(place)): count
            for (level, seats, place), count in Counter(zip(*parts, strict=False)).items()
        }
        periods.append(Period(days[start], days[end - 1], Tally.of(of_period)))
        outcomes.update(of_period)

    got_away = [0] * (max(each.seats for each in outcomes) - 1)
    for each, count in outcomes.items():
        if each.place < each.seats:
            got_away[each.place - 1] += count
    streaks = [len(run) for run in losses.split("1")]
    return Statistics(
        overall=Tally.of(outcomes),
        by_level={
            level: Tally.of({each: n for each, n in outcomes.items() if each.level == level})
            for level in {each.level for each in outcomes}
        },
        by_seats={
            seats: Tally.of({each: n for each, n in outcomes.items() if each.seats == seats})
            for seats in sorted({each.seats for each in outcomes})
        },
        periods=periods,
        got_away=got_away,
        streak=streaks[-1],
        best_streak=max(streaks),
        thullas_given=int(given),
        thullas_taken=int(taken),
    )


def _period_bounds(deals: int) -> list[tuple[int, int]]:
    periods = min(MAX_PERIODS, max(1, deals // MIN_DEALS_IN_PERIOD))
    return list(pairwise(deals * period // periods for period in range(periods + 1)))
