"""Prints where Windows has put the window with the given title, in pixels, as JSON.

It runs in a Python for Windows, and waits until the window has appeared and stopped moving.
"""

import ctypes
import json
import sys
import time
from ctypes import wintypes

_PATIENCE_SECONDS = 240
_STILL_SECONDS = 5
_PER_MONITOR_AWARE = 2
_WORK_AREA = 0x30
_VISIBLE_FRAME = 9

user32 = ctypes.windll.user32


def edges(box: wintypes.RECT) -> list[int]:
    return [box.left, box.top, box.right, box.bottom]


def frame_of(window: int) -> list[int]:
    """With its title bar, but without the invisible border that Windows 10 adds and Wine lacks."""
    box = wintypes.RECT()
    user32.GetWindowRect(window, ctypes.byref(box))
    ctypes.windll.dwmapi.DwmGetWindowAttribute(
        window, _VISIBLE_FRAME, ctypes.byref(box), ctypes.sizeof(box)
    )
    return edges(box)


def main(title: str) -> None:
    ctypes.windll.shcore.SetProcessDpiAwareness(_PER_MONITOR_AWARE)
    deadline = time.monotonic() + _PATIENCE_SECONDS
    frame, moved = None, time.monotonic()
    while frame is None or time.monotonic() < moved + _STILL_SECONDS:
        if time.monotonic() > deadline:
            sys.exit(f"No window called {title} came to rest in {_PATIENCE_SECONDS} s")
        time.sleep(0.2)
        window = user32.FindWindowW(None, title)
        latest = frame_of(window) if user32.IsWindowVisible(window) else None
        if latest != frame:
            frame, moved = latest, time.monotonic()
    work_area = wintypes.RECT()
    user32.SystemParametersInfoW(_WORK_AREA, 0, ctypes.byref(work_area), 0)
    dpi = user32.GetDpiForWindow(window)
    print(json.dumps({"frame": frame, "work_area": edges(work_area), "dpi": dpi}))


if __name__ == "__main__":
    main(sys.argv[1])
