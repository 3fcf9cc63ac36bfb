"""A frame as a list of marks, so that only what differs from the frame before is painted."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

import pygame
from pygame import Rect, Surface

from thulla_desktop.ui.theme import Colour

Bounds = tuple[int, int, int, int]
_JOINING_REACH = 160
_JOINING_WASTE = 20_000
"""Pixels. Painting this many needlessly costs less than one more pass over the marks."""


class Mark(NamedTuple):
    """Equal marks paint the same pixels."""

    paint: Callable[..., object]
    """Called with the target, the box and the details."""
    box: Bounds
    details: tuple[Hashable, ...]
    clip: Bounds | None = None
    solid: Bounds | None = None
    """A part that it paints opaquely. Only a plain `blit` has one."""


def blit(target: Surface, box: Rect, picture: Surface, alpha: int = 255) -> None:
    if alpha == 255:
        target.blit(picture, box)
    else:
        picture.set_alpha(alpha)
        target.blit(picture, box)
        picture.set_alpha(255)


def fill(target: Surface, box: Rect, colour: Colour, blend: int = 0) -> None:
    target.fill(colour, box.clip(target.get_rect()), blend)


def flat_polygon(
    target: Surface, box: Rect, corners: Sequence[tuple[float, float]], colour: Colour
) -> None:
    pygame.draw.polygon(target, colour, [(box.x + x, box.y + y) for x, y in corners])


def paint(target: Surface, marks: Sequence[Mark], regions: Sequence[Rect]) -> None:
    """Occlusion culling: what the next mark will hide is not painted, which is most of a hand."""
    boxes = [Rect(mark.box) for mark in marks]
    for region in regions:
        for index in region.collidelistall(boxes):
            mark, box = marks[index], boxes[index]
            shown = region.clip(mark.clip) if mark.clip else region
            above = marks[index + 1] if mark.solid and index + 1 < len(marks) else None
            cover = above.solid if above and not above.clip else None
            target.set_clip(shown)
            if cover:
                target.blits(_around(mark.details[0], box, cover), False)
            else:
                mark.paint(target, box, *mark.details)
    target.set_clip(None)


def _around(picture: Any, box: Rect, cover: Bounds) -> list[tuple[Surface, Bounds, Bounds]]:
    """The blits that draw the picture in the box, but not under the cover."""
    x, y, width, height = box
    left, top, across, down = box.clip(cover).move(-x, -y)
    right, bottom = left + across, top + down
    parts = (
        (0, 0, width, top),
        (0, top, left, down),
        (right, top, width - right, down),
        (0, bottom, width, height - bottom),
    )
    return [(picture, (x + p[0], y + p[1], p[2], p[3]), p) for p in parts if p[2] and p[3]]


def changed_regions(before: Sequence[Mark], after: Sequence[Mark]) -> list[Rect]:
    """Boxes outside which the two frames look the same. They overlap where that is less work."""
    old, new = set(before), set(after)
    changed = old ^ new
    stayed = ([m for m in before if m in new], [m for m in after if m in old])
    if stayed[0] != stayed[1]:  # Something has come to the front.
        changed.update(*(pair for pair in zip(*stayed, strict=False) if pair[0] != pair[1]))
        changed.update(max(stayed, key=len)[min(map(len, stayed)) :])
    regions: list[Rect] = []
    for box in map(Rect, sorted((mark.box for mark in changed), key=_bottom, reverse=True)):
        while near := _one_to_join(box, regions):
            regions.remove(near)
            box.union_ip(near)
        regions.append(box)
    return regions


def _bottom(box: Bounds) -> int:
    """Joining from the foot upwards makes one strip of a hand, apart from the cards that fly."""
    return box[1] + box[3]


def _one_to_join(box: Rect, regions: list[Rect]) -> Rect | None:
    """Only neighbours are weighed, or a shower of small marks would cost their number squared."""
    for index in box.inflate(_JOINING_REACH, _JOINING_REACH).collidelistall(regions):
        if _worth_joining(box, regions[index]):
            return regions[index]
    return None


def _worth_joining(one: Rect, other: Rect) -> bool:
    both = one.union(other)
    return both.w * both.h - one.w * one.h - other.w * other.h < _JOINING_WASTE
