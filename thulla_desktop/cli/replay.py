"""`thulla replay`: the position after a record's last move."""

from argparse import Namespace

from thulla_desktop.cli.arguments import Commands
from thulla_desktop.cli.records import RecordAnswer, add_record_command, answer_records
from thulla_desktop.rules import Deal, read_record


def register(commands: Commands) -> None:
    parser = add_record_command(commands, "replay", "show the position after a record's last move")
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    return answer_records(args.file, args.json, _position, read_record)


def _position(deal: Deal) -> RecordAnswer:
    legal = [str(move) for move in deal.legal_moves()]
    lines = [f"Seat {seat}: {hand or 'no cards'}" for seat, hand in enumerate(deal.hands)]
    if deal.trick:
        plays = ", ".join(f"{play.card} (seat {play.seat})" for play in deal.trick)
        lines.append(f"On the table: {plays}")
    if deal.away:
        lines.append("Got away: " + ", ".join(f"seat {seat}" for seat in deal.away))
    if deal.is_over:
        lines.append(f"Seat {deal.loser} lost the deal")
    else:
        lines.append(f"Seat {deal.turn} to {'draw' if deal.draw else 'play'}")
        lines.append(f"Legal moves: {', '.join(legal)}")
    data = {
        "turn": deal.turn,
        "legal": legal,
        "hands": [str(hand) for hand in deal.hands],
        "away": list(deal.away),
        "loser": deal.loser,
    }
    return RecordAnswer(data, "\n".join(lines))
