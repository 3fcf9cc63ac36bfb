"""How a run of questions went."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from thulla_desktop.coach.quiz import Skill
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import headline
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.drawing.boxes import box_at
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.text.style import BODY, ITEM, LARGE
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    TIGHT,
    Button,
    Described,
    Label,
    Node,
    Ornament,
    Panel,
    Row,
    centred,
)
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.learning import seconds_words
from thulla_desktop.wording.quiz import score_words, skill_name

FollowUp = tuple[str, Callable[[], Scene]]
"""A button's label, and the scene that it puts in the summary's place."""

_MOST_MARKS = 8


class Answer(NamedTuple):
    skill: Skill
    right: bool
    seconds: float


def right_count(answers: Sequence[Answer]) -> int:
    return sum(answer.right for answer in answers)


class SummaryScene(Page):
    """The last of `follow_ups` is the natural next step."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        answers: Sequence[Answer],
        remark: str,
        follow_ups: Sequence[FollowUp],
        *,
        celebrate: bool = False,
    ) -> None:
        super().__init__(shell)
        self.answers = answers
        self._title, self._remark, self._follow_ups = title, remark, follow_ups
        self._celebrate = celebrate
        self.default_focus = f"follow_up:{len(follow_ups) - 1}" if follow_ups else "back"
        self.guard()
        if celebrate:
            shell.speaker.play("won")

    def title(self) -> str:
        return self._title

    def buttons(self) -> Sequence[Button]:
        buttons = [Button("back", _("Done"), self.back)] + [
            Button(f"follow_up:{number}", label, partial(self._go_on, make))
            for number, (label, make) in enumerate(self._follow_ups)
        ]
        buttons[-1].primary = True
        return buttons

    def body(self) -> Node:
        answers = self.answers
        by_skill = ([each for each in answers if each.skill is skill] for skill in Skill)
        rows = [_skill_row(own) for own in by_skill if own]
        score = (
            score_words(right_count(answers), len(answers))
            if answers
            else _("No questions were answered")
        )
        return centred(
            headline(score, with_stars=self._celebrate),
            Label(self._remark, LARGE.centred).sized(height=48),
            Panel(*rows, gap=0) if rows else None,
            gap=TIGHT,
        ).sized(width=760)

    def _go_on(self, make: Callable[[], Scene]) -> None:
        self.navigator.replace(make())


def _skill_row(answers: Sequence[Answer]) -> Node:
    def paint_marks(canvas: Canvas, box: FRect) -> None:
        for number, answer in enumerate(answers[:_MOST_MARKS]):
            mark = box_at((box.left + 10 + 22 * number, box.centery), 16, 16)
            colour = canvas.theme.good if answer.right else canvas.theme.quiet
            canvas.box(mark, colour, line=0 if answer.right else 2)

    name, score = skill_name(answers[0].skill), score_words(right_count(answers), len(answers))
    seconds = sum(answer.seconds for answer in answers) / len(answers)
    pace = _("{time} each").format(time=seconds_words(seconds))
    cells = Row(
        Label(name, ITEM, lines=1).sized(grow=5),
        Ornament(paint_marks).sized(width=22 * _MOST_MARKS),
        Label(score, lines=1).sized(grow=3.4),
        Label(pace, BODY.coloured(Role.QUIET).at_end, lines=1).sized(grow=3.4),
    )
    return Described(f"{name}: {score}", cells).sized(height=46)
