"""Itemisation: splits text in any scripts into runs of one direction, script and font."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from thulla_desktop.ui.text.fallback import file_for
from thulla_desktop.ui.text.fonts import Weight
from thulla_desktop.ui.text.installed import is_nastaliq
from thulla_desktop.ui.text.runs import LatinRun, Placeholder, Run, Span, SuitRun, completes_card
from thulla_desktop.ui.text.shaping import script_of, shape
from thulla_desktop.wording.characters import is_latin, printable, visible
from thulla_desktop.wording.clusters import boundaries
from thulla_desktop.wording.direction import embedding_levels, visual_order
from thulla_desktop.wording.phrases import SUIT_SIGNS


class _Kind(Enum):
    INVISIBLE = auto()
    LATIN = auto()
    SUIT = auto()
    MISSING = auto()


class _Font(NamedTuple):
    file: Path
    script: str | None


_Source = _Kind | _Font
_Style = tuple[int, _Source]


def mixed_spans(text: str, size: int, weight: Weight, nastaliq: bool) -> list[Span]:
    """The runs that show, from left to right."""
    spans = list(_logical_spans(printable(text), size, weight, nastaliq))
    order = visual_order([span.level for span in spans])
    return [spans[index] for index in order if _shows(spans[index])]


def _shows(span: Span) -> bool:
    return span.run.width > 0 or any(span.run.overhang)


def _logical_spans(text: str, size: int, weight: Weight, nastaliq: bool) -> Iterator[Span]:
    for start, end, level, source in _items(text, weight, nastaliq):
        run: Run
        match source:
            case _Font(file, _):
                run = shape(text, start, end, level % 2 == 1, file, size, weight)
            case _Kind.LATIN | _Kind.INVISIBLE:
                run = LatinRun(text[start:end], size, weight)
            case _Kind.SUIT:
                run = SuitRun(SUIT_SIGNS[text[start]], size)
            case _Kind.MISSING:
                run = Placeholder(size)
        yield Span(start, end, level, run)


@lru_cache(maxsize=1024)
def _items(text: str, weight: Weight, nastaliq: bool) -> list[tuple[int, int, int, _Source]]:
    """The start, end, level and source of each run. They are the same at every size."""
    levels = embedding_levels(text)

    def own_style(cluster: tuple[int, int]) -> _Style:
        start, end = cluster
        # A suit stays to the right of its rank, whichever way the sentence runs.
        level = levels[start - 1 if completes_card(text, start) else start]
        return level, _source(text[start:end], level, weight, nastaliq)

    styles = {cluster: own_style(cluster) for cluster in pairwise(boundaries(text))}
    _give_spaces_their_words_font(text, styles)
    items = []
    for (level, source), group in groupby(styles, styles.__getitem__):
        clusters = list(group)
        if source not in (_Kind.SUIT, _Kind.MISSING):
            clusters = [(clusters[0][0], clusters[-1][1])]
        items += [(start, end, level, source) for start, end in clusters]
    return items


def _give_spaces_their_words_font(text: str, styles: dict[tuple[int, int], _Style]) -> None:
    """Urdu and Gurmukhi words crowd together if they are parted by the narrower Latin space.

    Nastaliq's own space is narrower still, so it is used only between two of its words.
    """
    clusters = list(styles)
    for before, space, after in zip(clusters, clusters[1:], clusters[2:], strict=False):
        if (
            text[slice(*space)] == " "
            and styles[before] == styles[after]
            and _is_nastaliq(styles[after][1])
        ):
            styles[space] = styles[after]
    for pair in pairwise(styles):
        for space, letter in (pair, pair[::-1]):
            level, source = styles[letter]
            is_space = text[slice(*space)] == " " and styles[space][0] == level
            if (
                is_space
                and isinstance(source, _Font)
                and source.script
                and not _is_nastaliq(source)
            ):
                styles[space] = styles[letter]


def _is_nastaliq(source: _Source) -> bool:
    return isinstance(source, _Font) and is_nastaliq(source.file)


@lru_cache(maxsize=1024)
def _source(cluster: str, level: int, weight: Weight, nastaliq: bool) -> _Source:
    if not visible(cluster):
        return _Kind.INVISIBLE
    if cluster[0] in SUIT_SIGNS:
        return _Kind.SUIT
    if level % 2 == 0 and is_latin(cluster):
        return _Kind.LATIN
    file = file_for(cluster, weight, nastaliq)
    if not file:
        return _Kind.MISSING
    # Nastaliq fits a comma to the word before it, so they must be shaped together.
    return _Font(file, "Arab" if is_nastaliq(file) else script_of(cluster))
