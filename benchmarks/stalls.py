"""Checks that deals end, at mixed levels, seat counts and house rules."""

import argparse
from functools import partial
from random import Random
from statistics import median

from thulla_desktop.players.arena import MAX_MOVES, play_deal
from thulla_desktop.players.parallel import in_parallel
from thulla_desktop.players.roster import LEVELS, lineup
from thulla_desktop.rules import HouseRules, numbered_deal
from thulla_desktop.rules.house import OPTIONS
from thulla_desktop.rules.position import MAX_SEATS, MIN_SEATS

SOLVER_ONLY = 0.003
"""An effort that buys the expert a few solver nodes, and no playouts."""
REPORT_EVERY = 250


def moves_in(full_every: int, number: int) -> int:
    rng = Random(number)
    rules = HouseRules(*(rng.choice(values) for values in OPTIONS.values()))
    players = rng.choices(lineup(LEVELS), k=rng.randint(MIN_SEATS, MAX_SEATS))
    effort = SOLVER_ONLY if number % full_every else 1.0
    return play_deal(numbered_deal(number, len(players), rules), players, number, effort).moves


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--jobs", type=int)
    parser.add_argument(
        "--full-every",
        type=int,
        default=50,
        metavar="DEALS",
        help="how often to play at full effort",
    )
    args = parser.parse_args()
    lengths = []
    for length in in_parallel(partial(moves_in, args.full_every), args.deals, args.jobs):
        lengths.append(length)
        if len(lengths) % REPORT_EVERY == 0 or len(lengths) == args.deals:
            print(
                f"{lengths.count(MAX_MOVES)} of {len(lengths)} stalled;",
                f"moves: median {median(lengths)}, max {max(lengths)}",
                flush=True,
            )
    return 1 if MAX_MOVES in lengths else 0


if __name__ == "__main__":
    raise SystemExit(main())
