"""Steps through text by grapheme clusters: what a reader takes for single characters."""

from bisect import bisect_left, bisect_right
from itertools import accumulate

from thulla_desktop.ui.text.characters import is_plain, printable, visible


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


def initial(name: str) -> str:
    """The first cluster that shows, in upper case."""
    shown = (cluster for cluster in clusters_of(printable(name)) if visible(cluster).strip())
    return next(shown, "").upper()
