"""Where the database is, and the ways to open it."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from thulla_desktop.storage.faults import FAULTS, NewerVersionError, kind_of
from thulla_desktop.storage.notices import NoticeKind
from thulla_desktop.storage.schema import migrate, version_of

DATABASE_NAME = "thulla.db"

_COMPANIONS = ("-wal", "-shm", "-journal")
_RETRY_SECONDS = 0.01


def data_folder() -> Path:
    if chosen := os.environ.get("THULLA_DATA_DIR"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path's own raises with no home)
    from platformdirs import user_data_path

    return user_data_path("Thulla", appauthor=False)


def open_for_writing(path: Path, patience: float) -> Connection:
    """Open or create the database, waiting up to `patience` seconds for a lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _refuse_newer(path)
    db = _connect(path, "mode=rwc", patience)
    try:
        _use_write_ahead_log(db, patience)
        migrate(db)
    except FAULTS:
        db.close()
        raise
    return db


def open_for_reading(path: Path, patience: float = 0.0) -> Connection:
    """Open the database without changing it, or leaving SQLite's working files beside it."""
    log = _companion(path, "-wal")
    if not log.exists() or not log.stat().st_size:
        return _connect(path, "mode=ro&immutable=1", patience)
    has_index = _companion(path, "-shm").exists()
    return _connect(path, f"mode=ro&readonly_shm={has_index:d}", patience)


def open_in_memory(original: Path | None = None, patience: float = 0.0) -> Connection:
    """An empty database, or an up-to-date copy of `original`, that is never saved."""
    db = _connect(Path(DATABASE_NAME), "mode=memory", 0.0)
    if original:
        with closing(open_for_reading(original, patience)) as source:
            source.execute("BEGIN")  # Holding the read lock, or `backup` would wait for ever.
            version_of(source)
            source.backup(db)
    migrate(db)
    return db


def identity_of(path: Path) -> int | None:
    """A number that changes when the file is moved away or replaced."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def set_aside(path: Path) -> Path:
    """Rename a damaged database to a name that is free, and return that."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    path.rename(aside)
    for suffix in _COMPANIONS:
        with suppress(FileNotFoundError):
            _companion(path, suffix).rename(_companion(aside, suffix))
    return aside


def _connect(path: Path, options: str, patience: float) -> Connection:
    uri = path.absolute().as_uri()
    if not uri.startswith("file:///"):  # SQLite wants a Windows server's name in the path.
        uri = uri.replace("file://", "file:////", 1)
    db = sqlite3.connect(f"{uri}?{options}", timeout=patience, isolation_level=None, uri=True)
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def _companion(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def _refuse_newer(path: Path) -> None:
    """Look before opening for writing, which by itself can change the file."""
    try:
        with closing(open_for_reading(path)) as db:
            version_of(db)
    except NewerVersionError:
        raise
    except FAULTS:
        pass  # Without a lock this proves nothing: another copy may be creating the file.


def _use_write_ahead_log(db: Connection, patience: float) -> None:
    """With the log, a commit is whole or absent after a crash, and need not wait for the disk."""
    deadline = time.monotonic() + patience
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # This is the one lock that SQLite does not wait for by itself.
            if kind_of(error) is not NoticeKind.LOCKED or time.monotonic() >= deadline:
                raise
            time.sleep(_RETRY_SECONDS)
    db.execute("PRAGMA synchronous = NORMAL")
