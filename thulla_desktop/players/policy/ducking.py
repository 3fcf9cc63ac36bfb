"""The ducker's habits, for many deals at once."""

import numpy as np

from thulla_desktop.players.policy.masks import SUIT_MASKS, Ints, lowest, pick, size
from thulla_desktop.players.policy.simulator import Simulator


def ducker_cards(deals: Simulator) -> Ints:
    """The ducker's card in each lane. One lead in ten is any card."""
    cards = habitual_cards(deals)
    at_random = (deals.led == 0) & ((deals.luck >> 8) % 10 == 0)
    cards[at_random] = pick(deals.playable()[at_random], deals.luck[at_random] >> 24)
    return cards


def habitual_cards(deals: Simulator) -> Ints:
    """The ducker's card in each lane, when it does not lead at random."""
    playable = deals.playable()
    suits = playable & SUIT_MASKS
    shortest = suits[(size(suits) - np.uint8(1)).argmin(axis=0), np.arange(len(deals))]
    under = playable & np.maximum(deals.top_card - 1, 0)
    leading = deals.led == 0
    plays_high = (playable & deals.led == 0) | deals.first_trick | (size(deals.waiting) == 1)
    ducking = np.where(under, under, lowest(playable))
    highest_of = np.where(leading, lowest(shortest), np.where(plays_high, shortest, ducking))
    cards: Ints = np.frexp(highest_of)[1].astype(np.int64) - 1
    return cards
