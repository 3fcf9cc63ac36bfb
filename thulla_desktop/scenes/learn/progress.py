"""Accuracy and speed for each skill, and the test's scores, over time."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial
from math import ceil

from pygame import FRect

from thulla_desktop.coach.course import course_record
from thulla_desktop.coach.progress import Batch, skill_records
from thulla_desktop.coach.progress.skills import BATCH_SIZE
from thulla_desktop.coach.quiz import Skill
from thulla_desktop.scenes.learn.questions.summary import seconds_words
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.theme import Colour
from thulla_desktop.ui.widgets import Description, Label, Ornament, Widget, paint_panel
from thulla_desktop.wording.dates import day_name, percent
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.phrases import with_commas
from thulla_desktop.wording.quiz import skill_name

_TEST = "test"
_FEWEST_SLOTS = 10


class _Row(Widget):
    """A name and its recent accuracy. Its charts show while it is the chosen one."""

    ring_radius = 10

    def __init__(
        self, key: str, label: str, box: FRect, share: float | None, scene: ProgressScene
    ) -> None:
        super().__init__(key, label)
        self.box = box
        self.share = share
        self.standing = "" if share is None else percent(share)
        self._scene = scene

    def on_focus(self) -> None:
        self._scene.choose(self.key)

    def describe(self) -> Description:
        return super().describe()._replace(value=with_commas(filter(None, [self.standing])))

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        if self._scene.chosen == self.key or self.pointer is not None:
            canvas.box(self.box, theme.control, 10)
        height = min(32, self.box.height - 6)
        words, meter = rows(box_at(self.box.center, self.box.width - 20, height), (24, 5), 1)
        canvas.text(self.label, columns(words, (4, 1))[0], Style(16, bold=True))
        canvas.text(self.standing or "–", words, Style(15, theme.quiet, align=Align.END))
        canvas.box(meter, theme.control_hover)
        if self.share:
            canvas.box(FRect(meter.topleft, (meter.width * self.share, meter.height)), theme.good)


class ProgressScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._records = skill_records(app.notebook)
        self._tests = course_record(app.notebook).tests
        tried = (skill for skill, record in self._records.items() if record.asked)
        self.chosen = self.default_focus = next(tried, Skill.COUNT).value

    def title(self) -> str:
        return _("Progress")

    def subtitle(self) -> str:
        return _("Your weaker skills come up more often in drills and at the practice table.")

    def choose(self, key: str) -> None:
        if key != self.chosen:
            self.chosen = key
            self.refresh()

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        names, charts = columns(box, (2, 3.6), 12)
        yield Ornament(paint_panel).at(names)
        *lines, last = rows(names.inflate(-24, -box.height / 20), len(Skill) + 1, 2)
        for (skill, record), line in zip(self._records.items(), lines, strict=True):
            share = record.recent.accuracy if record.recent else None
            yield _Row(skill.value, skill_name(skill), line, share, self)
        scores = [score.right / score.asked for score in self._tests]
        yield _Row(_TEST, _("Counting test"), last, scores[-1] if scores else None, self)
        yield Ornament(paint_panel).at(charts)
        stack = Stack(charts.inflate(-44, -28), gap=2)
        yield from self._test_chart(stack, scores) if self.chosen == _TEST else self._charts(stack)

    def _test_chart(self, stack: Stack, scores: Sequence[float]) -> Iterator[Widget]:
        yield self.heading(_("Counting test"), stack.take(28))
        if not scores:
            yield _nothing_yet(_("Take the test in the counting course, and it shows here."), stack)
            return
        yield self.remark(_("Each bar is one test."), stack.take(22))
        bars = partial(_paint_bars, _("Right answers"), scores, 1, percent, self.app.theme.good)
        yield Ornament(bars).at(stack.take(stack.rest.height - 24))
        yield self._span(self._tests[0].day, self._tests[-1].day, stack.rest)

    def _charts(self, stack: Stack) -> Iterator[Widget]:
        skill, theme = Skill(self.chosen), self.app.theme
        record = self._records[skill]
        yield self.heading(skill_name(skill), stack.take(28))
        if not record.recent:
            yield _nothing_yet(_("Answer a few of these questions, and they show here."), stack)
            return
        yield self.remark(_recent_words(record.asked, record.recent), stack.take(22))
        upper, lower = rows(stack.take(stack.rest.height - 24), 2, 6)
        shares = [batch.accuracy for batch in record.batches]
        title = _("Right answers: each bar is up to {count} questions").format(count=BATCH_SIZE)
        yield Ornament(partial(_paint_bars, title, shares, 1, percent, theme.good)).at(upper)
        times = [batch.seconds for batch in record.batches]
        top = 2 * max(1, ceil(max(times) / 2))
        title = _("Time to answer: shorter is better")
        yield Ornament(partial(_paint_bars, title, times, top, seconds_words, theme.gold)).at(lower)
        yield self._span(record.batches[0].day, record.batches[-1].day, stack.rest)

    def _span(self, first: date, last: date, box: FRect) -> Widget:
        sentence = _("All on {last}") if first == last else _("From {first} to {last}")
        text = sentence.format(first=day_name(first), last=day_name(last))
        return self.remark(text, box, Align.CENTRE)


def _nothing_yet(text: str, stack: Stack) -> Widget:
    return Label(text, Style(17, align=Align.CENTRE)).at(stack.rest)


def _recent_words(asked: int, recent: Batch) -> str:
    return ngettext(
        "{count} question. Lately {share} right, in {time} each.",
        "{count} questions. Lately {share} right, in {time} each.",
        asked,
    ).format(count=asked, share=percent(recent.accuracy), time=seconds_words(recent.seconds))


def _paint_bars(
    title: str,
    values: Sequence[float],
    top: float,
    words: Callable[[float], str],
    colour: Colour,
    canvas: Canvas,
    box: FRect,
) -> None:
    theme = canvas.theme
    canvas.text(title, FRect(box.left, box.top + 4, box.width, 24), Style(15, bold=True))
    plot = FRect(box.left + 76, box.top + 42, box.width - 76, box.height - 50)
    for share in (0, 0.5, 1):
        y = plot.bottom - plot.height * share
        canvas.fill(FRect(plot.left, y, plot.width, 1), theme.control_hover)
        label = FRect(box.left, y - 10, 70, 20)
        canvas.text(words(top * share), label, Style(13, theme.quiet, align=Align.END))
    slots = columns(plot, max(_FEWEST_SLOTS, len(values)))
    for value, slot in zip(values, slots, strict=False):
        height = max(3, plot.height * value / top)
        bar = FRect(slot.left + slot.width * 0.15, plot.bottom - height, slot.width * 0.7, height)
        canvas.box(bar, colour, 2)
