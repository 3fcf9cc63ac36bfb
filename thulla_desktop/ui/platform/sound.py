"""Plays the game's sounds, or nothing where there is no sound card."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal

import pygame

from thulla_desktop.resources import asset_path

Sound = Literal[
    "shuffle",
    "deal",
    "play",
    "thulla",
    "pickup",
    "discard",
    "away",
    "refuse",
    "turn",
    "lost",
    "won",
]


@contextmanager
def _standard_error_silenced() -> Iterator[None]:
    """ALSA prints a page of complaints there when it finds no sound card."""
    try:
        original = os.dup(2)
    except OSError:
        yield
        return
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(original, 2)
        os.close(original)


def _may_have_sound_card() -> bool:
    """On Windows, SDL waits eight seconds for a sound card that is not there."""
    if sys.platform == "win32" and not os.environ.get("SDL_AUDIODRIVER"):
        import ctypes

        return bool(ctypes.windll.winmm.waveOutGetNumDevs())
    return True


class Speaker:
    """The sound card is opened for the first sound, to keep it out of start-up."""

    def __init__(self) -> None:
        self.loudness = 0.0
        self._available: bool | None = None
        self._loaded: dict[Sound, pygame.mixer.Sound] = {}

    def play(self, name: Sound) -> None:
        if not self.loudness or not self._open():
            return
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(asset_path("sounds", f"{name}.wav"))
        self._loaded[name].set_volume(self.loudness**2)
        self._loaded[name].play()

    def _open(self) -> bool:
        if self._available is None:
            with suppress(pygame.error, NotImplementedError), _standard_error_silenced():
                if _may_have_sound_card():
                    pygame.mixer.init(44100, -16, 2, 1024)
            self._available = pygame.mixer.get_init() is not None
        return self._available
