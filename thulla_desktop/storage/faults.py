"""What can go wrong with the database, and what each failure means."""

import errno
import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from thulla_desktop.storage.notices import NoticeKind


class NewerVersionError(sqlite3.DatabaseError):
    """A later version of the game wrote this database."""


class ForeignDatabaseError(sqlite3.DatabaseError):
    """The file is a database, but not the game's."""


# `sqlite3` fails to decode SQLite's own message when that quotes damaged text.
FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError)

_PRIMARY_CODE = 0xFF
_LEAST_USEFUL_BYTES = 64 * 1024
_SQLITE_KINDS = {
    sqlite3.SQLITE_READONLY: NoticeKind.READ_ONLY,
    sqlite3.SQLITE_PERM: NoticeKind.READ_ONLY,
    sqlite3.SQLITE_FULL: NoticeKind.DISK_FULL,
    sqlite3.SQLITE_BUSY: NoticeKind.LOCKED,
    sqlite3.SQLITE_CORRUPT: NoticeKind.DAMAGED,
    sqlite3.SQLITE_NOTADB: NoticeKind.DAMAGED,
}
_SYSTEM_KINDS: dict[int | None, NoticeKind] = {
    errno.EROFS: NoticeKind.READ_ONLY,
    errno.EACCES: NoticeKind.READ_ONLY,
    errno.EPERM: NoticeKind.READ_ONLY,
    errno.ENOSPC: NoticeKind.DISK_FULL,
}
# SQLite gives these no code of their own.
_SIGNS_OF_DAMAGE = ("no such table", "no such column", "has no column", "unsupported file format")


def kind_of(error: Exception) -> NoticeKind:
    if isinstance(error, NewerVersionError):
        return NoticeKind.NEWER_VERSION
    if isinstance(error, OSError):
        return _SYSTEM_KINDS.get(error.errno, NoticeKind.CANNOT_SAVE)
    if isinstance(error, ForeignDatabaseError | UnicodeDecodeError):
        return NoticeKind.DAMAGED
    if any(s in str(error) for s in _SIGNS_OF_DAMAGE):
        return NoticeKind.DAMAGED
    code = getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE
    return _SQLITE_KINDS.get(code, NoticeKind.CANNOT_SAVE)


def why_unsaved(error: Exception, folder: Path) -> NoticeKind:
    """Where SQLite says only that it failed, the folder may tell why."""
    from shutil import disk_usage

    kind = kind_of(error)
    if kind not in (NoticeKind.CANNOT_SAVE, NoticeKind.DAMAGED):
        return kind
    with suppress(OSError):
        if folder.is_dir() and not os.access(folder, os.W_OK):
            return NoticeKind.READ_ONLY
        if disk_usage(folder).free < _LEAST_USEFUL_BYTES:
            return NoticeKind.DISK_FULL
    return NoticeKind.CANNOT_SAVE
