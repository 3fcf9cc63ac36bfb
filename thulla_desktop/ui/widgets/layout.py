"""Columns, rows and panels, and the named spacings between things."""

from collections.abc import Iterable, Iterator, Sequence

from pygame import FRect

from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text.style import Align
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets.base import Heights, Node, Widget
from thulla_desktop.ui.widgets.display import Ornament

TIGHT = 4
GAP = 8
WIDE = 12
MARGIN = 20

_SQUEEZED = 0.4
"""The share of a column's gaps and padding that is kept when height is short."""


class Space(Node):
    """Empty room. With no height it takes all that is spare."""

    def __init__(self, height: float = 0) -> None:
        self.sized(height=height, grow=0 if height else 1)


class Column(Node):
    """Children from top to bottom, less any that are None.

    Spare height goes to those that grow. If none does, `align` says where the children lie.
    `padding` is at each side, and then at the top and the bottom.
    """

    def __init__(
        self,
        *children: Node | None,
        gap: float = GAP,
        padding: tuple[float, float] = (0, 0),
        align: Align = Align.START,
    ) -> None:
        self._children = [child for child in children if child]
        self._gap, self._padding, self._align = gap, padding, align

    def measure(self, canvas: Canvas, width: float) -> Heights:
        found = [child.heights(canvas, width - 2 * self._padding[0]) for child in self._children]
        return Heights(
            sum(each.least for each in found) + self._spacing * _SQUEEZED,
            sum(each.usual for each in found) + self._spacing,
        )

    def place(self, canvas: Canvas, box: FRect) -> Iterator[Widget]:
        least, usual = self.measure(canvas, box.width)
        ease = 1.0 if box.height >= usual else max(0, box.height - least) / (usual - least or 1)
        scale = box.height / least if 0 < least > box.height else 1
        spacing = (_SQUEEZED + (1 - _SQUEEZED) * ease) * scale
        left, width = box.left + self._padding[0], box.width - 2 * self._padding[0]
        found = [child.heights(canvas, width) for child in self._children]
        heights = [(low + (high - low) * ease) * scale for low, high in found]
        room = box.height - self._spacing * spacing
        heights = _grown(heights, [child.grow for child in self._children], room)
        top = box.top + self._padding[1] * spacing + (room - sum(heights)) * self._align.value
        for child, height in zip(self._children, heights, strict=True):
            yield from child.lay_out(canvas, FRect(left, top, width, height))
            top += height + self._gap * spacing

    @property
    def _spacing(self) -> float:
        return self._gap * max(0, len(self._children) - 1) + 2 * self._padding[1]


def _grown(heights: Sequence[float], shares: Sequence[float], room: float) -> list[float]:
    """Water filling: those with a share get heights in proportion to it, but never lose any."""
    growing = {index for index, share in enumerate(shares) if share}
    while growing:
        kept = sum(height for index, height in enumerate(heights) if index not in growing)
        level = (room - kept) / sum(shares[index] for index in growing)
        too_tall = {index for index in growing if heights[index] > level * shares[index]}
        if not too_tall:
            return [level * shares[n] if n in growing else each for n, each in enumerate(heights)]
        growing -= too_tall
    return list(heights)


class Row(Node):
    """Children from start to end, less any that are None. If all have a width, they are centred."""

    def __init__(self, *children: Node | None, gap: float = GAP) -> None:
        self._children = [child for child in children if child]
        self._gap = gap

    def measure(self, canvas: Canvas, width: float) -> Heights:
        found = [child.heights(canvas, each) for child, each in self._widths(width)]
        return Heights(
            max((each.least for each in found), default=0),
            max((each.usual for each in found), default=0),
        )

    def place(self, canvas: Canvas, box: FRect) -> Iterator[Widget]:
        widths = self._widths(box.width)
        left = box.centerx - (sum(each + self._gap for _child, each in widths) - self._gap) / 2
        for child, width in widths:
            cell = FRect(left, box.top, width, box.height)
            if not child.fills_row:
                cell.inflate_ip(0, min(0, child.heights(canvas, width).usual - box.height))
            yield from child.lay_out(canvas, cell)
            left += width + self._gap

    def _widths(self, width: float) -> list[tuple[Node, float]]:
        room = width - self._gap * (len(self._children) - 1)
        fixed = sum(child.width or 0 for child in self._children)
        shares = sum(child.grow or 1 for child in self._children if not child.width)
        scale, spare = min(1, room / (fixed or 1)), max(0, room - fixed)
        return [
            (child, child.width * scale if child.width else spare * (child.grow or 1) / shares)
            for child in self._children
        ]


class Panel(Column):
    """A column on a rounded ground, by default a dark one. `rim` is the colour of its edge."""

    def __init__(
        self,
        *children: Node | None,
        gap: float = GAP,
        padding: tuple[float, float] = (MARGIN, WIDE),
        align: Align = Align.START,
        fill: Role | None = Role.PANEL,
        rim: Role | None = None,
        radius: float = 18,
    ) -> None:
        super().__init__(*children, gap=gap, padding=padding, align=align)
        self._fill, self._rim, self._radius = fill, rim, radius

    def place(self, canvas: Canvas, box: FRect) -> Iterator[Widget]:
        yield Ornament(self._paint).at(box)
        yield from super().place(canvas, box)

    def _paint(self, canvas: Canvas, box: FRect) -> None:
        if self._fill:
            canvas.box(box, canvas.theme.colour(self._fill), self._radius)
        if self._rim:
            canvas.box(box, canvas.theme.colour(self._rim), self._radius, line=1.5)


def centred(*children: Node | None, gap: float = GAP) -> Column:
    """A column whose children lie in the middle of its height."""
    return Column(*children, gap=gap, align=Align.CENTRE)


def grid(cells: Sequence[Node], across: int, gap: float = GAP) -> Column:
    """Equal cells, row after row."""
    padded = [*cells, *(Space() for _cell in range(-len(cells) % across))]
    lines = (padded[start : start + across] for start in range(0, len(cells), across))
    return Column(*(Row(*line, gap=gap).sized(grow=1) for line in lines), gap=gap)


def same_height(nodes: Iterable[Node]) -> None:
    """Make nodes of one width equally tall, so that what lies round them lines up."""
    peers = list(nodes)
    for node in peers:
        node.peers = peers
