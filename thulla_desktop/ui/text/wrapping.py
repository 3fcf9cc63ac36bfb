"""Fits text to a width or a length."""

from bisect import bisect_right
from functools import lru_cache
from itertools import pairwise

from thulla_desktop.ui.fonts import Weight
from thulla_desktop.ui.text.characters import visible
from thulla_desktop.ui.text.clusters import boundaries
from thulla_desktop.ui.text.direction import excerpt
from thulla_desktop.ui.text.line import line_width
from thulla_desktop.ui.text.suits import completes_card

ELLIPSIS = "…"


@lru_cache(maxsize=512)
def wrap(text: str, width: int, size: int, weight: Weight) -> tuple[str, ...]:
    """Break at spaces and newlines. A word wider than `width` gets a line of its own.

    Each line carries the invisible controls that keep its paragraph's direction.
    """
    lines = []
    for paragraph in text.split("\n"):
        if len(paragraph) < width and line_width(paragraph, size, weight) <= width:
            lines.append(paragraph)
            continue
        start = end = position = 0
        for word in paragraph.split(" "):
            word_end = position + len(word)
            if start == end:
                start = position
            elif line_width(excerpt(paragraph, start, word_end), size, weight) > width:
                lines.append(excerpt(paragraph, start, end))
                start = position
            end, position = word_end, word_end + 1
        lines.append(excerpt(paragraph, start, end))
    return tuple(lines)


@lru_cache(maxsize=256)
def ellipsized(text: str, width: int, size: int, weight: Weight) -> str:
    """The text if it fits, or else as many whole clusters as fit before an ellipsis."""
    reach = 64  # Doubled until it overflows, so that a long text is never laid out whole.
    while line_width(text[:reach], size, weight) <= width:
        if reach >= len(text):
            return text
        reach *= 2
    ends = [end for end in boundaries(text[:reach])[:-1] if not completes_card(text, end)]
    fitting = bisect_right(ends, width, key=lambda end: line_width(_cut(text, end), size, weight))
    return _cut(text, ends[fitting - 1]) if fitting else ELLIPSIS


def shortened(text: str, clusters: int) -> str:
    """At most that many visible clusters, of which the last is an ellipsis if any were cut."""
    starts = [start for start, end in pairwise(boundaries(text)) if visible(text[start:end])]
    if len(starts) <= max(0, clusters):
        return text
    return _cut(text, starts[clusters - 1]) if clusters > 0 else ""


def _cut(text: str, end: int) -> str:
    return excerpt(text, 0, len(text[:end].rstrip(" ")), ELLIPSIS)
