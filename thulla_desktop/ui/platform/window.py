"""The operating system's window."""

import os
import sys
import time
from collections.abc import Sequence

import pygame

from thulla_desktop.ui.art import icon
from thulla_desktop.ui.platform import sdl
from thulla_desktop.ui.platform.scaling import SMALLEST_AREA, smallest_window

_PREFERRED_SIZE = (1280, 800)
_DESKTOP_MARGIN = 70
_POLLING_SECONDS = 1 / 30


class NoDisplayError(Exception):
    pass


def _start_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "thulla"  # pygame has set it to the script's name.
    if sys.platform not in ("win32", "darwin") and not os.environ.get("SDL_VIDEODRIVER"):
        # Left to itself, SDL falls back to a window that nobody can see.
        servers = {"x11": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}
        drivers = [driver for driver, variable in servers.items() if os.environ.get(variable)]
        if not drivers:
            raise NoDisplayError("neither DISPLAY nor WAYLAND_DISPLAY is set")
        os.environ["SDL_VIDEODRIVER"] = ",".join(drivers)
    pygame.display.init()
    if pygame.display.get_driver() == "x11":
        # OpenGL adds nothing to a surface drawn in software, and costs start-up time and memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _within_desktop(wanted: tuple[int, int]) -> tuple[int, int]:
    desktop = pygame.display.get_desktop_sizes()[0]
    width, height = (
        max(least, min(length, available - _DESKTOP_MARGIN))
        for least, length, available in zip(SMALLEST_AREA, wanted, desktop, strict=True)
    )
    return width, height


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        try:
            _start_display()
            self._window = pygame.Window(
                "Thulla",
                size or _within_desktop(_PREFERRED_SIZE),
                resizable=True,
                allow_high_dpi=True,
            )
            self._window.get_surface()
        except pygame.error as error:
            raise NoDisplayError(str(error)) from None
        self._window.minimum_size = SMALLEST_AREA
        self._window.set_icon(icon(64))
        self._full_screen = False
        pygame.key.set_repeat(400, 45)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def pixels_per_point(self) -> float:
        """Above 1 on a high-DPI screen, where the mouse moves in points."""
        return self.surface.width / self._window.size[0]

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def make_room_for(self, zoom: float) -> None:
        """Grow as far as large text needs and the desktop allows."""
        if (least := _within_desktop(smallest_window(zoom))) != self._window.minimum_size:
            self._window.minimum_size = least

    def set_full_screen(self, wanted: bool) -> None:
        if wanted and not self._full_screen:
            self._window.set_fullscreen(desktop=True)
        elif self._full_screen and not wanted:
            self._window.set_windowed()
        self._full_screen = wanted

    def flip(self, regions: Sequence[pygame.Rect] = ()) -> None:
        """Show these parts of the surface, or all of it."""
        if not regions or not sdl.flip_regions(self._window, regions):
            self._window.flip()

    def wait_for_input(self, longest: float) -> bool:
        """Return whether there is any."""
        if not sdl.sleep_until_input(longest):
            time.sleep(min(longest, _POLLING_SECONDS))
        return bool(pygame.event.peek())

    def close(self) -> None:
        self._window.destroy()
