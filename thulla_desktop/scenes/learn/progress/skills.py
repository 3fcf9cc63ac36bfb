"""Accuracy and speed for each skill, and the test's scores, over time."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import ceil

from thulla_desktop.coach.course import course_record
from thulla_desktop.coach.notebook import Notebook
from thulla_desktop.coach.progress import skill_records
from thulla_desktop.coach.progress.skills import BATCH_SIZE
from thulla_desktop.coach.progress.weaknesses import weakest_skill
from thulla_desktop.coach.quiz import Skill
from thulla_desktop.scenes.shell.parts import meter
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.platform.inputs import Action, Key
from thulla_desktop.ui.text.style import BODY, HEADING, LARGE, REMARK, SMALL, Align
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    GAP,
    TIGHT,
    WIDE,
    Column,
    Description,
    Label,
    Node,
    Panel,
    Row,
    Stepper,
)
from thulla_desktop.ui.widgets.chart import Chart, Point
from thulla_desktop.ui.widgets.display import Composite
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.learning import recent_words, seconds_words, span_words
from thulla_desktop.wording.phrases import percent
from thulla_desktop.wording.quiz import skill_name

_TEST = "test"
_FEWEST_BARS = 10


class _SkillRow(Composite):
    """A name and its recent accuracy. The focus chooses it, and Enter practises it."""

    ring_radius = 10

    def __init__(self, key: str, label: str, share: float | None, charts: SkillCharts) -> None:
        super().__init__(key, label)
        self.share, self._is_chosen, self._charts = share, key == charts.chosen, charts
        self._accuracy = "" if share is None else percent(share)
        figure = Label(self._accuracy or "–", SMALL.coloured(Role.QUIET).at_end, lines=1)
        words = Row(Label(label, BODY.strong, lines=1).sized(grow=4), figure, gap=0)
        self.content = Column(
            words,
            meter(share or 0, Role.GOOD).sized(least=5),
            gap=2,
            padding=(10, 2),
            align=Align.CENTRE,
        )

    def describe(self) -> Description:
        return Description(self.label, value=self._accuracy)

    def on_focus(self) -> None:
        if not self._is_chosen:
            self._charts.choose(self.key)

    def on_key(self, key: Key) -> bool:
        if key.action is Action.CONFIRM:
            self._charts.practise()
        return key.action is Action.CONFIRM

    def draw(self, canvas: Canvas) -> None:
        if self._is_chosen or self.pointer is not None:
            canvas.box(self.box, canvas.theme.control, self.ring_radius)
        super().draw(canvas)


class SkillCharts:
    """`practise` is given the chosen skill, or None for the test."""

    def __init__(
        self,
        notebook: Notebook,
        refresh: Callable[[], object],
        practise: Callable[[Skill | None], object],
    ) -> None:
        self._notebook, self._refresh, self._practise = notebook, refresh, practise
        self.load()
        tried = (skill for skill, record in self._records.items() if record.asked)
        self.chosen = (weakest_skill(notebook) or next(tried, Skill.COUNT)).value

    def load(self) -> None:
        self._records = skill_records(self._notebook)
        self._tests = course_record(self._notebook).tests
        self._scores = [score.share for score in self._tests]

    def practise(self) -> None:
        self._practise(None if self.chosen == _TEST else Skill(self.chosen))

    def panels(self, *, is_short: bool) -> Node:
        """A short page has no room for the list, so it steps through the skills."""
        rows: list[tuple[str, str, float | None]] = [
            (skill.value, skill_name(skill), record.recent.accuracy if record.recent else None)
            for skill, record in self._records.items()
        ]
        rows.append((_TEST, _("Counting test"), self._scores[-1] if self._scores else None))
        skills = (_SkillRow(*row, self).sized(grow=1) for row in rows)
        charts = self._test_chart() if self.chosen == _TEST else self._skill_charts()
        if is_short:
            names = {key: name for key, name, _share in rows}
            stepper = Stepper("skill", _("Counting"), names, self.chosen, self.choose)
            return Panel(stepper, *list(charts)[1:], gap=TIGHT, padding=(WIDE, GAP))
        return Row(
            Panel(*skills, gap=0, padding=(GAP, GAP)),
            Panel(*charts, gap=TIGHT).sized(grow=1.8),
            gap=WIDE,
        )

    def _test_chart(self) -> Iterator[Node]:
        yield Label(_("Counting test"), HEADING)
        if not self._scores:
            yield _nothing_yet(_("Take the test in the counting course, and it shows here."))
            return
        yield Label(_("Each bar is one test."), REMARK)
        yield from _bars(_("Right answers"), self._scores, 1, percent, Role.GOOD)
        yield Label(span_words(self._tests[0].day, self._tests[-1].day), REMARK.centred)

    def _skill_charts(self) -> Iterator[Node]:
        record = self._records[Skill(self.chosen)]
        yield Label(skill_name(Skill(self.chosen)), HEADING)
        if not record.recent:
            yield _nothing_yet(_("Answer a few of these questions, and they show here."))
            return
        yield Label(recent_words(record.asked, record.recent), REMARK)
        title = _("Right answers: each bar is up to {count} questions").format(count=BATCH_SIZE)
        yield from _bars(title, [batch.accuracy for batch in record.batches], 1, percent, Role.GOOD)
        times = [batch.seconds for batch in record.batches]
        top = 2 * max(1, ceil(max(times) / 2))
        yield from _bars(
            _("Time to answer: shorter is better"), times, top, seconds_words, Role.GOLD
        )
        yield Label(span_words(record.batches[0].day, record.batches[-1].day), REMARK.centred)

    def choose(self, key: str) -> None:
        self.chosen = key
        self._refresh()


def _nothing_yet(text: str) -> Node:
    return Label(text, LARGE.centred).sized(grow=1)


def _bars(
    title: str, values: Sequence[float], top: float, words: Callable[[float], str], colour: Role
) -> Iterator[Node]:
    yield Label(title, SMALL.strong).sized(height=30)
    points = [Point(value, colour=colour) for value in values]
    yield Chart(points, levels=(0, top / 2, top), words=words, slots=_FEWEST_BARS)
