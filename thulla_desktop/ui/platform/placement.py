"""Where the window goes on the screen, and the file that remembers it between runs."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from thulla_desktop.ui.platform.sdl import Borders, Screen

USUAL_BORDERS = Borders(top=40, left=8, bottom=8, right=8)
"""A generous guess, for as long as the system has not told the real ones."""

_LARGEST_FILE = 4096


class Placement(NamedTuple):
    screen: Rect
    """The screen's bounds, by which it is recognised at the next start."""
    box: Rect
    """The inside of the window when it is not maximised."""
    maximised: bool = False


def room_on(screen: Screen, borders: Borders) -> Rect:
    """The largest inside that a window can have with its title bar and frame in sight."""
    top, left, bottom, right = borders
    area = screen.work_area
    return Rect(area.x + left, area.y + top, area.w - left - right, area.h - top - bottom)


def fitted(box: Rect, room: Rect) -> Rect:
    """The box, shrunk and moved as little as will bring it inside the room."""
    return Rect(box.topleft, (min(box.w, room.w), min(box.h, room.h))).clamp(room)


def screen_under(box: Rect, screens: Sequence[Screen]) -> Screen:
    """The screen that shows most of the box, or else the main one."""
    return max(screens, key=lambda screen: (part := box.clip(screen.bounds)).w * part.h)


def load_placement(path: Path) -> Placement | None:
    """None if the file is missing or damaged, which costs only the window's place."""
    try:
        with path.open("rb") as file:
            stored = json.loads(file.read(_LARGEST_FILE))
        placement = Placement(Rect(stored["screen"]), Rect(stored["box"]), stored["maximised"])
    except (OSError, ValueError, TypeError, KeyError, RecursionError):
        return None
    return placement if min(placement.box.size) > 0 else None


def save_placement(path: Path, placement: Placement) -> None:
    screen, box, maximised = placement
    stored = {"screen": list(screen), "box": list(box), "maximised": maximised}
    with suppress(OSError):  # The store tells the player of a folder that cannot be written.
        path.write_text(json.dumps(stored), encoding="utf-8")
