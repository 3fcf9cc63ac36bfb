"""Whether hints' chances come true in self-play, and how often each reason is given.

Each deal gives one decision, picked at random. The hinted card and one other are then played on
with the real hidden cards: by `strong` in every seat, and by the solver once two are left.
"""

import argparse
from collections import Counter
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, median
from time import process_time

from tqdm import tqdm

from thulla_desktop.players.endgame import best_card, solve
from thulla_desktop.players.roster import choose_card
from thulla_desktop.players.threads import use_one_blas_thread
from thulla_desktop.rules import PRESETS, Card, Deal, Play, numbered_deal
from thulla_desktop.rules.chance import fixed_draw

FIRST_DEAL = 7_000_000
SEATS = (4, 3, 4, 5, 4, 6, 8)
EDGES = (0, 0.05, 0.15, 0.3, 0.5, 0.75, 1)
NODES = 10_000
Z = 1.96

Trial = tuple[float, bool]
"""The chance that was shown, and whether the deal was then lost."""


def random_decision(number: int, rng: Random) -> Deal:
    rules = list(PRESETS.values())[number % len(PRESETS)]
    deal = numbered_deal(number, SEATS[number % len(SEATS)], rules)
    while not deal.is_over:
        view = deal.view(deal.turn)
        move = fixed_draw(deal) if deal.draw else Play(choose_card(view, "strong", number))
        deal = deal.after(move)
    decisions = [each for each in deal.history() if len(each.playable) > 1]
    return decisions[int(rng.random() * len(decisions))]


def loses_after(deal: Deal, card: Card, seed: int) -> bool:
    seat = deal.turn
    deal = deal.after(Play(card))
    while not deal.is_over and seat not in deal.away:
        if deal.draw:
            deal = deal.after(fixed_draw(deal))
            continue
        view = deal.view(deal.turn)
        outcomes = solve(view, NODES, stop_at_win=True) if len(deal.seats_in) == 2 else {}
        if any(outcome.proven_win for outcome in outcomes.values()):
            return deal.turn != seat
        settled = len(outcomes) == len(view.playable)
        card = best_card(outcomes) if settled else choose_card(view, "strong", seed)
        deal = deal.after(Play(card))
    return deal.loser == seat


def table_row(label: str, trials: list[Trial]) -> str:
    """With Wilson's 95% interval."""
    count, lost = len(trials), sum(lost for _, lost in trials)
    middle = (lost + Z**2 / 2) / (count + Z**2)
    margin = Z * sqrt(lost * (count - lost) / count + Z**2 / 4) / (count + Z**2)
    shown = fmean(chance for chance, _ in trials)
    interval = f"{abs(middle - margin):.1%} to {middle + margin:.1%}"
    return f"| {label} | {count} | {shown:.1%} | {lost} | {lost / count:.1%} | {interval} |"


def print_table(title: str, trials: list[Trial]) -> None:
    estimates = [trial for trial in trials if 0 < trial[0] < 1]
    bands = {
        f"{low:.0%} to {high:.0%}": [trial for trial in estimates if low <= trial[0] < high]
        for low, high in pairwise(EDGES)
    }
    bands["all estimates"] = estimates
    bands["proven to get away"] = [trial for trial in trials if trial[0] == 0]
    bands["proven to lose"] = [trial for trial in trials if trial[0] == 1]
    print(f"\n| {title} | cards | mean shown | lost | share lost | 95% interval |")
    print("|---" * 6 + "|")
    print(*(table_row(label, band) for label, band in bands.items() if band), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--effort", type=float, default=1.0)
    args = parser.parse_args()

    use_one_blas_thread()
    from thulla_desktop.coach.hints import hint

    hinted: list[Trial] = []
    others: list[Trial] = []
    reasons: Counter[str] = Counter()
    seconds = []
    for number in tqdm(range(FIRST_DEAL, FIRST_DEAL + args.deals), disable=None):
        rng = Random(number)
        deal = random_decision(number, rng)
        started = process_time()
        given = hint(deal.view(deal.turn), number, args.effort)
        seconds.append(process_time() - started)
        reasons[type(given.reason).__name__] += 1
        rest = list(deal.playable.without(given.card))
        for trials, card in ((hinted, given.card), (others, rest[int(rng.random() * len(rest))])):
            trials.append((given.chances[card], loses_after(deal, card, number)))

    print_table("hinted card", hinted)
    print_table("another card", others)
    print("\n" + ", ".join(f"{name} {n / args.deals:.1%}" for name, n in reasons.most_common()))
    print(f"\nCPU time for a hint: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
