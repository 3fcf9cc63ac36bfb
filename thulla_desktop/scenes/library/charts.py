"""Charts of shares. Each axis starts at zero, and par comes with the range that luck explains."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from pygame import FRect, Vector2

from thulla_desktop.scenes.library.wording import percent
from thulla_desktop.storage.statistics import Tally
from thulla_desktop.ui.boxes import box_at, columns, rows
from thulla_desktop.ui.canvas import Align, Canvas, Style
from thulla_desktop.ui.i18n import _
from thulla_desktop.ui.theme import Colour, Theme, blend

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
        self._data = data
        self.box = FRect(
            box.left + _AXIS_WIDTH,
            box.top + _HEADROOM,
            box.width - _AXIS_WIDTH,
            box.height - _HEADROOM - _LABELS_HEIGHT,
        )
        self.cells = columns(self.box, len(data))
        limits = [each.tally.par + each.tally.luck for each in data if each.tally]
        highest = min(100, ceil(100 * max([*limits, *(each.share for each in data)])))
        self._step = next(step for step in _GRID_STEPS if highest <= step * _MOST_GRID_LINES)
        self._top = self._step * ceil(highest / self._step)

    def y(self, share: float) -> float:
        return self.box.bottom - self.box.height * max(0, min(1, 100 * share / self._top))

    def draw_background(self, spans: Sequence[FRect]) -> None:
        canvas, theme = self._canvas, self._canvas.theme
        for column, span in zip(self._data, spans, strict=True):
            if tally := column.tally:
                top, bottom = self.y(tally.par + tally.luck), self.y(tally.par - tally.luck)
                canvas.fill(FRect(span.left, top, span.width, bottom - top), _luck_colour(theme))
        for level in range(0, self._top + 1, self._step):
            y = self.y(level / 100)
            colour = theme.control_hover if level else theme.disabled
            canvas.fill(FRect(self.box.left, y, self.box.width, 1), colour)
            label = FRect(self.box.left - _AXIS_WIDTH, y - 10, _AXIS_WIDTH - 8, 20)
            canvas.text(percent(level / 100), label, Style(13, theme.quiet, align=Align.END))

    def draw_par(self, spans: Sequence[FRect]) -> None:
        for column, span in zip(self._data, spans, strict=True):
            if column.tally:
                line = FRect(span.left, self.y(column.tally.par) - 1, span.width, 2)
                self._canvas.fill(line, self._canvas.theme.text)

    def draw_label(self, column: Column, cell: FRect, align: Align = Align.CENTRE) -> None:
        below = FRect(cell.left, self.box.bottom + 4, cell.width, _LABELS_HEIGHT - 2)
        name, detail = rows(below, 2)
        self._canvas.text(column.name, name, Style(15, bold=True, align=align))
        self._canvas.text(column.detail, detail, Style(13, self._canvas.theme.quiet, align=align))

    def draw_value(self, column: Column, cell: FRect) -> None:
        canvas = self._canvas
        chip = box_at((cell.centerx, self.y(column.share) - 16), 44, 19)
        canvas.box(chip, canvas.theme.panel)
        canvas.text(percent(column.share), chip, Style(15, bold=True, align=Align.CENTRE))


def paint_bars(data: Sequence[Column], canvas: Canvas, box: FRect) -> None:
    theme, plot = canvas.theme, _Plot(canvas, box, data)
    width = min(_WIDEST_BAR, plot.cells[0].width * 0.5)
    spans = [box_at(cell.center, width * 1.7, cell.height) for cell in plot.cells]
    plot.draw_background(spans)
    for column, cell in zip(data, plot.cells, strict=True):
        top = plot.y(column.share)
        bar = FRect(cell.centerx - width / 2, top, width, cell.bottom - top)
        canvas.box(bar, theme.gold if column.stands_out else theme.good, 3)
        plot.draw_label(column, cell)
    plot.draw_par(spans)
    for column, cell in zip(data, plot.cells, strict=True):
        plot.draw_value(column, cell)


def paint_trend(data: Sequence[Column], canvas: Canvas, box: FRect) -> None:
    """Only the first and last columns are labelled."""
    theme, plot = canvas.theme, _Plot(canvas, box, data)
    plot.draw_background(plot.cells)
    plot.draw_par(plot.cells)
    points = [
        Vector2(cell.centerx, plot.y(column.share))
        for column, cell in zip(data, plot.cells, strict=True)
    ]
    for start, end in pairwise(points):
        side = (end - start).normalize().rotate(90) * 1.5
        canvas.polygon([start + side, end + side, end - side, start - side], theme.gold)
    for point in points:
        canvas.disc(point, 5, theme.gold)
    plot.draw_value(data[-1], plot.cells[-1])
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


def _luck_colour(theme: Theme) -> Colour:
    return blend(theme.panel, theme.felt, 0.55)
