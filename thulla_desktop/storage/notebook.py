"""A JSON object for each topic and profile, for whatever needs no table of its own."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import Any

from thulla_desktop.storage.codec import dump, load_object
from thulla_desktop.storage.database import Database


class StoredNotebook:
    def __init__(self, database: Database, current_profile: Callable[[], str]) -> None:
        self._database = database
        self._current_profile = current_profile

    def read(self, topic: str) -> dict[str, Any]:
        """Empty if nothing readable has been written."""
        return self._database.read(_read, self._current_profile(), topic)

    def write(self, topic: str, notes: dict[str, Any]) -> None:
        subject = (self._current_profile(), topic)
        self._database.write(_write, *subject, dump(notes), subject=subject)


def _read(db: Connection, profile: str, topic: str) -> dict[str, Any]:
    query = "SELECT notes FROM notebooks WHERE profile = ? AND topic = ?"
    row = db.execute(query, (profile, topic)).fetchone()
    return load_object(row and row[0])


def _write(db: Connection, profile: str, topic: str, notes: str) -> None:
    db.execute("INSERT OR REPLACE INTO notebooks VALUES (?, ?, ?)", (profile, topic, notes))
