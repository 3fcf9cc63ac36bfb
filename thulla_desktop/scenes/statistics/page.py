"""Whether the player is getting better."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

from pygame import FRect

from thulla_desktop.players.roster import LEVELS
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.listing import empty_state
from thulla_desktop.scenes.shell.page import FULL_BODY, Page
from thulla_desktop.scenes.statistics.charts import Column, paint_bars, paint_legend, paint_trend
from thulla_desktop.storage.played import Aid
from thulla_desktop.storage.results import MIXED_LEVELS
from thulla_desktop.storage.statistics import MIN_DEALS_IN_PERIOD, Selection, Statistics, Tally
from thulla_desktop.ui.drawing.boxes import Stack, columns, rows
from thulla_desktop.ui.drawing.canvas import Align, Style
from thulla_desktop.ui.widgets import (
    Choice,
    Label,
    Ornament,
    Picture,
    Stepper,
    Widget,
    paint_panel,
)
from thulla_desktop.wording.dates import day_name, percent
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.phrases import ordinal
from thulla_desktop.wording.tables import deal_count, level_name

_TILES = 4
_MOST_WORDED_COLUMNS = 6
_LEVEL_ORDER = (*LEVELS, MIXED_LEVELS)
_LOSSES_TO_JUDGE_BY = 5
"""With fewer losses than this to be expected, the range of luck is too rough for a verdict."""


class StatisticsScene(Page):
    default_focus = "chart"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._played = app.store.selections()
        self._chart = "time"
        used = {each.aid for each in self._played}
        self._selection = Selection(next((aid for aid in Aid if aid in used), Aid.NONE))
        self.statistics = app.store.statistics(self._selection)

    def title(self) -> str:
        return _("Statistics")

    def subtitle(self) -> str:
        return _verdict(self.statistics.overall) if self.statistics else ""

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        stack = Stack(box, gap=10)
        if self._played:
            yield from self._filters(stack.take(38))
        if self.statistics:
            if box.height < FULL_BODY:
                side, chart = columns(stack.rest, (1, 3.7), 8)
                tiles = rows(side, _TILES, 6)
            else:
                tiles, chart = columns(stack.take(84), _TILES, 10), stack.rest
            yield from self._tiles(tiles, self.statistics)
            yield from self._chart_panel(chart, self.statistics)
            return
        yield Ornament(paint_panel).at(stack.rest)
        if self._played:
            title, text = (
                _("No such deals yet"),
                _("Choose other deals above, or go and play some."),
            )
        else:
            title = _("Your first deal starts the charts")
            text = _(
                "They show how often you lose against the computer, and whether you are getting "
                "better. Replayed, imported and shared-screen deals do not count."
            )
        yield from empty_state(self.app, stack.rest, title, text)

    def _filters(self, box: FRect) -> Iterator[Widget]:
        now = self._selection
        played_levels = {each.level for each in self._played}
        levels: dict[str | None, str] = {None: _("All levels")}
        levels |= {level: _opponents(level) for level in _LEVEL_ORDER if level in played_levels}
        seats: dict[int | None, str] = {None: _("Any seats")}
        seats |= {n: _seats(n) for n in sorted({each.seats or 0 for each in self._played})}
        aids: dict[str, str] = {
            Aid.NONE: _("Unaided"),
            Aid.COUNTER: _("With the counter"),
            Aid.ASSISTED: _("Undo or hints"),
        }
        first, second, third = columns(box, 2, 10)[0], *columns(box, 4, 10)[2:]
        yield Choice(
            "aid", _("Help"), aids, now.aid, lambda aid: self._select(now._replace(aid=aid))
        ).at(first)
        yield Stepper(
            "level",
            _("Level"),
            levels,
            now.level,
            lambda level: self._select(now._replace(level=level)),
        ).at(second)
        yield Stepper(
            "seats",
            _("Seats"),
            seats,
            now.seats,
            lambda count: self._select(now._replace(seats=count)),
        ).at(third)

    def _tiles(self, boxes: Sequence[FRect], found: Statistics) -> Iterator[Widget]:
        overall, theme = found.overall, self.app.theme
        tiles = [
            (
                _("Deals played"),
                f"{overall.deals:,}",
                ngettext("{count:,} lost", "{count:,} lost", overall.lost).format(
                    count=overall.lost
                ),
            ),
            (
                _("Deals lost"),
                percent(overall.share),
                _("Par is {share}").format(share=percent(overall.par)),
            ),
            (
                _("Got away in a row"),
                f"{found.streak:,}",
                _("Your best is {count:,}").format(count=found.best_streak),
            ),
            (
                _("Thullas given"),
                f"{found.thullas_given:,}",
                ngettext("{count:,} taken", "{count:,} taken", found.thullas_taken).format(
                    count=found.thullas_taken
                ),
            ),
        ]
        for (name, figure, remark), tile in zip(tiles, boxes, strict=True):
            above, middle, below = rows(tile.inflate(-10, -tile.height / 10), (1, 1.6, 1))
            yield Ornament(paint_panel).at(tile)
            yield Label(name, Style(14, bold=True, align=Align.CENTRE)).at(above)
            yield Label(figure, Style(tile.height / 3, theme.gold, True, Align.CENTRE)).at(middle)
            yield self.remark(remark, below, Align.CENTRE)

    def _chart_panel(self, box: FRect, found: Statistics) -> Iterator[Widget]:
        yield Ornament(paint_panel).at(box)
        stack = Stack(box.inflate(-24, -16), gap=6)
        names = {
            "time": _("Over time"),
            "level": _("By level"),
            "seats": _("By seats"),
            "places": _("Finishing places"),
        }
        yield Choice("chart", _("Chart"), names, self._chart, self._show_chart).at(stack.take(36))
        data = _CHARTS[self._chart](found)
        paint = paint_trend if self._chart == "time" else paint_bars
        spoken = "; ".join(f"{column.name}: {percent(column.share)}" for column in data)
        yield Picture(spoken, partial(paint, data)).at(stack.take(stack.rest.height - 40))
        if self._chart == "places":
            note = _("The order in which you got away, as a share of all these deals.")
            yield self.remark(note, stack.rest, Align.CENTRE)
        else:
            yield Ornament(paint_legend).at(stack.rest)

    def _select(self, selection: Selection) -> None:
        self._selection = selection
        self.statistics = self.app.store.statistics(selection)
        self.refresh()

    def _show_chart(self, chart: str) -> None:
        self._chart = chart
        self.refresh()


def _verdict(tally: Tally) -> str:
    if tally.deals * tally.par < _LOSSES_TO_JUDGE_BY:
        return _("These are too few deals to tell skill from luck.")
    if tally.share < tally.par - tally.luck:
        return _("You lose fewer deals than par, by more than luck is likely to explain.")
    if tally.share > tally.par + tally.luck:
        return _("You lose more deals than par, by more than luck is likely to explain.")
    return _("So far, you are as near to par as luck alone could leave you.")


def _opponents(level: str) -> str:
    return _("Mixed levels") if level == MIXED_LEVELS else level_name(level)


def _seats(count: int) -> str:
    return _("{count} seats").format(count=count)


def _day(text: str) -> str:
    try:
        return day_name(date.fromisoformat(text))
    except ValueError:
        return ""


def _lost(name: str, tally: Tally, detail: str = "") -> Column:
    return Column(name, detail or deal_count(tally.deals), tally.share, tally, stands_out=True)


def _over_time(found: Statistics) -> Sequence[Column]:
    *earlier, latest = found.periods
    if not earlier:
        promise = _("The line begins once you have played {count} deals.").format(
            count=2 * MIN_DEALS_IN_PERIOD
        )
        return [_lost(_day(latest.last_day), latest.tally, promise)]
    size, last_size = earlier[0].tally.deals, latest.tally.deals
    first = ngettext("Your first deal", "Your first {count:,} deals", size).format(count=size)
    last = ngettext("Your latest deal", "Your latest {count:,} deals", last_size).format(
        count=last_size
    )
    return [
        *(_lost(_day(period.first_day), period.tally, first) for period in earlier),
        _lost(_day(latest.last_day), latest.tally, last),
    ]


def _by_level(found: Statistics) -> Sequence[Column]:
    known = [level for level in _LEVEL_ORDER if level in found.by_level]
    levels = [*known, *sorted(found.by_level.keys() - known)]
    return [_lost(_opponents(level), found.by_level[level]) for level in levels]


def _by_seats(found: Statistics) -> Sequence[Column]:
    return [_lost(_seats(seats), tally) for seats, tally in found.by_seats.items()]


def _places(found: Statistics) -> Sequence[Column]:
    overall = found.overall
    counted = deal_count if len(found.got_away) < _MOST_WORDED_COLUMNS else str
    got_away = (
        Column(ordinal(place), counted(count), count / overall.deals)
        for place, count in enumerate(found.got_away, start=1)
    )
    return [*got_away, Column(_("Lost"), counted(overall.lost), overall.share, stands_out=True)]


_CHARTS = {"time": _over_time, "level": _by_level, "seats": _by_seats, "places": _places}
