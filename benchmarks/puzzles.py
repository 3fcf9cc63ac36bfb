"""Confirms endings by plain exhaustive search through `rules`, and measures their grades."""

import argparse
from collections.abc import Iterator
from functools import cache
from itertools import count, cycle, islice
from random import Random
from statistics import mean, median
from time import process_time

from thulla_desktop.coach.puzzles import (
    GRADES,
    RIVAL,
    SOLVER,
    Puzzle,
    PuzzleTurn,
    find_ending,
    respond,
)
from thulla_desktop.players.roster import choose_card
from thulla_desktop.rules import PRESETS, CardSet, Deal, HouseRules, Play

RULES = (*PRESETS.values(), HouseRules(last_two="escape"), HouseRules(last_two="draw_hand"))


@cache
def _gets_away(deal: Deal, drawable: CardSet) -> bool:
    if deal.is_over:
        return deal.loser != SOLVER
    results = (gets_away(deal.after(move)) for move in deal.legal_moves())
    return any(results) if deal.turn == SOLVER and not deal.draw else all(results)


def gets_away(deal: Deal) -> bool:
    """Against every reply and every draw. Equal deals can differ in what may be drawn."""
    return _gets_away(deal, deal.drawable)


def can_end_within(deal: Deal, tricks: int) -> bool:
    """Whether any play at all ends the deal before more than this many tricks have begun."""
    if deal.is_over or not tricks:
        return deal.is_over
    followers = (deal.after(move) for move in deal.legal_moves())
    return any(can_end_within(after, tricks - (not after.trick)) for after in followers)


def runs(deal: Deal) -> list[CardSet]:
    """The playable cards, split wherever the suit changes or a card of the rival's intervenes."""
    theirs = deal.hands[RIVAL] | CardSet(play.card for play in deal.trick)
    found: list[CardSet] = []
    for card in deal.playable:
        last = max(found[-1]) if found else None
        if last and last.suit == card.suit and not any(last < other < card for other in theirs):
            found[-1] = found[-1].with_card(card)
        else:
            found.append(CardSet([card]))
    return found


def is_sound(puzzle: Puzzle) -> bool:
    deal = puzzle.deal
    winners = CardSet(card for card in deal.playable if gets_away(deal.after(Play(card))))
    _gets_away.cache_clear()
    return (
        winners == puzzle.right
        and winners in runs(deal)
        and len(runs(deal)) >= 3
        and not can_end_within(deal, 2)
    )


def puzzles(grade: str) -> Iterator[Puzzle]:
    """Under each of `RULES` in turn, and each from a deal of its own."""
    for rules, start in zip(cycle(RULES), count(step=10_000)):
        puzzle = find_ending(rules, grade, range(start, start + 10_000))
        assert puzzle is not None
        yield puzzle


def solves(puzzle: Puzzle, level: str, rng: Random) -> bool:
    turn = PuzzleTurn(puzzle.deal, puzzle.right)
    while turn:
        card = choose_card(turn.deal.view(SOLVER), level, rng.getrandbits(31))
        if card not in turn.winners:
            return False
        turn = respond(turn.deal, card).turn
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=100, help="of each grade")
    parser.add_argument("--confirm", type=int, default=20, help="of each grade")
    args = parser.parse_args()

    print("| sought | confirmed | cards | difficulty | by random | by strong | to find | slowest |")
    print("|---" * 8 + "|")
    rng = Random(1)
    for grade in GRADES:
        found, seconds, started = [], [], process_time()
        for puzzle in islice(puzzles(grade), args.puzzles):
            found.append(puzzle)
            seconds.append(process_time() - started)
            started = process_time()
        sample = found[: args.confirm]
        cards = mean(sum(puzzle.deal.start.counts) for puzzle in found)
        shares = (mean(solves(p, level, rng) for p in found) for level in ("random", "strong"))
        print(
            f"| {grade} | {sum(map(is_sound, sample))} of {len(sample)} | {cards:.1f} | "
            f"{median(puzzle.difficulty for puzzle in found):.0f} | "
            f"{' | '.join(f'{share:.0%}' for share in shares)} | "
            f"{median(seconds):.2f} s | {max(seconds):.2f} s |",
            flush=True,
        )


if __name__ == "__main__":
    main()
