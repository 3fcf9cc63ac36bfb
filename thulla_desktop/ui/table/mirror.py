"""The table in a window that runs from right to left."""

from dataclasses import replace
from typing import Any, TypeVar

from pygame import FRect

from thulla_desktop.ui.table.layout import TableLayout

_Item = TypeVar("_Item")


def mirrored(layout: TableLayout, window_width: float) -> TableLayout:
    """Measured from the left edge. The furniture changes sides, but not the way of play."""

    def across(box: FRect) -> FRect:
        return FRect(window_width - box.right, box.top, box.width, box.height)

    boxes: dict[str, Any] = {
        name: across(box)
        for name in TableLayout.__slots__
        if isinstance(box := getattr(layout, name), FRect)
    }
    return replace(
        layout,
        plates=_clockwise([across(box) for box in layout.plates]),
        hands=_clockwise([across(box) for box in layout.hands]),
        spots=_clockwise([spot._replace(x=window_width - spot.x) for spot in layout.spots]),
        **boxes,
    )


def _clockwise(places: list[_Item]) -> tuple[_Item, ...]:
    return places[0], *reversed(places[1:])
