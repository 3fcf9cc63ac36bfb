"""Mid-deal playouts a second of CPU time, with the learned policy in all four seats."""

from time import process_time

import numpy as np

from thulla_desktop.players.policy.network import shipped_policy
from thulla_desktop.players.training.tables import random_deals
from thulla_desktop.rules import HouseRules

MOVES_BEFORE = 24
RUNS = ((1, 60), (64, 20), (256, 10), (1024, 10), (4096, 3))
"""The deals in a batch, and the number of batches."""


def main() -> None:

    policy, rng = shipped_policy(), np.random.default_rng(0)
    for lanes, batches in RUNS:
        seconds, moves = 0.0, 0
        for _ in range(batches):
            deals = random_deals(HouseRules(), 4, lanes, rng)
            for _ in range(MOVES_BEFORE):
                deals.play(policy.cards(deals, temperature=0.5))
            started = process_time()
            while len(deals):
                moves += len(deals)
                deals.play(policy.cards(deals, temperature=0.5))
                if deals.is_over.any():
                    deals = deals.select((~deals.is_over).nonzero()[0])
            seconds += process_time() - started
        playouts = lanes * batches
        print(
            f"batches of {lanes}: {playouts / seconds:,.0f} playouts a second,",
            f"{moves / playouts:.0f} moves each",
        )


if __name__ == "__main__":
    main()
