"""`thulla count`: what one seat can work out."""

from argparse import Namespace
from collections import defaultdict

from thulla_desktop.cli.arguments import Commands, seat_number
from thulla_desktop.cli.records import PLACES, RecordAnswer, add_record_command, answer_records
from thulla_desktop.counting import Knowledge
from thulla_desktop.rules import Card, CardSet, Deal


def register(commands: Commands) -> None:
    parser = add_record_command(commands, "count", "show what one seat can work out")
    parser.add_argument(
        "--seat",
        type=seat_number,
        metavar="N",
        help="whose knowledge to show (default: a spectator's)",
    )
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    return answer_records(args.file, args.json, lambda deal: _count(deal, args.seat))


def _count(deal: Deal, seat: int | None) -> RecordAnswer:
    knowledge = Knowledge.of(deal.view(seat))
    odds = knowledge.odds()
    data = {
        "odds": {str(card): [_rounded(p, PLACES) for p in row] for card, row in odds.items()},
        "discard": str(knowledge.discard),
    }
    lines = [
        "As a spectator sees it" if seat is None else f"As seat {seat} sees it",
        f"Discarded: {knowledge.discard or 'nothing'}",
        *(f"Seat {each}: {_hand_text(knowledge, each)}" for each in range(deal.seats)),
    ]
    cards_by_odds: defaultdict[tuple[float, ...], list[Card]] = defaultdict(list)
    for card in knowledge.unseen:
        cards_by_odds[odds[card]].append(card)
    for row, cards in cards_by_odds.items():
        shares = (f"seat {each} {_rounded(p, 3):.1%}" for each, p in enumerate(row) if p)
        lines.append(f"Unseen {CardSet(cards)}: {', '.join(shares)}")
    return RecordAnswer(data, "\n".join(lines))


def _rounded(chance: float, places: int) -> float:
    """Rounded so that 0 and 1 always mean certainty."""
    if chance in (0, 1):
        return int(chance)
    step = 10.0**-places
    return round(min(max(chance, step), 1 - step), places)


def _hand_text(knowledge: Knowledge, seat: int) -> str:
    if not knowledge.view.counts[seat]:
        return "no cards"
    known, unseen = knowledge.known[seat], knowledge.unseen_counts[seat]
    if not unseen:
        return str(known)
    voids = [f"no {suit.name.lower()}" for suit in sorted(knowledge.voids[seat])]
    return ", ".join([f"{known} and {unseen} unseen" if known else f"{unseen} unseen", *voids])
