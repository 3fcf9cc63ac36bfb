"""Profiles, and what each one prefers: settings, its last table and its saved tables."""

from sqlite3 import Connection
from typing import Any, Literal, NamedTuple

from thulla_desktop.session.settings import Settings
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.storage import codec
from thulla_desktop.storage.schema import columns_of, tables

FIRST_PROFILE = "first"
"""The id of the profile that a player alone uses without ever seeing it."""

Preference = Literal["settings", "last_table"]


class Profile(NamedTuple):
    id: str
    name: str
    """Empty until the first profile is named."""


class SavedTable(NamedTuple):
    name: str
    setup: TableSetup
    speed: str


def ensure(db: Connection, profile: str, name: str) -> None:
    """Create the profile, or bring it back if another copy of the game has removed it."""
    query = "INSERT OR IGNORE INTO profiles (id, name) VALUES (?, ?)"
    db.execute(query, (profile, codec.dump(name)))


def all_profiles(db: Connection) -> list[Profile]:
    rows = db.execute("SELECT id, name FROM profiles ORDER BY rowid")
    return [Profile(profile, codec.load_name(name)) for profile, name in rows]


def last_used(db: Connection) -> Profile:
    query = "SELECT id, name FROM profiles ORDER BY recency DESC, rowid LIMIT 1"
    row = db.execute(query).fetchone()
    return Profile(str(row[0]), codec.load_name(row[1])) if row else Profile(FIRST_PROFILE, "")


def mark_used(db: Connection, profile: str, name: str) -> None:
    ensure(db, profile, name)
    db.execute(
        "UPDATE profiles SET recency = (SELECT max(recency) + 1 FROM profiles) WHERE id = ?",
        (profile,),
    )


def set_name(db: Connection, profile: str, name: str) -> None:
    ensure(db, profile, name)
    db.execute("UPDATE profiles SET name = ? WHERE id = ?", (codec.dump(name), profile))


def remove(db: Connection, profile: str) -> None:
    db.execute(
        "DELETE FROM rounds WHERE session IN (SELECT id FROM sessions WHERE profile = ?)",
        (profile,),
    )
    for table in tables(db):
        if "profile" in columns_of(db, table):
            db.execute(f"DELETE FROM {table} WHERE profile = ?", (profile,))
    db.execute("DELETE FROM profiles WHERE id = ?", (profile,))


def preference(db: Connection, profile: str, which: Preference) -> dict[str, Any]:
    row = db.execute(f"SELECT {which} FROM profiles WHERE id = ?", (profile,)).fetchone()
    return codec.load_object(row and row[0])


def set_preference(
    db: Connection, profile: Profile, which: Preference, data: dict[str, Any]
) -> None:
    """Keys that only a later version knows are kept."""
    ensure(db, *profile)
    merged = codec.dump(preference(db, profile.id, which) | data)
    db.execute(f"UPDATE profiles SET {which} = ? WHERE id = ?", (merged, profile.id))


def change_settings(db: Connection, profile: Profile, before: Settings, after: Settings) -> None:
    """Store only what differs, so that whatever else has been stored meanwhile stays."""
    stored = preference(db, profile.id, "settings")
    old, new = codec.settings_to_json(before), codec.settings_to_json(after)
    changes = {key: value for key, value in new.items() if value != old[key] or key not in stored}
    others = codec.settings_from_json(stored).explained - before.explained
    set_preference(db, profile, "settings", changes | {"explained": after.explained | others})


def saved_tables(db: Connection, profile: str) -> list[SavedTable]:
    rows = db.execute("SELECT name, setup, speed FROM saved_tables WHERE profile = ?", (profile,))
    saved = [
        SavedTable(
            codec.load_name(name),
            codec.setup_from_json(codec.load_object(setup)),
            codec.settings_from_json({"speed": speed}).speed,
        )
        for name, setup, speed in rows
    ]
    return sorted((table for table in saved if table.name), key=lambda each: each.name.casefold())


def save_table(db: Connection, profile: Profile, table: SavedTable, may_replace: bool) -> None:
    ensure(db, *profile)
    db.execute(
        f"INSERT OR {'REPLACE' if may_replace else 'IGNORE'} INTO saved_tables VALUES (?, ?, ?, ?)",
        (
            profile.id,
            codec.dump(table.name),
            codec.dump(codec.setup_to_json(table.setup)),
            table.speed,
        ),
    )


def delete_table(db: Connection, profile: str, name: str) -> None:
    query = "DELETE FROM saved_tables WHERE profile = ? AND name = ?"
    db.execute(query, (profile, codec.dump(name)))
