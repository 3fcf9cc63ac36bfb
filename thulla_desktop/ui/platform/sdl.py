"""Calls into SDL, through ctypes, for what pygame does not offer.

Each call has an answer for a build of pygame whose SDL cannot be reached.
"""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect

_INIT_VIDEO = 0x20
_WINDOW_MAXIMIZED = 0x80


class Screen(NamedTuple):
    """A monitor, in the points that windows are sized in."""

    bounds: Rect
    work_area: Rect
    """What the task bar, the menu bar and the Dock leave free."""


class Borders(NamedTuple):
    """The thickness of a window's title bar and frame."""

    top: int
    left: int
    bottom: int
    right: int


@cache
def _library() -> ctypes.CDLL | None:
    try:
        # Either name finds the copy of SDL that pygame has loaded.
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return sdl


def _handle(sdl: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))


def start_video() -> None:
    """Unlike `pygame.display.init`, which must still follow, this lets other threads run."""
    if sdl := _library():
        sdl.SDL_InitSubSystem(_INIT_VIDEO)


def screens() -> list[Screen]:
    """The main screen comes first. `get_desktop_sizes` will not do: on Windows it gives pixels."""
    if not (sdl := _library()) or pygame.display.get_driver() in ("dummy", "offscreen"):
        return []
    found = []
    bounds, work_area = (ctypes.c_int * 4)(), (ctypes.c_int * 4)()
    for index in range(pygame.display.get_num_displays()):
        if not sdl.SDL_GetDisplayBounds(index, bounds):
            whole = Rect(*bounds)
            failed = sdl.SDL_GetDisplayUsableBounds(index, work_area)
            found.append(Screen(whole, whole if failed else whole.clip(*work_area) or whole))
    return found


def borders(window: pygame.Window) -> Borders | None:
    """In pixels. macOS and Wayland do not tell, nor does X11 until the window is shown."""
    sides = [ctypes.c_int() for _side in Borders._fields]
    sdl = _library()
    if not sdl or sdl.SDL_GetWindowBordersSize(_handle(sdl, window), *map(ctypes.byref, sides)):
        return None
    return Borders(*(side.value for side in sides))


def is_maximised(window: pygame.Window) -> bool:
    sdl = _library()
    return bool(sdl and sdl.SDL_GetWindowFlags(_handle(sdl, window)) & _WINDOW_MAXIMIZED)


def scancode_of(key: int) -> int:
    """Where the keyboard's layout has this key, or 0 if it has none."""
    sdl = _library()
    return int(sdl.SDL_GetScancodeFromKey(key)) if sdl else 0


def flip_regions(window: pygame.Window, regions: Sequence[Rect]) -> bool:
    """Show only these parts of the window's surface. Return whether that could be done."""
    if not (sdl := _library()):
        return False
    handle = _handle(sdl, window)
    boxes = (ctypes.c_int * (4 * len(regions)))(*(n for region in regions for n in region))
    return bool(handle) and not sdl.SDL_UpdateWindowSurfaceRects(handle, boxes, len(regions))


def sleep_until_input(longest: float) -> bool:
    """`pygame.event.wait` would wake every millisecond to look, which costs 2.5% of a core."""
    if not (sdl := _library()):
        return False
    sdl.SDL_WaitEventTimeout(None, round(longest * 1000))
    return True
