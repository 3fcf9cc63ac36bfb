"""Connections to SQLite files, and the working files that SQLite keeps beside them."""

import sqlite3
from pathlib import Path
from sqlite3 import Connection

AS_IT_STANDS = "mode=ro&immutable=1"
"""Reads the one file, with no lock and no log."""

_LOG_HEADER_BYTES = 32


def connect(path: Path, options: str, patience: float = 0.0) -> Connection:
    """Connect with SQLite's URI `options`, waiting up to `patience` seconds for any lock."""
    uri = path.absolute().as_uri()
    if not uri.startswith("file:///"):  # SQLite wants a Windows server's name in the path.
        uri = uri.replace("file://", "file:////", 1)
    db = sqlite3.connect(f"{uri}?{options}", timeout=patience, isolation_level=None, uri=True)
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def connect_with_log(path: Path, patience: float = 0.0) -> Connection:
    """Read the file together with its write-ahead log, and change neither."""
    has_index = companion(path, "-shm").exists()
    return connect(path, f"mode=ro&readonly_shm={has_index:d}", patience)


def has_log(path: Path) -> bool:
    """A log that is only a header holds nothing, and would stall a read-only connection."""
    return size_of(companion(path, "-wal")) > _LOG_HEADER_BYTES


def companion(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def size_of(path: Path) -> int:
    """In bytes, or 0 for a file that is not there."""
    try:
        return path.stat().st_size
    except OSError:
        return 0


def is_sound(db: Connection) -> bool:
    """Whether every page and index is in order. This reads the whole database."""
    return db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
