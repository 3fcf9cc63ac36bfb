"""`thulla arena`: computer players against each other, with loss rates and time per decision."""

from __future__ import annotations

import json
from argparse import Namespace
from typing import TYPE_CHECKING, Any

from thulla_desktop.cli.arguments import Commands, seed_number, whole_number
from thulla_desktop.cli.errors import CommandError
from thulla_desktop.players.roster import ROSTER
from thulla_desktop.rules import PRESETS
from thulla_desktop.rules.house import DEFAULT_PRESET
from thulla_desktop.rules.position import MAX_SEATS, MIN_SEATS

if TYPE_CHECKING:
    from thulla_desktop.players.arena import MatchResult

MAX_DEALS = 10_000_000
MAX_JOBS = 256


def register(commands: Commands) -> None:
    summary = "play computer players against each other"
    parser = commands.add_parser(
        "arena",
        help=summary,
        description=summary,
        epilog="example: thulla arena strong ducker ducker ducker --deals 2000",
    )
    parser.add_argument(
        "players",
        nargs="+",
        choices=ROSTER,
        metavar="PLAYER",
        help=f"one for each of {MIN_SEATS} to {MAX_SEATS} seats: {', '.join(ROSTER)}",
    )
    parser.add_argument(
        "--deals", type=whole_number(1, MAX_DEALS), default=1000, metavar="N", help="default: 1000"
    )
    parser.add_argument(
        "--rules", choices=PRESETS, default=DEFAULT_PRESET, help=f"default: {DEFAULT_PRESET}"
    )
    parser.add_argument("--seed", type=seed_number, default=0, metavar="N", help="default: 0")
    parser.add_argument(
        "--jobs", type=whole_number(1, MAX_JOBS), metavar="N", help="default: one for each core"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    # Imported here, so that the other commands start without multiprocessing and tqdm.
    from thulla_desktop.players.arena import Match

    if not MIN_SEATS <= len(args.players) <= MAX_SEATS:
        raise CommandError(
            f"name a player for each of {MIN_SEATS} to {MAX_SEATS} seats, not {len(args.players)}"
        )
    results = Match(tuple(args.players), PRESETS[args.rules], args.seed).run(args.deals, args.jobs)
    print(json.dumps(_data(args, results)) if args.json else _table(args, results))
    return 0


def _data(args: Namespace, results: MatchResult) -> dict[str, Any]:
    players = {
        name: {
            "seats": player.seats,
            "lost": player.lost,
            "loss_rate": round(player.loss_rate, 6),
            "interval": [round(end, 6) for end in player.interval],
            "median_seconds": player.median_time,
            "max_seconds": player.longest_time,
        }
        for name, player in results.players.items()
    }
    return {
        "rules": args.rules,
        "deals": args.deals,
        "seed": args.seed,
        "stalled": results.stalled,
        "players": players,
    }


def _table(args: Namespace, results: MatchResult) -> str:
    seats = len(args.players)
    row = "{:<9}{:>6}{:>9}{:>10}{:>17}{:>11}{:>9}".format
    lines = [
        f"Deals: {args.deals:,}. Rules: {args.rules}. Par: {1 / seats:.1%} a seat.",
        row("player", "seats", "lost", "per seat", "95% interval", "median ms", "max ms"),
    ]
    for name, player in results.players.items():
        lines.append(
            row(
                name,
                player.seats,
                f"{player.lost:,}",
                f"{player.loss_rate:.1%}",
                "{:.1%} to {:.1%}".format(*player.interval),
                f"{player.median_time * 1000:.2f}",
                f"{player.longest_time * 1000:.2f}",
            )
        )
    if results.stalled:
        lines.append(f"Stalled, with no loser: {results.stalled:,}")
    return "\n".join(lines)
