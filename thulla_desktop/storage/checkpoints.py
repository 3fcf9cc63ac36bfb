"""Checkpoints in a background thread, so that the game never waits for the disk.

A save only appends to the write-ahead log. A checkpoint flushes the log, copies it into the
database file, and flushes that. From then on the one file holds the save, power cut or not.
"""

import logging
import time
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from threading import Event, Lock, Thread

from thulla_desktop.storage import wal
from thulla_desktop.storage.connections import connect
from thulla_desktop.storage.faults import FAULTS
from thulla_desktop.storage.schema import version_of

_QUIET_SECONDS = 0.1
"""Just after a move, the next one is least likely to come."""
_LONGEST_DELAY_SECONDS = 1.0

_log = logging.getLogger(__name__)


class Checkpointer:
    """Its thread lives only while there is something to copy."""

    def __init__(self, path: Path) -> None:
        self.lock = Lock()
        """To be held while saving."""
        self._path = path
        self._changes = 0
        self._stopped = Event()
        self._thread: Thread | None = None

    def note_change(self) -> None:
        """Call this with the lock held."""
        self._changes += 1
        if self._thread is None:
            self._thread = Thread(target=self._run, name="checkpoints", daemon=True)
            self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        if thread := self._thread:
            thread.join()

    def _run(self) -> None:
        while (changes := self._wait_for_quiet()) is not None:
            is_done = self._checkpoint(changes)
            with self.lock:
                if is_done and changes == self._changes:
                    self._thread = None
                    return

    def _wait_for_quiet(self) -> int | None:
        """How many changes there have been by then, or None once stopped."""
        deadline = time.monotonic() + _LONGEST_DELAY_SECONDS
        while True:
            changes = self._changes
            if self._stopped.wait(_QUIET_SECONDS):
                return None
            if changes == self._changes or time.monotonic() >= deadline:
                return self._changes

    def _checkpoint(self, changes: int) -> bool:
        """False if another connection was in the way, and it is worth trying again."""
        try:
            if wal.has_foreign_log(self._path):
                return True
            with closing(connect(self._path, "mode=rw")) as db:
                use_durable_checkpoints(db)
                busy, logged, copied = db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
                if busy or copied < logged:
                    return False
                with self.lock:
                    return changes == self._changes and _restart_log(db)
        except FAULTS as error:  # The next save meets the same fault, and tells the player.
            _log.info("No checkpoint: %s", error)
            return True


def use_durable_checkpoints(db: Connection) -> None:
    """Flush at checkpoints, and not at commits. On macOS only `fullfsync` reaches the disk."""
    db.execute("PRAGMA synchronous = NORMAL")
    db.execute("PRAGMA checkpoint_fullfsync = ON")


def _restart_log(db: Connection) -> bool:
    """The first commit to an empty log flushes its header, so that commit is made here."""
    if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        return False
    with db:
        db.execute("BEGIN IMMEDIATE")
        version_of(db)
        wal.renew_stamp(db)
    return True
