"""One deal in a real window, played by a real keyboard."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest

from thulla_desktop.rules import HouseRules, from_record, numbered_deal

THULLA = [sys.executable, "-m", "thulla_desktop"]
REQUIRED = sys.platform == "linux" and os.environ.get("CI")

pytestmark = pytest.mark.skipif(
    not REQUIRED and not (shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="needs Xvfb and xdotool",
)


@pytest.fixture
def on_screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        environment = os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        del environment["SDL_VIDEODRIVER"]
        yield environment
        server.terminate()


def test_enter_alone_plays_a_deal(on_screen):
    def xdotool(*arguments):
        subprocess.run(
            ["xdotool", *arguments], env=on_screen, check=True, capture_output=True, timeout=60
        )

    def history():
        return subprocess.run(
            [*THULLA, "history", "--json"], capture_output=True
        ).stdout.splitlines()

    flags = ["--deal", "7", "--deals", "1", "--speed", "instant", "--size", "800x600"]
    with subprocess.Popen([*THULLA, "play", *flags], env=on_screen) as game:
        try:
            xdotool(
                "search", "--sync", "--onlyvisible", "--class", "thulla", "windowfocus", "--sync"
            )
            deadline = time.monotonic() + 240
            while not history():
                assert game.poll() is None
                assert time.monotonic() < deadline
                xdotool("key", "--delay", "90", *["Return"] * 25)
            xdotool("key", "ctrl+q")
            assert game.wait(60) == 0
        finally:
            game.kill()

    deal = from_record(json.loads(history()[0]))
    assert deal.is_over
    assert deal.start == numbered_deal(7, 4, HouseRules())
