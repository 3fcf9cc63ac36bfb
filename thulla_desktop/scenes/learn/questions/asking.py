"""One question at the table: the answer, the verdict and, after a miss, the proof."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from thulla_desktop.coach.progress import note_answer, note_outcome
from thulla_desktop.coach.quiz import (
    DISCARD_PILE,
    LEARNER,
    Facts,
    Skill,
    Stop,
    proving_tricks,
    tricks_of,
)
from thulla_desktop.rules import Card
from thulla_desktop.rules.cards import FULL_PACK, SUITS
from thulla_desktop.scenes.learn.questions import tiles
from thulla_desktop.scenes.learn.questions.desk import DeskScene
from thulla_desktop.scenes.learn.questions.tiles import Look, Option, option_key
from thulla_desktop.scenes.learn.questions.walkthrough import (
    WalkthroughScene,
    answer_slide,
    trick_slide,
)
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns
from thulla_desktop.ui.drawing.canvas import Align, Style
from thulla_desktop.ui.platform.inputs import Action, Input, Key, Press, Typed
from thulla_desktop.ui.widgets import Button, Label, Ornament, Widget
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import SeatLabel
from thulla_desktop.wording.quiz import Wording, skill_name

_RHYTHM_SECONDS = 1.5
_TYPED_SKILLS = (Skill.COUNT, Skill.HIGHEST, Skill.LOWEST)
_SEAT_SKILLS = (Skill.VOID, Skill.HOLDER, Skill.PICKUP)


class Outcome(NamedTuple):
    skill: Skill
    right: bool
    seconds: float


class QuestionScene(DeskScene):
    """It has a table of its own, so no counter, hint or last trick is within reach.

    `answered` is called as soon as the answer is given. `way_out` is open until then.
    """

    def __init__(
        self,
        app: App,
        title: str,
        stop: Stop,
        labels: Sequence[SeatLabel],
        answered: Callable[[Outcome], object],
        way_out: Button,
    ) -> None:
        super().__init__(app)
        self.stop, self.question = stop, stop.question
        self.chosen: frozenset[int] = frozenset()
        self.outcome: Outcome | None = None
        self._title, self._answered, self._way_out = title, answered, way_out
        self._facts = Facts(stop.deal.view(LEARNER))
        self.sit_at(self._facts.view, labels)
        self._wording = Wording(self._facts, self.question, self.table.narrator.names)
        self._resting_focus = option_key(self.question.options[0])
        self._asked_at = self.navigator.now
        self._idle_enter_at: float | None = self.navigator.now
        """The latest Enter of a run that began before the question. None once it is broken."""
        self.guard()
        app.speaker.play("turn")

    def natural_focus(self) -> str:
        return self._resting_focus

    def build(self) -> Iterator[Widget]:
        self.arrange_table()
        if self.outcome:
            yield from self._verdict(self.outcome.right)
        else:
            yield from self._grid() if self.question.suit is None else self._row()
        bar = [] if self.outcome else [self._way_out]
        skill = skill_name(self.question.skill)
        yield from self.top_bar(self._title, "" if skill == self._title else skill, bar)

    def handle(self, event: Input) -> bool:
        if self._is_stepping_on(event):
            return True
        if isinstance(event, Typed) and not self.outcome and self.question.skill in _TYPED_SKILLS:
            return self._focus_typed(event.text.upper())
        if event == Key(Action.LAST) and "done" in self.widgets:
            self.widgets.focus("done")
            return True
        return super().handle(event)

    def back(self) -> None:
        if self.outcome:
            self.navigator.pop()
        else:
            self._way_out.action()

    def _is_stepping_on(self, event: Input) -> bool:
        """Whether this is still the Enter that stepped through the tricks, and so no answer."""
        earlier, now = self._idle_enter_at, self.navigator.now
        if earlier is None or not isinstance(event, Key | Typed | Press):
            return False
        is_enter = event in (Key(Action.CONFIRM), Key(Action.CONFIRM, types_text=True), Typed(" "))
        self._idle_enter_at = now if is_enter and now - earlier < _RHYTHM_SECONDS else None
        return self._idle_enter_at is not None

    def _focus_typed(self, text: str) -> bool:
        """Typing 1 again goes on to 10, 11 and so on."""
        options = (each for each in self.widgets.all if isinstance(each, Option))
        keys = [option.key for option in options if option.label.startswith(text)]
        if keys:
            focus = self.widgets.focus_key
            self.widgets.focus(keys[(keys.index(focus) + 1) % len(keys) if focus in keys else 0])
        return bool(keys)

    def _heading(self, stack: Stack) -> Iterator[Widget]:
        theme = self.app.theme
        yield Label(self._wording.prompt(), Style(20, theme.gold, True, Align.CENTRE)).at(
            stack.take(28)
        )
        yield self.remark(self._wording.guidance(), stack.take(20), Align.CENTRE)

    def _row(self) -> Iterator[Widget]:
        panel, room = self.desk()
        stack, question = Stack(room), self.question
        yield panel
        yield from self._heading(stack)
        count = len(question.options) + question.skill.takes_several
        widest = 64 if question.skill in _TYPED_SKILLS else 170
        row = box_at(stack.rest.center, min(room.width, (widest + 8) * count), 42)
        cells = columns(row, count, 8)
        yield from map(self._option, question.options, cells)
        if question.skill.takes_several:
            yield self._done(_("Done") if self.chosen else _("Nobody")).at(cells[-1])

    def _grid(self) -> Iterator[Widget]:
        panel, room = self.desk(tall=True)
        main, side = columns(room, (room.width - 166, 150), 16)
        stack, facts = Stack(main), self._facts
        yield panel
        yield from self._heading(stack)
        stack.skip(4)
        grid = stack.rest.move(0, -2)
        in_sight = (card for card in FULL_PACK if card not in self.question.options)
        yield Ornament(
            partial(tiles.paint_grid, {c: tiles.look_of(facts, c) for c in in_sight})
        ).at(grid)
        for suit, row in tiles.grid_rows(grid).items():
            cells = tiles.suit_cells(row, suit).items()
            yield from (self._option(c, cell) for c, cell in cells if c in self.question.options)
        tally = _("{chosen} of {count} chosen").format(
            chosen=len(self.chosen), count=facts.view.counts[facts.others[0]]
        )
        button = box_at(grid.center, side.width, 42)
        button.centerx = side.centerx
        yield Label(tally, Style(16, align=Align.CENTRE)).at(button.move(0, -44))
        yield self._done(_("Done")).at(button)

    def _option(self, value: int, box: FRect) -> Option:
        is_seat = self.question.skill in _SEAT_SKILLS and value != DISCARD_PILE
        return Option(
            value,
            self._wording.option(value),
            box,
            self._choose,
            chosen=value in self.chosen,
            seat=value if is_seat else None,
        )

    def _done(self, label: str) -> Button:
        return Button("done", label, self._submit, primary=True)

    def _choose(self, value: int) -> None:
        self.chosen ^= {value}
        if not self.question.skill.takes_several:
            self._submit()
            return
        is_full = self.question.suit is None and len(self.chosen) == len(self._facts.out)
        self._resting_focus = "done" if is_full else option_key(value)
        self.refresh()

    def _submit(self) -> None:
        app, right = self.app, self.chosen == self.question.answer
        self.outcome = Outcome(self.question.skill, right, self.navigator.now - self._asked_at)
        note_answer(app.notebook, self.question, right, self.outcome.seconds, app.today())
        note_outcome(app.notebook, self.stop, right)
        app.speaker.play("away" if right else "refuse")
        self._answered(self.outcome)
        self._resting_focus = "onward" if right else "why"
        self.guard()
        self.refresh()

    def _verdict(self, right: bool) -> Iterator[Widget]:
        question, wording, theme = self.question, self._wording, self.app.theme
        slide = answer_slide(self.stop, self.chosen, self.table.narrator.names)
        title, picture = _("Right, every card!"), slide.picture
        if question.suit is not None:
            sentence = _("Right! {answer}.") if right else _("Not quite. The answer is: {answer}.")
            title = sentence.format(answer=wording.answer(question.answer))
        else:
            picture = partial(tiles.paint_grid, self._marked_pack())
            if not right:
                title = _("Not quite. You found {found} of {count}.").format(
                    found=len(self.chosen & question.answer), count=len(question.answer)
                )
        onward = Button("onward", _("Carry on"), self.back, primary=right)
        why = Button("why", _("Show me why"), self._prove, primary=not right)
        yield from self.notes(
            title,
            _("Ringed: found. White: missed. Struck out: gone. Black corner: yours.")
            if slide.tall and not right
            else slide.text,
            [onward, why] if right else [why, onward],
            picture,
            colour=theme.good if right else theme.gold,
            tall=slide.tall,
        )

    def _marked_pack(self) -> dict[Card, Look]:
        looks = {card: tiles.look_of(self._facts, card) for card in FULL_PACK}
        for card in map(Card, self.chosen):
            looks[card] = Look.FOUND if card in self.question.answer else Look.WRONG
        return looks

    def _prove(self) -> None:
        question, narrator = self.question, self.table.narrator
        numbers = proving_tricks(self._facts, question, self.chosen)
        suits = SUITS if question.suit is None else [question.suit]
        slides = [
            trick_slide(trick, self.stop.deal.start, [question.skill], suits, narrator)
            for trick in tricks_of(self.stop.deal)
            if trick.number in numbers
        ]
        slides.append(answer_slide(self.stop, self.chosen, narrator.names))
        finish = Button("", _("Carry on"), self.navigator.pop)
        self.navigator.replace(WalkthroughScene(self.app, _("Why"), slides, self.labels, finish))
