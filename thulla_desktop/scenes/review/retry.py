"""Learning from a deal's mistakes: each is set again, with its answer hidden."""

from collections.abc import Generator
from typing import Any

from thulla_desktop.coach.review import Verdict, mistakes
from thulla_desktop.coach.review.grades import Grade
from thulla_desktop.rules import Card, Deal, Play
from thulla_desktop.scenes.review.coaching import Coaching
from thulla_desktop.scenes.review.study import Study, StudyTable
from thulla_desktop.scenes.shell.dialogs import Message
from thulla_desktop.scenes.table import Bar, Lay, Offer, Script, Step, Wait
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import card_name, percent
from thulla_desktop.wording.review import take_sentence, why


class Retry(StudyTable):
    """They come in the review's order. Any card that cannot be told from the best is right."""

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self.index = 0
        self.found: set[int] = set()
        """The mistakes that were put right at the first try."""
        self._mistakes = mistakes(study.analysis.verdicts)
        self._positions = study.round.deal.history()
        self._missed: set[int] = set()
        self._coaching: Coaching | None = None
        """Set once the answer is out."""
        self._told: object = None

    @property
    def deal(self) -> Deal:
        return self._positions[self._mistakes[self.index].decision.number - 1]

    def script(self) -> Script:
        for index in range(self.index, len(self._mistakes)):
            self.index = index
            self._close_coaching()
            yield Lay(self.own_view)
            verdict = self._mistakes[index]
            if not verdict.judgement:
                yield from self._explain_take(verdict)
            elif (answer := (yield from self._ask(verdict))) != "skip":
                yield from self._explain(answer if isinstance(answer, Card) else None)
        asked = sum(1 for each in self._mistakes if each.judgement)
        score = _("Better cards found at the first try: {found} of {count}")
        text = score.format(found=len(self.found), count=asked)
        self.navigator.replace(Message(self.shell, _("Learn from your mistakes"), text))

    def _ask(self, verdict: Verdict) -> Generator[Step, Any, Card | str]:
        """Gives the right card, or the key of the button that gives up."""
        judgement, move = verdict.judgement, verdict.decision.move
        assert judgement
        assert isinstance(move, Play)
        text = _("Here you played the {card}. Find the best card.").format(
            card=card_name(move.card)
        )
        while True:
            reveal = self.reply_button("reveal", _("Show the answer"))
            self.tell(text, [reveal, self.reply_button("skip", _("Skip"))])
            prompt = _("Find the best card.") if self.has_panel else text
            answer: Card | str = yield Offer(self.own_view, prompt)
            if isinstance(answer, str):
                return answer
            if answer in judgement.equal:
                self.found |= {self.index} - self._missed
                self.shell.speaker.play("away")
                return answer
            self._missed.add(self.index)
            self.shell.speaker.play("refuse")
            miss = _("The {card} loses {chance} of the time. There is a better card: try again.")
            text = miss.format(card=card_name(answer), chance=percent(judgement.chances[answer]))

    def _explain(self, card: Card | None) -> Script:
        """Any other card can then be tried, to see its chance and why."""
        graded = self._mistakes[self.index], Grade.MISTAKE
        coaching = self._coaching = Coaching(self.study.analyst.jobs, self.own_view, graded)
        figures = coaching.figures
        assert figures
        self.scene.guard()
        answer: Card | str | None = card
        while not isinstance(answer, str):
            coaching.tried, self._told = answer, None
            self.update()
            remark = "" if self.has_panel else coaching.summary(self.table.narrator.names)
            answer = yield Offer(self.own_view, _("Try any card."), advice=figures.advice(remark))

    def _explain_take(self, verdict: Verdict) -> Script:
        """A hand that should have been left has no card to find."""
        names = self.table.narrator.names
        self.tell(f"{take_sentence(verdict, names)} {why(verdict, names)}", [self._onward_button()])
        self.scene.guard()
        yield Wait()

    def _onward_button(self) -> Button:
        label = _("Next") if self.index + 1 < len(self._mistakes) else _("Done")
        return self.reply_button("next", label, primary=True)

    def update(self) -> None:
        if not (coaching := self._coaching):
            return
        coaching.update()
        if self._told != (told := (coaching.tried, coaching.contrast)):
            self._told, names, figures = told, self.table.narrator.names, coaching.figures
            is_right = coaching.tried and figures and coaching.tried in figures.equal
            parts = [
                _("Right!") if is_right else "",
                coaching.summary(names),
                coaching.reason(names),
            ]
            show = self.show_me_button(coaching.view, coaching.contrast)
            self.tell(" ".join(filter(None, parts)), [show, self._onward_button()])

    def focus(self) -> str | None:
        return "next" if self._coaching or not self._mistakes[self.index].judgement else None

    def bar(self) -> Bar:
        place = _("Mistake {number} of {count}")
        detail = place.format(number=self.index + 1, count=len(self._mistakes))
        buttons = [self.counter_switch(), Button("back", _("Back"), self.back)]
        return Bar(_("Learn from your mistakes"), detail, buttons, may_hide_title=True)

    def on_language(self) -> None:
        self.scene.run(self.script())

    def on_close(self) -> None:
        self._close_coaching()

    def _close_coaching(self) -> None:
        if self._coaching:
            self._coaching.close()
        self._coaching = None
