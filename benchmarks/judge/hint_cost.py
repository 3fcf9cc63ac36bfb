"""The mean cost of the hinted card by long playouts, beside the released commit's hint.

The released commit plays the long playouts, so they owe nothing to the value network. They also
check the judge's errors: how its mistakes and its equal cards stand up.
"""

import argparse
from math import sqrt
from statistics import fmean, stdev

from benchmarks.judge.positions import PLAYOUTS, position
from benchmarks.judge.released import released
from thulla_desktop.coach.review.findings import is_mistake
from thulla_desktop.players import roster
from thulla_desktop.players.search.judge import judge
from thulla_desktop.rules import to_record

REPORT_EVERY = 100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=1000)
    args = parser.parse_args()
    roster.prepare()

    costs, mistakes, equals = [], [], []
    with released() as baseline:
        for number in range(args.positions):
            deal = position(baseline, number, least_in=3)
            view, record = deal.view(deal.turn), to_record(deal)
            truth = baseline.cached("long_playouts", record, PLAYOUTS)
            judgement = judge(view)
            cards = (
                baseline.cached("hinted_card", record),
                judgement.best,
                roster.choose_card(view, "strong", 0),
            )
            costs.append([100 * (truth[str(card)] - min(truth.values())) for card in cards])
            for card in view.playable:
                gap = 100 * (truth[str(card)] - truth[str(judgement.best)])
                if is_mistake(judgement, card):
                    mistakes.append((100 * judgement.cost(card), gap))
                elif card in judgement.equal and gap:
                    equals.append(gap)
            if len(costs) % REPORT_EVERY == 0:
                report(costs, mistakes, equals)


def report(
    costs: list[list[float]], mistakes: list[tuple[float, float]], equals: list[float]
) -> None:
    old, new, strong = map(fmean, zip(*costs, strict=True))
    reach = 1.96 * stdev(now - before for before, now, _ in costs) / sqrt(len(costs))
    stated, measured = map(fmean, zip(*mistakes, strict=True))
    print(
        f"{len(costs)} positions, in points: released {old:.2f}, now {new:.2f},",
        f"difference {new - old:+.2f} ± {reach:.2f}; strong {strong:.2f}\n",
        f" {len(mistakes)} cards called mistakes: {fmean(gap > 0 for _, gap in mistakes):.1%}",
        f"upheld, mean cost {stated:.1f} stated and {measured:.1f} measured\n",
        f" {len(equals)} cards called equal: mean cost {fmean(equals):.1f},",
        f"{fmean(gap > 5 for gap in equals):.1%} over 5",
        flush=True,
    )


if __name__ == "__main__":
    main()
