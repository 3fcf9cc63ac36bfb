"""How often a level passes each table of the journey: python benchmarks/journey.py"""

import argparse
from math import comb

from thulla_desktop.players.arena import MAX_MOVES, PlayerResult
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.roster import ROSTER
from thulla_desktop.players.threads import use_one_blas_thread
from thulla_desktop.rules import numbered_deal
from thulla_desktop.session.journey import JOURNEY, MOST_LOSSES, JourneyTable


def play(table: JourneyTable, level: str, deals: int) -> PlayerResult:
    """The level sits in the player's seat."""
    players, result = [ROSTER[level], *table.setup.computer_players], PlayerResult(1, deals)
    for number in range(deals):
        deal = numbered_deal(700_000 + number, len(players), table.setup.rules)
        for _ in range(MAX_MOVES):
            if deal.is_over or 0 in deal.away:
                break
            deal = deal.after(next_move(deal, players, number))
        result.lost += 0 not in deal.away
    return result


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
    args = parser.parse_args()
    use_one_blas_thread()
    for key in args.tables:
        for level in args.levels:
            result, deals = play(tables[key], level, args.deals), tables[key].setup.deals
            most, least = (pass_rate(each, deals) for each in result.interval)
            print(
                f"{key}, {level}: lost {result.lost} of {args.deals} deals, so passes "
                f"{pass_rate(result.loss_rate, deals):.0%} ({least:.0%} to {most:.0%})",
                flush=True,
            )


if __name__ == "__main__":
    main()
