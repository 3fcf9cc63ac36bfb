"""The player's rating beside the five levels."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf

from pygame import FRect

from thulla_desktop.coach.rating import LEVEL_MARKS, Rating, rating
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import empty_state
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.analyst import Analyst
from thulla_desktop.storage.played import Aid
from thulla_desktop.storage.reviews import RATED_AIDS, StoredReviews
from thulla_desktop.ui.drawing.boxes import box_at
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text.style import (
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
    Column,
    Label,
    Node,
    Panel,
    Picture,
    Row,
    centred,
)
from thulla_desktop.wording import rating as words
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import with_commas
from thulla_desktop.wording.tables import level_name

_ROOM_BEYOND_THE_LEVELS = 250
_TRACK_HEIGHT = 12


class RatingScene(Page):
    default_focus = "back"

    def __init__(
        self,
        shell: Shell,
        reviews: StoredReviews,
        analyst: Analyst,
        show_points: Callable[[], object],
    ) -> None:
        super().__init__(shell)
        self._reviews, self._analyst, self._show_points = reviews, analyst, show_points
        analyst.rate_history()
        self._load()

    def title(self) -> str:
        return _("Your rating")

    def subtitle(self) -> str:
        if self._unrated and self._analyst.is_rating:
            return _("Rating your past deals: {count} to go…").format(count=self._unrated)
        return ""

    def buttons(self) -> Sequence[Button]:
        points = Button("points", _("Where your points go"), self._show_points, primary=True)
        return [self.back_button(), points]

    def body(self) -> Node:
        if not any(self.ratings.values()):
            text = _(
                "Finish a deal against the computer with no undo or hints. Your choices are "
                "rated, not your luck. Deals with the counter have a rating of their own."
            )
            return Panel(empty_state(_("No rating yet"), text))
        return Column(*(_panel(aid, found) for aid, found in self.ratings.items()))

    def update(self, seconds: float) -> None:
        if self._deals_rated != self._analyst.deals_rated:
            self._load()
            self.refresh()

    def _load(self) -> None:
        self._deals_rated = self._analyst.deals_rated
        stored = {aid: self._reviews.summaries(aid) for aid in RATED_AIDS}
        self._unrated = sum(summary is None for each in stored.values() for summary in each)
        self.ratings = {aid: rating([*filter(None, each)]) for aid, each in stored.items()}


def rating_name(aid: Aid) -> str:
    return _("Rating with counter") if aid is Aid.COUNTER else _("Unaided rating")


def _panel(aid: Aid, found: Rating | None) -> Node:
    heading = Label(rating_name(aid), HEADING)
    if found is None:
        nothing = centred(Label(_("No rating yet"), LARGE.coloured(Role.QUIET).centred))
        return Panel(heading, nothing.sized(grow=1), gap=0, padding=(16, GAP)).sized(grow=1)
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
    both = centred(Row(figure.sized(width=150), sentences, gap=WIDE), rating_scale(found), gap=0)
    return Panel(heading, both.sized(grow=1), gap=0, padding=(16, GAP)).sized(grow=2)


def rating_scale(found: Rating) -> Node:
    marks = with_commas([f"{level_name(key)} {mark}" for key, mark in LEVEL_MARKS.items()])
    scale = Picture(marks, partial(_paint_scale, found))
    return scale.sized(least=2 * SMALL.line_height + 4 * _TRACK_HEIGHT)


def _paint_scale(found: Rating, canvas: Canvas, box: FRect) -> None:
    """The levels' names alternate above and below the track, and give way to the one before."""
    ends = (*LEVEL_MARKS.values(), found.value)
    low, high = min(ends) - _ROOM_BEYOND_THE_LEVELS, max(ends) + _ROOM_BEYOND_THE_LEVELS
    theme, track = canvas.theme, box_at(box.center, box.width, _TRACK_HEIGHT)

    def x_of(value: float) -> float:
        return track.left + track.width * min(max((value - low) / (high - low), 0), 1)

    margin = inf if found.is_first_guess else found.margin
    left, right = x_of(found.value - margin), x_of(found.value + margin)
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
