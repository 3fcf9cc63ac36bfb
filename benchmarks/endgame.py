"""How much of real two-seat endgames the solver settles, and at what cost in CPU time."""

import argparse
from statistics import median
from time import process_time

from thulla_desktop.players.endgame import DEFAULT_NODES, best_card, solve
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.roster import LEVELS, ROSTER
from thulla_desktop.rules import PRESETS, HouseRules, View, numbered_deal

SIZES = ((2, 16), (17, 24), (25, 32), (33, 52), (2, 52))


def first_choice_of_two(number: int, seats: int, rules: HouseRules, level: str) -> View | None:
    deal = numbered_deal(number, seats, rules)
    while not deal.is_over:
        view = deal.view(deal.turn)
        if len(deal.seats_in) == 2 and len(view.playable) > 1:
            return view
        deal = deal.after(next_move(deal, [ROSTER[level]] * seats, number))
    return None


def measure(view: View, nodes: int) -> tuple[bool, bool, bool, float]:
    started = process_time()
    outcomes = solve(view, nodes)
    seconds = process_time() - started
    finished = len(outcomes) == len(view.playable)
    best = outcomes[best_card(outcomes)] if outcomes else None
    proven = best is not None and (best.proven_win or (finished and best.proven_loss))
    return finished, finished and all(each.exact for each in outcomes.values()), proven, seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument("--preset", choices=PRESETS, default="getaway")
    parser.add_argument("--level", choices=LEVELS, default="strong")
    parser.add_argument("--nodes", type=int, default=DEFAULT_NODES)
    args = parser.parse_args()

    rules = PRESETS[args.preset]
    views = (first_choice_of_two(n, args.seats, rules, args.level) for n in range(args.deals))
    results = [(sum(view.counts), measure(view, args.nodes)) for view in views if view]
    print("| cards | endgames | finished | exact | proven | median | slowest |")
    print("|---" * 7 + "|")
    for low, high in SIZES:
        if rows := [row for cards, row in results if low <= cards <= high]:
            *flags, seconds = zip(*rows, strict=True)
            shares = " | ".join(f"{sum(flag) / len(rows):.1%}" for flag in flags)
            times = f"{median(seconds):.3f} s | {max(seconds):.2f} s"
            print(f"| {low} to {high} | {len(rows)} | {shares} | {times} |")


if __name__ == "__main__":
    main()
