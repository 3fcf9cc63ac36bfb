"""The review's page. It is usually complete when it opens, and otherwise fills in."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from thulla_desktop.coach.review import Verdict, accuracy, costliest
from thulla_desktop.rules import Card, Deal, Play
from thulla_desktop.scenes.review.moment import Moments
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import meter
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.analysis import Analysis
from thulla_desktop.session.jobs import Priority
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.ui.drawing.canvas import Align, Canvas
from thulla_desktop.ui.text.style import HEADING, ITEM, LARGE, REMARK, SMALL
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    TIGHT,
    WIDE,
    Button,
    Column,
    Label,
    Node,
    Ornament,
    Panel,
    Row,
    Tile,
    centred,
)
from thulla_desktop.ui.widgets.chart import Chart, Marker, Point, legend, paint_flag
from thulla_desktop.wording import review
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.phrases import mention, ordinal, percent
from thulla_desktop.wording.rating import accuracy_words
from thulla_desktop.wording.tables import seat_names

MISTAKES_SHOWN = 3


class ReviewScene(Page):
    def __init__(self, shell: Shell, analysis: Analysis, deal: Deal, setup: TableSetup) -> None:
        super().__init__(shell)
        self.analysis = analysis
        self._deal, self._setup = deal, setup
        self._names = [mention(name) for name in seat_names(setup)]
        self._shown = len(analysis.verdicts), analysis.is_working
        self.default_focus = "show" if self.mistakes else "back"
        analysis.set_priority(Priority.NOW)

    @property
    def mistakes(self) -> list[Verdict]:
        analysis = self.analysis
        return [] if analysis.is_working else costliest(analysis.verdicts, MISTAKES_SHOWN)

    def title(self) -> str:
        return _("Review")

    def subtitle(self) -> str:
        deal, seat = self._deal, self.analysis.seat
        parts = [] if seat == self._setup.solo_seat else [self._names[seat]]
        if seat in deal.away:
            parts.append(_("Got away {place}").format(place=ordinal(deal.away.index(seat) + 1)))
        elif seat == deal.loser:
            parts.append(_("Deal lost"))
        if self.analysis.is_cut_short:
            parts.append(_("Your first {count} moves").format(count=self.analysis.count))
        return " · ".join(parts)

    def buttons(self) -> Sequence[Button]:
        show = Button("show", _("Show the cards"), partial(self._show, 0), primary=True)
        return [self.back_button(), show] if self.mistakes else [self.back_button()]

    def body(self) -> Node:
        note = _(
            "Each chance assumes good play from there on, so it can fall back after a mistake."
        )
        score, done = None, self.analysis.review
        if done and (figure := accuracy(done.verdicts)) is not None:
            score = Label(accuracy_words(figure), ITEM.at_end)
        chart = Panel(
            Row(Label(_("Your chance of losing, move by move"), HEADING).sized(grow=1.5), score),
            Label(note, REMARK),
            *self._chart(),
            gap=2,
            padding=(16, GAP),
        )
        tiles = [self._mistake_tile(index).sized(height=70) for index in range(len(self.mistakes))]
        if spare := MISTAKES_SHOWN - len(tiles):
            tiles.append(Panel(*self._status(), align=Align.CENTRE).sized(height=78 * spare - GAP))
        return Column(chart.sized(grow=1, least=228), *tiles)

    def update(self, seconds: float) -> None:
        progress = len(self.analysis.verdicts), self.analysis.is_working
        if progress != self._shown:
            self._shown = progress
            if self.mistakes:
                self.default_focus, self.widgets.focus_key = "show", None
                self.guard(0.35)
            self.refresh()

    def on_close(self) -> None:
        self.analysis.set_priority(Priority.IDLE)

    def _chart(self) -> Iterator[Node]:
        numbers = {id(verdict): number for number, verdict in enumerate(self.mistakes, 1)}
        points = [_point(verdict, numbers.get(id(verdict))) for verdict in self.analysis.verdicts]
        yield Chart(
            points,
            as_line=True,
            levels=(0, 0.25, 0.5, 0.75, 1),
            slots=self.analysis.count,
            axis_name=_("Trick"),
            description="" if self.analysis.is_working else None,
        )
        keys = [(_("from what you could know"), Marker.DISC, Role.GOLD)]
        if any(verdict.is_solved for verdict in self.analysis.verdicts):
            keys.append((_("two left, against perfect play"), Marker.SQUARE, Role.TEXT))
        if numbers:
            keys.append((_("with the better move"), Marker.ARROW, Role.GOOD))
        yield legend(keys, _("Arrows: with the better move") if numbers else "")

    def _mistake_tile(self, index: int) -> Node:
        verdict = self.mistakes[index]
        move, mistake = verdict.decision.move, verdict.mistake
        assert mistake is not None
        title, warning = review.headline(verdict, self._names), review.why(verdict, self._names)
        face = Row(
            Ornament(partial(paint_flag, index + 1)).sized(width=28),
            centred(Label(title, ITEM), Label(warning, SMALL.coloured(Role.QUIET)), gap=0),
            _card_and_chance(move.card if isinstance(move, Play) else None, verdict.chance, None),
            _card_and_chance(mistake.better, mistake.chance, Role.GOOD),
        )
        padded = Column(face.sized(grow=1, least=56), padding=(WIDE, TIGHT))
        return Tile(
            f"mistake{index + 1}", title, partial(self._show, index), padded, detail=warning
        )

    def _status(self) -> Iterator[Node]:
        """The progress or, once there is no more to make, what the list leaves unsaid."""
        if not self.analysis.is_working:
            yield Label(self._conclusion(), LARGE.centred)
            return
        judged, count = len(self.analysis.verdicts), max(1, self.analysis.count)
        progress = _("Looking at move {number} of {count}…")
        yield Label(progress.format(number=min(judged + 1, count), count=count), LARGE.centred)
        yield meter(judged / count, Role.GOLD).sized(width=420, least=12)

    def _conclusion(self) -> str:
        if self.analysis.failed:
            return _("The rest of the deal could not be worked out this time.")
        if not self.analysis.count:
            return _("You had no card to play in this deal.")
        if self.mistakes:
            return _("No other move of yours was clearly worse than the best.")
        return ngettext(
            "Well played: your move was not clearly worse than the best.",
            "Well played: none of your {count} moves was clearly worse than the best.",
            self.analysis.count,
        ).format(count=self.analysis.count)

    def _show(self, index: int) -> None:
        self.navigator.push(Moments(self.shell, self._setup, self.mistakes, index).scene)


def open_review(
    shell: Shell, analysis: Analysis, deal: Deal, setup: TableSetup, move: int | None = None
) -> None:
    """With a `move`, it opens at the decision that has this `Decision.number`."""
    shell.navigator.push(ReviewScene(shell, analysis, deal, setup))
    if chosen := [each for each in analysis.verdicts if each.decision.number == move]:
        shell.navigator.push(Moments(shell, setup, chosen, 0).scene)


def _point(verdict: Verdict, number: int | None) -> Point:
    return Point(
        verdict.chance,
        str(verdict.decision.view.trick_number),
        colour=Role.TEXT if verdict.is_solved else Role.GOLD,
        marker=Marker.SQUARE if verdict.is_solved else Marker.DISC,
        flag=(number, verdict.chance - verdict.cost) if number else None,
    )


def _card_and_chance(card: Card | None, chance: float, colour: Role | None) -> Node:
    def paint(canvas: Canvas, box: FRect) -> None:
        if card:
            canvas.card(
                card, box.center, box.width, ring=canvas.theme.colour(colour) if colour else None
            )

    figure = Label(percent(chance), SMALL.strong.coloured(colour), lines=1)
    return Row(Ornament(paint).sized(width=38), figure, gap=TIGHT).sized(width=84)
