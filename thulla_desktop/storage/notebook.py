"""A JSON object for each topic and profile, for whatever needs no table of its own."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import Any

from thulla_desktop.storage import profiles
from thulla_desktop.storage.codec import dump, load_object
from thulla_desktop.storage.database import Database
from thulla_desktop.storage.profiles import Profile

_ABSENT = object()


class StoredNotebook:
    """Writing is a three-way merge, so it never replaces notes that the writer has not read."""

    def __init__(self, database: Database, current_profile: Callable[[], Profile]) -> None:
        self._database = database
        self._current_profile = current_profile
        self._known: dict[tuple[str, str], str] = {}

    def read(self, topic: str) -> dict[str, Any]:
        """Empty if nothing readable has been written."""
        key = (self._current_profile().id, topic)
        notes = self._database.read(_read, *key)
        self._known[key] = dump(notes)
        return notes

    def write(self, topic: str, notes: dict[str, Any]) -> None:
        profile = self._current_profile()
        key = (profile.id, topic)
        if key not in self._known:
            self.read(topic)
        base, self._known[key] = self._known[key], dump(notes)
        self._database.write(_write, profile, topic, base, self._known[key], only_adds=True)


def _read(db: Connection, profile: str, topic: str) -> dict[str, Any]:
    query = "SELECT notes FROM notebooks WHERE profile = ? AND topic = ?"
    row = db.execute(query, (profile, topic)).fetchone()
    return load_object(row and row[0])


def _write(db: Connection, profile: Profile, topic: str, base: str, notes: str) -> None:
    profiles.ensure(db, *profile)
    merged = _merge(load_object(base), load_object(notes), _read(db, profile.id, topic))
    db.execute("REPLACE INTO notebooks VALUES (?, ?, ?)", (profile.id, topic, dump(merged)))


def _merge(base: object, ours: object, stored: object) -> object:
    """Where both sides have changed a value since `base`, the stored one stays."""
    if stored in (base, _ABSENT):
        return ours
    if not (isinstance(ours, dict) and isinstance(stored, dict)):
        return stored
    before = base if isinstance(base, dict) else {}
    merged = {
        key: _merge(*(side.get(key, _ABSENT) for side in (before, ours, stored)))
        for key in stored | ours
    }
    return {key: value for key, value in merged.items() if value is not _ABSENT}
