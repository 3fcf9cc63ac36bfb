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
    "heap",
    "last_two",
    "away",
    "cheer",
    "drum_roll",
    "refuse",
    "turn",
    "lost",
    "won",
]

_RELEASE_SECONDS = 12.0
"""From the start of the last sound."""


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
    """Opens the sound card for a sound, and releases it after a silence.

    An open card is fed silence without end, which can keep a laptop awake.
    """

    def __init__(self) -> None:
        self.loudness = 0.0
        self._now = 0.0
        self._release_at: float | None = None
        """It is also set after a failure to open the card, and so delays the next try."""
        self._loaded: dict[Sound, pygame.mixer.Sound] = {}

    def play(self, name: Sound) -> None:
        if not self.loudness:
            return
        if self._release_at is None:
            with suppress(pygame.error, NotImplementedError), _standard_error_silenced():
                if _may_have_sound_card():
                    pygame.mixer.init(44100, -16, 2, 1024)
        self._release_at = self._now + _RELEASE_SECONDS
        if not pygame.mixer.get_init():
            return
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(asset_path("sounds", f"{name}.wav"))
        self._loaded[name].set_volume(self.loudness**2)
        self._loaded[name].play()

    def update(self, now: float) -> None:
        self._now = now
        if self._release_at is not None and now >= self._release_at:
            self._release_at = None
            self._loaded.clear()
            pygame.mixer.quit()
