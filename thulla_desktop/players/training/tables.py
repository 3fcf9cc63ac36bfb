"""Random tables to train on, and a match against duckers."""

import numpy as np

from thulla_desktop.players.policy.ducking import ducker_cards
from thulla_desktop.players.policy.network import Policy
from thulla_desktop.players.policy.simulator import LUCK_BITS, Simulator
from thulla_desktop.rules import PRESETS, HouseRules
from thulla_desktop.rules.cards import DECK
from thulla_desktop.rules.house import OPTIONS

_MAX_MOVES = 1000


def random_rules(rng: np.random.Generator) -> HouseRules:
    """A preset or, one time in six, any mix of house rules."""
    if rng.integers(6):
        return PRESETS[str(rng.choice(["getaway", "getaway", "thulla", "thulla", "punjab"]))]
    return HouseRules.from_json(
        {option: values[rng.integers(len(values))] for option, values in OPTIONS.items()}
    )


def random_deals(rules: HouseRules, seats: int, lanes: int, rng: np.random.Generator) -> Simulator:
    packs = 1 << rng.random((lanes, len(DECK))).argsort(axis=1)
    hands = np.array([packs[:, seat::seats].sum(axis=1) for seat in range(seats)])
    return Simulator.begin(rules, hands, rng.integers(1 << LUCK_BITS, size=lanes))


def losses_against_duckers(policy: Policy, deals: Simulator) -> int:
    """How many deals the policy fails to get away in. Its seat moves on from lane to lane."""
    lost = 0
    for _ in range(_MAX_MOVES):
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
