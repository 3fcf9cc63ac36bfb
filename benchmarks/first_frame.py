"""Time from starting the game to its first frame, packaged and from source, taking turns.

    python benchmarks/first_frame.py build/linux/thulla/thulla [--runs 30]

It needs Xvfb, whose screen it reads through a file. The first frame has come when the middle of the
screen is no longer black. "Source" is `python -m thulla_desktop`, with this same Python.
Beside the time on the clock it gives the game's processor time, which a busy machine blurs less.
"""

import argparse
import mmap
import os
import statistics
import sys
import time
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory
from typing import NamedTuple

WIDTH, HEIGHT, PIXEL_BYTES = 1400, 900, 4
PATIENCE_SECONDS = 30


class Timing(NamedTuple):
    clock: float
    processor: float


def is_lit(screen: mmap.mmap) -> bool:
    start = len(screen) - (HEIGHT // 2 * WIDTH - WIDTH // 4) * PIXEL_BYTES
    return any(screen[start : start + PIXEL_BYTES - 1])


def wait_until_lit(screen: mmap.mmap, wanted: bool) -> None:
    deadline = time.perf_counter() + PATIENCE_SECONDS
    while is_lit(screen) != wanted:
        if time.perf_counter() > deadline:
            sys.exit("The screen did not change.")
        time.sleep(0.002)


def first_frame(command: list[str], env: dict[str, str], screen: mmap.mmap) -> Timing:
    wait_until_lit(screen, False)
    start = time.perf_counter()
    with Popen(command, env=env) as game:
        try:
            wait_until_lit(screen, True)
            clock = time.perf_counter() - start
            nanoseconds = int(Path(f"/proc/{game.pid}/schedstat").read_text().split()[0])
            return Timing(clock, nanoseconds / 1e9)
        finally:
            game.terminate()


def measure(commands: dict[str, list[str]], runs: int, scratch: Path) -> dict[str, list[Timing]]:
    server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor"]
    server += ["-fbdir", str(scratch), "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with Popen(server, stdout=PIPE, stderr=DEVNULL, text=True) as xvfb:
        try:
            assert xvfb.stdout
            display = f":{xvfb.stdout.readline().strip()}"
            env = {**os.environ, "DISPLAY": display, "THULLA_DATA_DIR": str(scratch / "data")}
            env.pop("PYTHONDONTWRITEBYTECODE", None)  # Or the source is compiled at every start.
            with (scratch / "Xvfb_screen0").open("rb") as file:
                screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
            times: dict[str, list[Timing]] = {name: [] for name in commands}
            for _ in range(runs + 1):
                for name, command in commands.items():
                    times[name].append(first_frame(command, env, screen))
        finally:
            xvfb.terminate()
    return {name: each[1:] for name, each in times.items()}  # The first fills the caches.


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("program", help="the packaged game's executable")
    parser.add_argument("--runs", type=int, default=30)
    args = parser.parse_args()
    commands = {"packaged": [args.program], "source": [sys.executable, "-m", "thulla_desktop"]}
    with TemporaryDirectory() as scratch:
        times = measure(commands, args.runs, Path(scratch))
    for kind in Timing._fields:
        packaged, source = ([getattr(run, kind) for run in times[name]] for name in commands)
        ratios = [a / b for a, b in zip(packaged, source, strict=True)]
        low, middle, high = statistics.quantiles(ratios)
        print(
            f"{kind:9} packaged {statistics.median(packaged):.3f} s,",
            f"source {statistics.median(source):.3f} s,",
            f"ratio {middle:.2f} (quartiles {low:.2f} and {high:.2f})",
        )


if __name__ == "__main__":
    main()
