"""Backups: the rolling ones that the game keeps, and those that a player makes or restores."""

import logging
import re
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from enum import Enum, StrEnum, auto
from pathlib import Path
from sqlite3 import Connection
from threading import Thread
from typing import NamedTuple

from thulla_desktop.session.settings import Settings
from thulla_desktop.storage import files, profiles, wal
from thulla_desktop.storage.codec import settings_from_json
from thulla_desktop.storage.connections import AS_IT_STANDS, connect, has_log, is_sound, size_of
from thulla_desktop.storage.faults import FAULTS, ForeignDatabaseError, NewerVersionError
from thulla_desktop.storage.schema import columns_of, migrate, tables, version_of

SUFFIX = ".db"
MAX_BACKUP_BYTES = 1_000_000_000
DAYS_KEPT = 5

_SECONDS_BETWEEN_BACKUPS = 600
_TIME = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(r"(automatic|replaced|offered)-(\d{4}-\d\d-\d\d-\d{6})-(\d+)\.db")

_log = logging.getLogger(__name__)


class Refusal(Enum):
    """Why a backup cannot be made or restored."""

    UNREADABLE = auto()
    UNWRITABLE = auto()
    EMPTY = auto()
    TOO_LARGE = auto()
    NOT_A_BACKUP = auto()
    DAMAGED = auto()
    NEWER_VERSION = auto()
    IS_THE_DATABASE = auto()
    DATABASE_UNAVAILABLE = auto()


_REFUSALS = {
    sqlite3.SQLITE_NOTADB: Refusal.NOT_A_BACKUP,
    sqlite3.SQLITE_CANTOPEN: Refusal.UNREADABLE,
    sqlite3.SQLITE_BUSY: Refusal.UNREADABLE,
}


class BackupError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.name)
        self.refusal = refusal


class Reason(StrEnum):
    """Why the game keeps a backup. Only the automatic ones are ever deleted."""

    AUTOMATIC = auto()
    REPLACED = auto()
    """A restore replaced it."""
    OFFERED = auto()
    """It was the latest when the database was lost or damaged."""


class Contents(NamedTuple):
    """Of all profiles together."""

    deals: int
    unfinished: int


class Backup(NamedTuple):
    path: Path
    made: datetime
    contents: Contents
    reason: Reason | None = None


def contents_of(db: Connection) -> Contents:
    query = "SELECT count(*), (SELECT count(*) FROM sessions WHERE recency IS NOT NULL) FROM deals"
    return Contents(*db.execute(query).fetchone())


def load(path: Path) -> Connection:
    """A checked, up-to-date copy of a backup in memory. Raises `BackupError`."""
    try:
        _check_file(path)
        with closing(files.open_for_reading(path)) as source:
            db = files.copy_in_memory(source)
        try:
            _check_and_upgrade(db, path)
        except BaseException:
            db.close()
            raise
    except NewerVersionError:
        raise BackupError(Refusal.NEWER_VERSION) from None
    except ForeignDatabaseError:
        raise BackupError(Refusal.NOT_A_BACKUP) from None
    except OSError:
        raise BackupError(Refusal.UNREADABLE) from None
    except FAULTS as error:
        refusal = _REFUSALS.get(getattr(error, "sqlite_errorcode", 0), Refusal.DAMAGED)
        raise BackupError(refusal) from None
    return db


def inspect(path: Path) -> Backup:
    """What a file would restore. Raises `BackupError`."""
    with closing(load(path)) as db:
        return Backup(path, _time_of(path), contents_of(db))


def settings_in(path: Path) -> Settings | None:
    """Those of the profile that was last used."""
    with suppress(*FAULTS), closing(connect(path, AS_IT_STANDS)) as db:
        return settings_from_json(profiles.preference(db, profiles.last_used(db).id, "settings"))
    return None


def replace_rows(db: Connection, source: Connection) -> None:
    """Give `db` the contents of `source`."""
    for table in tables(db):
        columns = columns_of(db, table)
        db.execute(f"DELETE FROM {table}")
        db.executemany(
            f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})",
            source.execute(f"SELECT {', '.join(columns)} FROM {table} ORDER BY rowid"),
        )


class BackupFolder:
    """The backups that the game makes by itself."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self.path = database.with_name("backups")
        self._thread: Thread | None = None
        self._last_started: datetime | None = None
        self._is_behind = False
        self._on_show: set[Backup] = set()

    def show(self) -> list[Backup]:
        """All of them, for the player to choose from. None is deleted in this run."""
        self.wait()
        found = self.all()
        self._on_show.update(found)
        return found

    def all(self) -> list[Backup]:
        """Those that can be read, newest first."""
        found = []
        with suppress(OSError):
            for path in self.path.iterdir():
                if name := _NAME.fullmatch(path.name):
                    with suppress(*FAULTS), closing(connect(path, AS_IT_STANDS)) as db:
                        made = _time_of(path)
                        backup = Backup(path, made, contents_of(db), Reason(name[1]))
                        found.append((made, int(name[3]), backup))
        return [backup for *_, backup in sorted(found, reverse=True)]

    def offer(self) -> Path | None:
        """The latest that holds anything, unless one that was offered before holds more deals.

        From now on, no newer backup pushes it out.
        """
        useful = [
            each for each in self.all() if each.reason != Reason.REPLACED or any(each.contents)
        ]
        rivals = [*useful[:1], *(each for each in useful if each.reason is Reason.OFFERED)]
        path = max(rivals, key=lambda each: each.contents.deals).path if rivals else None
        with suppress(OSError):
            return path and path.rename(
                path.with_name(path.name.replace(Reason.AUTOMATIC, Reason.OFFERED))
            )
        return path

    def add(self, db: Connection, now: datetime, reason: Reason = Reason.AUTOMATIC) -> Path:
        """Raises `FAULTS`. A damaged database must not push a sound backup out."""
        self.path.mkdir(parents=True, exist_ok=True)
        time = f"{now.astimezone():{_TIME}}"
        names = (_NAME.fullmatch(path.name) for path in self.path.glob(f"*-{time}-*"))
        number = 1 + max((int(name[3]) for name in names if name), default=0)
        path = self.path / f"{reason}-{time}-{number}{SUFFIX}"
        files.write_copy(db, path, check=reason is Reason.AUTOMATIC)
        self._prune()
        return path

    def note_change(self, now: datetime) -> None:
        """Back up in the background, if it is time to."""
        self._is_behind = True
        last = self._last_started
        if last is None or abs((now - last).total_seconds()) >= _SECONDS_BETWEEN_BACKUPS:
            self.wait()
            self._last_started, self._is_behind = now, False
            self._thread = Thread(target=self._roll, args=(now,), name="backup", daemon=True)
            self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def catch_up(self, now: datetime) -> None:
        self.wait()
        if self._is_behind:
            self._is_behind = False
            self._roll(now)

    def _roll(self, now: datetime) -> None:
        try:
            if wal.has_foreign_log(self._database):
                return
            with closing(connect(self._database, "mode=ro", patience=1.0)) as db:
                db.execute("BEGIN")
                if _holds_anything(db):
                    self.add(db, now)
                else:
                    self._last_started = None  # The next change may be the first worth keeping.
        except FAULTS as error:
            _log.warning("Cannot make a backup: %s", error)

    def _prune(self) -> None:
        """Keep the last of each recent day, and the fullest."""
        rolling = [each for each in self.all() if each.reason is Reason.AUTOMATIC]
        last_of_day = {each.made.date(): each for each in reversed(rolling)}
        kept = {last_of_day[day] for day in sorted(last_of_day)[-DAYS_KEPT:]}
        fullest = max(rolling, key=lambda each: each.contents.deals, default=None)
        for backup in set(rolling) - kept - {fullest} - self._on_show:
            backup.path.unlink(missing_ok=True)
        files.remove_old_drafts(self.path)


def _time_of(path: Path) -> datetime:
    with suppress(ValueError):
        if name := _NAME.fullmatch(path.name):
            return datetime.strptime(name[2], _TIME).astimezone()
    return datetime.fromtimestamp(path.stat().st_mtime).astimezone()


def _check_file(path: Path) -> None:
    size = path.stat().st_size
    if not path.is_file():  # Reading a pipe or a device might never end.
        raise BackupError(Refusal.NOT_A_BACKUP)
    if not 0 < size <= MAX_BACKUP_BYTES:
        raise BackupError(Refusal.TOO_LARGE if size else Refusal.EMPTY)


def _check_and_upgrade(db: Connection, path: Path) -> None:
    if not version_of(db):
        raise BackupError(Refusal.EMPTY)
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    is_cut_short = not has_log(path) and size_of(path) < db.execute(query).fetchone()[0]
    if is_cut_short or not is_sound(db):  # SQLite reads the missing end of a page as zeros.
        raise BackupError(Refusal.DAMAGED)
    migrate(db)
    with closing(files.open_in_memory()) as model:
        if any(columns_of(db, table) != columns_of(model, table) for table in tables(model)):
            raise BackupError(Refusal.DAMAGED)


def _holds_anything(db: Connection) -> bool:
    """Whether there is more than the settings that a first start writes."""
    queries = (f"SELECT 1 FROM {table} LIMIT 1" for table in tables(db) if table != "profiles")
    return any(db.execute(query).fetchall() for query in queries)
