"""Plays a table of deals and records each decision that the policy made."""

from dataclasses import dataclass

import numpy as np

from thulla_desktop.players.policy.ducking import ducker_cards
from thulla_desktop.players.policy.features import Choices, describe
from thulla_desktop.players.policy.masks import Floats, Ints, size
from thulla_desktop.players.policy.network import Policy, chosen_rows
from thulla_desktop.players.policy.simulator import Simulator

_MAX_MOVES = 200


@dataclass(frozen=True, slots=True)
class Step:
    """One decision in each of several deals."""

    choices: Choices
    scores: Floats
    chosen_rows: Ints
    players: Ints
    """Who decided, as an index into the table's losses."""


def play_table(policy: Policy, deals: Simulator, learners: Ints) -> tuple[list[Step], Floats]:
    """The policy plays the seats in `learners`, and duckers the rest.

    Also returns, for each seat of each deal, whether it lost. Seats that are still in when a deal
    is cut short share the loss.
    """
    lanes, seats = len(deals), np.arange(deals.seats)[:, None]
    left_in = deals.seats_in.copy()
    steps = []
    for _ in range(_MAX_MOVES):
        options = deals.options()
        learning = learners[deals.lane] >> deals.turn & 1 == 1
        cards = np.where(learning, size(options - 1), ducker_cards(deals))
        deciding = (learning & (size(options) > 1)).nonzero()[0]
        if len(deciding):
            choices = describe(deals, deciding, options)
            scores = policy.scores(choices)
            rows = chosen_rows(deals, choices, scores, temperature=1)
            cards[choices.lanes] = choices.cards[rows]
            players = (deals.turn * lanes + deals.lane)[choices.lanes]
            steps.append(Step(choices, scores, rows, players))
        deals.play(cards)
        left_in[deals.lane] = deals.seats_in
        running = ~deals.is_over & (deals.seats_in & learners[deals.lane] != 0)
        if not running.any():
            break
        if not running.all():
            deals = deals.select(running.nonzero()[0])
    return steps, ((left_in >> seats & 1) / size(left_in)).astype(np.float32).ravel()
