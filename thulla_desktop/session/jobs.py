"""A priority queue of jobs for the one worker process. Nothing here makes the window wait."""

from __future__ import annotations

import logging
import math
import time
from collections.abc import Callable
from enum import IntEnum
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from thulla_desktop.session.worker import Status, TaskReply, Worker

if TYPE_CHECKING:
    from thulla_desktop.session.tasks import Task

T = TypeVar("T")

TIME_LIMIT = 30.0
"""Seconds for the worker to start, or to run one task."""
INTERRUPT_LIMIT = 10.0
"""Seconds for an interrupted task to stop, before the worker is replaced."""
RESTART_DELAY = 60.0
"""Seconds for which a worker that cannot even start is left alone."""
ATTEMPTS = 3

_log = logging.getLogger(__name__)


class Priority(IntEnum):
    IDLE = 0
    """Nobody is waiting for it."""
    SOON = 1
    """It will be wanted shortly."""
    NOW = 2
    """The player is waiting for it."""


class Job(Generic[T]):
    """A task on its way to a result. Unless it is cancelled, it is sure to get one."""

    result: T
    """Set once the job is `done`."""

    def __init__(
        self, task: Task[T], priority: Priority, on_done: Callable[[T], object] | None = None
    ) -> None:
        self.task = task
        self.priority = priority
        self.done = False
        self.cancelled = False
        self.failures = 0
        self._on_done = on_done

    @property
    def is_pending(self) -> bool:
        return not (self.done or self.cancelled)

    def cancel(self) -> None:
        """Drop the job, unless it is done. Its result, however late, is never delivered."""
        self.cancelled = not self.done

    def promote(self, priority: Priority = Priority.NOW) -> None:
        self.priority = max(self.priority, priority)

    def finish(self, result: T) -> None:
        if self.is_pending:
            self.result, self.done = result, True
            if self._on_done:
                self._on_done(result)


class JobQueue:
    """Runs the most urgent job first, and among equals the oldest.

    A more urgent job interrupts the running one, which starts again later. A worker that dies or
    hangs is replaced. A task that fails, or that no worker can finish, gives its fallback.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._jobs: list[Job[Any]] = []
        self._calls: list[Callable[[], object]] = []
        self._worker: Worker | None = None
        self._running: Job[Any] | None = None
        self._interrupted = False
        self._deadline = math.inf
        self._no_worker_until = -math.inf

    @property
    def is_idle(self) -> bool:
        return not self._calls and not any(job.is_pending for job in self._jobs)

    def submit(
        self,
        task: Task[T],
        priority: Priority = Priority.NOW,
        on_done: Callable[[T], object] | None = None,
    ) -> Job[T]:
        """Queue a task. One that needs no worker is done, and `on_done` called, on return."""
        job = Job(task, priority, on_done)
        if task.needs_worker:
            self._jobs.append(job)
            self._dispatch()
        else:
            job.finish(task.run())
        return job

    def call_soon(self, call: Callable[[], object]) -> None:
        """Make a call at the next poll, in this process."""
        self._calls.append(call)

    def poll(self, wait: float = 0.0) -> None:
        """Deliver a result and start the next job, waiting at most `wait` seconds for either."""
        self._make_calls()
        self._dispatch()
        if self._worker and (self._running or self._next_job()):
            if reply := self._worker.receive(wait):
                self._take(reply)
            elif self._clock() > self._deadline:
                self._lose_worker("it took too long", retry=self._interrupted)
        if self._worker is None and (job := self._next_job()):
            if self._clock() < self._no_worker_until:
                job.finish(job.task.fallback())
            elif not self.start_worker():
                self._lose_worker("it could not start")
        self._dispatch()

    def start_worker(self) -> bool:
        """Start the worker, perhaps before it is needed. Return whether there is one."""
        if self._worker is None and self._clock() >= self._no_worker_until:
            try:
                self._worker = Worker()
            except OSError:
                _log.exception("The worker could not start")
            self._deadline = self._clock() + TIME_LIMIT
        return self._worker is not None

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()
        self._stop_worker()

    def _make_calls(self) -> None:
        calls, self._calls = self._calls, []
        for call in calls:
            call()

    def _next_job(self) -> Job[Any] | None:
        self._jobs = [job for job in self._jobs if job.is_pending]
        return max(self._jobs, key=lambda job: job.priority, default=None)

    def _dispatch(self) -> None:
        job, running = self._next_job(), self._running
        if self._worker is None or not self._worker.is_ready:
            return
        if running is None:
            if job:
                self._worker.run(job.task)
                self._running, self._interrupted = job, False
                self._deadline = self._clock() + TIME_LIMIT
        elif not self._interrupted and (
            running.cancelled or (job and job.priority > running.priority)
        ):
            self._worker.interrupt()
            self._interrupted = True
            self._deadline = self._clock() + INTERRUPT_LIMIT

    def _take(self, reply: TaskReply) -> None:
        if reply.status is Status.LOST:
            self._lose_worker("it ended")
            return
        job, self._running = self._running, None
        if job and reply.status is Status.DONE:
            job.finish(reply.value)
        elif job and job.is_pending and reply.status is Status.FAILED:
            _log.error("A background task failed:\n%s", reply.value)
            job.finish(job.task.fallback())

    def _lose_worker(self, why: str, *, retry: bool = True) -> None:
        _log.warning("The worker was lost: %s", why)
        had_started = self._worker is not None and self._worker.is_ready
        job = self._running or self._next_job()
        self._stop_worker()
        if job and job.is_pending:
            job.failures += 1
            if job.failures >= ATTEMPTS or not retry:
                if not had_started:
                    self._no_worker_until = self._clock() + RESTART_DELAY
                job.finish(job.task.fallback())

    def _stop_worker(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker, self._running, self._interrupted = None, None, False
