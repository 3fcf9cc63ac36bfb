"""A real X desktop for tests: Xvfb and Openbox, worked through xdotool."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import pytest
from pygame import Rect

THULLA = [sys.executable, "-m", "thulla_desktop"]
_PROGRAMS = ("Xvfb", "openbox", "xdotool", "xprop", "xwininfo", "wmctrl", "setxkbmap")
_REQUIRED = sys.platform == "linux" and os.environ.get("CI")

needs_desktop = pytest.mark.skipif(
    not _REQUIRED and not all(map(shutil.which, _PROGRAMS)), reason=f"needs {', '.join(_PROGRAMS)}"
)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class Desktop(ExitStack):
    def __init__(self, width, height):
        super().__init__()
        self.screen = Rect(0, 0, width, height)
        self.environment = dict(os.environ)
        self.window = None

    def __enter__(self):
        screen = f"{self.screen.w}x{self.screen.h}x24"
        options = ["-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
        server = self._start("Xvfb", *options)
        self.environment["DISPLAY"] = f":{server.stdout.readline().strip()}"
        self.environment.pop("SDL_VIDEODRIVER", None)
        self._start("openbox", "--sm-disable", "--startup", "echo ready").stdout.readline()
        return self

    def _start(self, *command):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        process = self.enter_context(subprocess.Popen(command, env=self.environment, **pipes))
        self.callback(process.terminate)
        return process

    def run(self, *command):
        words = list(map(str, command))
        return subprocess.check_output(words, env=self.environment, text=True, timeout=60)

    @contextmanager
    def game(self, *arguments):
        """Runs the game for the length of the block, and then quits it with Ctrl+Q."""
        with subprocess.Popen([*THULLA, *arguments], env=self.environment) as process:
            try:
                search = ("xdotool", "search", "--sync", "--onlyvisible", "--class", "thulla")
                self.window = self.run(*search).strip()
                # The least size is the last thing that the game sets as it opens.
                eventually(
                    lambda: re.search("minimum size: [1-9]", self.property("WM_NORMAL_HINTS"))
                )
                yield process
                self.run("xdotool", "key", "ctrl+24")  # The key in Q's place, in any layout.
                assert process.wait(30) == 0
            finally:
                process.kill()

    def property(self, name):
        return self.run("xprop", "-id", self.window, name)

    def frame(self):
        """The window with its title bar and borders."""
        facts = self.run("xwininfo", "-id", self.window)
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        x, y, width, height = (int(re.search(rf"{name}: +(\S+)", facts)[1]) for name in names)
        left, right, top, bottom = map(int, re.findall(r"\d+", self.property("_NET_FRAME_EXTENTS")))
        return Rect(x - left, y - top, width + left + right, height + top + bottom)
