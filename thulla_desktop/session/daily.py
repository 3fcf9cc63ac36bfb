"""The deal of the day: the same cards and table for everyone, from the date alone."""

from datetime import date

from thulla_desktop.session.setup import HUMAN, Seat, TableSetup

_OPPONENT = Seat(level="casual")


def daily_number(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def daily_table() -> TableSetup:
    return TableSetup((HUMAN, _OPPONENT, _OPPONENT, _OPPONENT), deals=1)
