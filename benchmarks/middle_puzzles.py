"""Finds puzzles in the middle of deals, and checks each on a further sample of its own."""

import argparse
import json
from collections import Counter
from itertools import count, cycle
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from time import process_time

from thulla_desktop.coach.puzzles import grade_of, tricks_that_matter
from thulla_desktop.coach.puzzles.middles import (
    LEAST_GAP,
    find_middles,
    forgetful_view,
    fresh_judgement,
    least_gap,
)
from thulla_desktop.coach.puzzles.rating import TRIES
from thulla_desktop.players.roster import choose_card, prepare
from thulla_desktop.rules import PRESETS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=100)
    parser.add_argument("--save", type=Path, help="a file for the puzzles, as JSON")
    args = parser.parse_args()

    prepare()
    found, started = [], process_time()
    for number, rules in zip(count(), cycle(PRESETS.values())):
        found += find_middles(rules, number // len(PRESETS) + 1000 * (number % len(PRESETS)))
        if len(found) >= args.puzzles:
            break
    print(
        f"{len(found)} in {number + 1} deals, {(process_time() - started) / len(found):.2f} s each"
    )
    if args.save:
        args.save.write_text(json.dumps([puzzle.to_json() for puzzle in found]))

    rng = Random("another sample")
    gaps = [least_gap(fresh_judgement(each.view, rng), each.right) for each in found]
    print(f"Still the best: {sum(gap > 0 for gap in gaps)}")
    print(f"Still by ten points: {sum(gap >= LEAST_GAP for gap in gaps)}")
    print(f"Gap: least {min(gaps):.1%}, median {median(gaps):.1%}")
    forgetful = [least_gap(fresh_judgement(forgetful_view(p.deal), rng, 1), p.right) for p in found]
    print(f"Gap with no memory of voids and pickups: median {median(forgetful):.1%}")
    print(f"Still by ten points with none: {sum(gap >= LEAST_GAP for gap in forgetful)}")
    print(f"Tricks shown: {mean(len(tricks_that_matter(each.view)) for each in found):.1f}")
    for name in ("theme", "kind"):
        print(Counter(str(getattr(each, name)) for each in found).most_common())
    print("Difficulty, by quartile:", quantiles(each.difficulty for each in found))
    print(Counter(grade_of(each.difficulty) for each in found).most_common())
    for level in TRIES:
        print(f"{level} finds {mean(choose_card(p.view, level, 99) in p.right for p in found):.0%}")


if __name__ == "__main__":
    main()
