"""Checks that deals end, at mixed levels, seat counts and house rules."""

import argparse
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
WITH_PLAYOUTS = 0.05
PLAYOUTS_EVERY = 100


def moves_in(number: int) -> int:
    rng = Random(number)
    rules = HouseRules(*(rng.choice(values) for values in OPTIONS.values()))
    players = rng.choices(lineup(LEVELS), k=rng.randint(MIN_SEATS, MAX_SEATS))
    effort = SOLVER_ONLY if number % PLAYOUTS_EVERY else WITH_PLAYOUTS
    return play_deal(numbered_deal(number, len(players), rules), players, number, effort).moves


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    lengths = list(in_parallel(moves_in, args.deals, args.jobs))
    stalled = lengths.count(MAX_MOVES)
    print(f"{stalled} of {args.deals} stalled; moves: median {median(lengths)}, max {max(lengths)}")
    return 1 if stalled else 0


if __name__ == "__main__":
    raise SystemExit(main())
