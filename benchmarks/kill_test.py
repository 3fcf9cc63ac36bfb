"""Kill a process at random moments of play, and check what it had saved.

    python -m benchmarks.kill_test [--kills 200] [--seed 0]

The process plays, undoes and redoes as fast as it can, with short pauses for checkpoints.
Before each save it reports the state that it is about to save. After a kill, the database must hold
the last state reported or the one before, and a history that matches it.

Two copies are then restored. The folder is copied as the kill left it, an earlier backup is
put over its database, and that must open as itself. A new backup must restore into an empty folder.
"""

import argparse
import json
import shutil
import sqlite3
import sys
import threading
import time
from contextlib import closing
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from random import Random
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory

from thulla_desktop.session.session import Session, numbered_round
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.storage import Store, open_store
from thulla_desktop.storage.files import DATABASE_NAME
from thulla_desktop.storage.statistics import Selection

SETUP = TableSetup(deals=3)
LONGEST_LIFE_SECONDS = 0.4
PAUSE_SECONDS = 0.1
"""About as long as a checkpoint waits for, so that kills fall in checkpoints too."""


@dataclass
class Report:
    kills: int = 0
    saves: int = 0
    moves_in_flight_lost: int = 0
    deals: int = 0


def summary(session: Session | None, deals_before: int) -> str:
    """What should be stored: how many finished deals, and which unfinished session."""
    if session is None:
        return f"{deals_before} none"
    finished = deals_before + sum(each.deal.is_over for each in session.rounds)
    if session.is_over:
        return summary(None, finished)
    rounds = [[each.number, each.assisted, *map(str, each.deal.moves)] for each in session.rounds]
    return f"{finished} {sha256(json.dumps(rounds).encode()).hexdigest()}"


def deals_before(session: Session | None, store: Store) -> int:
    """A session's key is the number of deals that were finished when it began."""
    return int(session.key) if session else store.deal_count()


class Announcer:
    def __init__(self, store: Store) -> None:
        self._store = store

    def save(self, session: Session) -> None:
        print(summary(session, int(session.key)), flush=True)
        self._store.save(session)


def play_until_killed(folder: Path, rng: Random) -> None:
    print("ready", flush=True)
    store = open_store(folder)
    while True:
        session = store.latest_unfinished()
        if session is None:
            first = numbered_round(rng.randrange(10**9), SETUP)
            session = Session(str(store.deal_count()), SETUP, [first], seed=0)
        session.journal = Announcer(store)
        while True:
            if rng.random() < 0.01:
                time.sleep(PAUSE_SECONDS)
            if rng.random() < (0.3 if session.deal.is_over else 0.02):
                session.undo()
                if rng.random() < 0.5:
                    session.redo()
            elif session.is_over:
                break
            elif session.deal.is_over:
                session.next_deal()
            else:
                session.make(rng.choice(session.deal.legal_moves()))


def stored_summary(folder: Path) -> str:
    with closing(open_store(folder)) as store:
        session = store.latest_unfinished()
        found = summary(session, deals_before(session, store))
        statistics = store.statistics(Selection())
        counted = statistics.overall.deals if statistics else 0
        assert int(found.split()[0]) == store.deal_count() == counted, "a result is lost or doubled"
        assert len(store.unfinished()) <= 1, "a session was duplicated"
        assert not store.take_notices(), "the database did not open cleanly"
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return found


def run_and_kill(folder: Path, rng: Random) -> list[str]:
    command = [
        sys.executable,
        __file__,
        "--victim",
        str(folder),
        "--seed",
        str(rng.getrandbits(32)),
    ]
    with Popen(command, stdout=PIPE, stderr=PIPE, text=True) as victim:
        assert victim.stdout
        assert victim.stderr
        victim.stdout.readline()
        killer = threading.Timer(rng.uniform(0, LONGEST_LIFE_SECONDS), victim.kill)
        killer.start()
        reported = [line.strip() for line in victim.stdout if line.endswith("\n")]
        complaint = victim.stderr.read()
    assert not complaint, complaint
    return reported


def check_copy_over(killed: Path, copy: Path, expected: str) -> None:
    with TemporaryDirectory() as scratch:
        for left in killed.glob(f"{DATABASE_NAME}*"):
            shutil.copy2(left, scratch)
        shutil.copy2(copy, Path(scratch, DATABASE_NAME))
        assert stored_summary(Path(scratch)) == expected, "a copy did not open as itself"


def check_restore(backup: Path, expected: str) -> None:
    with TemporaryDirectory() as scratch:
        with closing(open_store(Path(scratch))) as store:
            store.restore(backup)
        assert stored_summary(Path(scratch)) == expected, "a backup was not restored whole"


def kill_repeatedly(folder: Path, kills: int, seed: int) -> Report:
    rng, report, stored = Random(seed), Report(), summary(None, 0)
    backup = folder / "backup.db"
    for _ in range(kills):
        states = [stored, *run_and_kill(folder, rng)]
        if backup.exists():
            check_copy_over(folder, backup, stored)
        stored = stored_summary(folder)
        assert stored in states[-2:], "more than the move in flight is missing"
        with closing(open_store(folder)) as store:
            store.back_up(backup)
        check_restore(backup, stored)
        report.kills += 1
        report.saves += len(states) - 1
        report.moves_in_flight_lost += stored != states[-1]
        report.deals = int(stored.split()[0])
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description="Kill the game in mid-play and check its saves.")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.victim:
        play_until_killed(args.victim, Random(args.seed))
    with TemporaryDirectory() as folder:
        report = kill_repeatedly(Path(folder), args.kills, args.seed)
    print(
        f"{report.kills} kills during {report.saves} saves and {report.deals} finished deals.",
        f"The move in flight was missing {report.moves_in_flight_lost} times, and nothing else.",
        "Every copy was restored whole.",
    )


if __name__ == "__main__":
    main()
