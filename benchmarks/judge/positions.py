"""The deals and positions that the judge is measured on. The released commit plays them."""

from random import Random

from benchmarks.judge.released import Released
from thulla_desktop.rules import PRESETS, Deal, from_record

SEAT_COUNTS = (3, 4, 4, 4, 5, 6, 7, 8)
PLAYOUTS = 500


def mixed_deal(baseline: Released, number: int) -> Deal:
    """A finished deal. Seat counts and presets take turns."""
    seats = SEAT_COUNTS[number % len(SEAT_COUNTS)]
    preset = list(PRESETS)[number % len(PRESETS)]
    return from_record(baseline.cached("played_deal", 1 + number, seats, preset))


def position(baseline: Released, number: int, least_in: int) -> Deal:
    """A random choice between cards from that deal, with at least so many seats in."""
    return Random(number).choice(
        [
            deal
            for deal in mixed_deal(baseline, number).history()
            if len(deal.playable) > 1 and len(deal.seats_in) >= least_in
        ]
    )
