"""The game in a real window, under a real window manager, with a real keyboard."""

import json
import subprocess
import time
from contextlib import closing, suppress

import pytest

from tests.cli.desktop import THULLA, Desktop, eventually, needs_desktop
from thulla_desktop.rules import HouseRules, from_record, numbered_deal
from thulla_desktop.session.settings import Settings
from thulla_desktop.storage import open_store
from thulla_desktop.storage.faults import FAULTS
from thulla_desktop.storage.history import stored_records

pytestmark = needs_desktop


def test_enter_alone_plays_a_deal(data_folder):
    def is_finished():
        with suppress(*FAULTS):
            return stored_records(data_folder)

    flags = ["--deal", "72", "--deals", "1", "--speed", "instant"]  # A short deal.
    with Desktop(800, 480) as desktop, desktop.game("play", *flags) as game:
        deadline = time.monotonic() + 240
        while not is_finished():
            assert game.poll() is None
            assert time.monotonic() < deadline
            desktop.run("xdotool", "key", "--delay", "90", *["Return"] * 5)

    history = subprocess.check_output([*THULLA, "history", "--json"])
    deal = from_record(json.loads(history.splitlines()[0]))
    assert deal.is_over
    assert deal.start == numbered_deal(72, 4, HouseRules())


@pytest.mark.parametrize(
    ("screen", "size", "flags"),
    [
        ((800, 480), 100, []),
        ((1024, 600), 150, ["--size", "1920x1080"]),
        ((1366, 768), 150, ["--size", "800x600"]),
    ],
)
def test_the_whole_window_is_on_a_small_screen(screen, size, flags, data_folder):
    with closing(open_store(data_folder)) as store:
        store.save_settings(Settings(size=size))
    with Desktop(*screen) as desktop, desktop.game("play", *flags):
        eventually(lambda: desktop.frame().height > 0.9 * screen[1])
        eventually(lambda: desktop.screen.contains(desktop.frame()))


def test_the_window_opens_as_it_was_left_while_its_screen_is_there(data_folder):
    def maximise(change):
        states = f"{change},maximized_vert,maximized_horz"
        desktop.run("wmctrl", "-ir", desktop.window, "-b", states)

    def is_remembered(text):
        file = data_folder / "window.json"
        return file.exists() and text in file.read_text()

    with Desktop(1600, 1000) as desktop:
        with desktop.game():
            desktop.run("wmctrl", "-ir", desktop.window, "-e", "0,650,300,900,640")
            eventually(lambda: is_remembered("900, 640"))
            left = desktop.frame()
        with desktop.game():
            assert desktop.frame() == left
            maximise("add")
            eventually(lambda: is_remembered("true"))
        with desktop.game():
            eventually(lambda: desktop.frame() == desktop.screen)
            maximise("remove")
            eventually(lambda: desktop.frame() == left)
    with Desktop(1400, 900) as desktop, desktop.game():
        assert desktop.frame().width > 1280
        assert desktop.screen.contains(desktop.frame())
