"""Whether a hint's reason holds for its card and fails for the other, and how often it has none.

A claim from playouts is tried again on fresh deals. A claim about the last two is checked against
every reply when it is made, and again by the tests, so here it is only counted.
"""

import argparse
from collections import Counter
from random import Random
from statistics import median

from benchmarks.judge.positions import SEAT_COUNTS
from thulla_desktop.coach.contrast import Difference, Motif
from thulla_desktop.coach.contrast.sampled import PairedPlayouts
from thulla_desktop.coach.hints import hint
from thulla_desktop.coach.review.findings import is_mistake
from thulla_desktop.players.arena import MAX_MOVES
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.roster import ROSTER
from thulla_desktop.players.search.judge import judge
from thulla_desktop.rules import PRESETS, View, numbered_deal
from thulla_desktop.wording.hints import hint_sentence

HINTS_A_DEAL = 5
FRESH_DEALS = 400
NAMES = ("Amrit", "Zoya", "Meher", "Bilal", "Simran", "Harjit", "Noor", "Kabir")


def positions(number: int) -> list[View]:
    rng, seats = Random(number), SEAT_COUNTS[number % len(SEAT_COUNTS)]
    players = [ROSTER[rng.choice(("casual", "casual", "skilled"))] for _ in range(seats)]
    deal = numbered_deal(700_000 + number, seats, list(PRESETS.values())[number % len(PRESETS)])
    for _ in range(MAX_MOVES):
        if deal.is_over:
            break
        deal = deal.after(next_move(deal, players, number, 0))
    choices = [each for each in deal.history() if len(each.playable) > 1]
    return [each.view(each.turn) for each in rng.sample(choices, HINTS_A_DEAL)]


def is_like(one: Difference, other: Difference) -> bool:
    """Picking up for the lead and winning it are one event, named by how it usually comes about."""
    leads = {Motif.WINS_LEAD, Motif.TAKES_PILE}
    return {one.motif, other.motif} <= leads or (one.motif, one.seat) == (other.motif, other.seat)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=1000)
    parser.add_argument("--read", type=int, default=50, help="how many to print")
    args = parser.parse_args()
    counts, motifs, misses = Counter(), Counter(), []
    for view in (each for deal in range(args.hints // HINTS_A_DEAL) for each in positions(deal)):
        found = hint(view)
        counts["hints"] += 1
        if found.versus is None:
            continue
        gap = found.chances[found.versus] - found.chances[found.card]
        difference = found.contrast.difference
        counts["with a gap"] += 1
        counts["with a gap, and no reason"] += difference is None
        is_real = is_mistake(judge(view, 1.0), found.versus)
        counts["with a gap that is a mistake"] += is_real
        counts["with a gap that is a mistake, and no reason"] += is_real and difference is None
        if counts["with a gap"] <= args.read:
            trick = " ".join(str(play.card) for play in view.trick)
            print(f"{len(view.seats_in)} in, {view.hand} on [{trick}], {gap:.0%}:")
            print("   ", hint_sentence(found, NAMES), flush=True)
        if difference:
            motifs[difference.motif.value] += 1
            counts["certain"] += difference.rates is None
        if difference and difference.rates:
            fresh = PairedPlayouts(view, found.card, found.versus, Random(7), FRESH_DEALS)
            fresh.look_ahead(difference.later_tricks)
            again = next(
                (each for each in fresh.candidates() if is_like(each.difference, difference)), None
            )
            counts["from playouts"] += 1
            if again is None:
                counts["not a candidate on fresh deals"] += 1
                continue
            advantage = again.advantage
            counts["the same way on fresh deals"] += advantage.mean() > 0
            clear = advantage.mean() > 2 * advantage.std() / FRESH_DEALS**0.5
            counts["by two standard errors"] += clear
            misses += [
                abs(a - b) for a, b in zip(difference.rates, again.difference.rates, strict=True)
            ]
    print(*(f"{name}: {count}" for name, count in counts.items()), sep="\n")
    if misses:
        print(f"a stated rate is off by {median(misses):.1%} (median), {max(misses):.0%} at most")
    print(motifs.most_common())


if __name__ == "__main__":
    main()
