"""The list of lessons, with what is done."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from thulla_desktop.coach.lessons import (
    LESSONS,
    RULES_LESSONS,
    TACTICS_LESSONS,
    finished_lessons,
    first_unfinished,
    lessons_done,
)
from thulla_desktop.rules import Card
from thulla_desktop.scenes.house_rules.page import HouseRulesScene
from thulla_desktop.scenes.learn.lessons.table import LessonScene
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.widgets import Button, Description, Ornament, Widget, paint_panel
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.lessons.syllabus import lesson_named
from thulla_desktop.wording.phrases import with_commas


def start_lessons(app: App) -> None:
    """Go straight into the first unfinished lesson or, with all done, the first."""
    _open(app, first_unfinished(app.notebook) or LESSONS[0])


def _open(app: App, key: str) -> None:
    app.navigator.push(LessonScene(app, key))


class _LessonButton(Button):
    ring_radius = 14

    def __init__(self, app: App, key: str, box: FRect, *, done: bool) -> None:
        lesson = lesson_named(key)
        title = _("{number}. {title}").format(number=LESSONS.index(key) + 1, title=lesson.title)
        super().__init__(key, title, partial(_open, app, key), detail=lesson.summary)
        self.box = box
        self.done = done
        self.standing = _("Finished") if done else ""
        self._emblem = Card.parse(lesson.emblem)

    def describe(self) -> Description:
        return (
            super()
            .describe()
            ._replace(value=with_commas(filter(None, [self.standing, self.detail])))
        )

    def draw(self, canvas: Canvas) -> None:
        theme, box = canvas.theme, self.box
        canvas.box(box, self.fill_colour(canvas), 14)
        canvas.card(self._emblem, (box.left + box.height / 2, box.centery), box.height * 0.56, 5)
        words = box_at(box.center, box.width - box.height - 8, min(66, box.height - 4))
        words.left = box.left + box.height
        title, summary = rows(words, (26, words.height - 26))
        title.width -= 28
        canvas.text(self.label, title, Style(19, bold=True))
        canvas.text(self.detail, summary, Style(15, theme.quiet))
        if self.done:
            canvas.star((box.right - 18, box.top + 17), 24)


class LessonsScene(Page):
    default_focus = "start"

    def title(self) -> str:
        return _("Lessons")

    def subtitle(self) -> str:
        done, count = lessons_done(self.app.notebook)
        return _("{done} of {count} done").format(done=done, count=count)

    def buttons(self) -> Sequence[Button]:
        app = self.app
        done, count = lessons_done(app.notebook)
        label = {0: _("Start"), count: _("Start again")}.get(done, _("Carry on"))
        rules = app.store.last_table().rules
        return [
            self.back_button(),
            Button(
                "rules", _("House rules"), lambda: self.navigator.push(HouseRulesScene(app, rules))
            ),
            Button("start", label, partial(start_lessons, app), primary=True),
        ]

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        finished = finished_lessons(self.app.notebook)
        gap = box.height / 60
        parts = {_("The rules"): RULES_LESSONS, _("Playing well"): TACTICS_LESSONS}
        for (heading, keys), panel in zip(parts.items(), columns(box, 2, 14), strict=True):
            yield Ornament(paint_panel).at(panel)
            stack = Stack(panel.inflate(-24, -box.height / 18), gap=gap - 2)
            yield self.heading(heading, stack.take(28))
            cells = rows(stack.rest, len(RULES_LESSONS), gap)
            for key, cell in zip(keys, cells, strict=False):
                yield _LessonButton(self.app, key, cell, done=key in finished)
        note = _("Each lesson takes a minute or two.\nAll are played by your own house rules.")
        yield self.remark(note, cells[-1].inflate(-24, 0), Align.CENTRE)
