"""A frame as a list of marks, so that only what differs from the frame before is painted."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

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
    """A part that it paints opaquely."""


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
            for part in _around(shown.clip(box), cover) if cover else (shown,):
                target.set_clip(part)
                mark.paint(target, box, *mark.details)
    target.set_clip(None)


def _around(box: Rect, cover: Bounds) -> list[Rect]:
    """The parts of the box that lie outside the cover."""
    hole = box.clip(cover)
    if not hole:
        return [box] if box else []
    parts = (
        Rect(box.left, box.top, box.w, hole.top - box.top),
        Rect(box.left, hole.top, hole.left - box.left, hole.h),
        Rect(hole.right, hole.top, box.right - hole.right, hole.h),
        Rect(box.left, hole.bottom, box.w, box.bottom - hole.bottom),
    )
    return [part for part in parts if part]


def changed_regions(before: Sequence[Mark], after: Sequence[Mark]) -> list[Rect]:
    """Boxes, none overlapping another, outside which the two frames look the same."""
    old, new = set(before), set(after)
    changed = old ^ new
    stayed = ([m for m in before if m in new], [m for m in after if m in old])
    if stayed[0] != stayed[1]:  # Something has come to the front.
        changed.update(*(pair for pair in zip(*stayed, strict=False) if pair[0] != pair[1]))
        changed.update(max(stayed, key=len)[min(map(len, stayed)) :])
    regions: list[Rect] = []
    for mark in changed:
        box = Rect(mark.box)
        while near := _one_to_join(box, regions):
            regions.remove(near)
            box.union_ip(near)
        regions.append(box)
    return regions


def _one_to_join(box: Rect, regions: list[Rect]) -> Rect | None:
    """Only neighbours are weighed, or a shower of small marks would cost their number squared."""
    for index in box.inflate(_JOINING_REACH, _JOINING_REACH).collidelistall(regions):
        if _worth_joining(box, regions[index]):
            return regions[index]
    return None


def _worth_joining(one: Rect, other: Rect) -> bool:
    both = one.union(other)
    waste = both.w * both.h - one.w * one.h - other.w * other.h
    return waste < _JOINING_WASTE or one.colliderect(other)
