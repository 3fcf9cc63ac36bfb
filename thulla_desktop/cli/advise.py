"""`thulla advise`: a computer player's choice for the seat whose turn it is."""

from argparse import Namespace
from random import Random

from thulla_desktop.cli.arguments import Commands, seed_number
from thulla_desktop.cli.records import RecordAnswer, add_record_command, answer_records
from thulla_desktop.counting import Knowledge
from thulla_desktop.players.base import any_card
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.roster import DEFAULT_PLAYER, LEVELS, ROSTER
from thulla_desktop.rules import Deal, Draw, IllegalMoveError, MalformedError, Move


def register(commands: Commands) -> None:
    parser = add_record_command(commands, "advise", "choose a move for the seat whose turn it is")
    parser.add_argument("--level", choices=LEVELS, default=DEFAULT_PLAYER.key, help="who chooses")
    parser.add_argument("--seed", type=seed_number, default=0, metavar="N", help="default: 0")
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    return answer_records(args.file, args.json, lambda deal: _advice(deal, args.level, args.seed))


def _advice(deal: Deal, level: str, seed: int) -> RecordAnswer:
    if deal.turn is None:
        raise IllegalMoveError("the deal is over, so there is no move to advise")
    deal.view(deal.turn)  # This refuses a seat whose hand is not known.
    move: Move
    if deal.draw:
        if (source := deal.draw.source) is not None and not _is_known(deal, source):
            raise MalformedError(f"the draw is from the hand of seat {source}, which is not known")
        move = Draw(any_card(deal.drawable, Random(seed)))
    else:
        players = [ROSTER[level] if seat == deal.turn else None for seat in range(deal.seats)]
        move = next_move(deal, players, seed)
    data = {"move": str(move), "seat": deal.turn, "level": level}
    return RecordAnswer(data, f"Seat {deal.turn} ({level}): {move}")


def _is_known(deal: Deal, seat: int) -> bool:
    return not Knowledge.of(deal.open_view()).unseen_counts[seat]
