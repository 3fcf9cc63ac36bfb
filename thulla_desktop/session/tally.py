"""What happened to one seat in a deal."""

from typing import NamedTuple

from thulla_desktop.rules import Deal
from thulla_desktop.rules.events import PickedUp, Played, TrickEnd


class Tally(NamedTuple):
    thullas: int
    """How many it gave."""
    pickups: list[int]
    """The size of each."""
    hand_sizes: list[int]
    """As dealt, and after each trick until it had no cards or the deal ended."""


def tally(deal: Deal, seat: int) -> Tally:
    thullas, pickups, sizes = 0, [], [deal.start.counts[seat]]
    for position in deal.history():
        for event in position.last_events:
            if isinstance(event, Played) and event.seat == seat:
                thullas += event.thulla
            elif isinstance(event, PickedUp) and event.seat == seat:
                pickups.append(len(event.cards))
            if isinstance(event, TrickEnd) and seat not in (position.previous or deal).away:
                sizes.append(position.counts[seat])
    if seat in deal.away and sizes[-1]:  # Its last card went before the trick ended, or was taken.
        sizes.append(0)
    return Tally(thullas, pickups, sizes)
