"""Whether the regulars can be told apart, and keep to their levels."""

import argparse
import time
from collections import Counter
from itertools import combinations

import numpy as np

from thulla_desktop.players.arena import MAX_MOVES, PlayerResult
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.roster import LEVELS, REGULARS, ROSTER, prepare
from thulla_desktop.rules import Card, Deal, HouseRules, Play, Suit, numbered_deal
from thulla_desktop.rules.events import PickedUp, Played

SEATS = 4
BLOCK = 10
"""The deals that the classifier sees at once."""
OPPONENTS = dict.fromkeys(LEVELS, "casual") | {"expert": "strong"}
Observations = list[tuple[str, float]]


def observe(deal: Deal, card: Card) -> Observations:
    """What someone who replays the deal could note about a choice of card."""
    hand, events = deal.hands[deal.turn], deal.view(None).events
    held = hand.of_suit(card.suit)
    kind = "lead" if not deal.trick else "follow" if card.suit == deal.led_suit else "thulla"
    picked = [each.cards for each in events if isinstance(each, PickedUp)]
    notes = {"rank": card.rank, "lowest": card == min(held), "highest": card == max(held)}
    if picked:
        notes["shown"] = any(card in cards for cards in picked)
    if kind == "follow":
        if min(held) < deal.top.card < max(held):
            notes["over"] = card > deal.top.card
    else:
        lengths = [len(cards) for suit in Suit if (cards := hand.of_suit(suit))]
        notes |= {"shortest": len(held) == min(lengths), "longest": len(held) == max(lengths)}
        if hand.of_suit(Suit.HEARTS):
            notes["heart"] = card.suit == Suit.HEARTS
    plays = [each for each in events if isinstance(each, Played)]
    if kind == "lead" and plays:
        if hand.of_suit(plays[-1].led) and not plays[-1].thulla:
            notes["same suit"] = card.suit == plays[-1].led
        notes["old thulla"] = any(each.thulla and each.led == card.suit for each in plays)
    return [(f"{kind} {name}", float(value)) for name, value in notes.items()]


def play(key: str, opponent: str, deals: int, effort: float) -> tuple[PlayerResult, list]:
    """One seat against three. Gives its results, and the notes on each block of deals."""
    result, blocks = PlayerResult(1, deals), [[] for _ in range(deals // BLOCK)]
    for number in range(deals):
        seat = number % SEATS
        players = [ROSTER[key if each == seat else opponent] for each in range(SEATS)]
        deal = numbered_deal(500_000 + number, SEATS, HouseRules())
        for _ in range(MAX_MOVES):
            if deal.is_over or seat in deal.away:
                break
            move = next_move(deal, players, number, effort)
            is_choice = isinstance(move, Play) and len(deal.playable) > 1
            if is_choice and deal.turn == seat and len(deal.seats_in) > 2 and ROSTER[key].plain:
                blocks[number // BLOCK] += observe(deal, move.card)
            deal = deal.after(move)
        result.lost += seat not in deal.away
    return result, blocks


def told_apart(first: list[Observations], second: list[Observations]) -> PlayerResult:
    """Nearest centroid on each block's mean notes, scaled by their spread; leave-one-out."""
    blocks = first + second
    names = sorted({name for block in blocks for name, _ in block})
    rows = np.full((len(blocks), len(names)), np.nan)
    for row, block in zip(rows, blocks, strict=True):
        for name, count in Counter(name for name, _ in block).items():
            row[names.index(name)] = sum(value for each, value in block if each == name) / count
    is_second = np.arange(len(blocks)) >= len(first)
    right = 0
    for number, row in enumerate(rows):
        is_training = np.arange(len(blocks)) != number
        groups = [rows[is_training & (is_second == side)] for side in (False, True)]
        spread = sum(np.nanvar(group, axis=0) for group in groups) + 1e-4
        near, far = (np.nansum((row - np.nanmean(group, axis=0)) ** 2 / spread) for group in groups)
        right += (far < near) == is_second[number]
    return PlayerResult(1, len(blocks), int(right))


def figure(result: PlayerResult) -> str:
    low, high = result.interval
    return f"{result.lost} of {result.deals}, {result.loss_rate:.1%} ({low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--tens", type=int, default=100, help="tens of deals for each player")
    parser.add_argument("--effort", type=float, default=0.1, help="the experts'")
    parser.add_argument("--no-plain", action="store_true", help="leave out the plain levels")
    args = parser.parse_args()
    prepare()
    for level in args.levels:
        opponent, blocks = OPPONENTS[level], {}
        regulars = [regular.key for regular in REGULARS if regular.level == level]
        for key in regulars if args.no_plain else (level, *regulars):
            result, blocks[key] = play(key, opponent, args.tens * BLOCK, args.effort)
            print(f"{key} against {opponent}: lost {figure(result)}", flush=True)
        for first, second in combinations(regulars, 2):
            print(f"{first} or {second}: right {figure(told_apart(blocks[first], blocks[second]))}")
    print(f"{time.process_time():.0f} CPU seconds")


if __name__ == "__main__":
    main()
