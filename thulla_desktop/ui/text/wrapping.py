"""Word wrapping, and cutting a line short with an ellipsis."""

from bisect import bisect_right
from functools import lru_cache

from thulla_desktop.ui.text.fonts import Weight
from thulla_desktop.ui.text.line import line_width
from thulla_desktop.ui.text.runs import completes_card
from thulla_desktop.wording.clusters import ELLIPSIS, boundaries, cut_at
from thulla_desktop.wording.direction import excerpt


@lru_cache(maxsize=512)
def wrap(
    text: str, width: int, size: int, weight: Weight, nastaliq: bool = False
) -> tuple[str, ...]:
    """Break at spaces and newlines. A word wider than `width` gets a line of its own.

    Each line carries the invisible controls that keep its paragraph's direction.
    """
    lines = []
    for paragraph in text.split("\n"):
        if len(paragraph) < width and line_width(paragraph, size, weight, nastaliq) <= width:
            lines.append(paragraph)
            continue
        start = end = position = reach = 0
        for word in paragraph.split(" "):
            word_end = position + len(word)
            # Words' widths are remembered, so a line is shaped whole only when it is nearly full.
            generous_width = line_width(word, size, weight, nastaliq) + size // 2
            reach += generous_width
            if start == end:
                start = position
            elif (
                reach > width
                and line_width(excerpt(paragraph, start, word_end), size, weight, nastaliq) > width
            ):
                lines.append(excerpt(paragraph, start, end))
                start, reach = position, generous_width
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
    fitting = bisect_right(ends, width, key=lambda end: line_width(cut_at(text, end), size, weight))
    return cut_at(text, ends[fitting - 1]) if fitting else ELLIPSIS
