"""Whether the rating tells skill, at any table, and where the five levels stand on its scale."""

import argparse
from dataclasses import replace
from statistics import correlation

import numpy as np

from benchmarks.judge.simulated import PLAYERS, RULES, Seating
from thulla_desktop.coach import rating as ratings
from thulla_desktop.coach.review import DealSummary, Review, decisions
from thulla_desktop.coach.review.judging import judge_together
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.roster import LEVELS, choose_card, lineup
from thulla_desktop.rules import Play, numbered_deal

DEALS = 30
OWN_DEALS = 50
LONG_RUN = 2000
TRAVELLER = "often random"
TRAVELS = (("middling", 3), ("middling", 4), ("middling", 8), ("weak", 4), ("strong", 4))


def shown(summaries: list[DealSummary]) -> str:
    rated = ratings.rating(summaries)
    accuracy = np.mean([each.accuracy for each in summaries if each.choices])
    return f"{rated.value} ± {rated.margin} from {rated.deals} deals, accuracy {accuracy:.0f}"


def skill() -> None:
    values, shares = [], []
    for player in PLAYERS:
        seating = Seating(player)
        summaries = [review.summary() for _, review in seating.reviews(DEALS)]
        values.append(ratings.rating(summaries).value)
        shares.append(seating.play(LONG_RUN)[2].mean())
        print(f"{player}: loses {shares[-1]:.1%}, rated {shown(summaries)}", flush=True)
    ranks = [np.argsort(np.argsort(each)).tolist() for each in (values, shares)]
    print(f"rank correlation {-correlation(*ranks):.2f}")


def tables(deals: int) -> None:
    for table, seats in TRAVELS:
        summaries = [each.summary() for _, each in Seating(TRAVELLER, table, seats).reviews(deals)]
        print(f"{TRAVELLER}, {seats} seats, {table} table: {shown(summaries)}", flush=True)


def marks(expert_deals: int) -> None:
    """Each level is rated on the cards that it would have played in the players' place."""
    reviews = [[review for _, review in Seating(player).reviews(DEALS)] for player in PLAYERS]
    in_turn = [review for same_deal in zip(*reviews, strict=True) for review in same_deal]
    ratings.RATED_DEALS = len(in_turn)
    for level in LEVELS:
        chosen = in_turn[:expert_deals] if level == "expert" else in_turn
        print(
            f"{level}: {shown([played_by(level, each).summary() for each in chosen])}", flush=True
        )


def played_by(level: str, review: Review) -> Review:
    verdicts = []
    for verdict in review.verdicts:
        move = Play(choose_card(verdict.decision.view, level, 0))
        verdicts.append(replace(verdict, decision=replace(verdict.decision, move=move)))
    return Review(tuple(verdicts))


def own(deals: int) -> None:
    """The weakest players are rated on deals that they play themselves, as a person is."""
    for player in ("random", "beginner", "casual"):
        summaries = [own_deal(player, number).summary() for number in range(deals)]
        print(f"{player}: {shown(summaries)}", flush=True)


def own_deal(player: str, number: int) -> Review:
    players = lineup([player, "casual", "skilled", "strong"])
    deal = numbered_deal(900_000 + number, len(players), RULES)
    while not deal.is_over and 0 in deal.seats_in:
        deal = deal.after(next_move(deal, players, number))
    return Review(tuple(judge_together([each for each in decisions(deal, 0) if each.is_choice])))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=("skill", "tables", "marks", "own"))
    parser.add_argument("--table-deals", type=int, default=60)
    parser.add_argument("--expert-deals", type=int, default=48)
    args = parser.parse_args()
    if "skill" in args.parts:
        skill()
    if "tables" in args.parts:
        tables(args.table_deals)
    if "marks" in args.parts:
        marks(args.expert_deals)
    if "own" in args.parts:
        own(OWN_DEALS)


if __name__ == "__main__":
    main()
