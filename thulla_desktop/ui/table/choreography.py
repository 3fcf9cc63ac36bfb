"""Turns events into beats: each a tableau to move to, and how to get there."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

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
from thulla_desktop.ui.table.tableau import Faces, Tableau, face_down

TEMPO = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""What each speed multiplies a beat's length by."""


BIG_PICKUP = 5
"""The fewest cards that make one."""


class Effect(Enum):
    SLAM = auto()
    THULLA = auto()
    BIG_PICKUP = auto()
    LAST_TWO = auto()
    AWAY = auto()
    WIN = auto()


class Cue(NamedTuple):
    """An effect that marks a big moment, the seats that it is about, and any words to show."""

    effect: Effect
    seats: tuple[int, ...]
    words: str = ""


_HEADLINES: dict[Effect, tuple[float, Sound]] = {
    Effect.LAST_TWO: (1.5, "last_two"),
    Effect.AWAY: (1.6, "cheer"),
    Effect.WIN: (2.6, "drum_roll"),
}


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
    cue: Cue | None = None


def headline(now: Tableau, cue: Cue) -> Beat:
    """A moment that is big enough to have its words on a ribbon."""
    seconds, sound = _HEADLINES[cue.effect]
    return Beat(now, seconds, sound=sound, cue=cue)


def dealing(dealt: Tableau, dealer: int) -> Iterator[Beat]:
    """A shuffle and a deal that end at `dealt`."""
    count = sum(map(len, dealt.hands))
    hidden = replace(dealt.concealed(), turn=None, dealer=dealer, is_being_dealt=True)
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


def beats_for(
    event: Event, now: Tableau, picked: int | None = None, cheer: str = ""
) -> Iterator[Beat]:
    """`picked` is the place in the spread of the card that the player picked for a draw.

    `cheer` is the headline for a person who gets away.
    """
    match event:
        case Played(seat, card):
            played = replace(
                now.losing(seat, card), trick=(*now.trick, event), picked_up=frozenset()
            )
            slam = Cue(Effect.SLAM, (seat,)) if event.thulla else None
            yield Beat(played, 0.36 if slam else 0.3, sound="play", cue=slam)
        case PickedUp(seat, cards):
            yield from _thulla(replace(now, turn=seat))
            yield from _picking_up(_next_trick(now), seat, tuple(cards))
        case Discarded(cards):
            rest = replace(now, turn=None)
            yield from (
                _thulla(rest) if now.trick[-1].thulla else [Beat(rest, 0.8, for_reading=True)]
            )
            piled = replace(_next_trick(rest), discard=now.discard + len(cards))
            yield Beat(piled, 0.5, stagger=0.25, sound="discard")
        case Drew():
            yield from _drawing(event, now, picked)
        case Took(seat, giver, count, taken):
            yield Beat(replace(now, turn=seat), 0.7, for_reading=True)
            yield from _picking_up(now.with_hand(giver, ()), seat, tuple(taken or face_down(count)))
        case GotAway(seat):
            away, cue = replace(now, away=(*now.away, seat)), Cue(Effect.AWAY, (seat,), cheer)
            yield headline(away, cue) if cheer else Beat(away, 0.9, sound="away", cue=cue)
        case MustDraw(seat) | LeadPassed(seat):
            yield Beat(replace(now, turn=seat), 0.7)
        case Lost(seat):
            yield Beat(replace(now, turn=None, loser=seat), 1.5, for_reading=True)


def _thulla(landed: Tableau) -> Iterator[Beat]:
    yield Beat(landed, 0.45, sound="thulla", cue=Cue(Effect.THULLA, (landed.trick[-1].seat,)))
    yield Beat(landed, 1.0, for_reading=True)


def _picking_up(now: Tableau, seat: int, cards: Faces) -> Iterator[Beat]:
    picked_up = now.picked_up.union(filter(None, cards))
    gained = replace(now.gaining(seat, cards), turn=seat, picked_up=picked_up)
    if len(cards) < BIG_PICKUP:
        yield Beat(gained, 0.65, stagger=0.3, sound="pickup")
    else:
        yield Beat(gained, 0.65, stagger=0.45, sound="pickup")
        figure = f"\N{LEFT-TO-RIGHT ISOLATE}+{len(cards)}\N{POP DIRECTIONAL ISOLATE}"
        yield Beat(gained, 0.9, sound="heap", cue=Cue(Effect.BIG_PICKUP, (seat,), figure))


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
