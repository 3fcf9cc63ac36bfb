"""The tables, and the steps that bring an older database up to date."""

from collections.abc import Callable
from sqlite3 import Connection

from thulla_desktop.storage.faults import ForeignDatabaseError, NewerVersionError
from thulla_desktop.storage.sightings import derive_missing_sightings
from thulla_desktop.storage.wal import renew_stamp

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
    # Topics with a JSON object of their own, such as the lessons, the journey and entered deals.
    """CREATE TABLE notebooks (
        profile TEXT NOT NULL,
        topic TEXT NOT NULL,
        notes TEXT NOT NULL,
        PRIMARY KEY (profile, topic)
    )""",
    # A row for each game, with the writer that last saved it.
    """CREATE TABLE sessions (
        id TEXT NOT NULL PRIMARY KEY,
        profile TEXT NOT NULL,
        header TEXT NOT NULL,
        writer TEXT NOT NULL,
        revision INTEGER NOT NULL,
        recency INTEGER -- NULL once there is nothing to resume
    )""",
    "CREATE INDEX unfinished_sessions ON sessions (profile, recency) WHERE recency IS NOT NULL",
    # The deals of unfinished games. Resuming replays only the latest.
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

_VERSION_2 = (
    """CREATE TABLE stamp ( -- pairs this file with its write-ahead log
        id INTEGER PRIMARY KEY,
        previous TEXT,
        latest TEXT NOT NULL
    )""",
    "ALTER TABLE rounds ADD COLUMN finish_order TEXT",  # A digit for each seat, the loser last.
    """CREATE TABLE shared_deals ( -- further sessions that ended a deal in the same way
        deal INTEGER NOT NULL,
        profile TEXT NOT NULL,
        session TEXT NOT NULL,
        PRIMARY KEY (deal, session)
    )""",
    # A row for each time that a profile met a deal's hands.
    """CREATE TABLE sightings (
        profile TEXT NOT NULL,
        cards TEXT NOT NULL,
        sighting TEXT NOT NULL,
        PRIMARY KEY (profile, cards, sighting)
    )""",
    """CREATE TABLE abandoned (
        id INTEGER PRIMARY KEY,
        sighting TEXT NOT NULL,
        after_deal INTEGER NOT NULL, -- its place among the finished deals
        record TEXT NOT NULL,
        profile TEXT NOT NULL,
        aid TEXT NOT NULL,
        level TEXT NOT NULL,
        seats INTEGER NOT NULL,
        place INTEGER, -- NULL unless the player had already got away
        given INTEGER NOT NULL,
        taken INTEGER NOT NULL,
        day TEXT NOT NULL,
        UNIQUE (profile, sighting)
    )""",
    # The judge's verdicts on a seat's play of a deal. A profile keeps only its latest.
    """CREATE TABLE reviews (
        profile TEXT NOT NULL,
        moves TEXT NOT NULL, -- a digest of the deal's record and the seat
        review TEXT NOT NULL,
        PRIMARY KEY (profile, moves)
    )""",
    """CREATE TABLE summaries ( -- the judge's, of rows in deals
        profile TEXT NOT NULL,
        occasion TEXT NOT NULL,
        fingerprint TEXT NOT NULL,
        summary TEXT NOT NULL,
        PRIMARY KEY (profile, occasion, fingerprint)
    )""",
    "ALTER TABLE results ADD COLUMN regulars TEXT NOT NULL DEFAULT ''",
    derive_missing_sightings,
)

_VERSION_3 = (
    """CREATE TABLE repeats ( -- positions that went wrong, and when each comes back
        profile TEXT NOT NULL,
        fingerprint TEXT NOT NULL, -- the same whichever way round the suits are
        source TEXT NOT NULL,
        cost REAL NOT NULL, -- what a mistake added to the chance of losing
        returns INTEGER NOT NULL,
        stability REAL NOT NULL,
        difficulty REAL NOT NULL,
        seen TEXT NOT NULL,
        due TEXT NOT NULL,
        content TEXT NOT NULL,
        PRIMARY KEY (profile, fingerprint)
    )""",
    "CREATE INDEX repeats_due ON repeats (profile, due, source, returns, cost)",
    """CREATE TABLE puzzle_attempts (
        id INTEGER PRIMARY KEY,
        profile TEXT NOT NULL,
        day TEXT NOT NULL,
        solved INTEGER NOT NULL,
        rating REAL NOT NULL, -- the player's, afterwards
        deviation REAL NOT NULL,
        change REAL, -- NULL if it was not rated
        puzzle TEXT NOT NULL
    )""",
    "CREATE INDEX puzzle_attempts_in_order ON puzzle_attempts (profile)",
)

MIGRATIONS: list[tuple[str | Callable[[Connection], None], ...]] = [
    _VERSION_1,
    _VERSION_2,
    _VERSION_3,
]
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


def migrate(db: Connection) -> bool:
    """Take all the steps that the database lacks, or none of them. Says whether it lacked any."""
    with db:
        db.execute("BEGIN")
        if is_current(db):
            return False
    with db:
        db.execute("BEGIN IMMEDIATE")
        for step in MIGRATIONS[version_of(db) :]:
            for part in step:
                if isinstance(part, str):
                    db.execute(part)
                else:
                    part(db)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        renew_stamp(db)
    return True


def tables(db: Connection) -> list[str]:
    """Those that hold a player's data. Salvage, restore and removing a profile cover them all."""
    query = """SELECT name FROM sqlite_master
        WHERE type = 'table' AND name != 'stamp' AND name NOT LIKE 'sqlite%'"""
    return [name for (name,) in db.execute(query)]


def columns_of(db: Connection, table: str) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]
