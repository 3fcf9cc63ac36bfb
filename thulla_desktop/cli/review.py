"""`thulla review`: what each of a seat's choices cost, by what it knew at the time."""

from argparse import Namespace
from typing import Any

from thulla_desktop.cli.arguments import Commands, seat_number
from thulla_desktop.cli.records import PLACES, RecordAnswer, add_record_command, answer_records
from thulla_desktop.players.threads import use_one_blas_thread
from thulla_desktop.rules import Deal
from thulla_desktop.rules.record import decode_record


def register(commands: Commands) -> None:
    parser = add_record_command(commands, "review", "judge each card that a seat has chosen")
    parser.add_argument(
        "--seat", type=seat_number, required=True, metavar="N", help="whose choices to judge"
    )
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    return answer_records(args.file, args.json, lambda deal: _review(deal, args.seat), _own_play)


def _own_play(data: bytes) -> Deal:
    """Moves that the player left to the computer are not theirs to answer for."""
    from thulla_desktop.storage.played import PlayedDeal

    return PlayedDeal.from_record(decode_record(data)).round.own_play


def _review(deal: Deal, seat: int) -> RecordAnswer:
    # The window's process also loads this module, and must not load NumPy.
    use_one_blas_thread()
    from thulla_desktop.coach.review import accuracy, decisions
    from thulla_desktop.coach.review.judging import judge_together, luck_of_deal
    from thulla_desktop.players.judgement import JUDGE_VERSION

    luck = luck_of_deal(deal, seat)
    verdicts = judge_together([each for each in decisions(deal, seat) if each.is_choice])
    rows = []
    for verdict in verdicts:
        judgement, played = verdict.judgement, str(verdict.decision.move)
        assert judgement is not None
        chances = {str(card): round(p, PLACES) for card, p in judgement.chances.items()}
        rows.append(
            {
                "move": verdict.decision.number,
                "played": played,
                "best": str(judgement.best),
                "cost": round(chances[played] - chances[str(judgement.best)], PLACES),
                "chances": chances,
                "equal": [str(card) for card in judgement.estimates if card in judgement.equal],
                "mistake": verdict.mistake is not None,
            }
        )
    score = accuracy(verdicts)
    data = {
        "decisions": rows,
        "accuracy": score,
        "luck": round(luck.chance, PLACES) if luck else None,
        "judge": JUDGE_VERSION,
    }
    lines = [f"Seat {seat}: " + ("no choice to judge" if score is None else f"accuracy {score}")]
    if luck:
        lines.append(
            f"A good player loses about {luck.chance:.0%} of deals with these cards"
            f" ({luck.par:.0%} with average ones)"
        )
    return RecordAnswer(data, "\n".join([*lines, *map(_line, rows)]))


def _line(row: dict[str, Any]) -> str:
    from thulla_desktop.wording.phrases import percent

    played, best, chances = row["played"], row["best"], row["chances"]
    start = f"Move {row['move']}: {played} loses {percent(chances[played])}"
    if played == best:
        return f"{start}, the best"
    if played in row["equal"]:
        return f"{start}, about as good as {best}"
    return f"{start}, and {best} {percent(chances[best])}{': a mistake' if row['mistake'] else ''}"
