"""The operating system's window."""

import math
import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import pygame
from pygame import FRect, Rect

from thulla_desktop.ui.art import icon
from thulla_desktop.ui.platform import sdl
from thulla_desktop.ui.platform.placement import (
    USUAL_BORDERS,
    Placement,
    fitted,
    load_placement,
    room_on,
    save_placement,
    screen_under,
)
from thulla_desktop.ui.platform.scaling import smallest_window

_PREFERRED_SIZE = (1280, 800)
_POLLING_SECONDS = 1 / 30
_SETTLING_SECONDS = 0.5
"""A window that is being maximised may get its new size before its new state."""


class NoDisplayError(Exception):
    pass


def start_display() -> None:
    """Reach the system's display, if that has not been done. Raises `NoDisplayError`."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # The input method's list of candidates.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "thulla"  # pygame has set it to the script's name.
    if sys.platform not in ("win32", "darwin") and not os.environ.get("SDL_VIDEODRIVER"):
        # Left to itself, SDL falls back to a window that nobody can see.
        servers = {"x11": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}
        drivers = [driver for driver, variable in servers.items() if os.environ.get(variable)]
        if not drivers:
            raise NoDisplayError("neither DISPLAY nor WAYLAND_DISPLAY is set")
        os.environ["SDL_VIDEODRIVER"] = ",".join(drivers)
    if not pygame.display.get_init():
        sdl.start_video()
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from None
    if pygame.display.get_driver() == "x11":
        # OpenGL adds nothing to a surface drawn in software, and costs start-up time and memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def window_icon() -> pygame.Surface:
    """On a Mac it replaces the Dock's icon, so it is as large as that, with the same margin.

    Setting none would not keep the Dock's own: pygame gives every new window its mascot.
    """
    if sys.platform != "darwin":
        return icon(64)
    picture = pygame.Surface((512, 512), pygame.SRCALPHA)
    picture.blit(icon(412), (50, 50))
    return picture


class Window:
    """It opens wholly on a screen: at `size`, or else as `placement_file` remembers it."""

    def __init__(
        self, size: tuple[int, int] | None = None, placement_file: Path | None = None
    ) -> None:
        self.is_minimised = False
        self._placement_file = placement_file
        self._placement: Placement | None = None
        self._settles_at = math.inf
        self._borders = USUAL_BORDERS
        self._full_screen = False
        self._zoom = 1.0
        self._typing_box: Rect | None = None
        start_display()
        try:
            self._open(size)
            self._window.get_surface()
        except pygame.error as error:
            raise NoDisplayError(str(error)) from None
        self._window.set_icon(window_icon())
        pygame.key.set_repeat(400, 45)
        self._update_text_input()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def box(self) -> Rect:
        """The window's inside, in the desktop's points."""
        return Rect(self._window.position, self._window.size)

    @property
    def pixels_per_point(self) -> float:
        """Above 1 on a high-DPI screen, where the mouse moves in points."""
        return self.surface.width / self._window.size[0]

    @property
    def is_typing(self) -> bool:
        return self._typing_box is not None

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def make_room_for(self, zoom: float) -> None:
        """Grow as far as large text needs and the screen allows."""
        self._zoom = zoom
        if self._full_screen:
            return
        least, box = Rect((0, 0), smallest_window(zoom)), self.box
        grown = Rect(box.topleft, (max(box.w, least.w), max(box.h, least.h)))
        if screens := sdl.screens():
            room = room_on(screen_under(box, screens), self._borders)
            least, grown = fitted(least, room), fitted(grown, room)
        if least.size != self._window.minimum_size:
            self._window.minimum_size = least.size
        if (box.w < least.w or box.h < least.h) and not sdl.is_maximised(self._window):
            self._move_to(grown)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted == self._full_screen:
            return
        self._remember_placement()
        self._full_screen = wanted
        if wanted:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def type_in(self, box: FRect | None) -> None:
        """Take text, for a field with this box in pixels, or with None take only keys.

        While text is taken, an input method keeps the letter keys to itself.
        """
        scale = self.pixels_per_point
        in_points = None if box is None else Rect([round(length / scale) for length in box])
        if in_points != self._typing_box:
            self._typing_box = in_points
            self._update_text_input()

    def follow(self, events: Sequence[pygame.Event], now: float) -> None:
        """Keep track of what the player and the system do to the window."""
        for event in events:
            match event.type:
                case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                    self.is_minimised = True
                case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                    self.is_minimised = False
                    self._settles_at = now + _SETTLING_SECONDS
                case pygame.WINDOWMOVED | pygame.WINDOWSIZECHANGED:
                    self._settles_at = now + _SETTLING_SECONDS
                case pygame.WINDOWFOCUSGAINED:
                    # On Windows, SDL can turn the input method off only in a focused window.
                    self._update_text_input()
        if now >= self._settles_at and not self.is_minimised:
            self._settles_at = math.inf
            self.make_room_for(self._zoom)  # It may be on another screen now.
            self._remember_placement()

    def flip(self, regions: Sequence[Rect] = ()) -> None:
        """Show these parts of the surface, or all of it."""
        if not regions or not sdl.flip_regions(self._window, regions):
            self._window.flip()

    def wait_for_input(self, longest: float) -> bool:
        """Return whether there is any."""
        if not sdl.sleep_until_input(longest):
            time.sleep(min(longest, _POLLING_SECONDS))
        return bool(pygame.event.peek())

    def close(self) -> None:
        self._remember_placement()
        self._window.destroy()

    def _open(self, size: tuple[int, int] | None) -> None:
        screens = {tuple(screen.bounds): screen for screen in sdl.screens()}
        box = Rect((0, 0), size or _PREFERRED_SIZE)
        if not screens:
            self._window = pygame.Window("Thulla", box.size, resizable=True, allow_high_dpi=True)
            return
        last = load_placement(self._placement_file) if self._placement_file and not size else None
        if last and tuple(last.screen) in screens:
            screen, box, maximised = screens[tuple(last.screen)], last.box, last.maximised
        else:
            screen, last, maximised = next(iter(screens.values())), None, False
            box.center = room_on(screen, self._borders).center

        def on_screen() -> Rect:
            # A window that was snapped to an edge has its frame outside the work area.
            is_as_left = last and screen.work_area.contains(box)
            return box if is_as_left else fitted(box, room_on(screen, self._borders))

        guess = on_screen()
        self._window = pygame.Window(
            "Thulla", guess.size, guess.topleft, resizable=True, allow_high_dpi=True
        )
        self._measure_borders()
        self._move_to(on_screen())
        self._placement = Placement(screen.bounds, on_screen(), maximised)
        if maximised:
            self._window.maximize()

    def _measure_borders(self) -> None:
        if borders := sdl.borders(self._window):
            scale = self.pixels_per_point
            self._borders = sdl.Borders(*(math.ceil(side / scale) for side in borders))

    def _move_to(self, box: Rect) -> None:
        if self._window.size != box.size:
            self._window.size = box.size
        self._window.position = box.topleft

    def _remember_placement(self) -> None:
        earlier, screens = self._placement, sdl.screens()
        if not (earlier and screens) or self._full_screen or self.is_minimised:
            return
        maximised = sdl.is_maximised(self._window)
        screen = screen_under(self.box, screens)
        self._placement = Placement(
            screen.bounds, earlier.box if maximised else self.box, maximised
        )
        if self._placement_file and self._placement != earlier:
            save_placement(self._placement_file, self._placement)

    def _update_text_input(self) -> None:
        if self._typing_box is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect(self._typing_box)  # The candidates appear beside it.
