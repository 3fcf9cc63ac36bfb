"""How a command fails: with one line on standard error, and an exit status."""

import os
import sys
from contextlib import suppress
from typing import TextIO


class CommandError(Exception):
    """Ends the command with one line on standard error and, for bad input, status 2."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status


def fail(message: str, status: int) -> int:
    if sys.stderr:
        with suppress(OSError):
            print("thulla:", *message.splitlines(), file=sys.stderr)
        with suppress(OSError):
            flush(sys.stderr)
    return status


def flush(stream: TextIO | None) -> None:
    """What cannot be written is dropped, or the interpreter's last flush would fail again."""
    if stream is None:
        return
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
