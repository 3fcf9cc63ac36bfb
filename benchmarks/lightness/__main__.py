"""Measures the packaged game beside Aisleriot, in one run under Xvfb, against each target.

    python -m benchmarks.lightness build/linux/thulla/thulla [PART ...]

It needs Xvfb, xdotool and Aisleriot. The parts are launch, rest, frames and growth.
"""

import argparse
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks.lightness import frames, growth, programs
from benchmarks.lightness.screen import virtual_screen
from thulla_desktop.session.settings import Settings
from thulla_desktop.storage import open_store

AISLERIOT = ["/usr/games/sol"]
_DESKTOP = (1400, 900)
_FULL_HD, _ULTRA_HD = (1920, 1080), (3840, 2160)


class Figure(NamedTuple):
    text: str
    is_met: bool


def launch(program: str, home: Path) -> Iterator[Figure]:
    """A first start draws the welcome over the menu, with its language names in three scripts."""
    source = [sys.executable, "-X", f"pycache_prefix={home / 'pyc'}", "-m", "thulla_desktop"]
    later = {f"later start in {code}": _welcomed(program, home, code) for code in ("en", "ur")}
    commands = {"first start": [program], **later, "source": source, "Aisleriot": AISLERIOT}
    with virtual_screen(_DESKTOP) as screen:
        times = programs.launch_times(commands, 20, screen, home)
    pairs = [("first start", "source"), *((name, "Aisleriot") for name in ("first start", *later))]
    for ours, other in pairs:
        ratio = times[ours] / times[other]
        yield Figure(
            f"{ours} {times[ours]:.3f} s, {other} {times[other]:.3f} s: {ratio:.2f}×",
            ratio <= (1.5 if other == "Aisleriot" else 1),
        )


def _welcomed(program: str, home: Path, language: str) -> list[str]:
    with closing(open_store(home / language / "Thulla")) as store:
        store.save_settings(Settings(language=language, welcomed=True, lessons_offered=True))
    return ["env", f"XDG_DATA_HOME={home / language}", program]


def rest(program: str, home: Path) -> Iterator[Figure]:
    table = [program, "play", "--level", "expert", "--deal", "1", "--size", "1280x800"]
    with virtual_screen(_DESKTOP) as screen:
        ours = programs.at_rest(table, screen, home, plays=True)
        peer = programs.at_rest(AISLERIOT, screen, home, plays=False)
    yield Figure(
        f"waiting {ours.share_of_a_core:.2%} of a core, Aisleriot {peer.share_of_a_core:.2%}",
        ours.share_of_a_core < 0.01,
    )
    ratio = ours.window_mib / peer.window_mib
    yield Figure(
        f"window {ours.window_mib:.1f} MiB, Aisleriot {peer.window_mib:.1f} MiB: {ratio:.2f}×",
        ratio <= 1.5,
    )
    yield Figure(f"all {ours.processes} processes {ours.total_mib:.1f} MiB", ours.total_mib < 130)


def smoothness(program: str, home: Path) -> Iterator[Figure]:
    for size in (_FULL_HD, _ULTRA_HD):
        slow, bare = _in_a_window(size, frames.busiest, size)
        yield Figure(
            f"95th-percentile frame at {size[0]}x{size[1]} {slow * 1000:.1f} ms,"
            f" bare {bare * 1000:.1f} ms: {slow / bare:.2f}×",
            slow <= 2.5 * bare,
        )
    busy, idle = _in_a_window(_FULL_HD, frames.while_thinking, _FULL_HD)
    yield Figure(
        f"while the expert thinks {busy.frames_a_second:.1f} frames a second"
        f" (median {busy.median_frame * 1000:.2f} ms), otherwise {idle.frames_a_second:.1f}"
        f" ({idle.median_frame * 1000:.2f} ms)",
        busy.frames_a_second >= 0.95 * idle.frames_a_second,
    )
    count, seconds = _in_a_window(_DESKTOP, frames.clicks, (1280, 800))
    yield Figure(
        f"a click shows in frame {count}, after {seconds * 1000:.0f} ms at most", count == 1
    )


def evening(program: str, home: Path, deals: int = 500) -> Iterator[Figure]:
    resizes = deals * 2 // 5
    early, late = _in_a_window(_FULL_HD, growth.memory_growth, deals, resizes, home)
    yield Figure(
        f"after 5 deals {early:.1f} MiB, after {deals} and {resizes} resizes {late:.1f} MiB:"
        f" {late / early - 1:+.1%}",
        late <= 1.1 * early,
    )


def _in_a_window(screen_size: tuple[int, int], measure: Callable[..., Any], *given: object) -> Any:
    """In a fresh process, so that one measurement leaves nothing behind for the next."""
    with virtual_screen(screen_size) as screen:
        os.environ.update(DISPLAY=screen.display, SDL_AUDIODRIVER="dummy")
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            return process.submit(measure, *given).result()


PARTS = {"launch": launch, "rest": rest, "frames": smoothness, "growth": evening}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("program", help="the packaged game's executable")
    parser.add_argument("parts", nargs="*", metavar="PART", default=list(PARTS))
    parser.add_argument("--deals", type=int, default=500, help="for growth: 15 or more")
    args = parser.parse_args()
    parts = PARTS | {"growth": partial(evening, deals=args.deals)}
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    missed = 0
    with TemporaryDirectory() as home:
        for part in args.parts:
            for figure in parts[part](str(Path(args.program).resolve()), Path(home)):
                print("met   " if figure.is_met else "MISSED", figure.text, flush=True)
                missed += not figure.is_met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
