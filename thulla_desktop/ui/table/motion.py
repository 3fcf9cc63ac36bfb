"""Lays a tableau's cards out, and derives their flights from the change between two tableaux."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from thulla_desktop.rules import Card
from thulla_desktop.rules.cards import FULL_PACK
from thulla_desktop.ui.table.layout import Pose, TableLayout, fan_poses, spread_poses
from thulla_desktop.ui.table.tableau import Tableau

_PILE_TILTS = (0, 4, -3, 6, -5, 2)


class Layer(IntEnum):
    """From the felt upwards. The name plates lie between the first two."""

    BEHIND_PLATES = 0
    FELT = 1
    AIR = 2
    HAND = 3


class Zone(NamedTuple):
    name: str
    number: int = 0


SPREAD = Zone("spread")


class Placed(NamedTuple):
    zone: Zone
    order: int
    face: Card | None
    pose: Pose
    layer: Layer


class Flight(NamedTuple):
    start: Placed
    end: Placed
    delay: float = 0.0
    """From 0 for the first card to set off, to 1 for the last."""


def placed_cards(tableau: Tableau, layout: TableLayout) -> Iterator[Placed]:
    for seat, faces in enumerate(tableau.hands):
        yield from _placed_hand(
            layout, tableau.place_of(seat), seat, faces, seat in tableau.face_up
        )

    for order in range(tableau.discard):
        level = order // 4
        pose = layout.pile._replace(angle=_PILE_TILTS[level % len(_PILE_TILTS)])
        yield Placed(Zone("discard"), order, None, pose.moved(Vector2(0, -level / 3)), Layer.FELT)

    for order, play in enumerate(tableau.trick):
        spot = layout.spots[tableau.place_of(play.seat)]
        yield Placed(Zone("trick", play.seat), order, play.card, spot, Layer.FELT)

    for order, pose in enumerate(spread_poses(layout, len(tableau.spread))):
        face = tableau.spread[order]
        if face is None:
            yield Placed(SPREAD, order, None, pose, Layer.FELT)
        else:
            yield Placed(SPREAD, order, face, pose.moved(Vector2(0, -26)), Layer.AIR)

    pack = layout.pack(tableau.place_of(tableau.dealer))
    for side, count in enumerate(tableau.packets, start=-1):
        for order in range(count):
            offset = Vector2(side * pack.width * 0.58, -(order // 6) * 0.9)
            pose = pack.moved(offset)._replace(angle=side * 9)
            yield Placed(Zone("pack", side), order, None, pose, Layer.FELT)


@lru_cache(maxsize=32)
def _placed_hand(
    layout: TableLayout, place: int, seat: int, faces: tuple[Card | None, ...], is_face_up: bool
) -> list[Placed]:
    """Most hands stay as they are from one tableau to the next."""
    box, layer = layout.hands[place], Layer.BEHIND_PLATES
    if place == 0:
        poses, layer = layout.hand(len(faces)), Layer.HAND
    elif is_face_up:
        poses = [Pose(*box.center, 40)] * len(faces)
    else:
        poses = fan_poses(box, len(faces))
    zone, cards = Zone("hand", seat), enumerate(zip(faces, poses, strict=True))
    return [Placed(zone, order, face, pose, layer) for order, (face, pose) in cards]


_plate = lru_cache(maxsize=32)(TableLayout.plate)


def plate_box(tableau: Tableau, layout: TableLayout, seat: int) -> FRect:
    share = math.ceil(len(FULL_PACK) / len(tableau.hands))
    hand_size = share if tableau.is_being_dealt else len(tableau.hands[seat])
    return _plate(layout, tableau.place_of(seat), hand_size).copy()


def likely_cards(tableau: Tableau, layout: TableLayout) -> Iterator[tuple[Card | None, Pose]]:
    """The tableau's own cards, then any of the led suit as it would lie in the trick."""
    yield from ((card.face, card.pose) for card in placed_cards(tableau, layout))
    for play in tableau.trick[:1]:
        yield from (
            (card, layout.spots[0]._replace(angle=0)) for card in FULL_PACK.of_suit(play.led)
        )


def flights(before: list[Placed], after: list[Placed], first_seat: int, step: int) -> list[Flight]:
    """Pair the cards up: by face, then by staying put, and the rest in the order of dealing."""
    unmoved = set(before).intersection(after)
    found = [Flight(card, card) for card in after if card in unmoved]
    before = [card for card in before if card not in unmoved]
    after = [card for card in after if card not in unmoved]

    def pair_by(identity: Callable[[Placed], Hashable]) -> None:
        nonlocal before, after
        waiting = {identity(card): card for card in before}
        pairs = {
            card: start
            for card in after
            if (key := identity(card)) is not None and (start := waiting.get(key))
        }
        found.extend(Flight(start, end) for end, start in pairs.items())
        used = set(pairs.values())
        before = [card for card in before if card not in used]
        after = [card for card in after if card not in pairs]

    pair_by(lambda card: card.face)
    pair_by(lambda card: (card.zone, card.order))
    if any(card.zone == Zone("pack", 0) for card in before):
        before.reverse()
    else:
        before.sort(key=lambda card: card.order)
    after.sort(key=lambda card: (card.order, (card.zone.number - first_seat) * step % 16))
    found.extend(Flight(start, end) for start, end in zip(before, after, strict=True))

    busy = [n for n, (a, b, _) in enumerate(found) if a.zone != b.zone or a.face != b.face]
    for turn, index in enumerate(busy):
        found[index] = found[index]._replace(delay=turn / max(1, len(busy) - 1))
    return found


@lru_cache(maxsize=1)
def eased(progress: float) -> float:
    """Quick to set off and soft to land."""
    progress = max(0.0, min(1.0, progress))
    smooth = progress * progress * (3 - 2 * progress)
    return 1 - math.pow(1 - smooth, 1.5)


def between(start: Pose, end: Pose, share: float) -> Pose:
    (x, y, width, angle), (to_x, to_y, to_width, to_angle) = start, end
    return Pose(
        x + (to_x - x) * share,
        y + (to_y - y) * share,
        width + (to_width - width) * share,
        angle + (to_angle - angle) * share,
    )
