"""A database that always answers: from the disk when it can, and from memory when it cannot."""

import logging
import os
from collections.abc import Callable, Hashable
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar, TypeVarTuple

from thulla_desktop.storage import backups, files
from thulla_desktop.storage.backups import Backup, BackupError, Refusal
from thulla_desktop.storage.connections import size_of
from thulla_desktop.storage.disk import Clock, Disk, transact
from thulla_desktop.storage.faults import FAULTS, why_unsaved
from thulla_desktop.storage.notices import Notice, NoticeKind

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")
Change = Callable[[Connection], object]

PATIENCE_SECONDS = 0.5

_log = logging.getLogger(__name__)


class Database:
    """While the disk fails, changes go to a copy in memory and queue up for the disk.

    A change may therefore run twice, once on each, and must depend on nothing but its arguments.
    """

    def __init__(self, path: Path | None, clock: Clock) -> None:
        self.is_stand_in = False
        """Whether the stored data could not be read, and an empty database stands in for it."""
        self._notices: list[Notice] = []
        self._disk = Disk(path, clock, self._notices.append) if path else None
        self._memory = None if path else files.open_in_memory()
        self._backlog: dict[Hashable, Change] = {}
        self._said_cannot_save = False

    def read(
        self, query: Callable[[Connection, *Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        return self._run(lambda db: query(db, *arguments), writes=False)

    def write(
        self,
        action: Callable[[Connection, *Arguments], None],
        *arguments: *Arguments,
        subject: Hashable = None,
        only_adds: bool = False,
    ) -> None:
        """Make a change. It supersedes any with the same `subject` that waits for the disk.

        A change to a stand-in reaches the disk only if it `only_adds`, replacing nothing there.
        """

        def change(db: Connection) -> None:
            action(db, *arguments)

        was_failing = self._memory is not None
        is_for_disk = only_adds or not self.is_stand_in
        self._run(change, writes=True)
        if self._memory and self._disk and is_for_disk:
            self._backlog.pop(subject, None)
            self._backlog[subject or object()] = change
        if was_failing:
            self._catch_up(patience=0.0)

    def notify(self, kind: NoticeKind) -> None:
        if self._disk:
            self._notices.append(Notice(kind, self._disk.path))

    def take_notices(self) -> list[Notice]:
        notices = self._notices.copy()
        self._notices.clear()
        return notices

    def close(self) -> None:
        self._catch_up(PATIENCE_SECONDS)
        if self._disk:
            self._disk.close()
        if self._memory:
            self._memory.close()
            self._disk = None

    def kept_backups(self) -> list[Backup]:
        return self._disk.backups.show() if self._disk else []

    def back_up(self, target: Path) -> None:
        """Raises `BackupError`."""
        self._catch_up(PATIENCE_SECONDS)
        if self._disk and os.path.realpath(target) == os.path.realpath(self._disk.path):
            raise BackupError(Refusal.IS_THE_DATABASE)
        # Faults of the target are kept apart from `read`, which would blame the database.
        with closing(self.read(files.copy_in_memory)) as copy:
            if self.is_stand_in:
                raise BackupError(Refusal.DATABASE_UNAVAILABLE)
            try:
                files.write_copy(copy, target)
            except FAULTS as error:
                raise BackupError(Refusal.UNWRITABLE) from error

    def restore(self, source: Path) -> Path:
        """Returns where the replaced data is kept. After a `BackupError`, nothing has changed."""
        with closing(backups.load(source)) as backup:
            self._catch_up(PATIENCE_SECONDS)
            if self._memory or not self._disk:
                raise BackupError(Refusal.DATABASE_UNAVAILABLE)
            try:
                return self._disk.restore(backup, PATIENCE_SECONDS)
            except FAULTS as error:
                _log.warning("Cannot restore %s: %s", source, error)
                raise BackupError(Refusal.DATABASE_UNAVAILABLE) from error

    def _run(self, action: Callable[[Connection], Answer], *, writes: bool) -> Answer:
        path = self._disk.path if self._disk else None
        if self._disk and self._memory is None:
            try:
                return self._disk.run(action, PATIENCE_SECONDS, writes=writes)
            except FAULTS as error:
                self._report(self._disk, error)
        try:
            self._memory = self._memory or files.open_in_memory(path)
            return transact(self._memory, action, writes=writes)
        except FAULTS:
            self.is_stand_in |= bool(path and size_of(path))
            self._memory = files.open_in_memory()
            for change in self._backlog.values():
                transact(self._memory, change, writes=True)
            return transact(self._memory, action, writes=writes)

    def _catch_up(self, patience: float) -> None:
        """Go back to the disk, if it now takes all the changes that it missed."""
        if not (self._memory and self._disk):
            return
        try:
            self._disk.run(lambda db: None, patience, writes=False)
            for subject, change in list(self._backlog.items()):
                self._disk.run(change, patience, writes=True)
                del self._backlog[subject]
        except FAULTS:
            self._disk.disconnect()
            return
        self._memory.close()
        self._memory = None
        if self.is_stand_in:
            self.is_stand_in = False
            self.notify(NoticeKind.FOUND_AGAIN)

    def _report(self, disk: Disk, error: Exception) -> None:
        _log.warning("Cannot save to %s: %s", disk.path, error)
        disk.disconnect()
        kind = why_unsaved(error, disk.path.parent)
        if not self._said_cannot_save:
            self._said_cannot_save = True
            self.notify(kind)
        if kind is NoticeKind.NEWER_VERSION:
            self._disk, self.is_stand_in = None, True
