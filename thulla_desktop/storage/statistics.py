"""A profile's results, summed up. Par is losing one deal in the number of seats."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt
from sqlite3 import Connection
from typing import NamedTuple

MIN_DEALS_IN_PERIOD = 10
MAX_PERIODS = 20

_DEVIATIONS_FOR_95_PERCENT = 1.96

# Text is slow to fetch, so the aid is compared here, and only the days that are shown are read.
_ROWS = """
    SELECT deal, 0, {figures} FROM results WHERE {chosen}
    UNION ALL
    SELECT after_deal, id, {figures} FROM abandoned WHERE {chosen}
    ORDER BY 1, 2
""".format(
    figures="aid = ifnull(:aid, aid), level, seats, place, given, taken",
    chosen="profile = :profile AND level = ifnull(:level, level) AND seats = ifnull(:seats, seats)"
    " AND typeof(seats) = 'integer' AND ifnull(place, 1) BETWEEN 1 AND seats",
)


class Selection(NamedTuple):
    """Which deals to count. None selects every kind."""

    aid: str | None = None
    level: str | None = None
    seats: int | None = None


class Finish(NamedTuple):
    """Where the player came in one deal, and at what table."""

    level: str
    seats: int
    place: int


@dataclass(frozen=True, slots=True)
class LossRate:
    """How many of some finished deals were lost."""

    deals: int
    lost: int
    par: float
    """The share of these deals that an average seat loses."""
    luck: float
    """Nineteen times in twenty, an average seat's share is about this close to par."""

    @classmethod
    def of(cls, finishes: Mapping[Finish, int]) -> LossRate:
        deals = sum(finishes.values())
        if not deals:
            return cls(0, 0, 0.0, 0.0)
        lost = sum(count for each, count in finishes.items() if each.place == each.seats)
        expected = sum(count / each.seats for each, count in finishes.items())
        variance = sum(count * (each.seats - 1) / each.seats**2 for each, count in finishes.items())
        luck = _DEVIATIONS_FOR_95_PERCENT * sqrt(variance) / deals
        return cls(deals, lost, expected / deals, luck)

    @property
    def share(self) -> float:
        return self.lost / self.deals if self.deals else 0.0


class Period(NamedTuple):
    """A run of consecutive deals. Its days are in ISO form, or empty if unknown."""

    first_day: str
    last_day: str
    rate: LossRate


@dataclass(frozen=True, slots=True)
class Statistics:
    overall: LossRate
    by_level: dict[str, LossRate]
    by_seats: dict[int, LossRate]
    periods: list[Period]
    """Oldest first, and equal in length to within a deal."""
    got_away: list[int]
    """How often the player got away first, second, and so on."""
    streak: int
    """Deals since the last one lost or abandoned, with whatever aid that was played."""
    best_streak: int
    thullas_given: int
    thullas_taken: int
    abandoned: int
    """Deals discarded before the player had got away. They are in no other figure but streaks."""


def selections(db: Connection, profile: str) -> list[Selection]:
    """Each kind of deal that has been played."""
    query = """
        SELECT DISTINCT aid, level, seats FROM results WHERE profile = :profile
        UNION SELECT aid, level, seats FROM abandoned WHERE profile = :profile"""
    return [Selection(*row) for row in db.execute(query, {"profile": profile})]


def statistics(db: Connection, profile: str, selection: Selection) -> Statistics | None:
    """None if no deal is selected."""
    tables: list[tuple[str, int, int]] = []
    keys: list[tuple[int, int]] = []
    streak = best_streak = abandoned = all_given = all_taken = 0
    rows = db.execute(_ROWS, {"profile": profile, **selection._asdict()})
    for deal, abandoned_id, has_the_aid, level, seats, place, given, taken in rows:
        has_got_away = place is not None and place < seats
        if not has_got_away:
            streak = 0
        if not has_the_aid:
            continue
        if place is None:
            abandoned += 1
            continue
        streak += has_got_away
        best_streak = max(best_streak, streak)
        all_given, all_taken = all_given + given, all_taken + taken
        tables.append((level, seats, place))
        keys.append((deal, abandoned_id))
    if not tables and not abandoned:
        return None

    finishes: Counter[Finish] = Counter()
    periods = []
    for start, end in _period_bounds(len(tables)):
        of_period = {Finish(*each): count for each, count in Counter(tables[start:end]).items()}
        days = _day_of(db, *keys[start]), _day_of(db, *keys[end - 1])
        periods.append(Period(*days, LossRate.of(of_period)))
        finishes.update(of_period)

    got_away = [0] * (max((each.seats for each in finishes), default=1) - 1)
    for each, count in finishes.items():
        if each.place < each.seats:
            got_away[each.place - 1] += count
    return Statistics(
        overall=LossRate.of(finishes),
        by_level={
            level: LossRate.of({each: n for each, n in finishes.items() if each.level == level})
            for level in {each.level for each in finishes}
        },
        by_seats={
            seats: LossRate.of({each: n for each, n in finishes.items() if each.seats == seats})
            for seats in sorted({each.seats for each in finishes})
        },
        periods=periods,
        got_away=got_away,
        streak=streak,
        best_streak=best_streak,
        thullas_given=all_given,
        thullas_taken=all_taken,
        abandoned=abandoned,
    )


def _day_of(db: Connection, deal: int, abandoned_id: int) -> str:
    source = "abandoned WHERE id" if abandoned_id else "results WHERE deal"
    return str(db.execute(f"SELECT day FROM {source} = ?", (abandoned_id or deal,)).fetchone()[0])


def _period_bounds(deals: int) -> list[tuple[int, int]]:
    if not deals:
        return []
    periods = min(MAX_PERIODS, max(1, deals // MIN_DEALS_IN_PERIOD))
    return list(pairwise(deals * period // periods for period in range(periods + 1)))
