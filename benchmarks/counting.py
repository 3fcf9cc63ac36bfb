"""The tracker's CPU time, for a spectator of random play: the most unseen cards and voids."""

from collections.abc import Iterator
from random import Random
from statistics import median
from time import process_time

from thulla_desktop.counting import Knowledge
from thulla_desktop.rules import PRESETS, Take, View, numbered_deal

DEALS = 60
TRICKS = 12
SAMPLES = 50


def views_between_tricks(seats: int, take_chance: float) -> Iterator[View]:
    for number in range(DEALS):
        rng = Random(number)
        deal = numbered_deal(number, seats, PRESETS["punjab"])
        while len(deal.seats_in) > 2 and deal.trick_number <= TRICKS:
            if not deal.trick:
                yield deal.view(None)
            takes = bool(deal.takers) and rng.random() < take_chance
            moves = [move for move in deal.legal_moves() if isinstance(move, Take) == takes]
            deal = deal.after(moves[int(rng.random() * len(moves))])


def main() -> None:
    print("| seats | a take before | positions | odds, median | odds, slowest | one sample |")
    print("|---" * 6 + "|")
    rng = Random(0)
    for seats, take_chance in ((4, 0), (8, 0), (8, 0.5)):
        odds, samples = [], []
        for view in views_between_tricks(seats, take_chance):
            started = process_time()
            knowledge = Knowledge.of(view)
            knowledge.odds()
            counted = process_time()
            for _ in range(SAMPLES):
                knowledge.sample(rng)
            odds.append((counted - started) * 1e3)
            samples.append((process_time() - counted) / SAMPLES * 1e6)
        times = f"{median(odds):.1f} ms | {max(odds):.0f} ms | {median(samples):.0f} µs"
        print(f"| {seats} | {take_chance:.0%} of tricks | {len(odds)} | {times} |")


if __name__ == "__main__":
    main()
