"""The installed game's window lies wholly on a Windows screen, clear of the taskbar."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT, Popen
from tempfile import mkdtemp
from typing import NamedTuple

from installers import product, wine
from installers.tools import BuildError, run

from checks.game import Game, expect
from checks.screen import virtual_screen

_PROBE = Path(__file__).with_name("window_probe.py")
_PYTHON = product.BUILD / "windows" / "python"
_TASKBAR_POINTS = 48


class Laptop(NamedTuple):
    width: int
    height: int
    percent: int

    @property
    def dpi(self) -> int:
        return 96 * self.percent // 100

    @property
    def work_area(self) -> list[int]:
        return [0, 0, self.width, self.height - _TASKBAR_POINTS * self.percent // 100]


class Placement(NamedTuple):
    """Each box is its left, top, right and bottom, in pixels."""

    frame: list[int]
    work_area: list[int]
    dpi: int

    @property
    def fits(self) -> bool:
        left, top, right, bottom = self.work_area
        x0, y0, x1, y1 = self.frame
        return left <= x0 < x1 <= right and top <= y0 < y1 <= bottom

    def __str__(self) -> str:
        return f"{self.frame} in {self.work_area} at {self.dpi / 96:.0%}"


LAPTOPS = (
    Laptop(1920, 1080, 125),
    Laptop(1920, 1080, 150),
    Laptop(1920, 1080, 200),
    Laptop(1366, 768, 100),
)


def check_on_this_screen(game: Game) -> None:
    _expect_to_fit([_placement(game)])


def check_under_wine(game: Game) -> None:
    _expect_to_fit([_placement_on(laptop, game) for laptop in LAPTOPS])


def _expect_to_fit(placements: Sequence[Placement]) -> None:
    lines = "".join(f"\n  {each}{'' if each.fits else ': too far'}" for each in placements)
    expect(all(each.fits for each in placements), f"the whole window is on the screen{lines}")


def _placement_on(laptop: Laptop, game: Game) -> Placement:
    desktop = r"HKCU\Control Panel\Desktop"
    scale = ("/v", "LogPixels", "/t", "REG_DWORD", "/d", laptop.dpi, "/f")
    run("wine", "reg", "add", desktop, *scale, env=game.env)
    wine.shut_down(game.env)  # Wine reads its screen and its scale only when it starts.
    with virtual_screen(laptop.width, laptop.height) as display:
        env = {**game.env, "DISPLAY": display}
        area = ",".join(map(str, laptop.work_area))  # Wine takes its work area from X's.
        run("xprop", "-root", "-f", "_NET_WORKAREA", "32c", "-set", "_NET_WORKAREA", area, env=env)
        try:
            placement = _placement(replace(game, env=env), "wine")
        finally:
            wine.shut_down(env)
    if (placement.work_area, placement.dpi) != (laptop.work_area, laptop.dpi):
        raise BuildError(f"Wine did not take on the screen of {laptop}: the window is {placement}")
    return placement


def _placement(game: Game, *launcher: str) -> Placement:
    """Of a first start, as the game remembers where its window was."""
    data = Path(mkdtemp(dir=game.folder))
    first_start = replace(game, env={**game.env, "THULLA_DATA_DIR": str(data)}, data=data)
    command = [*launcher, _PYTHON / "python.exe", _PROBE, product.NAME]
    pipes = {"stdin": DEVNULL, "stdout": PIPE, "stderr": STDOUT}
    with first_start.running(), Popen(command, env=game.env, **pipes) as probe:
        probe.wait()
        report = probe.stdout.read1().decode()  # Wine's own programs may keep the pipe open.
        if probe.returncode:
            raise BuildError(f"FAILED: the window could not be measured: {report}")
    return Placement(**json.loads(report.splitlines()[-1]))
