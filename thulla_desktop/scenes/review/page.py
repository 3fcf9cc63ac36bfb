"""The review's page. It is usually complete when it opens, and otherwise fills in."""

from collections.abc import Iterator, Sequence
from functools import partial

from thulla_desktop.coach.review import Verdict, accuracy, mistakes
from thulla_desktop.coach.review.grades import Grade, grades, sound_choices
from thulla_desktop.scenes.review.analysis import AnalysisTable
from thulla_desktop.scenes.review.controls import move_picture
from thulla_desktop.scenes.review.retry import Retry
from thulla_desktop.scenes.review.study import GRADE_COLOURS, Study
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import meter, star
from thulla_desktop.session.jobs import Priority
from thulla_desktop.ui.drawing.canvas import Align
from thulla_desktop.ui.text.style import BODY, HEADING, ITEM, LARGE, REMARK, natural_width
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
    grid,
)
from thulla_desktop.ui.widgets.chart import ChartWithCursor, Marker, Point, legend, paint_flag
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.phrases import joined, mention, ordinal, percent, with_commas
from thulla_desktop.wording.rating import accuracy_words
from thulla_desktop.wording.review import move_title, sound_choices_words, stakes
from thulla_desktop.wording.tables import seat_names

_FINDS_LISTED = 3
_TILE_HEIGHT = 54


class ReviewScene(Page):
    """It never names a better card, so that the player can still find it."""

    def __init__(self, study: Study) -> None:
        super().__init__(study.shell)
        self.analysis = study.analysis
        self._study = study
        self._shown = len(self.analysis.verdicts), self.analysis.is_working
        self.default_focus = self.buttons()[-1].key

    @property
    def mistakes(self) -> list[Verdict]:
        analysis = self.analysis
        return [] if analysis.is_working else mistakes(analysis.verdicts)

    def open_move(self, number: int) -> None:
        """At the moment before the move with this number, counted from 1."""
        back_here = partial(self.navigator.pop_to, self)
        self.navigator.push(AnalysisTable(self._study, number - 1, back_here).scene)

    def title(self) -> str:
        return _("Review")

    def subtitle(self) -> str:
        deal, setup, seat = self._study.round.deal, self._study.setup, self.analysis.seat
        parts = [] if seat == setup.solo_seat else [mention(seat_names(setup)[seat])]
        if seat in deal.away:
            parts.append(_("Got away {place}").format(place=ordinal(deal.away.index(seat) + 1)))
        elif seat == deal.loser:
            parts.append(_("Deal lost"))
        if self.analysis.is_cut_short:
            parts.append(_("Your first {count} moves").format(count=self.analysis.count))
        return " · ".join(parts)

    def buttons(self) -> Sequence[Button]:
        buttons = [self.back_button(), Button("analyse", _("Analyse"), partial(self.open_move, 1))]
        if any(each.judgement for each in self.mistakes):
            buttons.append(Button("learn", _("Learn from your mistakes"), self._learn))
        buttons[-1].primary = True
        return buttons

    def body(self) -> Node:
        verdicts, done = self.analysis.verdicts, self.analysis.review
        found, score = grades(verdicts), None
        if done and (figure := accuracy(done.verdicts)) is not None:
            sound = sound_choices_words(sound_choices(verdicts))
            score = Label(joined(accuracy_words(figure), sound), BODY.strong.at_end, lines=1)
        note = _(
            "Choose any point to see that moment. Each chance assumes good play from there on."
        )
        title = _("Your chance of losing, move by move")
        chart = Panel(
            Row(Label(title, HEADING).sized(width=natural_width(title, HEADING)), score),
            Label(note, REMARK),
            *self._chart(found),
            gap=2,
            padding=(16, GAP),
        )
        # A long list makes the page scroll, and the chart then leaves the list's start in sight.
        chart.sized(grow=1, least=200, height=0.6 * self.body_height)
        return Column(chart, self._moments(found))

    def update(self, seconds: float) -> None:
        progress = len(self.analysis.verdicts), self.analysis.is_working
        if progress != self._shown:
            self._shown = progress
            if (key := self.buttons()[-1].key) != self.default_focus:
                self.default_focus, self.widgets.focus_key = key, None
                self.guard(0.35)
            self.refresh()

    def on_show(self) -> None:
        self.analysis.set_priority(Priority.NOW)

    def on_close(self) -> None:
        self.analysis.set_priority(Priority.IDLE)

    def _chart(self, found: Sequence[Grade]) -> Iterator[Node]:
        verdicts = self.analysis.verdicts
        numbers = {id(verdict): number for number, verdict in enumerate(self.mistakes, 1)}
        graded = list(zip(verdicts, found, strict=True))
        yield ChartWithCursor(
            _("Your chance of losing, move by move"),
            [_point(verdict, grade, numbers.get(id(verdict))) for verdict, grade in graded],
            [_point_words(verdict, grade) for verdict, grade in graded],
            lambda index: self.open_move(verdicts[index].decision.number),
            levels=(0, 0.25, 0.5, 0.75, 1),
            slots=self.analysis.count,
            axis_name=_("Trick"),
        )
        keys = [(_("from what you could know"), Marker.DISC, Role.GOLD)]
        if any(verdict.is_solved for verdict in verdicts):
            keys.append((_("two left, against perfect play"), Marker.SQUARE, Role.TEXT))
        if numbers:
            keys.append((_("with the better move"), Marker.ARROW, Role.GOOD))
        yield legend(keys, _("Arrows: with the better move") if numbers else "")

    def _moments(self, found: Sequence[Grade]) -> Node:
        """Every mistake, the costliest first, and then the first few finds."""
        analysis = self.analysis
        if analysis.is_working:
            judged, count = len(analysis.verdicts), max(1, analysis.count)
            progress = _("Looking at move {number} of {count}…")
            words = Label(
                progress.format(number=min(judged + 1, count), count=count), LARGE.centred
            )
            bar = meter(judged / count, Role.GOLD).sized(width=420, least=12)
            return Panel(words, bar, align=Align.CENTRE).sized(height=2 * _TILE_HEIGHT)
        finds = [
            v for v, grade in zip(analysis.verdicts, found, strict=True) if grade is Grade.FOUND
        ]
        bad = [
            self._tile(f"mistake{n}", _("Mistake"), each, Ornament(partial(paint_flag, n)))
            for n, each in enumerate(self.mistakes, 1)
        ]
        good = [
            self._tile(f"found{n}", _("Well found"), each, star(28))
            for n, each in enumerate(finds[:_FINDS_LISTED], 1)
        ]
        tiles, conclusion = [*bad, *good], None
        if analysis.failed or not bad:
            words = Label(self._conclusion(), BODY.centred)
            conclusion = Panel(words, align=Align.CENTRE).sized(height=_TILE_HEIGHT)
        return Column(conclusion, grid(tiles, min(2, len(tiles)), gap=6) if tiles else None, gap=6)

    def _tile(self, key: str, kind: str, verdict: Verdict, badge: Node) -> Node:
        title, detail = joined(kind, move_title(verdict)), stakes(verdict)
        words = centred(Label(title, ITEM, lines=1), Label(detail, REMARK), gap=0)
        face = Row(
            badge.sized(width=28), words, move_picture(verdict.decision.move).sized(width=32)
        )
        show = partial(self.open_move, verdict.decision.number)
        padded = Column(face.sized(grow=1), padding=(WIDE, TIGHT))
        return Tile(key, title, show, padded, detail=detail).sized(height=_TILE_HEIGHT)

    def _conclusion(self) -> str:
        if self.analysis.failed:
            return _("The rest of the deal could not be worked out this time.")
        if not self.analysis.count:
            return _("You had no card to play in this deal.")
        return ngettext(
            "Well played: your move was not clearly worse than the best.",
            "Well played: none of your {count} moves was clearly worse than the best.",
            self.analysis.count,
        ).format(count=self.analysis.count)

    def _learn(self) -> None:
        self.navigator.push(Retry(self._study).scene)


def _point(verdict: Verdict, grade: Grade, number: int | None) -> Point:
    return Point(
        verdict.chance,
        str(verdict.decision.view.trick_number),
        colour=GRADE_COLOURS.get(grade, Role.TEXT if verdict.is_solved else Role.GOLD),
        marker=Marker.SQUARE if verdict.is_solved else Marker.DISC,
        flag=(number, verdict.chance - verdict.cost) if number else None,
    )


def _point_words(verdict: Verdict, grade: Grade) -> str:
    kinds = {Grade.MISTAKE: _("Mistake"), Grade.FOUND: _("Well found")}
    return with_commas(
        filter(None, [move_title(verdict), percent(verdict.chance), kinds.get(grade)])
    )
