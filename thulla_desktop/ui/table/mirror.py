"""The table in a window that runs from right to left."""

from dataclasses import replace
from typing import Any

from pygame import FRect

from thulla_desktop.ui.table.layout import TableLayout


def mirrored(layout: TableLayout, window_width: float) -> TableLayout:
    """Measured from the left edge. Play goes round the same way, but a row reads from the right."""

    def across(box: FRect) -> FRect:
        return FRect(window_width - box.right, box.top, box.width, box.height)

    boxes: dict[str, Any] = {
        name: across(box)
        for name in TableLayout.__slots__
        if isinstance(box := getattr(layout, name), FRect)
    }
    reflection = replace(
        layout,
        plates=tuple(map(across, layout.plates)),
        hands=tuple(map(across, layout.hands)),
        spots=tuple(spot._replace(x=window_width - spot.x) for spot in layout.spots),
        **boxes,
    )
    return reflection if layout.column else reversed_seating(reflection)


def reversed_seating(layout: TableLayout) -> TableLayout:
    """With the other places in the opposite order."""
    plates, hands, spots = layout.plates, layout.hands, layout.spots
    return replace(
        layout,
        plates=(plates[0], *plates[:0:-1]),
        hands=(hands[0], *hands[:0:-1]),
        spots=(spots[0], *spots[:0:-1]),
    )
