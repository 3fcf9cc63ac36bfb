"""Measures how often each reading that the course teaches is true, for each level of player."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import chain
from statistics import fmean

from thulla_desktop.coach.course import SEATS
from thulla_desktop.coach.quiz import LEARNER
from thulla_desktop.coach.quiz.inferences import HOW_OFTEN_RIGHT, Tell, inferences
from thulla_desktop.counting.ledger import Ledger
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.parallel import in_parallel
from thulla_desktop.players.roster import ROSTER
from thulla_desktop.rules import HouseRules, Play, numbered_deal

LEVELS = ("random", "beginner", "casual", "skilled", "strong")
"""Random cards show how often a reading is true by luck."""
TRICKS = 12


def outcomes(level: str, number: int) -> Iterator[tuple[Tell, bool]]:
    """Whether each reading was true, among those that ruled out a card not yet seen."""
    deal = numbered_deal(number, SEATS, HouseRules())
    while deal.trick_number <= TRICKS and len(deal.seats_in) > 2:
        seat, move = deal.turn, next_move(deal, [ROSTER[level]] * SEATS, number)
        deal = deal.after(move)
        if seat == LEARNER or seat in deal.away or not isinstance(move, Play):
            continue
        view = deal.view(LEARNER)
        inference = inferences(view)[-1]
        if inference.is_taught and (unlikely := inference.unlikely & Ledger(view).unseen):
            yield inference.tell, not unlikely & deal.hands[seat]


def one_deal(level: str, number: int) -> list[tuple[Tell, bool]]:
    return list(outcomes(level, number))


def share(truths: list[bool]) -> str:
    return f"{fmean(truths):.1%} of {len(truths):,}" if truths else "none"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=400, help="for each level")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    print("level    " + "".join(f"{tell.name.lower():>18}" for tell in HOW_OFTEN_RIGHT))
    for level in LEVELS:
        found = defaultdict(list)
        deals = in_parallel(partial(one_deal, level), args.deals, args.jobs)
        for tell, was_true in chain.from_iterable(deals):
            found[tell].append(was_true)
        cells = (share(found[tell]) for tell in HOW_OFTEN_RIGHT)
        print(f"{level:9}" + "".join(f"{cell:>18}" for cell in cells))


if __name__ == "__main__":
    main()
