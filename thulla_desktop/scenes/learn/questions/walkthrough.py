"""Tricks replayed one at a time, with what a counter makes of each: a proof, or an example."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from thulla_desktop.coach.quiz import LEARNER, Facts, Question, QuizItem, Skill, WatchedTrick
from thulla_desktop.rules import Card, Deal, Suit, View
from thulla_desktop.scenes.learn.questions.grids import pack_grid, suit_grid
from thulla_desktop.scenes.learn.questions.tricks import TrickPlayer
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.table import Bar, Guidance, Say, Script
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.commentary import kept_in_mind, noticed, read_from
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.narration import Narrator
from thulla_desktop.wording.phrases import SeatLabel, card_name
from thulla_desktop.wording.plays import forecast_sentence
from thulla_desktop.wording.quiz import QuestionWords


class Slide(NamedTuple):
    shown: WatchedTrick | View
    guidance: Guidance


def trick_slide(
    trick: WatchedTrick,
    start: Deal,
    questions: Sequence[Question],
    suits: Sequence[Suit],
    narrator: Narrator,
) -> Slide:
    facts, names = Facts(trick.after), narrator.names
    sentence = (
        _("Trick {number}. {what}")
        if start.trick_number == 1
        else _("Trick {number} since you joined. {what}")
    )
    skills = [question.skill for question in questions]
    if Skill.READING in skills:
        title, what = read_from(trick, [question.card for question in questions], names)
    else:
        title = kept_in_mind(facts, skills, suits, names)
        what = noticed(trick, skills, suits, narrator)
    text = sentence.format(number=trick.number - start.trick_number + 1, what=what)
    grid = partial(suit_grid, facts, suits[0], narrator.full_names) if len(suits) == 1 else None
    return Slide(trick, Guidance(text, title, content=grid))


def pack_slide(facts: Facts, title: str, text: str) -> Slide:
    return Slide(
        facts.view, Guidance(text, title, content=partial(pack_grid, facts), covers_hand=True)
    )


def answer_slide(item: QuizItem, given: frozenset[int], narrator: Narrator) -> Slide:
    facts, question = Facts(item.deal.view(LEARNER)), item.question
    wording = QuestionWords(facts, question, narrator.names)
    prompt, reason = wording.prompt(), wording.reason(given)
    if question.suit is None:
        return pack_slide(facts, prompt, reason)
    title = _("{question} {answer}.").format(
        question=prompt, answer=wording.answer(question.answer)
    )
    grid = partial(suit_grid, facts, question.suit, narrator.full_names)
    has_room = not question.skill.offers_cards
    return Slide(facts.view, Guidance(reason, title, content=grid if has_room else None))


def closing_slides(item: QuizItem, given: frozenset[int], narrator: Narrator) -> Iterator[Slide]:
    """The answer. For a play, each card on offer comes first, beside the count of its suit."""
    facts, question = Facts(item.deal.view(LEARNER)), item.question
    for card in map(Card, question.options if question.skill is Skill.PLAY else ()):
        title = _("What if you play the {card}?").format(card=card_name(card))
        grid = partial(suit_grid, facts, card.suit, narrator.full_names)
        text = forecast_sentence(facts, card, narrator.names)
        yield Slide(facts.view, Guidance(text, title, content=grid))
    yield answer_slide(item, given, narrator)


class Walkthrough(TrickPlayer):
    """`finish` is the label and the action of the button on the last slide."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        slides: Sequence[Slide],
        labels: Sequence[SeatLabel],
        finish: tuple[str, Callable[[], object]],
    ) -> None:
        super().__init__(shell, labels)
        self.slides = slides
        self.index = 0
        self._title, self._finish = title, finish

    def script(self) -> Script:
        first = self.slides[0].shown
        yield from self.lay(first.before if isinstance(first, WatchedTrick) else first)
        yield from self._show()

    def _show(self) -> Script:
        shown, guidance = self.slides[self.index]
        is_last = self.index == len(self.slides) - 1
        label, action = self._finish if is_last else (_("Next"), partial(self._turn, 1))
        back = partial(self._turn, -1)
        buttons = [
            Button("next", label, action, primary=True, repeatable=not is_last),
            Button("previous", _("Previous"), back, enabled=self.index > 0, repeatable=True),
        ]
        yield Say(guidance._replace(buttons=buttons, is_guarded=False))
        yield from self.play(shown) if isinstance(shown, WatchedTrick) else self.go_to(shown)

    def _turn(self, step: int) -> None:
        self.index += step
        self.scene.run(self._show())

    def bar(self) -> Bar:
        step = _("Step {number} of {count}").format(number=self.index + 1, count=len(self.slides))
        return Bar(self._title, step, [Button("close", _("Close"), self.back)])
