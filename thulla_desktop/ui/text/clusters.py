"""Steps through text by grapheme clusters: what a reader takes for single characters."""

import unicodedata
from bisect import bisect_left, bisect_right
from itertools import accumulate


def clusters_of(text: str) -> list[str]:
    if text.isascii() and "\r\n" not in text:
        return list(text)
    import grapheme

    return list(grapheme.graphemes(text))


def boundaries(text: str) -> list[int]:
    return [0, *accumulate(map(len, clusters_of(text)))]


def previous_boundary(text: str, index: int) -> int:
    stops = boundaries(text)
    return stops[max(0, bisect_left(stops, index) - 1)]


def next_boundary(text: str, index: int) -> int:
    stops = boundaries(text)
    return stops[min(len(stops) - 1, bisect_right(stops, index))]


def initial(name: str) -> str:
    visible = (c for c in clusters_of(name) if unicodedata.category(c[0])[0] not in "CZ")
    return next(visible, "").upper()


def shortened(text: str, clusters: int) -> str:
    """At most that many clusters, the ellipsis among them."""
    parts = clusters_of(text)
    return text if len(parts) <= clusters else "".join(parts[: max(0, clusters - 1)]) + "…"
