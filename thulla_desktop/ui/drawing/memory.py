"""Lets go of pictures that are no longer wanted, and of the memory that they took."""

import ctypes
import sys
from contextlib import suppress

from thulla_desktop.ui.drawing import shapes
from thulla_desktop.ui.drawing.avatars import kept_portrait
from thulla_desktop.ui.text import render_line
from thulla_desktop.ui.text.fonts import font

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE_PICTURE_BYTES = 2**20


def keep_large_pictures_apart() -> None:
    """Once it has freed one, glibc would put them on the heap, where each leaves a hole."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            mallopt = ctypes.CDLL(None).mallopt
            mallopt(_M_MMAP_THRESHOLD, _LARGE_PICTURE_BYTES)
            mallopt(_M_TRIM_THRESHOLD, 4 * _LARGE_PICTURE_BYTES)


def forget_pictures() -> None:
    for cached in (font, render_line, kept_portrait, shapes.disc, shapes.rounded, shapes.polygon):
        cached.cache_clear()


def return_free_memory() -> None:
    """glibc keeps the holes that small pictures leave, unless it is asked."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
