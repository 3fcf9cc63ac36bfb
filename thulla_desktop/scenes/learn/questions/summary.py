"""How a run of questions went."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from thulla_desktop.coach.quiz import Skill
from thulla_desktop.scenes.learn.questions.asking import Outcome
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.widgets import Button, Label, Ornament, Picture, Widget, paint_panel
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.learning import seconds_words
from thulla_desktop.wording.quiz import score_words, skill_name

Onward = tuple[str, Callable[[], Scene]]
"""A button's label, and the scene that it puts in the summary's place."""

_MOST_MARKS = 8


def right_count(outcomes: Sequence[Outcome]) -> int:
    return sum(outcome.right for outcome in outcomes)


class SummaryScene(Page):
    """The last of `onward` is the natural next step."""

    def __init__(
        self,
        app: App,
        title: str,
        outcomes: Sequence[Outcome],
        remark: str,
        onward: Sequence[Onward],
        *,
        celebrate: bool = False,
    ) -> None:
        super().__init__(app)
        self.outcomes = outcomes
        self._title, self._remark, self._onward = title, remark, onward
        self._celebrate = celebrate
        self.default_focus = f"onward:{len(onward) - 1}" if onward else "back"
        self.guard()
        if celebrate:
            app.speaker.play("won")

    def title(self) -> str:
        return self._title

    def buttons(self) -> Sequence[Button]:
        commands = [Button("back", _("Done"), self.back)] + [
            Button(f"onward:{number}", label, partial(self._go_on, make))
            for number, (label, make) in enumerate(self._onward)
        ]
        commands[-1].primary = True
        return commands

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        skills = [skill for skill in Skill if any(each.skill is skill for each in self.outcomes)]
        height = min(box.height, 160 + 44 * len(skills))
        stack = Stack(box_at(box.center, min(box.width, 720), height), gap=4)
        headline = (
            score_words(right_count(self.outcomes), len(self.outcomes))
            if self.outcomes
            else _("No questions were answered")
        )
        yield Picture(headline, partial(self._paint_headline, headline)).at(stack.take(56))
        yield Label(self._remark, Style(18, align=Align.CENTRE)).at(stack.take(48))
        if skills:
            yield Ornament(paint_panel).at(stack.rest)
            for skill, row in zip(
                skills, rows(stack.rest.inflate(-40, -16), len(skills)), strict=True
            ):
                own = [outcome for outcome in self.outcomes if outcome.skill is skill]
                spoken = f"{skill_name(skill)}: {score_words(right_count(own), len(own))}"
                yield Picture(spoken, partial(self._paint_skill, own)).at(row)

    def _go_on(self, make: Callable[[], Scene]) -> None:
        self.navigator.replace(make())

    def _paint_headline(self, headline: str, canvas: Canvas, box: FRect) -> None:
        style = Style(38, canvas.theme.gold, bold=True, align=Align.CENTRE)
        canvas.text(headline, box, style)
        for side in (-1, 1) if self._celebrate else ():
            reach = canvas.text_width(headline, style) / 2 + 44
            canvas.star((box.centerx + side * reach, box.centery), 52)

    def _paint_skill(self, outcomes: Sequence[Outcome], canvas: Canvas, row: FRect) -> None:
        theme = canvas.theme
        name, marks, score, speed = columns(row, (5, 4.1, 3.9, 2.2), 6)
        canvas.text(skill_name(outcomes[0].skill), name, Style(17, bold=True))
        for number, outcome in enumerate(outcomes[:_MOST_MARKS]):
            mark = box_at((marks.left + 10 + 22 * number, marks.centery), 16, 16)
            canvas.box(
                mark, theme.good if outcome.right else theme.quiet, line=2 * (not outcome.right)
            )
        canvas.text(score_words(right_count(outcomes), len(outcomes)), score, Style(16))
        seconds = sum(outcome.seconds for outcome in outcomes) / len(outcomes)
        canvas.text(seconds_words(seconds), speed, Style(16, theme.quiet, align=Align.END))
