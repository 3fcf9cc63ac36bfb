"""Carries over what can still be read of a damaged database."""

from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from thulla_desktop.storage.faults import FAULTS
from thulla_desktop.storage.files import open_for_reading
from thulla_desktop.storage.results import derive_missing_results
from thulla_desktop.storage.schema import columns_of, tables
from thulla_desktop.storage.sightings import derive_missing_sightings

_LONGEST_GAP = 5_000


def salvage(damaged: Path, db: Connection) -> None:
    """Copy every readable row into `db`, which is new."""
    with suppress(*FAULTS), closing(open_for_reading(damaged)) as source:
        source.execute("PRAGMA writable_schema = ON")  # Lets SQLite read a file cut short.
        for table in tables(db):
            if columns := _columns_in_common(source, db, table):
                marks = ", ".join("?" * len(columns))
                insert = f"INSERT OR IGNORE INTO {table} ({', '.join(columns)}) VALUES ({marks})"
                db.executemany(insert, _readable_rows(source, table, columns))
    if not db.execute("SELECT 1 FROM sightings LIMIT 1").fetchall():
        derive_missing_sightings(db)
    db.execute("DELETE FROM shared_deals WHERE deal NOT IN (SELECT id FROM deals)")
    db.execute("DELETE FROM results WHERE deal NOT IN (SELECT id FROM deals)")
    derive_missing_results(db)


def _columns_in_common(source: Connection, db: Connection, table: str) -> list[str]:
    """The damaged database may be of an older version."""
    try:
        present = columns_of(source, table)
    except FAULTS:
        return []
    return [column for column in columns_of(db, table) if column in present]


def _readable_rows(source: Connection, table: str, columns: list[str]) -> Iterator[Any]:
    """Step through the table a row at a time, and over the pages that cannot be read."""
    query = f"SELECT rowid, {', '.join(columns)} FROM {table} WHERE rowid > ? LIMIT 1"
    position = gap = 0
    while gap < _LONGEST_GAP:
        try:
            row = source.execute(query, (position,)).fetchone()
        except FAULTS:
            position, gap = position + 1, gap + 1
            continue
        if row is None:
            return
        position, gap = max(row[0], position + 1), 0
        yield row[1:]
