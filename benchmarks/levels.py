"""The loss rate of each level against its target.

    python -m benchmarks.levels ladder strong expert takes [--jobs N]

Each line is what `thulla arena` gives for the same players, rules and deals.
"""

import argparse
from typing import NamedTuple

from thulla_desktop.players.arena import Match
from thulla_desktop.rules import PRESETS
from thulla_desktop.rules.position import MAX_SEATS, MIN_SEATS


class Target(NamedTuple):
    level: str
    against: str
    at_most: float
    deals: int
    seats: int = 4
    rules: str = "getaway"


TARGETS = {
    "ladder": [
        Target("beginner", "ducker", 0.45, 4000),
        Target("skilled", "ducker", 0.10, 4000),
        Target("casual", "beginner", 0.18, 4000),
        Target("skilled", "casual", 0.18, 4000),
        Target("strong", "skilled", 0.18, 4000),
    ],
    "strong": [Target("strong", "ducker", 0.03, 10_000)],
    "expert": [Target("expert", "strong", 0.09, 1000), Target("expert", "ducker", 0.02, 600)],
    "takes": [
        Target("strong", "ducker", 1 / seats / 4, 420, seats, "punjab")
        for seats in range(MIN_SEATS, MAX_SEATS + 1)
    ],
}


def meets(target: Target, jobs: int | None) -> bool:
    players = (target.level, *[target.against] * (target.seats - 1))
    results = Match(players, PRESETS[target.rules]).run(target.deals, jobs)
    player = results.players[target.level]
    met = player.loss_rate <= target.at_most and not results.stalled
    low, high = player.interval
    print(
        f"{target.level} against {target.seats - 1} {target.against}, {target.rules}:",
        f"lost {player.lost} of {target.deals}, {player.loss_rate:.2%}",
        f"({low:.1%} to {high:.1%}), target {target.at_most:.1%} {'met' if met else 'MISSED'};",
        f"median {player.median_time * 1000:.2f} ms, max {player.longest_time * 1000:.0f} ms",
        flush=True,
    )
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description="The loss rate of each level against its target.")
    parser.add_argument("groups", nargs="+", choices=TARGETS)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    results = [meets(target, args.jobs) for group in args.groups for target in TARGETS[group]]
    return 0 if all(results) else 1


if __name__ == "__main__":
    raise SystemExit(main())
