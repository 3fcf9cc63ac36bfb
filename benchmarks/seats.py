"""The policy of `strong` against duckers at every seat count and preset, in the simulator.

Nobody takes a hand there. `levels.py takes` plays `punjab` with takes.
"""

import numpy as np

from thulla_desktop.players.policy.ducking import ducker_cards
from thulla_desktop.players.policy.network import Policy, shipped_policy
from thulla_desktop.players.policy.simulator import Simulator
from thulla_desktop.players.training.tables import random_deals
from thulla_desktop.rules import PRESETS
from thulla_desktop.rules.position import MAX_SEATS, MIN_SEATS

DEALS = 10_000
MAX_MOVES = 1000
SEED = 2**40
"""Far from the seed that the shipped policy was trained with."""


def losses_against_duckers(policy: Policy, deals: Simulator) -> int:
    """How many deals the policy fails to get away in. Its seat moves on from lane to lane."""
    lost = 0
    for _ in range(MAX_MOVES):
        own = deals.lane % deals.seats
        cards = ducker_cards(deals)
        mine = (deals.turn == own).nonzero()[0]
        cards[mine] = policy.cards(deals.select(mine))
        deals.play(cards)
        still_in = deals.seats_in >> own & 1 == 1
        lost += int((still_in & deals.is_over).sum())
        deals = deals.select((still_in & ~deals.is_over).nonzero()[0])
        if not len(deals):
            break
    return lost + len(deals)


def main() -> int:

    rng = np.random.default_rng(SEED)
    missed = False
    for seats in range(MIN_SEATS, MAX_SEATS + 1):
        target = 1 / seats / 4
        print(f"{seats} seats, target {target:.1%}:", end="")
        for name, rules in PRESETS.items():
            deals = random_deals(rules, seats, DEALS, rng)
            rate = losses_against_duckers(shipped_policy(), deals) / DEALS
            missed |= rate > target
            print(f"  {name} {rate:.2%}", end="", flush=True)
        print()
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
