"""Lets go of what was drawn for a window of another size."""

import ctypes
import sys
from contextlib import suppress

from thulla_desktop.ui.drawing import shapes
from thulla_desktop.ui.text import render_line
from thulla_desktop.ui.text.fonts import font


def forget_pictures() -> None:
    for cached in (font, render_line, shapes.disc, shapes.rounded, shapes.polygon):
        cached.cache_clear()


def return_free_memory() -> None:
    """glibc keeps the holes that large pictures leave: 180 MiB of them after twenty resizes."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
