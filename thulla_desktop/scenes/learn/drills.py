"""Drills, and second tries at missed questions."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from thulla_desktop.coach.drills import (
    EXERCISES,
    TOP_LEVEL,
    DrillRecord,
    Pacing,
    drill_record,
    save_drill_record,
)
from thulla_desktop.coach.progress import missed_stops, skill_needs
from thulla_desktop.coach.quiz import Exercise, Skill, Stop
from thulla_desktop.rules.cards import SUITS
from thulla_desktop.scenes.learn.questions.asking import Outcome
from thulla_desktop.scenes.learn.questions.run import RunScene, Search
from thulla_desktop.scenes.learn.questions.summary import SummaryScene
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.widgets import (
    Button,
    Choice,
    Label,
    Ornament,
    Widget,
    paint_panel,
)
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.learning import seconds_words

_MISSED_IN_A_RUN = 3
_LONGEST_MISS_IN_A_DRILL = 10
"""Tricks. A longer one would make the drill drag, and waits for a run of its own."""


def level_words(record: DrillRecord) -> str:
    return _("Level {level} of {top}").format(level=record.level, top=TOP_LEVEL)


def _exercise_of(stop: Stop) -> Search:
    suit = stop.question.suit
    yield Exercise(SUITS if suit is None else (suit,), (stop,))


class _PacedRun(RunScene):
    def __init__(self, app: App, title: str, exercises: int) -> None:
        super().__init__(app, title, exercises)
        self.record = drill_record(app.notebook)
        self.seconds_a_trick = self.record.seconds_a_trick
        self.by_hand = self.record.pacing is Pacing.BY_HAND


class DrillScene(_PacedRun):
    """Fresh exercises and then, if a short one is waiting, a question that was missed."""

    def __init__(self, app: App, focus: Skill | None = None) -> None:
        waiting = missed_stops(app.notebook)
        self._missed = [s for s in waiting if s.deal.trick_number <= _LONGEST_MISS_IN_A_DRILL][:1]
        super().__init__(app, _("Drill"), EXERCISES + len(self._missed))
        self._focus, self._before = focus, self.record

    def standing(self) -> str:
        streak = _("Streak {count}").format(count=self.record.streak)
        level = level_words(self.record) if self.number < EXERCISES else _("One that you missed")
        return " · ".join([super().standing(), level, streak])

    def find_exercise(self) -> Search:
        if self.number == EXERCISES:
            return _exercise_of(self._missed[0])
        needs = skill_needs(self.app.notebook)
        return self.search(self.record.plan(needs, self.app.rng, self._focus))

    def on_answer(self, outcome: Outcome) -> None:
        super().on_answer(outcome)
        self._keep(drill_record(self.app.notebook).after_answer(outcome.right, self.app.today()))

    def on_exercise_end(self, outcomes: list[Outcome]) -> None:
        if self.number < EXERCISES:
            right = sum(outcome.right for outcome in outcomes)
            self._keep(drill_record(self.app.notebook).after_exercise(len(outcomes), right))

    def summary(self) -> Scene:
        record, before, bests = self.record, self._before, []
        if record.best_level > before.best_level:
            bests.append(_("Your highest level yet: {level}!").format(level=record.best_level))
        if record.best_streak > max(before.best_streak, 1):
            bests.append(_("Your longest streak yet: {count}!").format(count=record.best_streak))
        remark = " ".join(bests) or _("You are at level {level}, on a streak of {count}.").format(
            level=record.level, count=record.streak
        )
        again = (_("Another drill"), partial(DrillScene, self.app, self._focus))
        return SummaryScene(
            self.app, self.title, self.outcomes, remark, [again], celebrate=bool(bests)
        )

    def _keep(self, record: DrillRecord) -> None:
        self.record, self.seconds_a_trick = record, record.seconds_a_trick
        save_drill_record(self.app.notebook, record)


class MissedScene(_PacedRun):
    def __init__(self, app: App) -> None:
        self._stops = missed_stops(app.notebook)[:_MISSED_IN_A_RUN]
        super().__init__(app, _("Missed questions"), len(self._stops))

    def find_exercise(self) -> Search:
        return _exercise_of(self._stops[self.number])

    def summary(self) -> Scene:
        left = len(missed_stops(self.app.notebook))
        more = [(_("Try more"), partial(MissedScene, self.app))] if left else []
        return SummaryScene(
            self.app, self.title, self.outcomes, waiting_words(left), more, celebrate=not left
        )


def waiting_words(count: int) -> str:
    if not count:
        return _("No missed questions are waiting.")
    return ngettext(
        "{count} missed question is waiting for a second try.",
        "{count} missed questions are waiting for a second try.",
        count,
    ).format(count=count)


class DrillsScene(Page):
    default_focus = "start"

    def on_show(self) -> None:
        self._record = drill_record(self.app.notebook)
        self._missed = len(missed_stops(self.app.notebook))

    def title(self) -> str:
        return _("Drills")

    def subtitle(self) -> str:
        return _("Tricks from real deals flash by. Take as long as you like over the questions.")

    def buttons(self) -> Sequence[Button]:
        app, push = self.app, self.navigator.push
        return [
            self.back_button(),
            Button(
                "missed",
                _("Missed questions"),
                lambda: push(MissedScene(app)),
                enabled=self._missed > 0,
            ),
            Button("start", _("Start a drill"), lambda: push(DrillScene(app)), primary=True),
        ]

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        record = self._record
        stack = Stack(box_at(box.center, box.width, min(box.height, 470)), gap=8)
        height = stack.rest.height
        ladder = stack.take(height * 0.56 - 48)
        yield Ornament(paint_panel).at(ladder)
        inside = Stack(ladder.inflate(-44, -height / 20), gap=2)
        yield self.heading(level_words(record), inside.take(28))
        rule = _("Answer a whole round rightly to go up. Miss all of it and you go down.")
        yield self.remark(rule, inside.take(22))
        yield Ornament(self._paint_ladder).at(inside.rest)

        figures = {
            _("Streak"): str(record.streak),
            _("Longest streak"): str(record.best_streak),
            _("Highest level"): str(record.best_level),
            _("Time to read a trick"): _("Your own")
            if record.pacing is Pacing.BY_HAND
            else seconds_words(record.seconds_a_trick),
        }
        for (name, figure), cell in zip(
            figures.items(), columns(stack.take(height * 0.2), 4, 8), strict=True
        ):
            top, below = rows(cell.inflate(-12, -height / 36), (2, 1))
            yield Ornament(paint_panel).at(cell)
            yield Label(figure, Style(32, self.app.theme.gold, True, Align.CENTRE)).at(top)
            yield self.remark(name, below, Align.CENTRE)
        yield from self._pacing(stack.take(height * 0.24))
        yield Label(waiting_words(self._missed), Style(16, align=Align.CENTRE)).at(stack.rest)

    def _pacing(self, box: FRect) -> Iterator[Widget]:
        names = {Pacing.RISING: _("Rising"), Pacing.HELD: _("Held"), Pacing.BY_HAND: _("By hand")}
        meaning = {
            Pacing.RISING: _("The tricks go by faster as your level rises."),
            Pacing.HELD: _("The pace stays as it is now. Only the number of suits changes."),
            Pacing.BY_HAND: _("Each trick waits until you ask for the next."),
        }[self._record.pacing]
        top, below = rows(box_at(box.center, box.width - 44, box.height * 0.6 + 20), (3, 2), 6)
        name, choice = columns(top, (1, 4))
        yield Ornament(paint_panel).at(box)
        yield self.heading(_("Pace"), name)
        yield Choice("pacing", _("Pace"), names, self._record.pacing, self._set_pacing).at(choice)
        yield self.remark(
            meaning, FRect(choice.left, below.top, choice.width, below.height), Align.CENTRE
        )

    def _set_pacing(self, pacing: Pacing) -> None:
        self._record = drill_record(self.app.notebook).paced(pacing)
        save_drill_record(self.app.notebook, self._record)
        self.refresh()

    def _paint_ladder(self, canvas: Canvas, box: FRect) -> None:
        theme, record = canvas.theme, self._record
        steps, names = rows(box, (box.height - 24, 22), 2)
        for level, cell in enumerate(columns(steps, TOP_LEVEL, 6), 1):
            height = 22 + (cell.height - 22) * (level - 1) / (TOP_LEVEL - 1)
            step = FRect(cell.left, cell.bottom - height, cell.width, height)
            if level <= max(record.level, record.best_level):
                canvas.box(step, theme.gold if level == record.level else theme.highlight, 6)
            else:
                canvas.box(step, theme.control_hover, 6, line=1.5)
            style = Style(
                15, theme.ink if level == record.level else theme.text, True, Align.CENTRE
            )
            canvas.text(str(level), FRect(cell.left, cell.bottom - 22, cell.width, 22), style)
        for suits, cell in enumerate(columns(names, len(SUITS)), 1):
            name = ngettext("{count} suit", "{count} suits", suits).format(count=suits)
            canvas.text(name, cell, Style(14, theme.quiet, align=Align.CENTRE))
