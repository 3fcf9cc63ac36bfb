"""Where the coach keeps a learner's progress, and how it is read without trusting it."""

from contextlib import suppress
from datetime import date
from typing import Any, Protocol

VERSION = 1
_LARGEST = 999_999


class Notebook(Protocol):
    """A JSON object for each topic. What is read may be old or damaged, so readers check it."""

    def read(self, topic: str) -> dict[str, Any]:
        """Empty if nothing has been written."""

    def write(self, topic: str, notes: dict[str, Any]) -> None: ...


def amend(notebook: Notebook, topic: str, changes: dict[str, Any]) -> None:
    """Change some of a topic's notes, and keep any that this version does not know."""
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
