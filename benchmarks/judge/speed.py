"""CPU time for a hint and for a whole review, from cold, beside the released commit."""

import argparse
from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time

from benchmarks.judge.positions import mixed_deal, position
from benchmarks.judge.released import released
from thulla_desktop.coach.hints import hint
from thulla_desktop.coach.review.judging import review_deal
from thulla_desktop.players import roster
from thulla_desktop.rules import to_record


def seconds(work: Callable[[], object]) -> float:
    started = process_time()
    work()
    return process_time() - started


def report(what: str, pairs: list[tuple[float, float]]) -> None:
    if not pairs:
        return
    old, new = zip(*pairs, strict=True)
    for name, measure in (("median", median), ("worst", max), ("total", sum)):
        before, now = measure(old), measure(new)
        print(
            f"{len(pairs)} {what}, {name}: {before:.3f} s released, {now:.3f} s now,",
            f"{before / now:.1f} times faster",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=96)
    parser.add_argument("--reviews", type=int, default=6)
    args = parser.parse_args()
    roster.prepare()

    with released() as baseline:
        hints, crowded = [], []
        for number in range(args.hints):
            deal = position(baseline, number, least_in=2)
            old = baseline.timed("hinted_card", to_record(deal))[1]
            hints.append((old, seconds(partial(hint, deal.view(deal.turn)))))
            if len(deal.seats_in) > 2:
                crowded.append(hints[-1])
        report("hints", hints)
        report("hints with three or more in", crowded)
        reviews = []
        for number in range(args.reviews):
            deal = mixed_deal(baseline, number)
            old = baseline.timed("review", to_record(deal), 0)[1]
            reviews.append((old, seconds(partial(review_deal, deal, 0))))
        report("reviews", reviews)


if __name__ == "__main__":
    main()
