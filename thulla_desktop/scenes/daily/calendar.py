"""A month of deals of the day."""

from calendar import Calendar, monthrange
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from thulla_desktop.session.setup import DAILY_SEATS
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text.style import CAPTION, HEADING, ITEM
from thulla_desktop.ui.widgets import (
    TIGHT,
    WIDE,
    Button,
    Described,
    Description,
    Heights,
    Label,
    Node,
    Panel,
    RadioButton,
    Row,
    Space,
    grid,
)
from thulla_desktop.wording.dates import day_name, month_and_year, weekday_names
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import place_words, with_commas


def month_of(day: date) -> tuple[date, date]:
    """Its first day and its last."""
    return day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1])


def month_calendar(
    chosen: date, today: date, places: Mapping[date, int], choose: Callable[[date], object]
) -> Node:
    first, last = month_of(chosen)
    earlier, later = first - timedelta(days=1), last + timedelta(days=1)
    heading = Row(
        Button("earlier", _("Earlier"), partial(choose, earlier), repeatable=True),
        Label(month_and_year(chosen), HEADING.centred, lines=1).sized(grow=1.5),
        Button(
            "later",
            _("Later"),
            partial(choose, min(today, month_of(later)[1])),
            enabled=later <= today,
            repeatable=True,
        ),
    )
    weekdays = Row(*(Label(name, CAPTION.centred, lines=1) for name in weekday_names()), gap=TIGHT)
    cells = [
        _Day(day, today, places.get(day), partial(choose, day), chosen=day == chosen)
        if first <= day <= last
        else Space()
        for day in Calendar().itermonthdates(chosen.year, chosen.month)
    ]
    days = grid(cells, across=7, gap=6).sized(grow=1)
    return Panel(heading, Described("", weekdays), days, gap=6, padding=(WIDE, WIDE))


class _Day(RadioButton):
    """A day that was missed looks like any other that can be played."""

    fills_row = True
    ring_radius = 10

    def __init__(
        self,
        day: date,
        today: date,
        place: int | None,
        choose: Callable[[], object],
        *,
        chosen: bool,
    ) -> None:
        super().__init__(f"day{day.day}", day_name(day), choose, chosen=chosen)
        self.enabled = day <= today
        self._day, self._is_today, self._place = day, day == today, place
        result = place_words(place, DAILY_SEATS) if place else ""
        self.detail = with_commas(filter(None, [_("Today") if self._is_today else "", result]))

    def describe(self) -> Description:
        return super().describe() if self.enabled else Description("")

    def measure(self, canvas: Canvas, width: float) -> Heights:
        return Heights(ITEM.line_height + 14, ITEM.line_height + 14)

    def draw(self, canvas: Canvas) -> None:
        theme, box = canvas.theme, self.box
        ink = theme.ink if self.primary else theme.text if self.enabled else theme.disabled
        if self.enabled:
            canvas.box(box, theme.gold if self.primary else self.fill_colour(canvas), 10)
        if self._is_today:
            canvas.box(box, theme.gold, 10, line=2)
        number = box
        if self._place:
            number = FRect(box.topleft, (box.width, box.height * 0.6))
            size = min(26, box.height * 0.42)
            mark = (box.centerx, box.bottom - size / 2 - box.height * 0.06)
            if self._place == DAILY_SEATS:
                canvas.disc(mark, size / 5, ink)
            else:
                canvas.disc(mark, size / 2 + 1, theme.panel)
                canvas.star(mark, size)
        canvas.text(str(self._day.day), number, ITEM.coloured(ink).centred, shrink=False)
