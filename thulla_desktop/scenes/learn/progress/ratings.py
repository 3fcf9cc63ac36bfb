"""The two ratings over time, and where the points go."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from math import ceil, floor
from typing import Any

from thulla_desktop.coach.progress.weaknesses import Weakness
from thulla_desktop.coach.puzzles import PuzzleRating
from thulla_desktop.coach.rating import Rating, ratings_over_time
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.shell.parts import empty_state, meter
from thulla_desktop.ui.text.style import BODY, FIGURE, HEADING, REMARK, SMALL
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    TIGHT,
    WIDE,
    Column,
    Label,
    Node,
    Panel,
    Row,
    Tile,
    centred,
)
from thulla_desktop.ui.widgets.chart import Chart, Point
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.learning import span_words
from thulla_desktop.wording.phrases import percent, with_commas
from thulla_desktop.wording.rating import kind_names, margin_words, overlooked_names, rating_figure

_POINTS = 20
_DEALS_CHARTED = 1000
_GRID_STEP = 200


class Ratings:
    def __init__(self, school: School) -> None:
        reviews = school.games.store.reviews
        deals = reviews.dated_summaries(reviews.main_aid(), _DEALS_CHARTED)
        self._of_play = ratings_over_time(deals, _POINTS)
        self._of_puzzles = school.log.ratings(_POINTS)

    def panels(self) -> Node:
        no_deals = _(
            "Finish a deal with no undo or hints, and it shows here. "
            "The practice table is not rated."
        )
        return Row(
            _panel(_("Playing rating"), self._of_play, no_deals),
            _panel(_("Puzzle rating"), self._of_puzzles, _("Try a puzzle, and it shows here.")),
            gap=WIDE,
        )


def _panel(title: str, history: Sequence[tuple[date, Rating | PuzzleRating]], if_none: str) -> Node:
    heading = Label(title, HEADING.centred)
    if not history:
        return Panel(heading, Label(if_none, BODY.coloured(Role.QUIET).centred).sized(grow=1))
    latest, values = history[-1][1], [each.value for _day, each in history]
    low = max(0, _GRID_STEP * floor((min(values) - min(latest.margin, _GRID_STEP)) / _GRID_STEP))
    high = _GRID_STEP * ceil((max(values) + min(latest.margin, _GRID_STEP)) / _GRID_STEP)
    points = [Point(each.value, margin=each.margin) for _day, each in history]
    return Panel(
        heading,
        Label(rating_figure(latest), FIGURE, lines=1),
        Label(margin_words(latest), REMARK.centred),
        Chart(points, as_line=True, levels=(low, (low + high) / 2, high), words="{:.0f}".format),
        Label(span_words(history[0][0], history[-1][0]), REMARK.centred),
        gap=TIGHT,
        padding=(16, GAP),
    )


def weakness_lists(weaknesses: Sequence[Weakness], practise: Callable[[Weakness], object]) -> Node:
    if not weaknesses:
        text = _("Play some deals, and your costly mistakes are listed here by kind.")
        return Panel(empty_state(_("Nothing to show yet"), text))

    def row(weakness: Weakness, name: str, total: float) -> Node:
        cost, colour = (
            percent(weakness.cost / total),
            Role.QUIET if weakness != weaknesses[0] else Role.GOLD,
        )
        face = Column(
            Row(Label(name, BODY.strong, lines=1), Label(cost, BODY.strong.at_end).sized(width=48)),
            Row(
                centred(meter(weakness.cost / total, colour).sized(least=6, height=6)),
                Label(_("Practise"), SMALL.coloured(Role.GOLD).at_end, lines=1).sized(width=90),
            ),
            gap=0,
            padding=(WIDE, TIGHT),
        )
        detail = with_commas([cost, _("Practise")])
        return Tile(
            weakness.name, name, partial(practise, weakness), face, detail=detail, on_panel=True
        )

    def column(title: str, names: Mapping[Any, str]) -> Node:
        listed = [each for each in weaknesses if each.name in names]
        total = sum(each.cost for each in listed)
        rows = (row(each, names[each.name], total) for each in listed)
        return Column(Label(title, HEADING), *rows, gap=TIGHT)

    return Panel(
        Label(
            _("Each kind of mistake, as a share of all that your mistakes have cost you."), REMARK
        ),
        Row(
            column(_("When it happens"), kind_names()),
            column(_("What you missed"), overlooked_names()),
            gap=WIDE,
        ),
        gap=TIGHT,
        padding=(16, GAP),
    )
