"""What the player should be told about their saved data."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class NoticeKind(Enum):
    READ_ONLY = auto()
    DISK_FULL = auto()
    LOCKED = auto()
    CANNOT_SAVE = auto()
    """For any other reason."""
    DAMAGED = auto()
    """The database was set aside, and what could be read of it was carried over."""
    MISSING = auto()
    """The database was empty or gone, and a new one was started."""
    FOUND_AGAIN = auto()
    """The database could not be read, and now it can. What was read before is out of date."""
    NEWER_VERSION = auto()
    """The database was left untouched, so nothing is being saved."""
    UNREADABLE_GAME = auto()
    """One unfinished game cannot be resumed."""


class Notice(NamedTuple):
    kind: NoticeKind
    path: Path
    """The database or, if it was damaged, where it now is."""
    backup: Path | None = None
    """The latest backup, if data was lost and there is one to offer."""
