"""Charts of shares. Each axis starts at zero, and par comes with the range that luck explains."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from pygame import FRect, Vector2

from thulla_desktop.storage.statistics import MIN_DEALS_IN_PERIOD, Tally
from thulla_desktop.ui.drawing.boxes import box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.theme import Colour, Theme, blend
from thulla_desktop.wording.dates import percent
from thulla_desktop.wording.i18n import _

_AXIS_WIDTH = 44
_LABELS_HEIGHT = 40
_HEADROOM = 22
_WIDEST_BAR = 56
_GRID_STEPS = (5, 10, 20, 25)
_MOST_GRID_LINES = 5


class Column(NamedTuple):
    name: str
    detail: str
    share: float
    tally: Tally | None = None
    """Gives the column its par."""
    stands_out: bool = False


class _Plot:
    """The area inside the axes, with a cell for each column."""

    def __init__(self, canvas: Canvas, box: FRect, data: Sequence[Column]) -> None:
        self._canvas = canvas
        self.box = FRect(
            box.left + _AXIS_WIDTH,
            box.top + _HEADROOM,
            box.width - _AXIS_WIDTH,
            box.height - _HEADROOM - _LABELS_HEIGHT,
        )
        self.cells = columns(self.box, len(data))
        limits = [each.tally.par + _luck(each.tally) for each in data if each.tally]
        highest = min(100, ceil(100 * max([*limits, *(each.share for each in data)])))
        self._step = next(step for step in _GRID_STEPS if highest <= step * _MOST_GRID_LINES)
        self._top = self._step * ceil(highest / self._step)

    def y(self, share: float) -> float:
        return self.box.bottom - self.box.height * max(0, min(1, 100 * share / self._top))

    def luck(self, tally: Tally) -> tuple[float, float]:
        """The top and bottom of the range that luck explains."""
        return self.y(tally.par + _luck(tally)), self.y(tally.par - _luck(tally))

    def draw_grid(self) -> None:
        canvas, theme = self._canvas, self._canvas.theme
        for level in range(0, self._top + 1, self._step):
            y = self.y(level / 100)
            colour = theme.control_hover if level else theme.disabled
            canvas.fill(FRect(self.box.left, y, self.box.width, 1), colour)
            label = FRect(self.box.left - _AXIS_WIDTH, y - 10, _AXIS_WIDTH - 8, 20)
            canvas.text(percent(level / 100), label, Style(13, theme.quiet, align=Align.END))

    def draw_label(self, column: Column, cell: FRect, align: Align = Align.CENTRE) -> None:
        below = FRect(cell.left, self.box.bottom + 4, cell.width, _LABELS_HEIGHT - 2)
        name, detail = rows(below, 2)
        self._canvas.text(column.name, name, Style(15, bold=True, align=align))
        self._canvas.text(column.detail, detail, Style(13, self._canvas.theme.quiet, align=align))

    def draw_value(self, column: Column, x: float) -> None:
        canvas = self._canvas
        chip = box_at((x, self.y(column.share) - 16), 44, 19)
        canvas.box(chip, canvas.theme.panel)
        canvas.text(percent(column.share), chip, Style(15, bold=True, align=Align.CENTRE))


def paint_bars(data: Sequence[Column], canvas: Canvas, box: FRect) -> None:
    """Par stands beside each bar that has one."""
    theme, plot = canvas.theme, _Plot(canvas, box, data)
    width = min(_WIDEST_BAR, plot.cells[0].width * 0.44)
    plot.draw_grid()
    for column, cell in zip(data, plot.cells, strict=True):
        top = plot.y(column.share)
        bar = FRect(cell.centerx - width / 2, top, width, cell.bottom - top)
        if tally := column.tally:
            bar.x -= 13
            high, low = plot.luck(tally)
            canvas.box(FRect(bar.right + 11, high, 10, low - high), _luck_colour(theme))
            canvas.fill(box_at((bar.right + 16, plot.y(tally.par)), 20, 2), theme.text)
        canvas.box(bar, theme.gold if column.stands_out else theme.good, 3)
        plot.draw_label(column, cell)
        plot.draw_value(column, bar.centerx)


def paint_trend(data: Sequence[Column], canvas: Canvas, box: FRect) -> None:
    """Every column needs a tally. Only the first and last are labelled."""
    theme, plot = canvas.theme, _Plot(canvas, box, data)
    tallies = [column.tally for column in data if column.tally]
    middles = [cell.centerx for cell in plot.cells]
    edge_to_edge = list(
        zip(
            [plot.box.left, *middles, plot.box.right],
            [tallies[0], *tallies, tallies[-1]],
            strict=True,
        )
    )
    band = [
        *(Vector2(x, plot.luck(tally)[0]) for x, tally in edge_to_edge),
        *(Vector2(x, plot.luck(tally)[1]) for x, tally in reversed(edge_to_edge)),
    ]
    canvas.polygon(band, _luck_colour(theme), smooth=False)
    plot.draw_grid()
    _draw_line(canvas, [Vector2(x, plot.y(tally.par)) for x, tally in edge_to_edge], 2, theme.text)
    points = [Vector2(x, plot.y(tally.share)) for x, tally in zip(middles, tallies, strict=True)]
    _draw_line(canvas, points, 3, theme.gold)
    for point in points:
        canvas.disc(point, 5, theme.gold)
    plot.draw_value(data[-1], middles[-1])
    if len(data) == 1:
        plot.draw_label(data[0], plot.box)
    else:
        plot.draw_label(data[0], plot.box, Align.START)
        plot.draw_label(data[-1], plot.box, Align.END)


def paint_legend(canvas: Canvas, box: FRect) -> None:
    theme = canvas.theme
    style = Style(14, theme.quiet)
    keys = [
        (_("Deals you lost: lower is better"), theme.gold, 12),
        (_("Par: one in the number of seats"), theme.text, 2),
        (_("Luck alone, 19 times in 20"), _luck_colour(theme), 12),
    ]
    widths = [canvas.text_width(text, style) + 48 for text, _colour, _height in keys]
    row = box_at(box.center, min(box.width, sum(widths)), box.height)
    for (text, colour, height), cell in zip(keys, columns(row, widths), strict=True):
        canvas.fill(box_at((cell.left + 18, cell.centery), 16, height), colour)
        canvas.text(text, FRect(cell.left + 32, cell.top, cell.width - 32, cell.height), style)


def _draw_line(canvas: Canvas, points: Sequence[Vector2], width: float, colour: Colour) -> None:
    for start, end in pairwise(points):
        side = (end - start).normalize().rotate(90) * width / 2
        canvas.polygon([start + side, end + side, end - side, start - side], colour)


def _luck(tally: Tally) -> float:
    """Nothing for a handful of deals, where the estimate does not hold."""
    return tally.luck if tally.deals >= MIN_DEALS_IN_PERIOD else 0.0


def _luck_colour(theme: Theme) -> Colour:
    return blend(theme.panel, theme.highlight, 1 if theme.outline else 0.6)
