"""Turns events into beats: each a tableau to move to, and how to get there."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from thulla_desktop.rules.events import (
    Discarded,
    Drew,
    Event,
    GotAway,
    LeadPassed,
    Lost,
    MustDraw,
    PickedUp,
    Played,
    Took,
)
from thulla_desktop.ui.platform.sound import Sound
from thulla_desktop.ui.table.tableau import Tableau, face_down

TEMPO = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""What each speed multiplies a beat's length by."""


@dataclass(frozen=True, slots=True)
class Beat:
    tableau: Tableau
    seconds: float
    """At normal speed."""
    stagger: float = 0.0
    """The share of the time over which the cards set off, one after another."""
    sound: Sound | None = None
    strokes: int = 1
    """How many times the sound is heard."""
    caption: str | None = None
    """None keeps the caption as it is."""
    for_reading: bool = False
    """Whether nothing moves, so that a finished trick can be read."""
    celebrates: int | None = None
    """The seat that gets away in this beat."""


def dealing(dealt: Tableau, dealer: int) -> Iterator[Beat]:
    """A shuffle and a deal that end at `dealt`."""
    count = sum(map(len, dealt.hands))
    hidden = replace(dealt.concealed(), turn=None, dealer=dealer)
    squared = replace(hidden, hands=((),) * len(dealt.hands), packets=(0, count, 0))
    yield Beat(squared, 0)
    yield Beat(squared, 0.2)
    yield Beat(replace(squared, packets=(count // 2, 0, count - count // 2)), 0.22)
    yield Beat(squared, 0.55, stagger=0.7, sound="shuffle")
    yield Beat(hidden, 1.4, stagger=0.8, sound="deal", strokes=16)
    yield Beat(dealt, 0.45 if dealt.face_up else 0, stagger=0.5)


def turning(now: Tableau, bottom_seat: int) -> Iterator[Beat]:
    """The table turned the short way round, a place at a time, to bring a seat to the bottom."""
    seats, places = len(now.hands), now.place_of(bottom_seat)
    step, places = (1, places) if 2 * places <= seats else (-1, seats - places)
    for turned in range(1, places + 1):
        yield Beat(replace(now, bottom_seat=(now.bottom_seat + step * turned) % seats), 0.28)


def beats_for(event: Event, now: Tableau, picked: int | None = None) -> Iterator[Beat]:
    """`picked` is the place in the spread of the card that the player picked for a draw."""
    match event:
        case Played(seat, card):
            played = replace(now.losing(seat, card), trick=(*now.trick, event))
            yield Beat(played, 0.3, sound="play")
        case PickedUp(seat, cards):
            yield Beat(replace(now, turn=seat), 1.5, sound="thulla", for_reading=True)
            gained = replace(_next_trick(now).gaining(seat, cards), turn=seat)
            yield Beat(gained, 0.65, stagger=0.3, sound="pickup")
        case Discarded(cards):
            thulla = now.trick[-1].thulla
            rest = replace(now, turn=None)
            yield Beat(
                rest, 1.5 if thulla else 0.8, sound="thulla" if thulla else None, for_reading=True
            )
            piled = replace(_next_trick(rest), discard=now.discard + len(cards))
            yield Beat(piled, 0.5, stagger=0.25, sound="discard")
        case Drew():
            yield from _drawing(event, now, picked)
        case Took(seat, giver, count, taken):
            yield Beat(replace(now, turn=seat), 0.7, for_reading=True)
            merged = now.with_hand(giver, ()).gaining(seat, taken or face_down(count))
            yield Beat(replace(merged, turn=seat), 0.8, stagger=0.4, sound="pickup")
        case GotAway(seat):
            yield Beat(replace(now, away=(*now.away, seat)), 0.9, sound="away", celebrates=seat)
        case MustDraw(seat) | LeadPassed(seat):
            yield Beat(replace(now, turn=seat), 0.7)
        case Lost(seat):
            yield Beat(replace(now, turn=None, loser=seat), 1.5, for_reading=True)


def _next_trick(now: Tableau) -> Tableau:
    return replace(now, trick=(), trick_number=now.trick_number + 1)


def _drawing(drew: Drew, now: Tableau, picked: int | None) -> Iterator[Beat]:
    if count := len(now.spread):
        index = drew.card % count if picked is None else picked
        turned = replace(now, spread=(*face_down(index), drew.card, *face_down(count - index - 1)))
        yield Beat(turned, 0.3, sound="play")
        yield Beat(turned, 0.7, for_reading=True)
    rest = now.gathered()
    if drew.source is None:
        rest = replace(rest, discard=rest.discard - 1)
    else:
        rest = rest.losing(drew.source, drew.card)
    # Everyone has seen the drawn card, so it stays face up on its way to the trick.
    yield Beat(rest.with_hand(drew.seat, (drew.card,)), 0.45, stagger=0.2)
