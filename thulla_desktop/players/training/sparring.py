"""Random deals, and the ducker in batches, for the policy to practise on."""

import numpy as np

from thulla_desktop.players.masks import SUIT_MASKS, Ints, lowest, pick, size
from thulla_desktop.players.simulator import LUCK_BITS, Simulator
from thulla_desktop.rules import HouseRules
from thulla_desktop.rules.cards import DECK


def random_deals(rules: HouseRules, seats: int, lanes: int, rng: np.random.Generator) -> Simulator:
    packs = 1 << rng.random((lanes, len(DECK))).argsort(axis=1)
    hands = np.array([packs[:, seat::seats].sum(axis=1) for seat in range(seats)])
    return Simulator.begin(rules, hands, rng.integers(1 << LUCK_BITS, size=lanes))


def ducker_cards(deals: Simulator) -> Ints:
    playable = deals.playable()
    suits = playable & SUIT_MASKS
    shortest = suits[(size(suits) - np.uint8(1)).argmin(axis=0), np.arange(len(deals))]
    under = playable & np.maximum(deals.top_card - 1, 0)
    leading = deals.led == 0
    plays_high = (playable & deals.led == 0) | deals.first_trick | (size(deals.waiting) == 1)
    ducking = np.where(under, under, lowest(playable))
    highest_of = np.where(leading, lowest(shortest), np.where(plays_high, shortest, ducking))
    cards: Ints = np.frexp(highest_of)[1].astype(np.int64) - 1
    whims = leading & ((deals.luck >> 8) % 10 == 0)
    cards[whims] = pick(playable[whims], deals.luck[whims] >> 24)
    return cards
