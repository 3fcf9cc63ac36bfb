"""A database that always answers: from the disk when it can, and from memory when it cannot."""

import logging
import sqlite3
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar, TypeVarTuple

from thulla_desktop.storage import files
from thulla_desktop.storage.faults import FAULTS, kind_of, why_unsaved
from thulla_desktop.storage.notices import Notice, NoticeKind
from thulla_desktop.storage.salvage import salvage
from thulla_desktop.storage.schema import version_of

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")
Change = Callable[[Connection], object]

PATIENCE_SECONDS = 0.5

_READ = "BEGIN"
_WRITE = "BEGIN IMMEDIATE"

_log = logging.getLogger(__name__)


class Database:
    """While the disk fails, changes go to a copy in memory and queue up for the disk.

    A change may therefore run twice, once on each, and must depend on nothing but its arguments.
    """

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._disk: Connection | None = None
        self._identity: int | None = None
        self._memory = None if path else files.open_in_memory()
        self._backlog: dict[Hashable, Change] = {}
        self._notices: list[Notice] = []
        self._said_cannot_save = False

    def read(
        self, query: Callable[[Connection, *Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        return self._run(lambda db: query(db, *arguments), _READ)

    def write(
        self,
        action: Callable[[Connection, *Arguments], None],
        *arguments: *Arguments,
        subject: Hashable = None,
    ) -> None:
        """Make a change. It supersedes any with the same `subject` that waits for the disk."""

        def change(db: Connection) -> None:
            action(db, *arguments)

        self._catch_up(patience=0.0)
        self._run(change, _WRITE)
        if self._memory and self._path:
            self._backlog.pop(subject, None)
            self._backlog[subject or object()] = change

    def notify(self, kind: NoticeKind) -> None:
        if self._path:
            self._notices.append(Notice(kind, self._path))

    def take_notices(self) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        self._catch_up(PATIENCE_SECONDS)
        self._close_disk()
        if self._memory:
            self._memory.close()

    def _run(self, action: Callable[[Connection], Answer], begin: str) -> Answer:
        if self._memory is None:
            try:
                return self._on_disk(action, begin, PATIENCE_SECONDS)
            except FAULTS as error:
                self._report(error)
        try:
            self._memory = self._memory or files.open_in_memory(self._path)
            return _transact(self._memory, action, begin)
        except FAULTS:
            self._memory = files.open_in_memory()
            for change in self._backlog.values():
                _transact(self._memory, change, _WRITE)
            return _transact(self._memory, action, begin)

    def _catch_up(self, patience: float) -> None:
        """Go back to the disk, if it now takes all the changes that it missed."""
        if self._memory and self._backlog:
            try:
                for subject, change in list(self._backlog.items()):
                    self._on_disk(change, _WRITE, patience)
                    del self._backlog[subject]
            except FAULTS:
                self._close_disk()
            else:
                self._close_disk()  # The next connection will have its usual patience.
                self._memory.close()
                self._memory = None

    def _on_disk(
        self, action: Callable[[Connection], Answer], begin: str, patience: float
    ) -> Answer:
        assert self._path
        try:
            return _transact(self._connection(self._path, patience), action, begin)
        except FAULTS as error:
            if kind_of(error) is not NoticeKind.DAMAGED:
                raise
            _log.warning("The database is damaged: %s", error)
        self._replace_damaged(self._path, patience)
        return _transact(self._connection(self._path, patience), action, begin)

    def _connection(self, path: Path, patience: float) -> Connection:
        identity = files.identity_of(path)
        if self._disk is None or identity != self._identity:
            self._close_disk()
            self._identity = identity
            self._disk = files.open_for_writing(path, patience)
            self._identity = files.identity_of(path)
        return self._disk

    def _replace_damaged(self, path: Path, patience: float) -> None:
        self._close_disk()
        if files.identity_of(path) == self._identity:  # Or another copy has just replaced it.
            aside = files.set_aside(path)
            self._notices.append(Notice(NoticeKind.DAMAGED, aside))
            _transact(self._connection(path, patience), partial(salvage, aside), _WRITE)

    def _report(self, error: Exception) -> None:
        assert self._path
        _log.warning("Cannot save to %s: %s", self._path, error)
        self._close_disk()
        kind = why_unsaved(error, self._path.parent)
        if not self._said_cannot_save:
            self._said_cannot_save = True
            self.notify(kind)
        if kind is NoticeKind.NEWER_VERSION:
            self._path = None

    def _close_disk(self) -> None:
        if self._disk:
            with suppress(sqlite3.Error):
                self._disk.close()
            self._disk = None


def _transact(db: Connection, action: Callable[[Connection], Answer], begin: str) -> Answer:
    with db:
        db.execute(begin)
        version_of(db)  # A newer copy of the game may have upgraded the database meanwhile.
        return action(db)
