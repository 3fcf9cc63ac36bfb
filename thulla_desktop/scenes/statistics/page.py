"""Whether the player is getting better."""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import Any

from thulla_desktop.coach.rating import rating
from thulla_desktop.players.roster import LEVELS
from thulla_desktop.scenes.feats.page import FeatsScene
from thulla_desktop.scenes.shell.chooser import FileChooser, FileKind, write_and_tell
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import empty_state, figure_tile
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.statistics.overview import (
    against_the_regulars,
    latest_deal,
    luck_of_the_cards,
    own_rating,
)
from thulla_desktop.scenes.statistics.rating import RatingScene, rating_name
from thulla_desktop.session.analyst import Analyst
from thulla_desktop.storage import Store
from thulla_desktop.storage.export import SUFFIX
from thulla_desktop.storage.results import MIXED_LEVELS
from thulla_desktop.storage.statistics import MIN_DEALS_IN_PERIOD, LossRate, Selection, Statistics
from thulla_desktop.ui.text.style import BODY, HEADING, REMARK
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    WIDE,
    Button,
    Choice,
    Column,
    Label,
    Node,
    Panel,
    Row,
    Stepper,
)
from thulla_desktop.ui.widgets.chart import Chart, Marker, Par, Point, legend
from thulla_desktop.wording.dates import day_name
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.phrases import percent, place_label
from thulla_desktop.wording.statistics import against_par, aid_names, record_sentence, setbacks
from thulla_desktop.wording.tables import deal_count, level_name, player_name

_MOST_WORDED_COLUMNS = 6
_CHART_HEIGHT = 250
_LEVEL_ORDER = (*LEVELS, MIXED_LEVELS)


class StatisticsScene(Page):
    default_focus = "rating"

    def __init__(
        self, shell: Shell, store: Store, analyst: Analyst, show_points: Callable[[], object]
    ) -> None:
        super().__init__(shell)
        self._show_points = show_points
        self._store, self._analyst = store, analyst
        analyst.rate_history()
        self._played = store.selections()
        self._selection = Selection()
        self.statistics = found = store.statistics(self._selection)
        self._chart = "time" if found and len(found.periods) > 1 else "places"
        self._records, self._latest = store.head_to_heads(), None
        if (played := store.latest_counted_deal()) and played.place:
            self._latest = played, analyst.analysis(played.round, played.setup.humans[0])
        self._judged = self._progress()

    def title(self) -> str:
        return _("Statistics")

    def subtitle(self) -> str:
        return against_par(self.statistics) if self.statistics else ""

    def buttons(self) -> Sequence[Button]:
        export = Button("export", _("Export as CSV"), self._choose_file, enabled=bool(self._played))
        rated = Button("rating", _("Your rating"), self._show_rating, primary=True)
        feats = Button("feats", _("Feats"), self._show_feats)
        return [self.back_button(), export, feats, rated]

    def update(self, seconds: float) -> None:
        if self._judged != self._progress():
            self._judged = self._progress()
            self.refresh()

    def _progress(self) -> tuple[int, bool]:
        return self._analyst.deals_rated, bool(self._latest and self._latest[1].is_working)

    def body(self) -> Node:
        aid = self._store.reviews.main_aid()
        summaries = [*filter(None, self._store.reviews.summaries(aid))]
        return Column(
            own_rating(player_name(self._store.player()), rating_name(aid), rating(summaries)),
            latest_deal(*self._latest) if self._latest else None,
            against_the_regulars(self._records),
            self._figures().sized(grow=1),
            luck_of_the_cards([each.luck for each in summaries if each.luck]),
        )

    def _figures(self) -> Node:
        filters = self._filters() if self._played else None
        if found := self.statistics:
            heading = Row(
                Label(_("All your deals"), HEADING),
                Label(record_sentence(found.overall), BODY.at_end).sized(grow=2),
            )
            chart = self._chart_panel(found).sized(least=_CHART_HEIGHT, grow=1)
            return Column(
                Column(heading, padding=(16, 0)), filters, Row(*self._tiles(found)), chart
            )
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
        return Column(filters, Panel(empty_state(title, text)).sized(grow=1))

    def _filters(self) -> Node:
        now = self._selection
        played_levels = {each.level for each in self._played}
        levels: dict[str | None, str] = {None: _("All levels")}
        levels |= {level: _opponents(level) for level in _LEVEL_ORDER if level in played_levels}
        seats: dict[int | None, str] = {None: _("Any seats")}
        seats |= {n: _seats(n) for n in sorted({each.seats or 0 for each in self._played})}
        controls: list[Node] = [
            Stepper("aid", _("Help"), aid_names(), now.aid, lambda aid: self._select(aid=aid)),
            Stepper(
                "level", _("Level"), levels, now.level, lambda level: self._select(level=level)
            ),
            Stepper("seats", _("Seats"), seats, now.seats, lambda count: self._select(seats=count)),
        ]
        return Row(*(control.sized(height=38) for control in controls))

    def _tiles(self, found: Statistics) -> list[Node]:
        overall = found.overall
        tiles = [
            (
                _("Deals played"),
                f"{overall.deals + found.abandoned:,}",
                setbacks(found),
            ),
            (
                _("Lost, of {count:,} finished").format(count=overall.deals)
                if found.abandoned
                else _("Deals lost"),
                percent(overall.share) if overall.deals else "–",
                _("Par is {share}").format(share=percent(overall.par)) if overall.deals else "",
            ),
            (
                _("Got away in a row"),
                f"{found.streak:,}",
                _("Your best is {count:,}").format(count=found.best_streak),
            ),
            (
                _("Thullas given"),
                f"{found.thullas_given:,}",
                ngettext("{count:,} received", "{count:,} received", found.thullas_taken).format(
                    count=found.thullas_taken
                ),
            ),
        ]
        return [figure_tile(figure, above=name, below=remark) for name, figure, remark in tiles]

    def _show_feats(self) -> None:
        self.navigator.push(FeatsScene(self.shell, self._store.notebook))

    def _show_rating(self) -> None:
        self.navigator.push(
            RatingScene(self.shell, self._store.reviews, self._analyst, self._show_points)
        )

    def _chart_panel(self, found: Statistics) -> Node:
        if not found.overall.deals:
            return Panel(
                empty_state(_("No finished deals yet"), _("Finish one, and the charts begin."))
            )
        names = {
            "time": _("Over time"),
            "level": _("By level"),
            "seats": _("By seats"),
            "places": _("Finishing places"),
        }
        note = _("The order in which you got away, as a share of all these deals.")
        keys = [
            (_("Deals you lost: lower is better"), Marker.BAR, Role.GOLD),
            (_("Par: what an average player loses"), Marker.LINE, Role.TEXT),
        ]
        points = _CHARTS[self._chart](found)
        if any(point.par and point.par[1] for point in points):
            keys.append((_("Luck alone, 19 times in 20"), Marker.BAR, Role.BAND))
        return Panel(
            Choice("chart", _("Chart"), names, self._chart, self._show_chart).sized(height=36),
            Chart(points, as_line=self._chart == "time"),
            (Label(note, REMARK.centred) if self._chart == "places" else legend(keys)).sized(
                height=32
            ),
            padding=(WIDE, GAP),
        )

    def _select(self, **changes: Any) -> None:
        self._selection = selection = self._selection._replace(**changes)
        self.statistics = self._store.statistics(selection)
        self.refresh()

    def _show_chart(self, chart: str) -> None:
        self._chart = chart
        self.refresh()

    def _choose_file(self) -> None:
        self.navigator.push(
            FileChooser(
                self.shell,
                self._store.notebook,
                FileKind("statistics", (SUFFIX,), ("", "")),
                _("Export as CSV"),
                self._export,
                subtitle=_("A row for each deal, to open in a spreadsheet."),
                name=f"thulla-statistics{SUFFIX}",
            )
        )

    def _export(self, path: Path) -> None:
        done, failed = _("The statistics were exported"), _("The statistics cannot be exported")
        write_and_tell(self.shell, path, self._store.export_statistics, done=done, failed=failed)


def _opponents(level: str) -> str:
    return _("Mixed levels") if level == MIXED_LEVELS else level_name(level)


def _seats(count: int) -> str:
    return _("{count} seats").format(count=count)


def _day(text: str) -> str:
    try:
        return day_name(date.fromisoformat(text))
    except ValueError:
        return ""


def _lost(name: str, rate: LossRate, detail: str = "") -> Point:
    # The estimate of luck does not hold for a handful of deals.
    par = Par(rate.par, rate.luck if rate.deals >= MIN_DEALS_IN_PERIOD else 0)
    return Point(rate.share, name, detail or deal_count(rate.deals), par=par, shows_value=True)


def _over_time(found: Statistics) -> Sequence[Point]:
    *earlier, latest = found.periods
    if not earlier:
        promise = _("The line begins once you have played {count} deals.").format(
            count=2 * MIN_DEALS_IN_PERIOD
        )
        return [_lost(_day(latest.last_day), latest.rate, promise)]
    size, last_size = earlier[0].rate.deals, latest.rate.deals
    first = ngettext("Your first deal", "Your first {count:,} deals", size).format(count=size)
    last = ngettext("Your latest deal", "Your latest {count:,} deals", last_size).format(
        count=last_size
    )
    return [
        *(
            _lost(_day(period.first_day), period.rate, first)._replace(shows_value=False)
            for period in earlier
        ),
        _lost(_day(latest.last_day), latest.rate, last),
    ]


def _by_level(found: Statistics) -> Sequence[Point]:
    known = [level for level in _LEVEL_ORDER if level in found.by_level]
    levels = [*known, *sorted(found.by_level.keys() - known)]
    return [_lost(_opponents(level), found.by_level[level]) for level in levels]


def _by_seats(found: Statistics) -> Sequence[Point]:
    return [_lost(_seats(seats), rate) for seats, rate in found.by_seats.items()]


def _places(found: Statistics) -> Sequence[Point]:
    overall = found.overall
    counted = deal_count if len(found.got_away) < _MOST_WORDED_COLUMNS else str
    got_away = (
        Point(
            count / overall.deals, place_label(place), counted(count), Role.GOOD, shows_value=True
        )
        for place, count in enumerate(found.got_away, start=1)
    )
    return [*got_away, Point(overall.share, _("Lost"), counted(overall.lost), shows_value=True)]


_CHARTS = {"time": _over_time, "level": _by_level, "seats": _by_seats, "places": _places}
