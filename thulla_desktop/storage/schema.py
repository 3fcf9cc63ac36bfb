"""The tables, and the steps that bring an older database up to date."""

from sqlite3 import Connection

from thulla_desktop.storage.faults import ForeignDatabaseError, NewerVersionError

APPLICATION_ID = int.from_bytes(b"Thul")

# Whatever a player typed is stored as JSON, which can hold any string.
_VERSION_1 = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    """CREATE TABLE profiles (
        id TEXT NOT NULL PRIMARY KEY,
        name TEXT NOT NULL DEFAULT '""',
        settings TEXT NOT NULL DEFAULT '{}',
        last_table TEXT NOT NULL DEFAULT '{}',
        recency INTEGER NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE saved_tables (
        profile TEXT NOT NULL,
        name TEXT NOT NULL,
        setup TEXT NOT NULL,
        speed TEXT NOT NULL,
        PRIMARY KEY (profile, name)
    )""",
    """CREATE TABLE notebooks (
        profile TEXT NOT NULL,
        topic TEXT NOT NULL,
        notes TEXT NOT NULL,
        PRIMARY KEY (profile, topic)
    )""",
    """CREATE TABLE sessions (
        id TEXT NOT NULL PRIMARY KEY,
        profile TEXT NOT NULL,
        header TEXT NOT NULL,
        writer TEXT NOT NULL,
        revision INTEGER NOT NULL,
        recency INTEGER -- NULL once there is nothing to resume
    )""",
    "CREATE INDEX unfinished_sessions ON sessions (profile, recency) WHERE recency IS NOT NULL",
    """CREATE TABLE rounds (
        session TEXT NOT NULL,
        ordinal INTEGER NOT NULL,
        record TEXT NOT NULL,
        PRIMARY KEY (session, ordinal)
    )""",
    """CREATE TABLE deals (
        id INTEGER PRIMARY KEY,
        profile TEXT NOT NULL,
        session TEXT NOT NULL,
        occasion TEXT NOT NULL, -- shared by all attempts at one deal
        fingerprint TEXT NOT NULL,
        record TEXT NOT NULL,
        UNIQUE (profile, occasion, fingerprint)
    )""",
    "CREATE INDEX deals_in_order ON deals (profile)",
    """CREATE TABLE results ( -- derived from deals
        deal INTEGER PRIMARY KEY,
        profile TEXT NOT NULL,
        aid TEXT NOT NULL,
        level TEXT NOT NULL,
        seats INTEGER NOT NULL,
        place INTEGER NOT NULL CHECK (place BETWEEN 1 AND seats),
        given INTEGER NOT NULL,
        taken INTEGER NOT NULL,
        day TEXT NOT NULL
    )""",
)

MIGRATIONS: list[tuple[str, ...]] = [_VERSION_1]
"""Step n takes a database from version n to n + 1. A released step never changes."""


def version_of(db: Connection) -> int:
    """The schema's version, or 0 for an empty database. Refuses one that is not ours to use."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerVersionError("the database is from a newer version of the game")
    if version > 0:
        ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    else:
        ours = version == 0 and not db.execute("SELECT 1 FROM sqlite_master").fetchall()
    if not ours:
        raise ForeignDatabaseError("the file is not the game's database")
    return version


def is_current(db: Connection) -> bool:
    return version_of(db) == len(MIGRATIONS)


def migrate(db: Connection) -> None:
    """Take all the steps that the database lacks, or none of them."""
    with db:
        db.execute("BEGIN")
        if is_current(db):
            return
    with db:
        db.execute("BEGIN IMMEDIATE")
        for step in MIGRATIONS[version_of(db) :]:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
