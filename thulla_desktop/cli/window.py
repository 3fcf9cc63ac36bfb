"""Opens the game's window. Its imports are late, so that the other commands never load pygame."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from random import Random
from threading import Thread
from typing import TYPE_CHECKING

from thulla_desktop.cli.errors import CommandError

if TYPE_CHECKING:
    from thulla_desktop.scenes.app import App


def open_menu() -> int:
    def begin(app: App) -> None:
        from thulla_desktop.scenes.settings.language import welcome

        welcome(app, app.go_to)

    return open_window(None, begin)


@contextmanager
def _collector_off() -> Iterator[None]:
    """Loading makes many objects and hardly any garbage. `launch` turns it on when that is done."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_collector_off()
def open_window(
    size: tuple[int, int] | None, begin: Callable[[App], object], *, attended: bool = True
) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from thulla_desktop.ui.platform.window import NoDisplayError, Window, start_display

    try:
        with _importing("thulla_desktop.scenes.launch"):
            start_display()
        from thulla_desktop.scenes import launch
        from thulla_desktop.scenes.app import App
        from thulla_desktop.storage import data_folder, open_store
        from thulla_desktop.storage.spectator import SpectatorStore

        folder = data_folder()
        window = Window(size, folder / "window.json")
    except NoDisplayError as error:
        raise CommandError(f"there is no display to open the window on ({error})") from None
    store = open_store(folder) if attended else SpectatorStore(folder)
    try:
        launch.run(App(window, store, Random()), folder / "thulla.log", begin, attended=attended)
    except launch.CrashError as error:
        raise CommandError(str(error), status=1) from None
    return 0


@contextmanager
def _importing(module: str) -> Iterator[None]:
    """In another thread, while the main one does what only it may do, mostly outside Python."""
    thread = Thread(target=import_module, args=[module])
    thread.start()
    try:
        yield
    finally:
        thread.join()
