"""The list of lessons, with what is done."""

from collections.abc import Sequence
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
from thulla_desktop.scenes.learn.lessons.controller import Lesson
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import star
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text.style import HEADING, REMARK, SMALL
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    TIGHT,
    WIDE,
    Button,
    Label,
    Node,
    Ornament,
    Panel,
    Row,
    Space,
    Tile,
    centred,
)
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.learning import lessons_done_words
from thulla_desktop.wording.lessons.syllabus import syllabus_entry
from thulla_desktop.wording.phrases import with_commas


def start_lessons(shell: Shell, school: School, key: str | None = None) -> None:
    """Go straight into this lesson, or the first unfinished one or, with all done, the first."""
    key = key or first_unfinished(school.notebook) or LESSONS[0]
    shell.navigator.push(Lesson(shell, school, key).scene)


class LessonsScene(Page):
    default_focus = "start"

    def __init__(self, shell: Shell, school: School) -> None:
        super().__init__(shell)
        self._school = school

    def title(self) -> str:
        return _("Lessons")

    def subtitle(self) -> str:
        return lessons_done_words(self._school.notebook)

    def buttons(self) -> Sequence[Button]:
        shell, school = self.shell, self._school
        done, count = lessons_done(school.notebook)
        label = {0: _("Start"), count: _("Start again")}.get(done, _("Carry on"))
        return [
            self.back_button(),
            Button(
                "rules",
                _("House rules"),
                lambda: self.navigator.push(HouseRulesScene(shell, school.table.rules)),
            ),
            Button("start", label, partial(start_lessons, shell, school), primary=True),
        ]

    def body(self) -> Node:
        finished = finished_lessons(self._school.notebook)
        rules, tactics = (
            [self._tile(key, done=key in finished).sized(grow=1) for key in keys]
            for keys in (RULES_LESSONS, TACTICS_LESSONS)
        )
        note = _("Each lesson takes a minute or two.\nAll are played by your own house rules.")
        tactics.append(Label(note, REMARK.centred).sized(grow=1))
        return Row(
            Panel(Label(_("The rules"), HEADING), *rules, padding=(WIDE, WIDE)),
            Panel(Label(_("Playing well"), HEADING), *tactics, padding=(WIDE, WIDE)),
            gap=WIDE,
        )

    def _tile(self, key: str, *, done: bool) -> Node:
        lesson = syllabus_entry(key)
        title = _("{number}. {title}").format(number=LESSONS.index(key) + 1, title=lesson.title)

        def paint_emblem(canvas: Canvas, box: FRect) -> None:
            canvas.card(Card.parse(lesson.emblem), box.center, min(box.width, box.height) * 0.56, 5)

        words = centred(
            Row(Label(title, HEADING.coloured(None), lines=1), star(24) if done else None),
            Label(lesson.summary, SMALL.coloured(Role.QUIET)),
            gap=TIGHT,
        )
        face = Row(
            Ornament(paint_emblem).sized(width=56 if self.is_short else 72),
            words,
            Space().sized(width=6),
            gap=0,
        )
        start = partial(start_lessons, self.shell, self._school, key)
        detail = with_commas([_("Finished"), lesson.summary]) if done else lesson.summary
        return Tile(key, title, start, face, detail=detail, on_panel=True)
