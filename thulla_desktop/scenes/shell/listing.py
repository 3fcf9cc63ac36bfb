"""A list of things to choose from, each with a badge and perhaps buttons of its own."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pygame import FRect

from thulla_desktop.scenes.shell.parts import empty_state
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text.style import ITEM, REMARK, SMALL, breadth
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    Button,
    Column,
    Label,
    Node,
    Ornament,
    Panel,
    Row,
    Tile,
    centred,
)
from thulla_desktop.ui.widgets.listview import ListView, row_key
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import with_commas

FIRST_ITEM = row_key(0)
_LONGEST_SHARE = 60


class ListItem(NamedTuple):
    title: str
    open: Callable[[], object]
    badge: Node
    detail: str = ""
    aside: Sequence[str] = ()
    """Two quiet lines at the far end."""
    buttons: Sequence[Button] = ()
    """The item's index is added to their keys."""


def item_list(
    view: ListView,
    count: int,
    items: Callable[[int, int], Iterable[ListItem]],
    when_empty: tuple[str, str] = ("", ""),
    *,
    header: Sequence[Node] = (),
    has_details: bool = True,
) -> Panel:
    """`items` gives so many, from a first index. `when_empty` is a title and a sentence."""

    def rows(start: int, many: int) -> Iterable[Node]:
        return (_row(index, count, item) for index, item in enumerate(items(start, many), start))

    height = ITEM.line_height + (REMARK.line_height + 9 if has_details else 12)
    listed = view.showing(count, rows, height, gap=6) if count else empty_state(*when_empty)
    return Panel(*header, listed, gap=10, padding=(14, 14))


def text_badge(text: str, *, lit: bool = False) -> Node:
    def paint(canvas: Canvas, box: FRect) -> None:
        canvas.disc(box.center, 18, canvas.theme.gold if lit else canvas.theme.panel)
        canvas.text(
            text, box.inflate(-6, 0), SMALL.coloured(Role.INK if lit else None).strong.centred
        )

    return Ornament(paint)


def _row(index: int, count: int, item: ListItem) -> Node:
    words = centred(
        Label(item.title, ITEM, lines=1, shrink=False),
        Label(item.detail, REMARK, lines=1) if item.detail else None,
        gap=0,
    )
    aside = centred(
        *(Label(text, REMARK.at_end, lines=1, shrink=False) for text in item.aside), gap=2
    )
    parts = Row(
        item.badge.sized(width=40),
        words.sized(grow=_share([item.title, item.detail])),
        aside.sized(grow=_share(item.aside)) if item.aside else None,
    )
    face = Column(parts.sized(grow=1), padding=(10, 0))
    place = _("{number:,} of {count:,}").format(number=index + 1, count=count)
    spoken = with_commas(filter(None, [item.detail, *item.aside, place]))
    for button in item.buttons:
        button.sized(width=96, height=34).key += str(index)
    tile = Tile(row_key(index), item.title, item.open, face, detail=spoken, on_panel=True)
    return Row(tile, *item.buttons)


def _share(lines: Sequence[str]) -> float:
    """A row's width is shared out by the length of its texts, up to a limit for typed names."""
    return min(_LONGEST_SHARE, max(map(breadth, lines)) + 1)
