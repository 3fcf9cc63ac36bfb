"""Small helpers for laying out rectangles."""

from collections.abc import Sequence

from pygame import FRect
from pygame.typing import Point


def box_at(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def within(room: FRect, largest: Point) -> FRect:
    """The middle of `room`, up to a size."""
    return box_at(room.center, min(room.width, largest[0]), min(room.height, largest[1]))


def columns(box: FRect, shares: int | Sequence[float], gap: float = 0) -> list[FRect]:
    """Split from start to end, equally or in proportion to `shares`."""
    return [FRect(x, box.top, width, box.height) for x, width in _spans(box.x, box.w, shares, gap)]


def rows(box: FRect, shares: int | Sequence[float], gap: float = 0) -> list[FRect]:
    return [
        FRect(box.left, y, box.width, height) for y, height in _spans(box.y, box.h, shares, gap)
    ]


def _spans(
    start: float, length: float, shares: int | Sequence[float], gap: float
) -> list[tuple[float, float]]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    spans = []
    for weight in weights:
        size = (length - gap * (len(weights) - 1)) * weight / sum(weights)
        spans.append((start, size))
        start += size + gap
    return spans


class Stack:
    """Hands out rows from the top of a box, downwards."""

    def __init__(self, box: FRect, gap: float = 0) -> None:
        self.rest = box.copy()
        self._gap = gap

    def take(self, height: float) -> FRect:
        row = FRect(self.rest.topleft, (self.rest.width, height))
        self.skip(height + self._gap)
        return row

    def skip(self, height: float) -> None:
        self.rest.top += height
        self.rest.height -= height
