"""The player's rating beside the five levels, and where their points go."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from thulla_desktop.coach.rating import LEVEL_MARKS, Rating, points_lost, rating
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import empty_state, meter
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.analyst import Analyst
from thulla_desktop.storage.played import Aid
from thulla_desktop.storage.reviews import RATED_AIDS, StoredReviews
from thulla_desktop.ui.drawing.boxes import box_at
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text.style import (
    BODY,
    CAPTION,
    HEADING,
    HEADLINE,
    LARGE,
    REMARK,
    SMALL,
    natural_width,
)
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    WIDE,
    Button,
    Choice,
    Column,
    Described,
    Label,
    Node,
    Panel,
    Picture,
    Row,
    centred,
)
from thulla_desktop.wording import rating as words
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import percent, with_commas
from thulla_desktop.wording.statistics import aid_names
from thulla_desktop.wording.tables import level_name

_Name = TypeVar("_Name")

_ROOM_BEYOND_THE_LEVELS = 250
_TRACK_HEIGHT = 12
_LEAST_COST_SHOWN = 0.005


class RatingScene(Page):
    default_focus = "back"

    def __init__(
        self, shell: Shell, reviews: StoredReviews, analyst: Analyst, practise: Callable[[], object]
    ) -> None:
        super().__init__(shell)
        self._practise = practise
        self._reviews, self._analyst = reviews, analyst
        analyst.rate_history()
        self._load(reviews.main_aid())

    def title(self) -> str:
        return _("Your rating")

    def subtitle(self) -> str:
        if self._unrated and self._analyst.is_rating:
            return _("Rating your past deals: {count} to go…").format(count=self._unrated)
        return ""

    def buttons(self) -> Sequence[Button]:
        practise = Button("practise", _("Practise"), self._practise, primary=True)
        return [self.back_button(), practise] if self.lost.by_kind else super().buttons()

    def body(self) -> Node:
        names = {aid: aid_names()[aid] for aid in RATED_AIDS}
        choice = Choice("aid", _("Help"), names, self._aid, self._choose).sized(height=36)
        if self.rating is None:
            text = _(
                "Finish a deal against the computer with no undo or hints. Your choices are "
                "rated, not your luck. Deals with the counter have a rating of their own."
            )
            return Column(choice, Panel(empty_state(_("No rating yet"), text)).sized(grow=1))
        return Column(choice, self._scale(self.rating), self._points().sized(grow=1))

    def update(self, seconds: float) -> None:
        if self._deals_rated != self._analyst.deals_rated:
            self._choose(self._aid)

    def _load(self, aid: Aid) -> None:
        self._aid, self._deals_rated = aid, self._analyst.deals_rated
        stored = self._reviews.summaries(aid)
        summaries = list(filter(None, stored))
        self._unrated = len(stored) - len(summaries)
        self.rating, self.lost = rating(summaries), points_lost(summaries)

    def _choose(self, aid: Aid) -> None:
        self._load(aid)
        self.refresh()

    def _scale(self, found: Rating) -> Node:
        figure = centred(
            Label(words.rating_figure(found), HEADLINE, lines=1),
            Label(words.margin_words(found), REMARK.centred),
            gap=0,
        )
        sentences = centred(
            Label(words.rating_sentence(found), LARGE.strong),
            Label(words.basis_words(found), REMARK),
            gap=0,
        )
        return Panel(
            Row(figure.sized(width=150), sentences, gap=WIDE),
            rating_scale(found),
            gap=0,
            padding=(16, GAP),
        )

    def _points(self) -> Node:
        lost = self.lost
        if max(lost.by_kind.values(), default=0) < _LEAST_COST_SHOWN:
            lists: Node = centred(Label(_("You have made no costly mistake."), LARGE.centred))
        else:
            lists = Row(
                _costs(_("When it happens"), lost.by_kind, words.kind_names()),
                _costs(_("What you missed"), lost.by_overlooked, words.overlooked_names()),
                gap=2 * WIDE,
            )
        return Panel(
            Label(_("Where your points go"), HEADING),
            Label(
                _("Each kind of mistake, as a share of all that your mistakes have cost you."),
                REMARK,
            ),
            lists.sized(grow=1),
            gap=2,
            padding=(16, GAP),
        )


def rating_scale(found: Rating) -> Node:
    marks = with_commas([f"{level_name(key)} {mark}" for key, mark in LEVEL_MARKS.items()])
    scale = Picture(marks, partial(_paint_scale, found))
    return scale.sized(least=2 * SMALL.line_height + 4 * _TRACK_HEIGHT)


def _costs(title: str, costs: Mapping[_Name, float], names: Mapping[_Name, str]) -> Node:
    """As shares: a deal can be thrown away twice, so the costs may add up to more than 100%."""
    costs = {name: cost for name, cost in costs.items() if cost >= _LEAST_COST_SHOWN}

    def line(name: str, share: float, colour: Role) -> Node:
        cells = Row(
            Label(name, SMALL, lines=1).sized(grow=1.5),
            centred(meter(share, colour).sized(least=8, height=8)),
            Label(percent(share), SMALL.strong.at_end, lines=1).sized(width=42),
        )
        return Described(f"{name}: {percent(share)}", cells).sized(height=25)

    # The costliest comes first, but what has no name is no advice and comes last.
    ranked = sorted(costs.items(), key=lambda item: item[0] == "other")
    lines = [
        line(names[name], cost / sum(costs.values()), Role.QUIET if rank else Role.GOLD)
        for rank, (name, cost) in enumerate(ranked)
    ]
    return Column(Label(title, BODY.strong).sized(height=32), *lines, gap=0)


def _paint_scale(found: Rating, canvas: Canvas, box: FRect) -> None:
    """The levels' names alternate above and below the track, and give way to the one before."""
    ends = (*LEVEL_MARKS.values(), found.value)
    low, high = min(ends) - _ROOM_BEYOND_THE_LEVELS, max(ends) + _ROOM_BEYOND_THE_LEVELS
    theme, track = canvas.theme, box_at(box.center, box.width, _TRACK_HEIGHT)

    def x_of(value: float) -> float:
        return track.left + track.width * min(max((value - low) / (high - low), 0), 1)

    left, right = x_of(found.value - found.margin), x_of(found.value + found.margin)
    canvas.box(track, theme.control_hover)
    canvas.box(FRect(left, track.top, right - left, track.height), theme.gold, alpha=130)
    taken = {1: box.left, -1: box.left}
    for number, (key, mark) in enumerate(LEVEL_MARKS.items()):
        x, side = x_of(mark), 1 if number % 2 else -1
        canvas.fill(box_at((x, track.centery + side * 4), 2, _TRACK_HEIGHT + 8), theme.text)
        middle = track.centery + side * (_TRACK_HEIGHT + 4 + SMALL.line_height / 2)
        text, style = f"{level_name(key)} {mark}", CAPTION.coloured(None).centred
        label = box_at((x, middle), natural_width(text, style) + GAP, SMALL.line_height + 2)
        label.left = max(label.left, taken[side])
        taken[side] = label.right
        canvas.text(text, label, style)
    canvas.disc((x_of(found.value), track.centery), _TRACK_HEIGHT - 3, theme.gold)
