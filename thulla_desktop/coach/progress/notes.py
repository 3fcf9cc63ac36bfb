"""Reads stored notes without trusting them, and writes without losing what it does not know."""

from contextlib import suppress
from datetime import date
from typing import Any

from thulla_desktop.coach.notebook import Notebook

VERSION = 1
_LARGEST = 999_999


def amend(notebook: Notebook, topic: str, changes: dict[str, Any]) -> None:
    notebook.write(topic, {**notebook.read(topic), **changes, "version": VERSION})


def as_count(value: object, largest: int = _LARGEST) -> int:
    return min(max(value, 0), largest) if type(value) is int else 0


def as_day(value: object) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(value) if isinstance(value, str) else None
    return None


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def as_object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def dated_counts(value: object, width: int) -> list[tuple[date, list[int]]]:
    """The sound rows among those that should each hold a day and then `width` counts."""
    rows = (row for row in map(as_list, as_list(value)) if len(row) > width)
    return [
        (day, [as_count(each) for each in row[1 : 1 + width]])
        for row in rows
        if (day := as_day(row[0]))
    ]
