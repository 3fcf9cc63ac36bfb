"""Opens the window and runs the game until it is closed."""

import gc
import logging
import time
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path

import pygame

from thulla_desktop.scenes.app import App
from thulla_desktop.scenes.shell.errors import (
    ErrorLog,
    catalogue_message,
    error_message,
)

_FRAME_SECONDS = 1 / 60
_IDLE_SECONDS = 0.1
_ALERT_SECONDS = 0.5
"""How long the full frame rate outlasts the last change, for whatever follows from it."""
_PARTS = (
    *("session.analyst", "ui.table", "scenes.table", "scenes.results.page", "scenes.play"),
    *("scenes.learn.lessons", "scenes.learn.hub", "scenes.destinations"),
)

_log = logging.getLogger("thulla_desktop")


class CrashError(Exception):
    """An unexpected error that the game could not carry on from."""


def step(app: App, seconds: float) -> None:
    """One frame, and any notice or error that the player must be told of."""
    app.frame(seconds)
    for notice in app.store.take_notices():
        from thulla_desktop.scenes.backups.dialogs import show_notice

        show_notice(app, app.store, notice, app.today())
    if error := app.catalogue_error:
        app.catalogue_error = None
        app.navigator.push(catalogue_message(app, error))


def run(app: App, log_path: Path, begin: Callable[[App], object], *, attended: bool = True) -> None:
    """After an unexpected error an `attended` game returns to its menu. Any other gives up."""
    log = ErrorLog(log_path)
    _log.addHandler(log)
    app.waits_while_minimised = attended
    failures = 0
    drawn_at = 0.0
    chores = _after_the_first_frame(app, attended=attended)
    try:
        while app.running:
            try:
                if not failures:
                    begin(app)
                _loop(app, chores)
            except Exception as error:
                _log.exception("Unexpected error")
                if not attended or (failures and app.drawn_at == drawn_at):
                    where = "" if log.failed else f"; the details are in {log_path}"
                    raise CrashError(f"unexpected {type(error).__name__}{where}") from error
                failures, drawn_at = failures + 1, app.drawn_at
                app.navigator.pop_to_root()
                can_continue = app.store.has_unfinished()
                app.navigator.push(error_message(app, log, error, can_continue=can_continue))
    finally:
        _log.removeHandler(log)
        log.close()
        app.close()
        pygame.quit()


def _after_the_first_frame(app: App, *, attended: bool) -> Iterator[None]:
    yield  # The second frame, which completes the picture, comes first.
    yield from load_the_rest()
    if attended:
        app.analyst.rate_history()


def load_the_rest() -> Iterator[None]:
    """Imports the other screens a part at a time, so that the menu takes input in between."""
    try:
        for part in _PARTS:
            import_module(f"thulla_desktop.{part}")
            yield
        gc.freeze()  # None of that will be garbage, so no collection need stall a frame over it.
    finally:
        gc.enable()


def _loop(app: App, chores: Iterator[object]) -> None:
    """One of the `chores` is done after each frame."""
    previous = due = time.perf_counter()
    while app.running:
        now = time.perf_counter()
        step(app, now - previous)
        next(chores, None)
        previous = now
        due = max(due + _FRAME_SECONDS, now)
        time.sleep(max(0, due - time.perf_counter()))
        is_moving = app.navigator.top.is_active and not (app.is_held and app.window.is_minimised)
        is_idle = not is_moving and app.navigator.now - app.drawn_at > _ALERT_SECONDS
        if is_idle and app.window.wait_for_input(_IDLE_SECONDS):
            # The wait came before the input, so what the input sets moving must not catch it up.
            waited = time.perf_counter() - previous - _FRAME_SECONDS
            app.navigator.now += waited
            previous += waited
