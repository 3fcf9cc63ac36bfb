"""Tells whether a write-ahead log belongs to the database file beside it.

SQLite replays any log that it finds, so one left by a crash would wreck a backup that was copied
over the database. Each of our transactions therefore replaces a random stamp, and keeps the one
before. A log belongs to a file only if it mentions that file's stamp.
"""

import os
import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from thulla_desktop.storage.connections import (
    AS_IT_STANDS,
    companion,
    connect,
    connect_with_log,
    has_log,
    is_sound,
    size_of,
)
from thulla_desktop.storage.faults import FAULTS, kind_of
from thulla_desktop.storage.notices import NoticeKind

_STAMP = re.compile(rb"stamp:[0-9a-f]{32}")
_CLOCK_MARGIN_SECONDS = 2.0


def renew_stamp(db: Connection) -> None:
    db.execute(
        "REPLACE INTO stamp VALUES (1, (SELECT latest FROM stamp), ?)",
        (f"stamp:{os.urandom(16).hex()}",),
    )


def has_foreign_log(path: Path) -> bool:
    """Whether the log beside `path` was written for another file. In doubt, it was not."""
    log = companion(path, "-wal")
    if not has_log(path):
        return False
    if not size_of(path):
        return True
    try:
        before = (path.stat().st_mtime_ns, stamp := _stamp_in(path))
        logged = _STAMP.findall(log.read_bytes())
        if stamp and logged:
            is_foreign = stamp not in logged
        else:
            is_foreign = _is_foreign_without_stamps(path, log)
        # Another copy of the game may have moved the file on meanwhile.
        return is_foreign and before == (path.stat().st_mtime_ns, _stamp_in(path))
    except FAULTS:
        return False


def disown_log(path: Path) -> None:
    """Empty the log, so that not even an open connection can replay it. A copy is kept."""
    log = companion(path, "-wal")
    companion(path, "-stale-log").write_bytes(log.read_bytes())
    os.truncate(log, 0)
    for suffix in ("-wal", "-shm"):
        with suppress(OSError):  # Windows keeps a file that is open.
            companion(path, suffix).unlink()


def _stamp_in(path: Path) -> bytes | None:
    with closing(connect(path, AS_IT_STANDS)) as db:
        db.execute("PRAGMA writable_schema = ON")  # Reads a file whose checkpoint was cut short.
        if not _has_table(db, "stamp"):
            return None
        row = db.execute("SELECT latest FROM stamp").fetchone()
        return str(row[0]).encode() if row else None


def _is_foreign_without_stamps(path: Path, log: Path) -> bool:
    """Version 1 wrote no stamps, so its log is judged by what it would do to the file."""
    with closing(connect(path, AS_IT_STANDS)) as alone:
        if not _has_table(alone, "sessions") or not is_sound(alone):
            return False  # The file is nothing without its log.
        if path.stat().st_mtime > log.stat().st_mtime + _CLOCK_MARGIN_SECONDS:
            return True
        try:
            with closing(connect_with_log(path)) as replayed:
                return not (is_sound(replayed) and _carries_on(alone, replayed))
        except (sqlite3.Error, UnicodeDecodeError) as error:
            return kind_of(error) is NoticeKind.DAMAGED


def _carries_on(earlier: Connection, later: Connection) -> bool:
    """Whether `later` still has the games of `earlier`, which go only with their profile."""
    query = "SELECT id, profile FROM sessions"
    games = set(earlier.execute(query))
    lost = games - set(later.execute(query))
    profiles = {profile for (profile,) in later.execute("SELECT id FROM profiles")}
    return not lost or (lost != games and not any(profile in profiles for _, profile in lost))


def _has_table(db: Connection, name: str) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchall())
