"""Runs inside the released commit's tree, and answers one JSON request on each line of input.

Every import of the game here is of that commit's code. See `released.py`.
"""

import json
import sys
import time
from random import Random

import numpy as np
from thulla_desktop.players.playouts import LOST, play_out, sampled_deals

from thulla_desktop.coach.hints import hint
from thulla_desktop.coach.review import decisions
from thulla_desktop.coach.review.judging import judge
from thulla_desktop.counting import Knowledge
from thulla_desktop.players import arena, levels
from thulla_desktop.rules import PRESETS, from_record, numbered_deal, to_record
from thulla_desktop.rules.cards import DECK

TABLE_LEVELS = ("beginner", "casual", "skilled", "strong")


def played_deal(number, seats, preset):
    """The record of a whole deal at a table of mixed levels, in which nobody takes a hand."""
    rng = Random(f"table:{number}")
    players = [rng.choice(TABLE_LEVELS) for _ in range(seats)]
    deal = numbered_deal(number, seats, PRESETS[preset])
    while not deal.is_over:
        deal = deal.after(arena.next_move(deal, players, number, effort=0))
    return to_record(deal)


def long_playouts(record, count):
    """Each playable card's chance of losing, by playing `count` sampled deals to the end."""
    deal = from_record(record)
    view = deal.view(deal.turn)
    deals = sampled_deals(Knowledge.of(view), Random("long playouts"), count)
    runs = int(deals.run_tops(np.full(count, view.playable.mask))[0])
    tops = [card for card in DECK if runs >> card & 1]
    deals = deals.select(np.tile(np.arange(count), len(tops)))
    deals.play(np.repeat(tops, count))
    chances = play_out(deals, view.seat).reshape(-1, count).mean(axis=1) / LOST
    return {str(card): chances[np.searchsorted(tops, card)] for card in view.playable}


def hinted_card(record):
    deal = from_record(record)
    return str(hint(deal.view(deal.turn), 0).card)


def review(record, seat):
    return len([judge(decision) for decision in decisions(from_record(record), seat)])


def move(record, level, seed):
    deal = from_record(record)
    started = time.process_time()
    chosen = arena.next_move(deal, [level] * deal.seats, seed)
    return str(chosen), time.process_time() - started


def main():
    levels.prepare()
    jobs = {job.__name__: job for job in (played_deal, long_playouts, hinted_card, review, move)}
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        started = time.process_time()
        answer = jobs[name](*arguments)
        print(json.dumps([answer, time.process_time() - started]), flush=True)


if __name__ == "__main__":
    main()
