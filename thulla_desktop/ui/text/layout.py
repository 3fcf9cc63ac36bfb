"""Places the runs of a line side by side."""

from functools import lru_cache
from typing import NamedTuple

from thulla_desktop.ui.text.fonts import Weight
from thulla_desktop.ui.text.spans import Span, plain_spans
from thulla_desktop.wording.characters import is_plain


class Layout(NamedTuple):
    spans: tuple[tuple[int, Span], ...]
    """From left to right, each with the x of its left edge."""
    width: int


@lru_cache(maxsize=128)
def lay_out(text: str, size: int, weight: Weight) -> Layout:
    if is_plain(text):
        spans = plain_spans(text, size, weight)
    else:
        # Imported late, so that a game in Latin letters never loads the shaping libraries.
        from thulla_desktop.ui.text.mixed import mixed_spans

        spans = mixed_spans(text, size, weight)
    if not spans:
        return Layout((), 0)
    placed = []
    x = spans[0].run.overhang[0]
    for span in spans:
        placed.append((x, span))
        x += span.run.width
    return Layout(tuple(placed), x + spans[-1].run.overhang[1])
