"""Steps through text by grapheme clusters: what a reader takes for single characters."""

from bisect import bisect_left, bisect_right
from itertools import accumulate, pairwise

from thulla_desktop.wording.characters import is_plain, visible
from thulla_desktop.wording.direction import excerpt

ELLIPSIS = "…"


def clusters_of(text: str) -> list[str]:
    if is_plain(text):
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


def shortened(text: str, clusters: int) -> str:
    """At most that many visible clusters, of which the last is an ellipsis if any were cut."""
    starts = [start for start, end in pairwise(boundaries(text)) if visible(text[start:end])]
    if len(starts) <= max(0, clusters):
        return text
    return cut_at(text, starts[clusters - 1]) if clusters > 0 else ""


def cut_at(text: str, end: int) -> str:
    return excerpt(text, 0, len(text[:end].rstrip(" ")), ELLIPSIS)
