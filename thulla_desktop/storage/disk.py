"""The database file while the game runs, whatever is done to it meanwhile."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from thulla_desktop.storage import files, wal
from thulla_desktop.storage.backups import BackupFolder, Reason, replace_rows
from thulla_desktop.storage.checkpoints import Checkpointer
from thulla_desktop.storage.faults import FAULTS, kind_of
from thulla_desktop.storage.notices import Notice, NoticeKind
from thulla_desktop.storage.salvage import salvage
from thulla_desktop.storage.schema import version_of

Answer = TypeVar("Answer")
Clock = Callable[[], datetime]

_log = logging.getLogger(__name__)


class Disk:
    """A file that is damaged, emptied or gone is replaced, and `notify` is told."""

    def __init__(self, path: Path, clock: Clock, notify: Callable[[Notice], None]) -> None:
        self.path = path
        self.backups = BackupFolder(path)
        self._clock = clock
        self._notify = notify
        self._db: Connection | None = None
        self._state: files.FileState | None = None
        self._checkpointer = Checkpointer(path)

    def run(
        self, action: Callable[[Connection], Answer], patience: float, *, writes: bool
    ) -> Answer:
        """Run one transaction. Raises `FAULTS`."""
        try:
            return self._transact(action, patience, writes=writes)
        except FAULTS as error:
            if kind_of(error) is not NoticeKind.DAMAGED:
                raise
            _log.warning("The database is damaged: %s", error)
        self._replace_damaged(patience)
        return self._transact(action, patience, writes=writes)

    def restore(self, backup: Connection, patience: float) -> Path:
        """Keep what there is now, and return where. Then replace it in one transaction."""
        self.backups.wait()
        with closing(self.run(files.copy_in_memory, patience, writes=False)) as present:
            kept = self.backups.add(present, self._clock(), Reason.REPLACED)
        self.run(partial(replace_rows, source=backup), patience, writes=True)
        self.backups.catch_up(self._clock())
        return kept

    def close(self) -> None:
        if self._db:
            self.backups.catch_up(self._clock())
        self.disconnect()

    def disconnect(self) -> None:
        self.backups.wait()
        self._checkpointer.stop()
        self._checkpointer = Checkpointer(self.path)
        if self._db:
            with suppress(OSError):  # Closing copies the log into whatever file is there now.
                if wal.has_foreign_log(self.path):
                    wal.disown_log(self.path)
            with suppress(sqlite3.Error):
                self._db.close()
            self._db = None

    def _transact(
        self, action: Callable[[Connection], Answer], patience: float, *, writes: bool
    ) -> Answer:
        db = self._connection(patience)
        db.execute(f"PRAGMA busy_timeout = {patience * 1000:.0f}")
        if not writes:
            return transact(db, action, writes=False)
        with self._checkpointer.lock:
            answer = transact(db, action, writes=True)
            self._checkpointer.note_change()
        self.backups.note_change(self._clock())
        return answer

    def _connection(self, patience: float) -> Connection:
        state, known = files.state_of(self.path), self._state
        if self._db and state != known:
            if state is None:
                self._rescue(self._db)
            is_same_file = state and known and state.size and state.inode == known.inode
            if not is_same_file or wal.has_foreign_log(self.path):
                self.disconnect()
        self._state = state
        if self._db is None:
            was_there = bool(state or known)
            is_new = files.is_blank(self.path)
            self._db = files.open_for_writing(self.path, patience)
            self._state = files.state_of(self.path)
            if is_new and ((backup := self.backups.offer()) or was_there):
                self._notify(Notice(NoticeKind.MISSING, self.path, backup))
        return self._db

    def _rescue(self, db: Connection) -> None:
        """A deleted file can be read for as long as it is open, so it makes one last backup."""
        self.backups.wait()
        with suppress(*FAULTS):
            transact(db, partial(self.backups.add, now=self._clock()), writes=False)

    def _replace_damaged(self, patience: float) -> None:
        self.disconnect()
        state, known = files.state_of(self.path), self._state
        if state and known and state.inode == known.inode:  # Or another copy has replaced it.
            aside, backup = files.set_aside(self.path), self.backups.offer()
            self._notify(Notice(NoticeKind.DAMAGED, aside, backup))
            self._db = files.open_for_writing(self.path, patience)
            self._state = files.state_of(self.path)
            self._transact(partial(salvage, aside), patience, writes=True)


def transact(db: Connection, action: Callable[[Connection], Answer], *, writes: bool) -> Answer:
    with db:
        db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        version_of(db)  # A newer copy of the game may have upgraded the database meanwhile.
        if writes:
            wal.renew_stamp(db)
        return action(db)
