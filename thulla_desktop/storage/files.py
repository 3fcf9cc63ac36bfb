"""Where the database is, and the ways to open and copy it."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from thulla_desktop.storage import wal
from thulla_desktop.storage.checkpoints import use_durable_checkpoints
from thulla_desktop.storage.connections import (
    AS_IT_STANDS,
    companion,
    connect,
    connect_with_log,
    has_log,
    is_sound,
    size_of,
)
from thulla_desktop.storage.faults import FAULTS, NewerVersionError, kind_of
from thulla_desktop.storage.notices import NoticeKind
from thulla_desktop.storage.schema import migrate, version_of

DATABASE_NAME = "thulla.db"

_COMPANIONS = ("-wal", "-shm", "-journal")
_RETRY_SECONDS = 0.01
_MOST_LOGGED_PAGES = 25_000
"""Past this, a save makes its own checkpoint. Only saves that never pause can get so far."""
_DRAFT_LIFE_SECONDS = 3600


class FileState(NamedTuple):
    """Changes when a file is written to, moved away or replaced."""

    inode: int
    size: int
    modified: int


def data_folder() -> Path:
    if chosen := os.environ.get("THULLA_DATA_DIR"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path's own raises with no home)
    from platformdirs import user_data_path

    return user_data_path("Thulla", appauthor=False)


def open_for_writing(path: Path, patience: float) -> Connection:
    """Open or create the database, waiting up to `patience` seconds for a lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if wal.has_foreign_log(path):
        wal.disown_log(path)
    if not path.exists():
        _create(path)
    _refuse_newer(path)
    db = connect(path, "mode=rw", patience)
    try:
        _use_write_ahead_log(db, patience)
        if migrate(db):
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    except FAULTS:
        db.close()
        raise
    return db


def open_for_reading(path: Path, patience: float = 0.0) -> Connection:
    """Open the database without changing it, or leaving SQLite's working files beside it."""
    if has_log(path) and not wal.has_foreign_log(path):
        return connect_with_log(path, patience)
    return connect(path, AS_IT_STANDS)


def open_in_memory(original: Path | None = None, patience: float = 0.0) -> Connection:
    """An empty database, or an up-to-date copy of `original`, that is never saved."""
    if original:
        with closing(open_for_reading(original, patience)) as source:
            db = copy_in_memory(source)
    else:
        db = connect(Path(DATABASE_NAME), "mode=memory")
    migrate(db)
    return db


def copy_in_memory(source: Connection) -> Connection:
    if not source.in_transaction:
        source.execute("BEGIN")  # Holding the read lock, or `backup` would wait for ever.
    version_of(source)
    db = connect(Path(DATABASE_NAME), "mode=memory")
    source.backup(db)
    return db


def write_copy(source: Connection, path: Path, *, check: bool = False) -> None:
    """Copy a database, by SQLite's backup API, to one file that no log belongs to."""
    with drafting(path) as draft:
        draft.touch()  # The system says why it cannot, where SQLite would not.
        with closing(connect(draft, "mode=rw")) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            wal.renew_stamp(copy)
            if check and not is_sound(copy):
                raise sqlite3.DatabaseError("the database is damaged")


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """An atomic write: the file yielded takes the place of `path` only if all goes well."""
    draft = path.with_name(f".thulla-{os.urandom(4).hex()}.tmp")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def remove_old_drafts(folder: Path) -> None:
    """Those left by a game that was killed."""
    for draft in folder.glob(".thulla-*.tmp*"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _DRAFT_LIFE_SECONDS:
                draft.unlink()


def is_blank(path: Path) -> bool:
    """Whether the file is gone, or holds no tables."""
    if not size_of(path):
        return True
    with suppress(*FAULTS), closing(open_for_reading(path)) as db:
        return version_of(db) == 0
    return False


def state_of(path: Path) -> FileState | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return FileState(found.st_ino, found.st_size, found.st_mtime_ns)


def set_aside(path: Path) -> Path:
    """Rename a damaged database to a name that is free, and return that."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    path.rename(aside)
    for suffix in _COMPANIONS:
        with suppress(FileNotFoundError):
            companion(path, suffix).rename(companion(aside, suffix))
    return aside


def _create(path: Path) -> None:
    """The file appears with its tables, so an empty one is always a sign of loss."""
    with suppress(FileExistsError), drafting(path) as draft:
        with closing(connect(draft, "mode=rwc")) as db:
            db.execute("PRAGMA journal_mode = MEMORY")
            migrate(db)
        if path.exists():  # Another copy of the game was quicker.
            raise FileExistsError


def _refuse_newer(path: Path) -> None:
    """Look before opening for writing, which by itself can change the file."""
    try:
        with closing(open_for_reading(path)) as db:
            version_of(db)
    except NewerVersionError:
        raise
    except FAULTS:
        pass  # Without a lock this proves nothing: another copy may be writing the file.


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
    use_durable_checkpoints(db)
    db.execute(f"PRAGMA wal_autocheckpoint = {_MOST_LOGGED_PAGES}")
    db.execute("PRAGMA journal_size_limit = 0")  # A reused log keeps no old stamps.
