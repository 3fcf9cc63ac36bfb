"""The chart, as bars or as a line, and its legend. Its axis starts at the lowest level."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from pygame import FRect, Vector2

from thulla_desktop.ui.drawing.boxes import box_at, columns
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.inputs import Action, Key
from thulla_desktop.ui.text.style import CAPTION, REMARK, SMALL, Align, Style, natural_width
from thulla_desktop.ui.theme import Colour, Role, blend
from thulla_desktop.ui.widgets.base import Description, Heights, Node, Widget
from thulla_desktop.ui.widgets.display import Described, Label, Ornament
from thulla_desktop.ui.widgets.layout import GAP, TIGHT, Row
from thulla_desktop.wording.i18n import _, pgettext
from thulla_desktop.wording.phrases import percent, with_commas

_WIDEST_BAR = 56
_LEAST_PLOT = 56
_GRID_STEPS = (5, 10, 20, 25)
_MOST_GRID_LINES = 5
_MOST_LARGE_MARKERS = 60
_MOST_SPOKEN = 12


class Marker(Enum):
    DISC = auto()
    SQUARE = auto()
    ARROW = auto()
    BAR = auto()
    LINE = auto()


class Par(NamedTuple):
    """What was to be expected, and how far to either side luck alone may lead."""

    value: float
    spread: float


class Point(NamedTuple):
    value: float
    name: str = ""
    detail: str = ""
    colour: Role = Role.GOLD
    marker: Marker = Marker.DISC
    par: Par | None = None
    shows_value: bool = False
    flag: tuple[int, float] | None = None
    """A number to pin on a line, and the value that the point could have had."""
    margin: float = 0
    """How far to either side the true value may lie. A line shows it as a band."""


class Chart(Widget):
    """`levels` are the values of the grid's lines; by default they suit shares from 0 to 1.

    It has room for `slots` points at the least. A line whose points have details names only its
    ends. The voice says `description`, or else reads out the points.
    """

    takes_focus = False

    def __init__(
        self,
        points: Sequence[Point],
        *,
        as_line: bool = False,
        levels: Sequence[float] = (),
        words: Callable[[float], str] = percent,
        slots: int = 1,
        axis_name: str = "",
        description: str | None = None,
    ) -> None:
        self._points, self._as_line, self._words = points, as_line, words
        self._levels = levels or _levels_for_shares(points)
        self._slots, self._axis_name = max(1, slots, len(points)), axis_name
        self._has_details = any(point.detail for point in points)
        self._name_style = SMALL.strong if self._has_details else CAPTION
        super().__init__("", self._read_out() if description is None else description)
        self.grow = 1

    def measure(self, canvas: Canvas, width: float) -> Heights:
        height = self._headroom + _LEAST_PLOT + self._footroom
        return Heights(height, height + _LEAST_PLOT)

    def place(self, canvas: Canvas, box: FRect) -> Iterator[Widget]:
        widest = max(canvas.text_width(self._words(level), CAPTION) for level in self._levels)
        axis = max(36, widest + 2, canvas.text_width(self._axis_name, CAPTION) + 2) + GAP
        self._plot = FRect(box.left + axis, box.top + self._headroom, box.width - axis, 0)
        self._plot.height = box.bottom - self._footroom - self._plot.top
        self.cells = columns(self._plot, self._slots)[: len(self._points)]
        return super().place(canvas, box)

    def draw(self, canvas: Canvas) -> None:
        cells = self.cells
        if self._as_line:
            places = self._draw_line(canvas, cells)
        else:
            self._draw_grid(canvas)
            places = list(map(partial(self._draw_bar, canvas), self._points, cells))
        self._draw_names(canvas, cells)
        for point, place in zip(self._points, places, strict=True):
            if point.shows_value:
                chip = box_at(place - (0, SMALL.line_height / 2 + 7), 44, SMALL.line_height)
                canvas.box(chip, canvas.theme.panel)
                canvas.text(self._words(point.value), chip, SMALL.strong.centred)

    @property
    def _headroom(self) -> float:
        shows_values = any(point.shows_value for point in self._points)
        return (SMALL.line_height if shows_values else CAPTION.line_height / 2) + TIGHT

    @property
    def _footroom(self) -> float:
        if not (self._axis_name or any(point.name for point in self._points)):
            return CAPTION.line_height / 2
        return GAP + self._name_style.line_height + CAPTION.line_height * self._has_details

    def _read_out(self) -> str:
        """Of many points it reads an even sample, which ends with the last."""
        sample = self._points[:: -ceil(len(self._points) / _MOST_SPOKEN) or 1][::-1]
        return "; ".join(map(self._point_words, sample))

    def _point_words(self, point: Point) -> str:
        parts = [self._words(point.value), point.detail]
        if point.par and not self._as_line:
            parts.append(_("Par is {share}").format(share=self._words(point.par.value)))
        name = f"{self._axis_name} {point.name}".strip()
        return ": ".join(filter(None, [name, with_commas(filter(None, parts))]))

    def _y(self, value: float) -> float:
        share = (value - self._levels[0]) / (self._levels[-1] - self._levels[0])
        return self._plot.bottom - self._plot.height * max(0, min(1, share))

    def _draw_grid(self, canvas: Canvas) -> None:
        plot, theme = self._plot, canvas.theme
        axis = FRect(self.box.left, 0, plot.left - self.box.left - GAP, CAPTION.line_height)
        free_above = self.box.bottom
        for level in self._levels:
            y = self._y(level)
            canvas.fill(
                FRect(plot.left, y, plot.width, 1), theme.control_hover if level else theme.disabled
            )
            if y <= free_above:
                canvas.text(self._words(level), axis.move_to(centery=y), CAPTION.at_end)
                free_above = y - 0.8 * axis.height
        canvas.text(self._axis_name, axis.move_to(top=plot.bottom + GAP), CAPTION.at_end)

    def _draw_bar(self, canvas: Canvas, point: Point, cell: FRect) -> Vector2:
        theme, top = canvas.theme, min(self._y(point.value), cell.bottom - 3)
        width = min(_WIDEST_BAR, cell.width * (0.44 if point.par else 0.7))
        bar = FRect(cell.centerx - width / 2, top, width, cell.bottom - top)
        if par := point.par:
            bar.x -= 13
            high, low = self._y(par.value + par.spread), self._y(par.value - par.spread)
            canvas.box(FRect(bar.right + 11, high, 10, low - high), theme.band)
            canvas.fill(box_at((bar.right + 16, self._y(par.value)), 20, 2), theme.text)
        canvas.box(bar, theme.colour(point.colour), 3)
        return Vector2(bar.midtop)

    def _draw_line(self, canvas: Canvas, cells: Sequence[FRect]) -> list[Vector2]:
        theme, plot, points = canvas.theme, self._plot, self._points
        places = [
            Vector2(cell.centerx, self._y(p.value)) for p, cell in zip(points, cells, strict=True)
        ]
        pars = self._band([point.par for point in points])
        if band := pars or self._band([(p.value, p.margin) if p.margin else None for p in points]):
            upper = [(x, self._y(middle + spread)) for x, middle, spread in band]
            lower = [(x, self._y(middle - spread)) for x, middle, spread in reversed(band)]
            canvas.polygon([*upper, *lower], theme.band, smooth=False)
        elif len(places) > 1:
            under = [Vector2(places[0].x, plot.bottom), *places, Vector2(places[-1].x, plot.bottom)]
            canvas.polygon(under, blend(theme.panel, theme.gold, 0.13), smooth=False)
        self._draw_grid(canvas)
        _stroke(canvas, [Vector2(x, self._y(par)) for x, par, _spread in pars], 2, theme.text)
        _stroke(canvas, places, 3, theme.gold)
        side = 9 if self._slots <= _MOST_LARGE_MARKERS else 4
        flags = []
        for point, place in zip(points, places, strict=True):
            _paint_marker(point.marker, point.colour, canvas, box_at(place, side, side))
            flags += [(*point.flag, place)] if point.flag else []
        for number, value, place in sorted(flags, key=lambda flag: -flag[0]):
            y = self._y(value)
            canvas.fill(FRect(place.x - 1, place.y, 2, y - place.y), theme.good)
            _paint_marker(Marker.ARROW, Role.GOOD, canvas, box_at((place.x, y), 9, 9))
            paint_flag(number, canvas, box_at((place.x, min(place.y, y - 16)), 20, 20))
        return places

    def _band(self, ranges: Sequence[tuple[float, float] | None]) -> list[tuple[float, ...]]:
        """The x, middle and spread at each point that has a range, and at both ends of the plot."""
        band = [
            (cell.centerx, *each) for cell, each in zip(self.cells, ranges, strict=True) if each
        ]
        if not band:
            return []
        return [(self._plot.left, *band[0][1:]), *band, (self._plot.right, *band[-1][1:])]

    def _draw_names(self, canvas: Canvas, cells: Sequence[FRect]) -> None:
        named = [
            (point, cell, Align.CENTRE) for point, cell in zip(self._points, cells, strict=True)
        ]
        if self._as_line and self._has_details and len(named) > 1:
            start, end = columns(self._plot, 2)
            named = [(self._points[0], start, Align.START), (self._points[-1], end, Align.END)]
        free_from = 0.0
        for point, cell, align in named:
            line = FRect(
                0, self._plot.bottom + GAP, max(cell.width, 26), self._name_style.line_height
            )
            line.centerx = cell.centerx
            if line.left >= free_from:
                free_from = line.right - 1
                canvas.text(point.name, line, self._name_style._replace(align=align))
                below = FRect(line.bottomleft, (line.width, CAPTION.line_height))
                canvas.text(point.detail, below, CAPTION._replace(align=align))


class ChartWithCursor(Chart):
    """A line whose points can be chosen, by a click or by the arrows and Enter.

    `captions` has the words for each point, which are shown at the cursor and spoken.
    """

    takes_focus = True
    ring_radius = 10

    def __init__(
        self,
        label: str,
        points: Sequence[Point],
        captions: Sequence[str],
        choose: Callable[[int], object],
        *,
        levels: Sequence[float],
        slots: int,
        axis_name: str,
    ) -> None:
        super().__init__(
            points, as_line=True, levels=levels, slots=slots, axis_name=axis_name, description=label
        )
        self.key, self.enabled, self.cursor = "chart", bool(points), 0
        self._captions, self._choose = captions, choose

    def describe(self) -> Description:
        caption = self._captions[self.cursor] if self._captions else ""
        return Description(self.label, pgettext("control", "choice"), caption)

    def inherit(self, earlier: Widget) -> None:
        if isinstance(earlier, ChartWithCursor):
            self.cursor = min(earlier.cursor, len(self._points) - 1)

    def on_key(self, key: Key) -> bool:
        at, last = self.cursor, len(self._points) - 1
        places = {Action.LEFT: at - 1, Action.RIGHT: at + 1, Action.FIRST: 0, Action.LAST: last}
        if key.action is Action.CONFIRM:
            self._choose(at)
        self.cursor = max(0, min(last, places.get(key.action, at)))
        return key.action in (Action.CONFIRM, *places)

    def on_hover(self, position: Vector2) -> None:
        self.cursor = min(enumerate(self.cells), key=lambda c: abs(c[1].centerx - position.x))[0]

    def on_click(self, position: Vector2) -> None:
        self.on_hover(position)
        self._choose(self.cursor)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.cells and (self.focused or self.pointer is not None):
            theme, cell, caption = (
                canvas.theme,
                self.cells[self.cursor],
                self._captions[self.cursor],
            )
            y = self._y(self._points[self.cursor].value)
            canvas.fill(box_at(cell.center, 1.5, cell.height), theme.focus)
            canvas.box(box_at((cell.centerx, y), 24, 24), theme.focus, line=2.5)
            size = canvas.text_width(caption, SMALL) + 20, SMALL.line_height + 6
            chip = box_at((cell.centerx, y + (30 if y < cell.centery else -30)), *size)
            canvas.box(chip := chip.clamp(self.box), theme.control_hover)
            canvas.text(caption, chip, SMALL.centred)


def legend(keys: Sequence[tuple[str, Marker, Role]], description: str = "") -> Node:
    """What a chart's marks mean."""

    def key(text: str, marker: Marker, colour: Role) -> Node:
        def paint(canvas: Canvas, box: FRect) -> None:
            _paint_marker(marker, colour, canvas, box_at(box.center, 9, 9))

        parts = Row(Ornament(paint).sized(width=16), Label(text, REMARK), gap=6)
        return parts.sized(width=natural_width(text, REMARK) + 22)

    return Described(description, Row(*(key(*each) for each in keys), gap=16))


def paint_flag(number: int, canvas: Canvas, box: FRect) -> None:
    """The number that ties a point to what is said of it."""
    canvas.disc(box.center, box.width / 2, canvas.theme.thulla)
    canvas.text(str(number), box, Style(box.width * 0.65).strong.centred)


def _paint_marker(marker: Marker, role: Role, canvas: Canvas, box: FRect) -> None:
    colour = canvas.theme.colour(role)
    if marker is Marker.DISC:
        canvas.disc(box.center, box.width / 2, colour)
    elif marker is Marker.ARROW:
        canvas.arrow(box.center, 1.2 * box.width, (0, 1), colour)
    else:
        size = {Marker.BAR: (16, 12), Marker.LINE: (16, 2)}.get(marker, box.size)
        canvas.fill(box_at(box.center, *size), colour)


def _stroke(canvas: Canvas, places: Sequence[Vector2], width: float, colour: Colour) -> None:
    for start, end in pairwise(places):
        side = (end - start).normalize().rotate(90) * width / 2
        canvas.polygon([start + side, end + side, end - side, start - side], colour)


def _levels_for_shares(points: Sequence[Point]) -> list[float]:
    reach = [max(point.value, sum(point.par or ())) for point in points]
    highest = max(1, min(100, ceil(100 * max(reach, default=1))))
    step = next(step for step in _GRID_STEPS if highest <= step * _MOST_GRID_LINES)
    return [level / 100 for level in range(0, highest + step, step)]
