"""`thulla hint`: the best card for the seat whose turn it is, and why."""

from argparse import Namespace

from thulla_desktop.cli.arguments import Commands
from thulla_desktop.cli.records import PLACES, RecordAnswer, add_record_command, answer_records
from thulla_desktop.players.threads import use_one_blas_thread
from thulla_desktop.rules import Deal, IllegalMoveError


def register(commands: Commands) -> None:
    parser = add_record_command(commands, "hint", "explain the best card for the seat to play")
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    return answer_records(args.file, args.json, _hint)


def _hint(deal: Deal) -> RecordAnswer:
    if deal.turn is None:
        raise IllegalMoveError("the deal is over, so there is no hint to give")
    if deal.draw:
        raise IllegalMoveError(f"seat {deal.turn} has to draw, so there is no card to choose")
    # The window's process also loads this module, and must not load NumPy.
    use_one_blas_thread()
    from thulla_desktop.coach.hints import hint
    from thulla_desktop.wording.hints import chance_notes, hint_sentence

    found = hint(deal.view(deal.turn))
    ranked = sorted(found.chances, key=lambda card: (card != found.card, found.chances[card]))
    why = hint_sentence(found, [f"Seat {seat}" for seat in range(deal.seats)])
    data = {
        "best": str(found.card),
        "equal": [str(card) for card in ranked if card in found.equal],
        "versus": None if found.versus is None else str(found.versus),
        "chances": {str(card): round(found.chances[card], PLACES) for card in ranked},
        "why": why,
        "seat": deal.turn,
        "take": bool(found.take and found.take.take),
    }
    notes = chance_notes(found.chances)
    chances = ", ".join(f"{card} {notes[card]}" for card in ranked)
    return RecordAnswer(data, f"Seat {deal.turn}: {why}\nChance of losing: {chances}")
