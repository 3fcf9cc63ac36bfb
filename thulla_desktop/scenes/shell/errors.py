"""Tells the player when saving, or the game itself, has gone wrong."""

import logging
import os
import textwrap
from pathlib import Path

from thulla_desktop.scenes.shell.dialogs import Message
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.storage.backups import BackupError
from thulla_desktop.storage.connections import size_of
from thulla_desktop.wording.catalogues import CatalogueError
from thulla_desktop.wording.causes import cause_sentence
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.saving import refusal_words

_LOG_BYTES = 500_000


class ErrorLog(logging.Handler):
    """A log that is created by its first entry, and that is no trouble if it cannot be.

    `RotatingFileHandler` would bring sockets and pickling into every start.
    """

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        self.path = path
        self.failed = False

    def emit(self, record: logging.LogRecord) -> None:
        path = self.path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if size_of(path) > _LOG_BYTES:
                path.replace(path.with_name(f"{path.name}.1"))
            with path.open("a", encoding="utf-8", errors="replace") as file:
                print(self.format(record), file=file)
        except OSError:
            self.failed = True
        else:
            self.failed = False


def shown_path(path: Path) -> str:
    """A path on lines short enough for a message."""
    return "\n".join(textwrap.wrap(os.fspath(path), 54, break_on_hyphens=False))


def error_message(shell: Shell, log: ErrorLog, error: Exception, *, can_continue: bool) -> Message:
    kept = (
        _("Your game is kept: choose Continue to carry on.")
        if can_continue
        else _("Your games are kept.")
    )
    if log.failed:
        details = _("The log could not be written. The error was {name}.").format(
            name=type(error).__name__
        )
    else:
        details = _("The details are in this file:\n{path}").format(path=shown_path(log.path))
    return Message(shell, _("Something went wrong"), f"{kept}\n{details}")


def catalogue_message(shell: Shell, error: CatalogueError) -> Message:
    path, cause = error.args
    return Message(
        shell, _("This language cannot be loaded"), f"{cause_sentence(cause)}\n{shown_path(path)}"
    )


def file_message(shell: Shell, title: str, path: Path, error: Exception) -> Message:
    if isinstance(error, BackupError):
        return Message(shell, title, f"{refusal_words(error.refusal)}\n\n{shown_path(path)}")
    return Message(shell, title, f"{cause_sentence(error)}\n\n{shown_path(path)}")
