"""Shows only the changed parts of a window. SDL can, but `pygame.Window` cannot ask it to."""

import ctypes
import sys
from collections.abc import Callable, Sequence

import pygame


def partial_flip(window: pygame.Window) -> Callable[[Sequence[pygame.Rect]], bool]:
    """The function that it gives returns False if the whole window has to be flipped instead."""
    try:
        # Either name finds the copy of SDL that pygame has loaded.
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        find_window, update = sdl.SDL_GetWindowFromID, sdl.SDL_UpdateWindowSurfaceRects
    except (OSError, AttributeError):
        return lambda regions: False
    find_window.restype = ctypes.c_void_p
    handle = ctypes.c_void_p(find_window(window.id))

    def flip(regions: Sequence[pygame.Rect]) -> bool:
        boxes = (ctypes.c_int * (4 * len(regions)))(*(n for region in regions for n in region))
        return bool(handle) and not update(handle, boxes, len(regions))

    return flip
