"""What the school's menus are made of: large pictured tiles, and a banner."""

from collections.abc import Sequence
from typing import NamedTuple

from thulla_desktop.scenes.shell.parts import star
from thulla_desktop.ui.text.style import CAPTION, HEADING, SMALL
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    TIGHT,
    WIDE,
    Button,
    Column,
    Label,
    Node,
    Panel,
    Row,
    Tile,
    centred,
    grid,
    same_height,
)
from thulla_desktop.ui.widgets.fan import fan
from thulla_desktop.wording.phrases import with_commas


class TileWords(NamedTuple):
    button: Button
    cards: str
    text: str
    status: str
    done: bool = False


def tile_grid(tiles: Sequence[TileWords], across: int = 3) -> Node:
    """Their pictures are left out when height is short."""
    texts = [Label(each.text, SMALL.centred).sized(height=40) for each in tiles]
    same_height(texts)
    return grid(list(map(_tile, tiles, texts)), across=across, gap=WIDE).sized(grow=1)


def _tile(tile: TileWords, text: Node) -> Node:
    button, cards, _text, status, done = tile
    style = CAPTION.strong.centred.coloured(Role.GOOD if done else Role.QUIET)
    last_line = Row(
        Label(status, style, lines=1).sized(height=22),
        star(22) if done else None,
        gap=0,
    )
    face = Column(
        fan(cards).sized(grow=1),
        Label(button.label, HEADING.centred, lines=1),
        text,
        last_line,
        gap=0,
        padding=(GAP, 6),
    )
    detail = with_commas([status, tile.text])
    return Tile(button.key, button.label, button.action, face, detail=detail)


def banner(title: str, text: str, button: Button) -> Node:
    words = centred(Label(title, HEADING), Label(text).sized(height=36), gap=TIGHT)
    return Panel(Row(words, button.sized(width=180, height=44), gap=WIDE))
