"""Who is still at the table, when a session ends and who wins it, from how its deals ended."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from thulla_desktop.rules.position import MIN_SEATS
from thulla_desktop.session.setup import Format, TableSetup

FinishOrder = tuple[int, ...]
"""A deal's seats as they got away, and last the loser. It is empty while the deal goes on."""


class Standing(NamedTuple):
    place: int
    seat: int
    """As numbered when the session opened."""
    lost: int
    place_sum: int
    """The sum of its finishing places, which breaks a tie."""


def seated_after(opening: TableSetup, orders: Iterable[FinishOrder]) -> tuple[int, ...]:
    """Which of the opening table's seats play the deal that follows these."""
    seated = list(range(len(opening.seats)))
    if opening.format is Format.KNOCKOUT:
        for order in orders:
            del seated[order[-1]]
    return tuple(seated)


def is_decided(opening: TableSetup, orders: Sequence[FinishOrder]) -> bool:
    """Whether the session ends with these finished deals."""
    lost = sum(order[-1] in opening.humans for order in orders)
    if opening.losses_allowed is not None and lost > opening.losses_allowed:
        return True
    if (count := opening.deal_count) is not None:
        return len(orders) >= count
    return max(Counter(order[-1] for order in orders).values(), default=0) >= opening.losses


def standings(opening: TableSetup, orders: Sequence[FinishOrder]) -> list[Standing]:
    """By the fewest deals lost, then the lower sum of places. Seats still level share a place.

    In a knockout, leaving the table and the last deal's order settle a place outright.
    """
    seats = range(len(opening.seats))
    seated, settled = list(seats), dict.fromkeys(seats, 0)
    lost, place_sum = Counter[int](), Counter[int]()
    for order in filter(None, orders):
        finishers = [seated[seat] for seat in order]
        lost[finishers[-1]] += 1
        for place, seat in enumerate(finishers, 1):
            place_sum[seat] += place
            if opening.format is Format.KNOCKOUT and len(order) in (place, MIN_SEATS):
                settled[seat] = place
                seated.remove(seat)
    keys = [(settled[seat], lost[seat], place_sum[seat]) for seat in seats]
    return sorted(
        Standing(1 + sum(other < keys[seat] for other in keys), seat, lost[seat], place_sum[seat])
        for seat in seats
    )
