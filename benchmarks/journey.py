"""How often a level passes each table of the journey."""

import argparse
from collections.abc import Iterator, Sequence
from math import comb
from random import Random
from statistics import quantiles
from typing import NamedTuple

from thulla_desktop.coach.review import accuracy, decisions
from thulla_desktop.coach.review.judging import judge_together
from thulla_desktop.players.arena import MAX_MOVES, PlayerResult
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.roster import ROSTER
from thulla_desktop.rules import Deal, numbered_deal
from thulla_desktop.session.journey import (
    JOURNEY,
    MOST_LOSSES,
    JourneyTable,
    is_accurate,
    mean_accuracy,
)

RESAMPLES, ATTEMPTS = 200, 400


class Outcome(NamedTuple):
    is_lost: bool
    accuracy: int | None


def play(table: JourneyTable, level: str, deals: int) -> Iterator[Deal]:
    """The level sits in the player's seat. A deal stops when that seat has got away."""
    players = [ROSTER[level], *table.setup.computer_players]
    for number in range(deals):
        deal = numbered_deal(700_000 + number, len(players), table.setup.rules)
        for _ in range(MAX_MOVES):
            if deal.is_over or 0 in deal.away:
                break
            deal = deal.after(next_move(deal, players, number))
        yield deal


def accuracy_in(deal: Deal) -> int | None:

    return accuracy(judge_together([each for each in decisions(deal, 0) if each.is_choice]))


def third_star_rate(outcomes: Sequence[Outcome], deals: int, rng: Random, attempts: int) -> float:
    """Monte Carlo: each attempt is drawn from the deals that were played."""
    won = 0
    for _ in range(attempts):
        lost, scores = zip(*rng.choices(outcomes, k=deals), strict=True)
        won += sum(lost) <= MOST_LOSSES and is_accurate(mean_accuracy(scores))
    return won / attempts


def third_star(outcomes: Sequence[Outcome], deals: int) -> str:
    """With a 95% bootstrap interval."""
    rng = Random(0)
    resamples = (rng.choices(outcomes, k=len(outcomes)) for _ in range(RESAMPLES))
    least, *_, most = quantiles((third_star_rate(x, deals, rng, ATTEMPTS) for x in resamples), n=40)
    rate = third_star_rate(outcomes, deals, rng, 50 * ATTEMPTS)
    mean = mean_accuracy(each.accuracy for each in outcomes)
    return f"; accuracy {mean}, so the third star {rate:.0%} ({least:.0%} to {most:.0%})"


def pass_rate(loss_rate: float, deals: int) -> float:
    """The binomial sum. Deals are independent, as no computer player remembers an earlier one."""
    return sum(
        comb(deals, lost) * loss_rate**lost * (1 - loss_rate) ** (deals - lost)
        for lost in range(MOST_LOSSES + 1)
    )


def main() -> None:
    tables = {table.key: table for table in JOURNEY}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=tables, default=list(tables))
    parser.add_argument("--levels", nargs="+", choices=ROSTER, default=["casual", "strong"])
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--third-star", action="store_true", help="also judge every choice")
    args = parser.parse_args()
    for key in args.tables:
        for level in args.levels:
            outcomes = [
                Outcome(0 not in deal.away, accuracy_in(deal) if args.third_star else None)
                for deal in play(tables[key], level, args.deals)
            ]
            result, deals = PlayerResult(1, args.deals), tables[key].setup.deals
            result.lost = sum(each.is_lost for each in outcomes)
            most, least = (pass_rate(each, deals) for each in result.interval)
            print(
                f"{key}, {level}: lost {result.lost} of {args.deals} deals, so passes "
                f"{pass_rate(result.loss_rate, deals):.0%} ({least:.0%} to {most:.0%})"
                + (third_star(outcomes, deals) if args.third_star else ""),
                flush=True,
            )


if __name__ == "__main__":
    main()
