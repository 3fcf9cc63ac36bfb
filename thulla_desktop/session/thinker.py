"""Gets questions answered without ever making the table wait."""

from __future__ import annotations

import logging
import math
import time
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from thulla_desktop.session.questions import Question

Answer = TypeVar("Answer")

PATIENCE_SECONDS = 30.0
ATTEMPTS = 3
REST_SECONDS = 60.0
"""How long a worker that cannot even start is left alone."""

_log = logging.getLogger(__name__)


class Thought(Generic[Answer]):
    """A question on its way to an answer."""

    def __init__(self, question: Question[Answer]) -> None:
        self.question = question
        self.done = False
        self.dropped = False
        """Whether it was cancelled, and so will never be done."""
        self.answer: Answer

    def finish(self, answer: Answer) -> None:
        self.answer = answer
        self.done = True


class _Worker:
    def __init__(self) -> None:
        import multiprocessing

        from thulla_desktop.session.worker import serve

        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=serve, args=(far_end,), daemon=True)
        self.process.start()
        far_end.close()
        self.ready = False
        self.busy = False

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Thinker:
    """Works on one question at a time. A worker that dies or hangs is replaced."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._worker: _Worker | None = None
        self._thought: Thought[Any] | None = None
        self._deadline = 0.0
        self._failures = 0
        self._resting_until = -math.inf

    @property
    def worker_id(self) -> int | None:
        return self._worker.process.pid if self._worker else None

    def warm_up(self) -> None:
        """Start the worker before it is needed."""
        if self._worker is None:
            try:
                self._worker = _Worker()
            except OSError:
                _log.exception("The worker could not start")

    def ask(self, question: Question[Answer]) -> Thought[Answer]:
        """Start on a question, dropping any other that is unanswered."""
        self.cancel()
        thought = Thought(question)
        if question.needs_worker and self._clock() < self._resting_until:
            thought.finish(question.fallback())
        elif question.needs_worker:
            self._thought = thought
            self._failures = 0
            self._deadline = self._clock() + PATIENCE_SECONDS
            self.poll()
        else:
            thought.finish(question.answer())
        return thought

    def poll(self, wait: float = 0.0) -> None:
        """Move the open question along, waiting at most `wait` seconds for the worker."""
        thought = self._thought
        if thought is None:
            return
        self.warm_up()
        try:
            if self._worker is None:
                raise ChildProcessError
            self._exchange(self._worker, thought, wait)
            if not thought.done and self._clock() > self._deadline:
                raise TimeoutError
        except (EOFError, OSError) as error:
            _log.warning("The worker was lost: %r", error)
            had_started = self._worker is not None and self._worker.ready
            self._stop_worker()
            self._failures += 1
            self._deadline = self._clock() + PATIENCE_SECONDS
            if self._failures >= ATTEMPTS or isinstance(error, TimeoutError):
                thought.finish(thought.question.fallback())
                if not had_started:
                    self._resting_until = self._clock() + REST_SECONDS
        if thought.done:
            self._thought = None

    def cancel(self) -> None:
        """Drop the open question. Its answer, however late, is never delivered."""
        if self._thought:
            self._thought.dropped = True
        self._thought = None
        if self._worker and self._worker.busy:
            self._stop_worker()

    def close(self) -> None:
        self.cancel()
        self._stop_worker()

    def _exchange(self, worker: _Worker, thought: Thought[Any], wait: float) -> None:
        if not worker.ready:
            if not worker.pipe.poll(wait):
                return
            worker.pipe.recv()
            worker.ready = True
        if not worker.busy:
            worker.pipe.send(thought.question)
            worker.busy = True
        if worker.pipe.poll(wait):
            answered, answer = worker.pipe.recv()
            worker.busy = False
            if not answered:
                _log.error("A computer player failed:\n%s", answer)
            thought.finish(answer if answered else thought.question.fallback())

    def _stop_worker(self) -> None:
        if self._worker:
            self._worker.stop()
            self._worker = None
