"""Whether the judge's chances come true.

The choices are those of the rating's benchmark, with three or more in. After the best card, and
after the card that was played, the real hidden cards are played to the end, all by `strong`.
"""

import argparse
from itertools import pairwise

import numpy as np

from benchmarks.judge.rating import DEALS, TRAVELLER, TRAVELS
from benchmarks.judge.simulated import PLAYERS, Seating
from thulla_desktop.players.policy.belief import Belief
from thulla_desktop.players.policy.network import shipped_policy
from thulla_desktop.players.policy.simulator import Simulator
from thulla_desktop.players.search.playouts import TO_THE_END

BANDS = (0, 0.05, 0.15, 0.3, 0.5, 0.75, 1)


def outcomes(seating: Seating, deals: int) -> np.ndarray:
    """A row for each choice: the chances of the best card and the played one, then results."""
    lanes, cards, chances = [], [], []
    for deal, review in seating.reviews(deals):
        history = deal.history()
        for verdict in review.verdicts:
            decision, judgement = verdict.decision, verdict.judgement
            if len(decision.view.seats_in) > 2:
                hands = history[decision.number - 1].hands
                luck = [len(cards) << 20] * 2
                lanes.append(Belief.of(decision.view).simulator([hands] * 2, luck))
                cards += [judgement.best, decision.move.card]
                chances += [judgement.chances[card] for card in cards[-2:]]
    playing = Simulator.joined(lanes)
    playing.lane = np.arange(len(playing))
    playing.play(np.array(cards))
    lost = np.zeros(len(playing))
    for _ in range(2 * TO_THE_END):
        lost[playing.lane] = playing.seats_in & 1
        playing = playing.select(((playing.seats_in & 1 == 1) & ~playing.is_over).nonzero()[0])
        if not len(playing):
            break
        playing.play(shipped_policy().cards(playing))
    return np.hstack([np.reshape(chances, (-1, 2)), lost.reshape(-1, 2)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--table-deals", type=int, default=60)
    args = parser.parse_args()
    seatings = {Seating(player): DEALS for player in PLAYERS}
    if args.table_deals:
        seatings |= {Seating(TRAVELLER, *travel): args.table_deals for travel in TRAVELS}
    rows = np.vstack([outcomes(seating, deals) for seating, deals in seatings.items()])
    for column, name in enumerate(("best card", "played card")):
        print(f"{name}, {len(rows)} choices")
        for low, high in pairwise(BANDS):
            band = rows[(low <= rows[:, column]) & (rows[:, column] < high)]
            said, lost = band[:, column].mean(), band[:, column + 2].mean()
            print(f"  {low:.0%} to {high:.0%}: {len(band)}, said {said:.1%}, lost {lost:.1%}")


if __name__ == "__main__":
    main()
