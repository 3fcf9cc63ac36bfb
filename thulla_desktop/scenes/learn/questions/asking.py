"""One question at the table: the answer, the verdict and, after a miss, the proof."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from thulla_desktop.coach.quiz import (
    DISCARD_PILE,
    LEARNER,
    Facts,
    QuizItem,
    Skill,
    proving_tricks,
    tricks_of,
)
from thulla_desktop.rules import Card
from thulla_desktop.scenes.learn.questions.grids import card_states, pack_grid
from thulla_desktop.scenes.learn.questions.summary import Answer
from thulla_desktop.scenes.learn.questions.tricks import TrickPlayer
from thulla_desktop.scenes.learn.questions.walkthrough import (
    Walkthrough,
    answer_slide,
    closing_slides,
    trick_slide,
)
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.table import Bar, Guidance, Say, Script, Show, Wait
from thulla_desktop.ui.drawing.avatars import draw_avatar
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.platform.inputs import Action, Input, Key, Typed
from thulla_desktop.ui.text.style import BODY
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import GAP, Button, Description, Label, Node, Row
from thulla_desktop.ui.widgets.card_grid import TILE_RADIUS, CardGrid, CardState
from thulla_desktop.ui.widgets.choices import chosen_or_not
from thulla_desktop.wording.i18n import _, pgettext
from thulla_desktop.wording.phrases import SeatLabel, card_name
from thulla_desktop.wording.plays import bearing
from thulla_desktop.wording.quiz import QuestionWords, skill_name

_TYPED_SKILLS = (Skill.COUNT, Skill.HIGHEST, Skill.LOWEST, Skill.PLAY, Skill.READING)
_SEAT_SKILLS = (Skill.VOID, Skill.HOLDER, Skill.PICKUP)


def option_key(value: int) -> str:
    return f"answer:{int(value)}"


class Option(Button):
    """One of the answers on offer. `chosen` is None where only one can be given.

    `badge` is the seat and the name of a player.
    """

    ring_radius = TILE_RADIUS

    def __init__(
        self,
        value: int,
        label: str,
        spoken: str,
        choose: Callable[[int], object],
        chosen: bool | None,
        badge: tuple[int, str] | None,
    ) -> None:
        super().__init__(option_key(value), label, partial(choose, value), primary=bool(chosen))
        self._spoken, self._chosen, self._badge = spoken, chosen, badge

    def describe(self) -> Description:
        if self._chosen is None:
            return Description(self._spoken, pgettext("control", "button"))
        return Description(self._spoken, pgettext("control", "option"), chosen_or_not(self._chosen))

    def draw(self, canvas: Canvas) -> None:
        theme, box = canvas.theme, self.box
        canvas.box(box, theme.text if self.primary else self.fill_colour(canvas), TILE_RADIUS)
        canvas.box(box, theme.quiet, TILE_RADIUS, alpha=46, line=1)
        if self._badge and box.width > 110:
            draw_avatar(canvas, (box.left + 20, box.centery), 12, *self._badge)
            box = FRect(box.left + 32, box.top, box.width - 40, box.height)
        ink = theme.ink if self.primary else theme.text
        style = Style(min(19, box.height * 0.58), ink, bold=True, align=Align.CENTRE)
        canvas.text(self.label, box.inflate(-4, -2), style)


class Asking(TrickPlayer):
    """It has a table of its own, so no counter, hint or last trick is within reach.

    `on_answer` is called as soon as the answer is given. `way_out` is open until then. With
    `holds_verdict` it then closes, until `show_verdict`. With `is_in_play` the learner is about to
    play a card, and the verdict says how the answer bears on it.
    """

    def __init__(
        self,
        shell: Shell,
        school: School,
        title: str,
        item: QuizItem,
        labels: Sequence[SeatLabel],
        on_answer: Callable[[Answer], object],
        way_out: Button,
        *,
        holds_verdict: bool = False,
        is_in_play: bool = False,
    ) -> None:
        super().__init__(shell, labels)
        self.item, self.question = item, item.question
        self.chosen: frozenset[int] = frozenset()
        self.answer: Answer | None = None
        self._school, self._title = school, title
        self._on_answer, self._way_out = on_answer, way_out
        self._holds_verdict, self._is_in_play = holds_verdict, is_in_play
        self._facts = Facts(item.deal.view(LEARNER))
        self.stop_stepping()

    def script(self) -> Script:
        question, school, asked_at = self.question, self._school, self.navigator.now
        yield from self.lay(self._facts.view)
        self._wording = QuestionWords(self._facts, question, self.table.narrator.names)
        self.shell.speaker.play("turn")
        yield Say(self._prompt(option_key(question.options[0])))
        self.scene.guard()
        yield Wait()
        right = self.chosen == question.answer
        self.answer = Answer(question.skill, right, self.navigator.now - asked_at)
        school.note_answer(self.item, right, self.answer.seconds)
        self._on_answer(self.answer)
        if self._holds_verdict:
            self.navigator.pop()
        else:
            yield from self._give_verdict()

    def show_verdict(self) -> None:
        """Come back to the table as it was."""
        self.scene.run(self._give_verdict())
        self.navigator.push(self.scene)

    def _give_verdict(self) -> Script:
        right = self.chosen == self.question.answer
        if self._holds_verdict or not right:
            said = _("{question} You said: {answer}.").format(
                question=self._wording.prompt(), answer=self._wording.answer(self.chosen)
            )
            yield Show(self._facts.view, caption="" if self.question.suit is None else said)
        self.shell.speaker.play("away" if right else "refuse")
        yield Say(self._verdict(right))
        self.scene.guard()

    def _prompt(self, focus: str) -> Guidance:
        wording, facts = self._wording, self._facts
        prompt = Guidance(
            wording.guidance(), wording.prompt(), content=self._row, is_question=True, focus=focus
        )
        if self.question.suit is not None:
            return prompt
        count = _("{chosen} of {count} chosen").format(
            chosen=len(self.chosen), count=facts.view.counts[facts.others[0]]
        )
        done = self.reply_button("done", _("Done"), primary=True)
        return prompt._replace(content=self._grid, covers_hand=True, note=count, buttons=[done])

    def _row(self) -> Node:
        options: list[Button] = list(map(self._option, self.question.options))
        if self.question.skill.takes_several:
            options.append(
                self.reply_button("done", _("Done") if self.chosen else _("Nobody"), primary=True)
            )
        skill = self.question.skill
        widest = 110 if skill.offers_cards else 64 if skill in _TYPED_SKILLS else 170
        return Row(*options).sized(width=(widest + GAP) * len(options))

    def _grid(self) -> Node:
        options = {Card(value): self._option(value) for value in self.question.options}
        in_sight = {c: state for c, state in card_states(self._facts).items() if c not in options}
        return CardGrid("", in_sight, controls=options).sized(grow=1)

    def _option(self, value: int) -> Option:
        skill, label = self.question.skill, self._wording.option(value)
        return Option(
            value,
            label,
            card_name(Card(value)) if skill is Skill.LAST_HAND else label,
            self._choose,
            value in self.chosen if skill.takes_several else None,
            (value, self.labels[value].name)
            if skill in _SEAT_SKILLS and value != DISCARD_PILE
            else None,
        )

    def _choose(self, value: int) -> None:
        self.chosen ^= {value}
        if self.question.skill.takes_several:
            is_full = self.question.suit is None and len(self.chosen) == len(self._facts.out)
            self.scene.say(self._prompt("done" if is_full else option_key(value)))
        else:
            self.scene.reply("done")

    def _verdict(self, right: bool) -> Guidance:
        question = self.question
        carry_on = Button("carry_on", _("Carry on"), self.back, primary=right)
        why = Button("why", _("Show me why"), self._prove, primary=not right)
        verdict = answer_slide(self.item, self.chosen, self.table.narrator).guidance._replace(
            buttons=[carry_on, why],
            focus=carry_on.key if right else why.key,
            tone=Role.GOOD if right else Role.GOLD,
        )
        names = self.table.narrator.names
        matters = bearing(self._facts, question, names) if self._is_in_play else ""
        if question.suit is not None:
            if matters:
                verdict = verdict._replace(content=partial(Label, matters, BODY.strong))
            title = _("Right! {answer}.") if right else _("Not quite. The answer is: {answer}.")
            return verdict._replace(
                title=title.format(answer=self._wording.answer(question.answer))
            )
        marks = {
            Card(c): CardState.FOUND if c in question.answer else CardState.WRONG
            for c in self.chosen
        }
        verdict = verdict._replace(content=partial(pack_grid, self._facts, marks))
        if right:
            return verdict._replace(title=_("Right, every card!"), text=matters or verdict.text)
        title = _("Not quite. You found {found} of {count}.").format(
            found=len(self.chosen & question.answer), count=len(question.answer)
        )
        key = _("Ringed: found. White: missed. Struck out: gone. Black corner: yours.")
        return verdict._replace(title=title, text=f"{key} {matters}".strip())

    def _prove(self) -> None:
        question, narrator = self.question, self.table.narrator
        numbers = proving_tricks(self._facts, question, self.chosen)
        slides = [
            trick_slide(trick, self.item.deal.start, [question], question.suits, narrator)
            for trick in tricks_of(self.item.deal)
            if trick.number in numbers
        ]
        slides += closing_slides(self.item, self.chosen, narrator)
        finish = _("Carry on"), self.navigator.pop
        self.navigator.replace(Walkthrough(self.shell, _("Why"), slides, self.labels, finish).scene)

    def bar(self) -> Bar:
        skill = skill_name(self.question.skill)
        return Bar(
            self._title,
            "" if skill == self._title else skill,
            [] if self.answer else [self._way_out],
        )

    def back(self) -> None:
        if self.answer:
            super().back()
        else:
            self._way_out.action()

    def handle(self, event: Input) -> bool:
        if super().handle(event):
            return True
        if isinstance(event, Typed) and not self.answer and self.question.skill in _TYPED_SKILLS:
            return self._focus_typed(event.text.upper())
        if jumps := event == Key(Action.LAST) and "done" in self.scene.widgets:
            self.scene.widgets.focus("done")
        return jumps

    def _focus_typed(self, text: str) -> bool:
        """Typing 1 again goes on to 10, 11 and so on."""
        widgets = self.scene.widgets
        keys = [w.key for w in widgets.all if isinstance(w, Option) and w.label.startswith(text)]
        if keys:
            focus = widgets.focus_key
            widgets.focus(keys[(keys.index(focus) + 1) % len(keys) if focus in keys else 0])
        return bool(keys)
