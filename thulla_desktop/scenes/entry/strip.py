"""The moves that have been entered, as a row of tiles with an empty one at the end."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from thulla_desktop.ui.drawing.avatars import draw_avatar
from thulla_desktop.ui.drawing.boxes import box_at, columns
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.inputs import Action, Key
from thulla_desktop.ui.widgets import Description, Heights, Widget
from thulla_desktop.ui.widgets.card_grid import TILE_RADIUS, CardState, paint_tile
from thulla_desktop.wording.i18n import _, pgettext
from thulla_desktop.wording.phrases import mention, with_commas

_TILE_WIDTH = 54
_ARROW_WIDTH = 34


class MoveTile(NamedTuple):
    text: str
    state: CardState
    player: tuple[int, str] | None = None
    """The seat and the name. None while an earlier move is impossible."""
    leads: bool = False
    is_impossible: bool = False


class MoveStrip(Widget):
    """`at` is the index of the chosen tile. The arrows at its ends move it by a whole row."""

    takes_double_click = True
    ring_radius = 12

    def __init__(self, tiles: Sequence[MoveTile], at: int, choose: Callable[[int], object]) -> None:
        super().__init__("moves", _("The play so far"))
        self.cells: dict[int, FRect] = {}
        self._tiles, self._at, self._choose = tiles, at, choose

    def measure(self, canvas: Canvas, width: float) -> Heights:
        return Heights(36, 50)

    def place(self, canvas: Canvas, box: FRect) -> Iterator[Widget]:
        room = box.inflate(-2 * _ARROW_WIDTH, -12).move(0, 2)
        count = max(1, int(room.width // _TILE_WIDTH))
        first = max(0, min(self._at - count // 2, len(self._tiles) + 1 - count))
        indexes = range(first, len(self._tiles) + 1)
        self.cells = dict(zip(indexes, columns(room, count, 8), strict=False))
        return super().place(canvas, box)

    def describe(self) -> Description:
        value = _("Next move")
        if self._at < len(self._tiles):
            tile, place = self._tiles[self._at], _("Move {number} of {count}")
            number = place.format(number=self._at + 1, count=len(self._tiles))
            value = with_commas(
                filter(None, [number, tile.player and mention(tile.player[1]), tile.text])
            )
        return Description(self.label, pgettext("control", "choice"), value)

    def on_key(self, key: Key) -> bool:
        at, end = self._at, len(self._tiles)
        places = {Action.LEFT: at - 1, Action.RIGHT: at + 1, Action.FIRST: 0, Action.LAST: end}
        if key.action in places:
            self._go_to(places[key.action])
        return key.action in places

    def on_click(self, position: Vector2) -> None:
        if position.x < self.box.left + _ARROW_WIDTH:
            self._go_to(min(self.cells) - 1)
        elif position.x > self.box.right - _ARROW_WIDTH:
            self._go_to(max(self.cells) + 1)
        else:
            self._go_to(min(self.cells, key=lambda n: abs(self.cells[n].centerx - position.x)))

    def draw(self, canvas: Canvas) -> None:
        theme, box = canvas.theme, self.box
        canvas.box(box, theme.panel, 12)
        if min(self.cells) > 0:
            canvas.arrow((box.left + _ARROW_WIDTH / 2, box.centery), 11, (-1, 0), theme.gold)
        if max(self.cells) < len(self._tiles):
            canvas.arrow((box.right - _ARROW_WIDTH / 2, box.centery), 11, (1, 0), theme.gold)
        for index, cell in self.cells.items():
            if index == self._at:
                canvas.box(cell.inflate(7, 7), theme.gold, TILE_RADIUS + 2, line=2)
            if index == len(self._tiles):
                canvas.box(cell, theme.control, TILE_RADIUS)
                continue
            tile = self._tiles[index]
            paint_tile(canvas, cell, tile.text, tile.state)
            if tile.is_impossible:
                canvas.box(cell.inflate(2, 2), theme.thulla, TILE_RADIUS, line=4)
            if tile.leads:
                canvas.fill(box_at((cell.left - 4, box.centery), 2, box.height), theme.quiet)
            if tile.player:
                corner = (cell.right - 4, cell.top)
                canvas.disc(corner, 8.5, theme.panel)
                draw_avatar(canvas, corner, 7.5, *tile.player)

    def _go_to(self, index: int) -> None:
        self._choose(max(0, min(len(self._tiles), index)))
