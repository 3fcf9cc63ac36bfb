"""Simulates 90 days of the day's practice, and times the Learn page with 50,000 stored answers."""

import argparse
import os
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from datetime import date, timedelta
from math import log
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from thulla_desktop.coach.progress import note_answer
from thulla_desktop.coach.progress.day import NewPuzzle, day_record, next_work, save_day
from thulla_desktop.coach.progress.repeats import Repeat, StoredPosition
from thulla_desktop.coach.puzzles import SOLVER, Puzzle, PuzzleTheme, tricks_that_matter
from thulla_desktop.coach.quiz import Facts, QuizItem, Skill, questions_about
from thulla_desktop.rules import CardSet, Deal, HouseRules, Suit, numbered_deal
from thulla_desktop.storage import open_store
from thulla_desktop.storage.files import DATABASE_NAME

FIRST_DAY = date(2026, 1, 1)
SECONDS_A_TRICK = 4.0


@dataclass(frozen=True)
class Learner:
    name: str
    mistakes: int = 2
    """In a day's play, which goes on whether or not they practise."""
    missed_questions: int = 1
    slowness: float = 1.0
    skips: float = 0.0
    """The share of days on which they do not practise."""
    away: range = range(0)


LEARNERS = (
    Learner("two mistakes and a missed question a day"),
    Learner("twelve mistakes and four missed questions a day", 12, 4),
    Learner("takes twice as long over everything", slowness=2),
    Learner("skips one day in three, and then a month", skips=1 / 3, away=range(30, 60)),
)


def position(rng: Random) -> Deal:
    """A choice between tricks 4 and 14 of a deal played at random."""
    while True:
        deal, trick = numbered_deal(rng.getrandbits(30), 4, HouseRules()), rng.randint(4, 12)
        while len(deal.seats_in) > 2 and deal.trick_number <= 14:
            if deal.trick_number >= trick and deal.turn == SOLVER and len(deal.playable) > 1:
                return deal
            deal = deal.after(rng.choice(deal.legal_moves()))


def puzzle(rng: Random, theme: PuzzleTheme | None) -> Puzzle:
    """The schedule does not depend on which card is right, so the judge is not asked."""
    deal = position(rng)
    right, wrong = rng.sample([*deal.playable], 2)
    chances = {right: 0.1, wrong: rng.uniform(0.15, 0.5)}
    return Puzzle(deal, CardSet([right]), right, wrong, theme, 1300, chances)


def question(rng: Random) -> QuizItem:
    deal = position(rng)
    return QuizItem(deal, questions_about(Facts(deal.view(SOLVER)), Skill.COUNT, Suit.SPADES)[0])


def seconds_for(item: Puzzle | QuizItem, right: bool, rng: Random) -> float:
    """Watching the tricks, thinking, and reading why."""
    is_puzzle = isinstance(item, Puzzle)
    tricks = len(tricks_that_matter(item.view)) if is_puzzle else item.deal.trick_number - 1
    thinking = rng.lognormvariate(log(14 if is_puzzle else 7), 0.5)
    return 4 + SECONDS_A_TRICK * tricks + thinking + (5 if right else 20)


def simulate(learner: Learner, days: int) -> str:
    """The learner's memory is not FSRS's: each position has a half-life that success triples."""
    rng, store = Random(1), open_store(None)
    practice, notebook = store.practice, store.notebook
    memory: dict[str, tuple[date, float]] = {}
    minutes, returns, after_the_break = [], [], None

    def answer(item: Puzzle | QuizItem, today: date, chance: float | None = None) -> bool:
        key = StoredPosition.of(item).fingerprint
        seen, half_life = memory.get(key, (today, 3.0))
        recall = 0.35 + 0.6 * 0.5 ** ((today - seen).days / half_life)
        right = rng.random() < (recall if chance is None else chance)
        memory[key] = today, half_life * (3 if right else 1.5)
        practice.note_result(item, right, today)
        return right

    for number in range(days):
        today, seconds = FIRST_DAY + timedelta(number), 0.0
        practises = number not in learner.away and rng.random() >= learner.skips
        while practises and (work := next_work(notebook, practice, [], today)):
            if isinstance(work, Repeat):
                item, right = work.item, answer(work.item, today)
                returns.append(right)
            else:
                item = (
                    puzzle(rng, PuzzleTheme.DODGING)
                    if isinstance(work, NewPuzzle)
                    else question(rng)
                )
                right = answer(item, today, chance=0.55)
            taken = learner.slowness * seconds_for(item, right, rng)
            day = day_record(notebook, today).after_time(taken)
            save_day(notebook, day.after_answer(right, is_new=not isinstance(work, Repeat)))
            seconds += taken
        if practises:
            minutes.append(seconds / 60)
            if learner.away and number >= learner.away.stop:
                after_the_break = after_the_break or seconds / 60
        for _ in range(learner.mistakes):
            answer(puzzle(rng, None), today, chance=0)
        for _ in range(learner.missed_questions):
            answer(question(rng), today, chance=0)
    kept, begun = practice._rows("SELECT count(*), sum(returns > 0) FROM repeats")[0]
    longest = f"{max(minutes):.1f}" + (
        f" ({after_the_break:.1f} on return)" if learner.away else ""
    )
    return (
        f"| {learner.name} | {len(minutes)} | {min(minutes):.1f} | {median(minutes):.1f} | "
        f"{longest} | {len(returns) / len(minutes):.1f} | {sum(returns) / len(returns):.0%} | "
        f"{begun:,} of {kept:,} |"
    )


def fill(folder: Path, answers: int) -> None:
    """Every answer was a missed puzzle, so each has a row in both tables, and all are due."""
    rng, store = Random(1), open_store(folder)
    store.practice.note_attempt(puzzle(rng, PuzzleTheme.DODGING), False, FIRST_DAY, is_rated=True)
    asked = question(rng).question
    for _ in range(200):
        note_answer(store.notebook, asked, False, 5, FIRST_DAY)
    store.close()
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as db, db:
        for table, key in (("puzzle_attempts", 0), ("repeats", 1)):
            row = list(db.execute(f"SELECT * FROM {table}").fetchone())
            copies = ([*row[:key], number, *row[key + 1 :]] for number in range(2, answers + 1))
            db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", copies)


def time_pages(answers: int) -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from tools.driver import Driver

    times: dict[tuple[str, str], list[float]] = {}
    with TemporaryDirectory() as empty, TemporaryDirectory() as full:
        fill(Path(full), answers)
        for folder in (empty, full) * 3:
            game = Driver(store=open_store(Path(folder)), welcomed=True)
            for _ in range(8):
                for key in ("learn", "progress", "today"):
                    started = process_time()
                    game.app.go_to(key) if key == "learn" else game.scene.widgets[key].action()
                    game.app.draw()
                    times.setdefault((key, folder), []).append(process_time() - started)
                    game.app.navigator.pop_to(game.app.navigator.scenes[1])
                game.app.navigator.pop_to_root()
                game.app.draw()
            game.close()
    print(f"| opened and drawn | with none | with {answers:,} | ratio |\n|---|---|---|---|")
    for key in ("learn", "progress", "today"):
        without, with_all = (1000 * median(times[key, folder]) for folder in (empty, full))
        print(f"| {key} | {without:.1f} ms | {with_all:.1f} ms | {with_all / without:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("days", "pages"))
    parser.add_argument("--days", type=int, default=90)
    parser.add_argument("--answers", type=int, default=50_000)
    args = parser.parse_args()
    if args.part == "pages":
        time_pages(args.answers)
        return
    print("| learner | days | least minutes | median | most | returns a day | right | begun |")
    print("|---" * 8 + "|")
    for learner in LEARNERS:
        print(simulate(learner, args.days), flush=True)


if __name__ == "__main__":
    main()
