"""`thulla arena`: computer players against each other, with loss rates and time per decision."""

from __future__ import annotations

import json
from argparse import Namespace
from typing import TYPE_CHECKING, Any

from thulla_desktop.cli.arguments import CommandError, Commands, seed_number, whole_number
from thulla_desktop.players.roster import BASELINES, LEVELS
from thulla_desktop.rules import PRESETS
from thulla_desktop.rules.house import DEFAULT_PRESET
from thulla_desktop.rules.position import MAX_SEATS, MIN_SEATS

if TYPE_CHECKING:
    from thulla_desktop.players.arena import Tally

PLAYERS = (*LEVELS, *BASELINES)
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
        choices=PLAYERS,
        metavar="PLAYER",
        help=f"one for each of {MIN_SEATS} to {MAX_SEATS} seats: {', '.join(PLAYERS)}",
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
    # Imported here so that the other commands, and the window, start without them.
    from thulla_desktop.players.arena import Match

    if not MIN_SEATS <= len(args.players) <= MAX_SEATS:
        raise CommandError(
            f"name a player for each of {MIN_SEATS} to {MAX_SEATS} seats, not {len(args.players)}"
        )
    tally = Match(tuple(args.players), PRESETS[args.rules], args.seed).run(args.deals, args.jobs)
    print(json.dumps(_data(args, tally)) if args.json else _table(args, tally))
    return 0


def _data(args: Namespace, tally: Tally) -> dict[str, Any]:
    players = {
        name: {
            "seats": standing.seats,
            "lost": standing.lost,
            "loss_rate": round(standing.loss_rate, 6),
            "interval": [round(end, 6) for end in standing.interval],
            "median_seconds": standing.median_time,
            "max_seconds": standing.longest_time,
        }
        for name, standing in tally.standings.items()
    }
    return {
        "rules": args.rules,
        "deals": args.deals,
        "seed": args.seed,
        "stalled": tally.stalled,
        "players": players,
    }


def _table(args: Namespace, tally: Tally) -> str:
    seats = len(args.players)
    row = "{:<9}{:>6}{:>9}{:>10}{:>17}{:>11}{:>9}".format
    lines = [
        f"Deals: {args.deals:,}. Rules: {args.rules}. Par: {1 / seats:.1%} a seat.",
        row("player", "seats", "lost", "per seat", "95% interval", "median ms", "max ms"),
    ]
    for name, standing in tally.standings.items():
        lines.append(
            row(
                name,
                standing.seats,
                f"{standing.lost:,}",
                f"{standing.loss_rate:.1%}",
                "{:.1%} to {:.1%}".format(*standing.interval),
                f"{standing.median_time * 1000:.2f}",
                f"{standing.longest_time * 1000:.2f}",
            )
        )
    if tally.stalled:
        lines.append(f"Stalled, with no loser: {tally.stalled:,}")
    return "\n".join(lines)
