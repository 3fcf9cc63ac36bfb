"""Checks that deals end, at mixed levels, seat counts and house rules.

A deal is played until two are left in, since the rules then make it end.
"""

import argparse
from functools import partial
from random import Random
from statistics import median

from thulla_desktop.players.arena import MAX_MOVES
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.parallel import in_parallel
from thulla_desktop.players.roster import LEVELS, lineup
from thulla_desktop.rules import HouseRules, numbered_deal
from thulla_desktop.rules.house import OPTIONS
from thulla_desktop.rules.position import MAX_SEATS, MIN_SEATS

REPORT_EVERY = 250


def moves_in(full_every: int, number: int) -> int:
    rng = Random(number)
    rules = HouseRules(*(rng.choice(values) for values in OPTIONS.values()))
    players = rng.choices(lineup(LEVELS), k=rng.randint(MIN_SEATS, MAX_SEATS))
    effort = 0.0 if number % full_every else 1.0
    deal = numbered_deal(number, len(players), rules)
    for moves in range(MAX_MOVES):
        if len(deal.seats_in) <= 2:
            return moves
        deal = deal.after(next_move(deal, players, number, effort))
    return MAX_MOVES


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--jobs", type=int)
    parser.add_argument(
        "--full-every",
        type=int,
        default=400,
        metavar="DEALS",
        help="how often the expert searches, and hands are taken",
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
