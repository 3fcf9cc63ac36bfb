"""Whole programs, started and watched from outside."""

import os
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from subprocess import DEVNULL, Popen, run
from typing import NamedTuple

import psutil

from benchmarks.lightness.screen import Screen

MIB = 2**20
_SETTLING_SECONDS = 5
_IDLE_SECONDS = 20
_PRESSES = 25


class Rest(NamedTuple):
    """A program that waits for its player."""

    share_of_a_core: float
    window_mib: float
    total_mib: float
    processes: int


def environment(screen: Screen, home: Path) -> dict[str, str]:
    """No desktop bus and no sound card, for either program."""
    return {
        "PATH": os.environ["PATH"],
        "DISPLAY": screen.display,
        "HOME": str(home),
        "LANG": "C.UTF-8",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "NO_AT_BRIDGE": "1",
        "SDL_AUDIODRIVER": "dummy",
    }


@contextmanager
def _running(command: Sequence[str], screen: Screen, home: Path) -> Iterator[tuple[int, float]]:
    """The process's id, and the seconds that it took to show its window."""
    screen.wait_until_lit(False)
    start = time.perf_counter()
    with Popen(command, env=environment(screen, home), stderr=DEVNULL) as program:
        try:
            screen.wait_until_lit(True)
            yield program.pid, time.perf_counter() - start
        finally:
            program.terminate()


def launch_times(
    commands: Mapping[str, Sequence[str]], runs: int, screen: Screen, home: Path
) -> dict[str, float]:
    """The median for each command. They take turns, and the first round only fills the caches."""
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(runs + 1):
        for name, command in commands.items():
            with _running(command, screen, home) as (_pid, seconds):
                times[name].append(seconds)
    return {name: median(each[1:]) for name, each in times.items()}


def at_rest(command: Sequence[str], screen: Screen, home: Path, *, plays: bool) -> Rest:
    """In a window of 1280 by 800. A game that `plays` first gets some turns by Enter."""
    with _running(command, screen, home) as (pid, _seconds):

        def xdotool(*arguments: str) -> None:
            run(["xdotool", *arguments], env=environment(screen, home), check=True)

        xdotool(
            "search",
            "--all",
            "--onlyvisible",
            "--pid",
            str(pid),
            "--class",
            ".",
            "windowsize",
            "1280",
            "800",
        )
        xdotool("mousemove", "200", "200")
        for _ in range(_PRESSES if plays else 0):
            time.sleep(0.6)
            xdotool("key", "Return")
        time.sleep(_SETTLING_SECONDS * (3 if plays else 1))
        window = psutil.Process(pid)
        family = [window, *window.children(recursive=True)]
        before = _processor_seconds(family)
        time.sleep(_IDLE_SECONDS)
        share = (_processor_seconds(family) - before) / _IDLE_SECONDS
        sizes = [each.memory_full_info().pss / MIB for each in family]
        return Rest(share, sizes[0], sum(sizes), len(family))


def _processor_seconds(processes: Sequence[psutil.Process]) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in processes)
