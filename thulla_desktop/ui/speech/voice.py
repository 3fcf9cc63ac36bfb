"""Runs a speech engine in a thread, so that it never holds up a frame."""

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from queue import SimpleQueue
from threading import Event, Thread
from typing import NamedTuple, Protocol, TypeVar

import pygame

_POLL_SECONDS = 0.02
_CLOSING_SECONDS = 1.0
_LONGEST_START_SECONDS = 3.0
_MOST_SECONDS_A_LETTER = 0.25

_Id = TypeVar("_Id")
_log = logging.getLogger(__name__)


class EngineError(Exception):
    """The engine is not there, or has stopped answering."""


class Engine(Protocol):
    """Any call may block, or raise `EngineError`."""

    def say(self, text: str, languages: Sequence[str]) -> None:
        """Start to speak, in the first of these languages that the engine has."""

    def is_speaking(self) -> bool: ...

    def stop(self) -> None: ...

    def close(self) -> None: ...


def voice_for(languages: Sequence[str], tags: Mapping[_Id, str]) -> _Id | None:
    """The first voice whose tag, such as "en_IN", is of the best language that any voice has."""
    for language in languages:
        for voice, tag in tags.items():
            if f"{tag}-".lower().replace("_", "-").startswith(f"{language.lower()}-"):
                return voice
    return None


class _Utterance(NamedTuple):
    text: str
    languages: Sequence[str]
    over: Event


class Voice:
    """Says one thing at a time."""

    def __init__(self, open_engine: Callable[[], Engine]) -> None:
        self.failed = False
        self._open_engine = open_engine
        self._queue: SimpleQueue[_Utterance | None] = SimpleQueue()
        self._latest: _Utterance | None = None
        self._thread = Thread(target=self._run, name="speech", daemon=True)
        self._thread.start()

    @property
    def is_speaking(self) -> bool:
        return not (self.failed or self._latest is None or self._latest.over.is_set())

    def say(self, text: str, languages: Sequence[str]) -> None:
        self.stop()
        self._latest = _Utterance(text, languages, Event())
        self._queue.put(self._latest)

    def stop(self) -> None:
        if self._latest:
            self._latest.over.set()

    def close(self, *, wait: bool = False) -> None:
        self.stop()
        self._queue.put(None)
        deadline = time.monotonic() + _CLOSING_SECONDS
        while wait and self._thread.is_alive() and time.monotonic() < deadline:
            if pygame.display.get_init():
                pygame.event.pump()  # On a Mac, Prism works through the main thread's event loop.
            self._thread.join(_POLL_SECONDS)

    def _run(self) -> None:
        """An engine that has worked is opened again if it fails, as when a reader restarts."""
        utterance = self._queue.get()
        while utterance:
            first = utterance
            try:
                with closing(self._open_engine()) as engine:
                    while utterance:
                        _speak(engine, utterance)
                        utterance = self._queue.get()
            except EngineError as error:
                if utterance is first:
                    _log.info("No speech: %s", error)
                    self.failed = True
                    return


def _speak(engine: Engine, utterance: _Utterance) -> None:
    text, languages, over = utterance
    if over.is_set():
        return
    engine.say(text, languages)
    # An engine with no sound device may never report the end.
    deadline = time.monotonic() + _LONGEST_START_SECONDS + _MOST_SECONDS_A_LETTER * len(text)
    while engine.is_speaking() and time.monotonic() < deadline:
        if over.wait(_POLL_SECONDS):
            engine.stop()
            break
    over.set()
