"""Tricks replayed one at a time, with what a counter makes of each: a proof, or an example."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from thulla_desktop.coach.quiz import LEARNER, Facts, Skill, Stop, Trick
from thulla_desktop.rules import Deal, Suit, View
from thulla_desktop.rules.cards import FULL_PACK
from thulla_desktop.scenes.learn.questions.desk import DeskScene, Paint
from thulla_desktop.scenes.learn.questions.tiles import look_of, paint_grid, paint_suit
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.ui.widgets import Button, Widget
from thulla_desktop.wording.commentary import kept_in_mind, noticed
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.narration import Narrator
from thulla_desktop.wording.phrases import SeatLabel
from thulla_desktop.wording.quiz import Wording


class Slide(NamedTuple):
    shown: Trick | View
    title: str
    text: str
    picture: Paint | None = None
    tall: bool = False


def trick_slide(
    trick: Trick, start: Deal, skills: Sequence[Skill], suits: Sequence[Suit], narrator: Narrator
) -> Slide:
    facts, names = Facts(trick.after), narrator.names
    sentence = (
        _("Trick {number}. {what}")
        if start.trick_number == 1
        else _("Trick {number} since you joined. {what}")
    )
    return Slide(
        trick,
        kept_in_mind(facts, skills, suits, names),
        sentence.format(
            number=trick.number - start.trick_number + 1,
            what=noticed(trick, skills, suits, narrator),
        ),
        partial(paint_suit, facts, suits[0], names) if len(suits) == 1 else None,
    )


def answer_slide(stop: Stop, given: frozenset[int], names: Sequence[str]) -> Slide:
    facts, question = Facts(stop.deal.view(LEARNER)), stop.question
    wording = Wording(facts, question, names)
    prompt, reason = wording.prompt(), wording.reason(given)
    if question.suit is None:
        return Slide(facts.view, prompt, reason, pack_picture(facts), tall=True)
    title = _("{question} {answer}.").format(
        question=prompt, answer=wording.answer(question.answer)
    )
    return Slide(facts.view, title, reason, partial(paint_suit, facts, question.suit, names))


def pack_picture(facts: Facts) -> Paint:
    return partial(paint_grid, {card: look_of(facts, card) for card in FULL_PACK})


class WalkthroughScene(DeskScene):
    """`finish` is the button on the last slide."""

    def __init__(
        self,
        app: App,
        title: str,
        slides: Sequence[Slide],
        labels: Sequence[SeatLabel],
        finish: Button,
    ) -> None:
        super().__init__(app)
        self.slides = slides
        self.index = 0
        self._title, self._finish = title, finish
        first = slides[0].shown
        self.sit_at(first.before if isinstance(first, Trick) else first, labels)
        self._show()

    def natural_focus(self) -> str:
        return "next"

    def furniture(self) -> Iterator[Widget]:
        slide, last = self.slides[self.index], self.index == len(self.slides) - 1
        onward = self._finish if last else Button("", _("Next"), partial(self._turn, 1))
        earlier = Button(
            "previous",
            _("Previous"),
            partial(self._turn, -1),
            primary=False,
            enabled=self.index > 0,
            repeatable=True,
        )
        commands = [
            Button("next", onward.label, onward.action, primary=True, repeatable=not last),
            earlier,
        ]
        yield from self.notes(slide.title, slide.text, commands, slide.picture, tall=slide.tall)
        step = _("Step {number} of {count}").format(number=self.index + 1, count=len(self.slides))
        yield from self.top_bar(self._title, step, [Button("close", _("Close"), self.back)])

    def _turn(self, step: int) -> None:
        self.index += step
        self.table.hurry()
        self._show()
        self.refresh()

    def _show(self) -> None:
        shown = self.slides[self.index].shown
        if isinstance(shown, Trick):
            self.lay_out(shown)
        else:
            self.cut_to(shown)
