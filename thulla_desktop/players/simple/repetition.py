"""Keeps the same cards from going round for ever.

A rut is a run of tricks in which nothing is discarded and nobody gets away. Within one, a seat
plays no card more than `PATIENCE` times while it has another to try.
"""

from collections import Counter

from thulla_desktop.rules import Card, CardSet, View
from thulla_desktop.rules.events import Discarded, GotAway, Played

PATIENCE = 2


def plays_in_rut(view: View) -> Counter[tuple[int, Card]]:
    """How often each seat has played each card since the deal last moved on."""
    plays: Counter[tuple[int, Card]] = Counter()
    for event in reversed(view.events):
        if isinstance(event, Discarded | GotAway):
            break
        if isinstance(event, Played):
            plays[event.seat, event.card] += 1
    return plays


def fresh_cards(view: View) -> CardSet:
    """The playable cards that this seat has not worn out. With two in, play cannot cycle."""
    if len(view.seats_in) == 2:
        return view.playable
    plays = plays_in_rut(view).items()
    worn = CardSet(card for (seat, card), times in plays if seat == view.seat and times >= PATIENCE)
    return view.playable - worn
