"""Two things that SDL can do and pygame cannot ask of it. Each says if it could not be done."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame


@cache
def _library() -> ctypes.CDLL | None:
    try:
        # Either name finds the copy of SDL that pygame has loaded.
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return sdl if hasattr(sdl, "SDL_UpdateWindowSurfaceRects") else None


def flip_regions(window: pygame.Window, regions: Sequence[pygame.Rect]) -> bool:
    """Show only these parts of the window's surface."""
    if not (sdl := _library()):
        return False
    handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
    boxes = (ctypes.c_int * (4 * len(regions)))(*(n for region in regions for n in region))
    return bool(handle) and not sdl.SDL_UpdateWindowSurfaceRects(handle, boxes, len(regions))


def sleep_until_input(longest: float) -> bool:
    """`pygame.event.wait` would wake every millisecond to look, which costs 2.5% of a core."""
    if not (sdl := _library()):
        return False
    sdl.SDL_WaitEventTimeout(None, round(longest * 1000))
    return True
