"""Tests open the game hundreds of times, so what is slow to make and never differs is made once."""

from functools import lru_cache
from unittest.mock import patch

from thulla_desktop.ui.art import svg
from thulla_desktop.ui.drawing import canvas, memory
from thulla_desktop.wording import catalogues, i18n


def no_repeated_parts():
    """A patch for tests that watch what is drawn: the canvas skips a part that has not changed."""
    return patch.object(canvas.Canvas, "part", lambda _canvas, _name, _state, paint: paint())


def remember_drawings_and_catalogues():
    drawn = lru_cache(2000)(svg.rasterised)
    svg.rasterised = lambda document: drawn(document).copy()
    canvas.render_line = lru_cache(3000)(canvas.render_line.__wrapped__)
    memory.return_free_memory = memory.keep_large_pictures_apart = lambda: None  # They cost time.

    @lru_cache(8)
    def read(path, right_to_left, _content):
        return catalogues.read_catalogue(path, right_to_left)

    i18n.read_catalogue = lambda path, right_to_left: read(
        path, right_to_left, path.is_file() and path.read_bytes()
    )
