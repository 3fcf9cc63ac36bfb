"""`thulla history`: every finished deal, oldest first."""

import json
import sys
from argparse import Namespace

from thulla_desktop.cli.arguments import Commands
from thulla_desktop.cli.errors import CommandError

SUMMARY = "list every finished deal, oldest first"


def register(commands: Commands) -> None:
    parser = commands.add_parser("history", help=SUMMARY, description=SUMMARY)
    parser.add_argument("--json", action="store_true", help="print one deal record a line")
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    from thulla_desktop.storage import data_folder
    from thulla_desktop.storage.faults import FAULTS
    from thulla_desktop.storage.history import has_lost_its_data, stored_records

    folder = data_folder()
    try:
        records = stored_records(folder)
    except FAULTS as error:
        raise CommandError(f"cannot read the history in {folder}: {error}") from None
    if not records and has_lost_its_data(folder):
        print("thulla: the database is empty or gone; the game offers any backup", file=sys.stderr)
        return 0
    for number, record in enumerate(records, start=1):
        if line := (_as_json if args.json else _as_text)(record):
            print(line)
        else:
            print(f"thulla: deal {number} is unreadable, and was left out", file=sys.stderr)
    if not records and not args.json:
        print("No deal has been finished yet.")
    return 0


def _as_json(text: object) -> str | None:
    from thulla_desktop.storage.codec import load_object

    record = load_object(text)
    return json.dumps(record) if "hands" in record else None


def _as_text(text: object) -> str | None:
    from thulla_desktop.storage.played import load_played

    played = load_played(text)
    if played is None:
        return None
    deal = played.round.deal
    facts = [
        f"{played.date:%Y-%m-%d %H:%M}" if played.date else "",
        "" if played.round.number is None else f"deal {played.round.number}",
        f"{deal.seats} seats",
        f"seat {deal.loser} lost",
        f"you finished {played.place} of {deal.seats}" if played.place else "shared screen",
        "" if played.origin.value == "dealt" else played.origin.value,
        "assisted" if played.round.assisted else "",
        "with the counter" if played.round.counter else "",
    ]
    return ", ".join(filter(None, facts))
