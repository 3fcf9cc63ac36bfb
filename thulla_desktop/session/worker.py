"""The low-priority process that answers questions, and that never outlives the game."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from contextlib import suppress
from typing import Any, Protocol

from thulla_desktop.players import roster
from thulla_desktop.players.threads import use_one_blas_thread

_WINDOWS_BELOW_NORMAL_PRIORITY = 0x4000
_NICENESS = 10


class Pipe(Protocol):
    def send(self, obj: Any) -> None: ...

    def recv(self) -> Any: ...


def serve(pipe: Pipe) -> None:
    """Say that the worker is ready, then send back each question's answer, or its traceback."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _lower_priority()
    use_one_blas_thread()
    roster.prepare()
    with suppress(EOFError, OSError):
        pipe.send(None)
        while True:
            question = pipe.recv()
            try:
                reply = (True, question.answer())
            except Exception:
                reply = (False, traceback.format_exc())
            pipe.send(reply)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _WINDOWS_BELOW_NORMAL_PRIORITY)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)
