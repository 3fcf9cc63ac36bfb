"""What a long history costs: start-up, the statistics, the history's pages, saves and backups.

    python -m benchmarks.history [--deals 50000] [--runs 15]

With no display, set SDL_VIDEODRIVER=dummy. The history repeats 300 deals that were really played.
"""

import argparse
import os
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from datetime import date
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from thulla_desktop.players.moves import next_move
from thulla_desktop.players.roster import CASUAL, LEVELS, ROSTER
from thulla_desktop.scenes.app import App
from thulla_desktop.session.session import Session, numbered_round
from thulla_desktop.session.setup import HUMAN, Seat, TableSetup
from thulla_desktop.storage import Store, open_store
from thulla_desktop.storage.files import DATABASE_NAME
from thulla_desktop.ui.platform.window import Window

DISTINCT_DEALS = 300
SAVED_DEALS = 10
LONG_GAME = 1_000
UNFINISHED_GAMES = 500
MOVES_BETWEEN_PAUSES = 10
PAUSE_SECONDS = 0.25
FRAME_MS = 1000 / 60
SCHEDULER_FIGURES = Path("/proc/thread-self/schedstat")

UNTIL_FIRST_FRAME = """
import os
from thulla_desktop.cli import main
from thulla_desktop.ui.platform.window import Window

flip = Window.flip
Window.flip = lambda *given: (flip(*given), os._exit(0))
main([])
"""


def new_session(number: int, deals: int = 1) -> Session:
    opponents = [Seat(controller=ROSTER[LEVELS[number % len(LEVELS)]])] * (2 + number % 6)
    setup = TableSetup((HUMAN, *opponents), deals=deals)
    return Session(str(number), setup, [numbered_round(number, setup)], seed=0)


def make_a_move(session: Session) -> None:
    session.make(next_move(session.deal, [CASUAL] * session.deal.seats, 0))


def fill(folder: Path, deals: int) -> None:
    with closing(open_store(folder)) as store:
        for number in range(min(deals, DISTINCT_DEALS)):
            session = new_session(number)
            while not session.is_over:
                make_a_move(session)
            store.save(session)
    copies = {
        "sessions": ("id || '+' || :shift, profile, header, writer, revision, recency", "rowid"),
        "deals": ("id + :shift, profile, session, occasion || :shift, fingerprint, record", "id"),
        "sightings": ("profile, cards || :shift, sighting", "rowid"),
        "results": (
            "deal + :shift, profile, aid, level, seats, place, given, taken, day, regulars",
            "deal",
        ),
    }
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as db, db:
        for shift in range(DISTINCT_DEALS, deals, DISTINCT_DEALS):
            for table, (columns, key) in copies.items():
                db.execute(
                    f"INSERT INTO {table} SELECT {columns} FROM {table} WHERE {key} <= :count",
                    {"shift": shift, "count": min(DISTINCT_DEALS, deals - shift)},
                )


def milliseconds(action: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    action(*arguments)
    return 1000 * (time.perf_counter() - start)


def milliseconds_queued() -> float:
    """How long this thread has waited for a core, where Linux says. Other programs cause that."""
    return int(SCHEDULER_FIGURES.read_text().split()[1]) / 1e6 if SCHEDULER_FIGURES.exists() else 0


def cpu_milliseconds(action: Callable[..., object], *arguments: object) -> float:
    start = time.thread_time()
    action(*arguments)
    return 1000 * (time.thread_time() - start)


def start_game(folder: Path) -> None:
    environment = os.environ | {"THULLA_DATA_DIR": str(folder), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    subprocess.run([sys.executable, "-c", UNTIL_FIRST_FRAME], env=environment, check=True)


def show(app: App, destination: str) -> None:
    app.navigator.pop_to_root()
    app.go_to(destination)
    app.frame(0)


def save_times(store: Store) -> Sequence[float]:
    session, times = new_session(10**6, SAVED_DEALS), []
    while not session.is_over:
        if session.deal.is_over:
            session.next_deal()
        else:
            make_a_move(session)
        queued, spent = milliseconds_queued(), milliseconds(store.save, session)
        times.append(max(0, spent - (milliseconds_queued() - queued)))
        if len(times) % MOVES_BETWEEN_PAUSES == 0:
            time.sleep(PAUSE_SECONDS)  # Checkpoints come in pauses, as they do in real play.
    return times


def measure_resuming(folder: Path) -> None:
    """CPU time to continue a long game and to find the deal of the day, against short ones."""
    with closing(open_store(folder)) as store:
        for deals in (2, LONG_GAME):
            session = new_session(deals * 6 + 1, deals + 1)
            while not session.deal.is_over:
                make_a_move(session)
            store.save(Session(session.key, session.setup, [session.round] * deals, seed=0))
            spent = median(cpu_milliseconds(store.latest_unfinished) for _ in range(5))
            print(f"continuing a game of {deals:,} deals: {spent:.0f} ms of CPU")
        for number in range(UNFINISHED_GAMES):
            store.save(new_session(10**7 + number))
        spent = cpu_milliseconds(store.unfinished_daily, date.today())
        print(f"the deal of the day among {UNFINISHED_GAMES} games: {spent:.1f} ms of CPU")


def measure(empty: Path, full: Path, runs: int) -> None:
    pairs = [(milliseconds(start_game, empty), milliseconds(start_game, full)) for _ in range(runs)]
    without, with_history = map(median, zip(*pairs, strict=True))
    ratio = median(long / short for short, long in pairs)
    print(
        f"first frame: {with_history:.0f} ms, {without:.0f} ms with no history, ratio {ratio:.2f}"
    )

    with closing(App(Window((1280, 800)), open_store(full), Random(0))) as app:
        app.frame(0)
        for name in ("statistics", "history"):
            first, *later = (cpu_milliseconds(show, app, name) for _ in range(1 + runs))
            print(f"{name}: {first:.0f} ms of CPU the first time, then {median(later):.0f} ms")
        times = save_times(app.store)
    slow = sum(each > FRAME_MS for each in times)
    high = quantiles(times, n=100)[-1]
    print(
        f"save, less waits for a core: median {median(times):.2f} ms,"
        f" 99th percentile {high:.1f} ms, worst {max(times):.1f} ms;"
        f" {slow} of {len(times)} over a frame of {FRAME_MS:.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure what a long history costs.")
    parser.add_argument("--deals", type=int, default=50_000)
    parser.add_argument("--runs", type=int, default=15)
    args = parser.parse_args()
    with TemporaryDirectory() as scratch:
        empty, full = Path(scratch, "empty"), Path(scratch, "full")
        fill(empty, 0)
        fill(full, args.deals)
        print(f"{args.deals:,} deals in {(full / DATABASE_NAME).stat().st_size / 1e6:.0f} MB")
        measure(empty, full, args.runs)
        measure_resuming(full)
        with closing(open_store(full)) as store:
            for name, action in {"back up": store.back_up, "restore": store.restore}.items():
                spent = cpu_milliseconds(action, Path(scratch, "backup.db"))
                print(f"{name}: {spent:.0f} ms of CPU")


if __name__ == "__main__":
    main()
