"""The review's page, which fills in as the worker judges one decision after another."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from thulla_desktop.coach.review import Decision, Verdict, costliest, decision_count, decisions
from thulla_desktop.rules import Deal, Play
from thulla_desktop.scenes.review.chart import draw_number, paint_chart, paint_key
from thulla_desktop.scenes.review.moment import MomentScene
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import FULL_BODY, SHORT_BODY, Page
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.session.thinker import Thought
from thulla_desktop.ui.drawing.boxes import Stack, box_at, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.widgets import Button, Label, Ornament, Picture, Widget, paint_panel
from thulla_desktop.wording import review
from thulla_desktop.wording.hints import percent
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.phrases import mention, ordinal
from thulla_desktop.wording.tables import seat_names

_MISTAKES_SHOWN = 3
_LIST_HEIGHT = 226
_LEAST_CHART_HEIGHT = 228


@dataclass(frozen=True, slots=True)
class _HowGood:
    decision: Decision
    needs_worker = True

    def answer(self) -> Verdict | None:
        from thulla_desktop.coach.review.judging import judge

        return judge(self.decision)

    def fallback(self) -> Verdict | None:
        return None


class _MistakeButton(Button):
    ring_radius = 14

    def __init__(
        self,
        number: int,
        verdict: Verdict,
        names: Sequence[str],
        box: FRect,
        show: Callable[[], object],
    ) -> None:
        headline, warning = review.headline(verdict, names), review.warning(verdict, names)
        super().__init__(f"mistake{number}", headline, show, detail=warning)
        self.box = box
        self._number, self._verdict = number, verdict

    def draw(self, canvas: Canvas) -> None:
        theme, box, verdict = canvas.theme, self.box, self._verdict
        canvas.box(box, theme.panel if self.pointer is None else theme.control, 14)
        draw_number(canvas, Vector2(box.left + 26, box.centery), 14, self._number)
        title, detail = rows(FRect(box.left + 52, box.top + 4, box.w - 234, box.h - 6), (1, 2))
        canvas.text(self.label, title, Style(17, bold=True))
        canvas.text(self.detail, detail, Style(15, theme.quiet))
        move, mistake = verdict.decision.move, verdict.mistake
        assert mistake is not None
        for x, card, chance, colour in (
            (box.right - 158, move.card if isinstance(move, Play) else None, verdict.chance, None),
            (box.right - 70, mistake.better, mistake.chance, theme.good),
        ):
            if card:
                canvas.card(card, (x, box.centery), 38, ring=colour)
            figure = FRect(x + 24, box.top, 44, box.height)
            canvas.text(percent(chance), figure, Style(15, colour, bold=True))


class ReviewScene(Page):
    def __init__(self, app: App, deal: Deal, setup: TableSetup, seat: int) -> None:
        super().__init__(app)
        self.verdicts: list[Verdict] = []
        self.failed = False
        self._deal, self._setup, self._seat = deal, setup, seat
        self._names = [mention(name) for name in seat_names(setup)]
        self._count = decision_count(deal, seat)
        self._decisions = decisions(deal, seat)
        self._thought: Thought[Verdict | None] | None = None

    @property
    def is_working(self) -> bool:
        return len(self.verdicts) < self._count and not self.failed

    @property
    def mistakes(self) -> list[Verdict]:
        return [] if self.is_working else costliest(self.verdicts, _MISTAKES_SHOWN)

    def title(self) -> str:
        return _("Review")

    def subtitle(self) -> str:
        deal, seat = self._deal, self._seat
        parts = [] if seat == self._setup.solo_seat else [self._names[seat]]
        if seat in deal.away:
            parts.append(_("Got away {place}").format(place=ordinal(deal.away.index(seat) + 1)))
        elif seat == deal.loser:
            parts.append(_("Deal lost"))
        return " · ".join(parts)

    def buttons(self) -> Sequence[Button]:
        show = Button("show", _("Show the cards"), partial(self._show, 0), primary=True)
        return [self.back_button(), show] if self.mistakes else [self.back_button()]

    def build(self) -> Iterator[Widget]:
        self.least_body_height = FULL_BODY if self.mistakes else SHORT_BODY
        return super().build()

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        stack = Stack(box, gap=10)
        panel = stack.take(max(_LEAST_CHART_HEIGHT, box.height - _LIST_HEIGHT - 10))
        inside = Stack(panel.inflate(-32, -16))
        yield Ornament(paint_panel).at(panel)
        yield self.heading(_("Your chance of losing, move by move"), inside.take(26))
        yield self.remark(
            _("Each chance assumes good play from there on, so it can fall back after a mistake."),
            inside.take(20),
        )
        chart = partial(paint_chart, tuple(self.verdicts), self._count, self.mistakes)
        yield Ornament(chart).at(inside.take(inside.rest.height - 18))
        key = partial(paint_key, tuple(self.verdicts), bool(self.mistakes))
        spoken = _("Arrows: with the better move") if self.mistakes else ""
        yield (Picture(spoken, key) if spoken else Ornament(key)).at(inside.rest)
        cells = rows(stack.rest, _MISTAKES_SHOWN, 8)
        for index, verdict in enumerate(self.mistakes):
            show = partial(self._show, index)
            yield _MistakeButton(index + 1, verdict, self._names, cells.pop(0), show)
        if cells:
            yield from self._standing(cells[0].unionall(cells))

    def update(self, seconds: float) -> None:
        thinker = self.app.thinker
        if not self.is_working:
            return
        thinker.poll()
        if self._thought is None:
            self._thought = thinker.ask(_HowGood(next(self._decisions)))
        elif self._thought.dropped:
            self._thought = thinker.ask(self._thought.question)
        elif self._thought.done:
            self._enter(self._thought.answer)

    def on_close(self) -> None:
        if self._thought:
            self.app.thinker.cancel()

    def _enter(self, verdict: Verdict | None) -> None:
        self._thought = None
        if verdict:
            self.verdicts.append(verdict)
        else:
            self.failed = True
        if self.mistakes:
            self.default_focus, self.widgets.focus_key = "show", None
            self.guard(0.35)
        self.refresh()

    def _standing(self, box: FRect) -> Iterator[Widget]:
        """The progress or, once there is no more to make, what the list leaves unsaid."""
        yield Ornament(paint_panel).at(box)
        centred = Style(17, align=Align.CENTRE)
        if not self.is_working:
            yield Label(self._conclusion(), centred).at(box.inflate(-64, -12))
            return
        progress = _("Looking at move {number} of {count}…").format(
            number=len(self.verdicts) + 1, count=self._count
        )
        yield Label(progress, centred).at(box_at((box.centerx, box.centery - 18), box.width, 30))
        bar = box_at((box.centerx, box.centery + 18), 420, 12)
        yield Ornament(partial(_paint_progress, len(self.verdicts) / self._count)).at(bar)

    def _conclusion(self) -> str:
        if self.failed:
            return _("The rest of the deal could not be worked out this time.")
        if not self._count:
            return _("You had no card to play in this deal.")
        if self.mistakes:
            return _("No other move of yours was clearly worse than the best.")
        return ngettext(
            "Well played: your move was not clearly worse than the best.",
            "Well played: none of your {count} moves was clearly worse than the best.",
            self._count,
        ).format(count=self._count)

    def _show(self, index: int) -> None:
        self.navigator.push(MomentScene(self.app, self._setup, self.mistakes, index))


def _paint_progress(share: float, canvas: Canvas, box: FRect) -> None:
    canvas.box(box, canvas.theme.control)
    canvas.box(
        FRect(box.topleft, (max(box.height, box.width * share), box.height)), canvas.theme.gold
    )
