"""The low-priority process that runs tasks, and that never outlives the game."""

from __future__ import annotations

import _thread
import os
import pickle
import signal
import sys
import time
import traceback
from contextlib import suppress
from enum import Enum, auto
from queue import Empty, SimpleQueue
from threading import Thread
from types import FrameType
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from thulla_desktop.players import roster
from thulla_desktop.players.threads import use_one_blas_thread

if TYPE_CHECKING:
    from thulla_desktop.session.tasks import Task

_WINDOWS_BELOW_NORMAL_PRIORITY = 0x4000
_NICENESS = 10
_INTERRUPT = b""
_INTERRUPT_AGAIN_SECONDS = 0.01
_LONGEST_WAIT_FOR_A_THREAD = 0.5


class Status(Enum):
    READY = auto()
    DONE = auto()
    FAILED = auto()
    INTERRUPTED = auto()
    LOST = auto()


class TaskReply(NamedTuple):
    status: Status
    value: Any = None
    """The task's result, or its traceback."""


class _Pipe(Protocol):
    def send(self, obj: Any) -> None: ...

    def recv_bytes(self) -> bytes: ...


class Worker:
    """The game's end of the process. Each task that it is given brings exactly one reply.

    A pipe blocks when it is full or half written, so two threads do the writing and the reading.
    """

    def __init__(self) -> None:
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()
        self.is_ready = False
        self._outbox: SimpleQueue[Task[Any] | bytes | None] = SimpleQueue()
        self._inbox: SimpleQueue[TaskReply] = SimpleQueue()
        self._threads = [Thread(target=loop, daemon=True) for loop in (self._write, self._read)]
        for thread in self._threads:
            thread.start()

    def run(self, task: Task[Any]) -> None:
        self._outbox.put(task)

    def interrupt(self) -> None:
        """Ask for the running task to be abandoned. It may finish first."""
        self._outbox.put(_INTERRUPT)

    def receive(self, wait: float) -> TaskReply | None:
        try:
            reply = self._inbox.get(timeout=wait)
        except Empty:
            return None
        self.is_ready |= reply.status is Status.READY
        return reply

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._outbox.put(None)
        for thread in self._threads:
            thread.join(_LONGEST_WAIT_FOR_A_THREAD)
        self._pipe.close()

    def _write(self) -> None:
        while (message := self._outbox.get()) is not None:
            try:
                data = message if isinstance(message, bytes) else pickle.dumps(message)
            except Exception:
                self._inbox.put(TaskReply(Status.FAILED, traceback.format_exc()))
            else:
                with suppress(OSError):
                    self._pipe.send_bytes(data)

    def _read(self) -> None:
        from multiprocessing.connection import wait

        # On Windows the pipe stays open if the process dies before it has taken over its end.
        with suppress(Exception):
            while self._pipe in wait([self._pipe, self._process.sentinel]):
                self._inbox.put(self._pipe.recv())
        self._inbox.put(TaskReply(Status.LOST))


class _Interrupted(BaseException):
    """Unwinds a task as Ctrl-C would, so a task must leave no shared state half changed."""


class _Server:
    """The process's own end. Its main thread runs the tasks, while another reads the pipe."""

    def __init__(self, pipe: _Pipe) -> None:
        self._pipe = pipe
        self._tasks: SimpleQueue[bytes] = SimpleQueue()
        self._received = self._answered = self._unwanted = 0
        """Tasks are numbered from 1, in the order in which they arrive."""

    def serve(self) -> None:
        signal.signal(signal.SIGINT, self._on_signal)
        Thread(target=self._listen, daemon=True).start()
        roster.prepare()
        self._pipe.send(TaskReply(Status.READY))
        while True:
            pickled = self._tasks.get()
            try:
                reply = TaskReply(Status.DONE, _run_task(pickled))
            except _Interrupted:
                reply = TaskReply(Status.INTERRUPTED)
            except Exception:
                reply = TaskReply(Status.FAILED, traceback.format_exc())
            self._answered += 1
            self._pipe.send(reply)

    def _listen(self) -> None:
        while True:
            try:
                message = self._pipe.recv_bytes()
            except (EOFError, OSError):
                os._exit(0)
            if message == _INTERRUPT:
                self._unwanted = self._received
                Thread(target=self._interrupt, daemon=True).start()
            else:
                self._received += 1
                self._tasks.put(message)

    def _interrupt(self) -> None:
        while self._answered < self._unwanted:
            _thread.interrupt_main()
            time.sleep(_INTERRUPT_AGAIN_SECONDS)

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        """Stop an unwanted task, but never in an import, which cannot safely be run twice."""
        if self._answered < self._unwanted:
            while frame and "importlib" not in frame.f_code.co_filename:
                if frame.f_code is _run_task.__code__:
                    raise _Interrupted
                frame = frame.f_back


def _run_task(pickled: bytes) -> Any:
    return pickle.loads(pickled).run()


def _serve(pipe: _Pipe) -> None:
    _lower_priority()
    use_one_blas_thread()
    with suppress(OSError):
        _Server(pipe).serve()


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _WINDOWS_BELOW_NORMAL_PRIORITY)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)
