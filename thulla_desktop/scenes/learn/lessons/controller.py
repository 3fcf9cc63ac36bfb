"""Runs a lesson's script at the table."""

from collections.abc import Generator
from typing import Any

from thulla_desktop.coach.lessons import LESSONS, lesson_after, mark_finished
from thulla_desktop.rules import Card, CardSet, Deal, Draw, Play, View
from thulla_desktop.rules.deal import events_since
from thulla_desktop.rules.events import Event, Played
from thulla_desktop.scenes.house_rules.page import HouseRulesScene
from thulla_desktop.scenes.learn.lessons.finished import LessonsFinishedScene
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.table import (
    AboveTable,
    Advice,
    Bar,
    Guidance,
    Lay,
    Offer,
    Say,
    Script,
    Show,
    Step,
    TableController,
)
from thulla_desktop.ui.table import TableConfig
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.lessons.script import (
    YOU,
    AskCard,
    AskDraw,
    AskWho,
    Explain,
    NewCards,
    Watch,
    cast,
    seat_of,
)
from thulla_desktop.wording.lessons.syllabus import syllabus_entry
from thulla_desktop.wording.phrases import SeatLabel, card_name

_SLIPS_BEFORE_HELP = 2


class Lesson(TableController):
    placement = AboveTable()
    deal: Deal

    def __init__(self, shell: Shell, school: School, key: str) -> None:
        super().__init__(shell)
        self.key = key
        self._school = school
        self._rules = school.table.rules
        self._entry = syllabus_entry(key)
        self._is_face_up = False
        self._unshown: list[Event] = []

    def script(self) -> Script:
        parts = list(self._entry.parts(self._rules))
        for self.part in parts:
            match part := self.part:
                case NewCards():
                    yield from self._lay(part)
                case Watch():
                    self._reach(part.after(self.deal))
                case Explain():
                    yield from self._explain(part, is_last=part is parts[-1])
                case AskWho():
                    yield from self._ask_who(part)
                case AskCard():
                    card = yield from self._ask_card(part)
                    self._reach(self.deal.after(Play(card)))
                case AskDraw():
                    yield from self._catch_up()
                    yield Say(Guidance(part.text))
                    yield Offer(self.deal.view(YOU))
                    self._reach(self.deal.after(Draw(Card.parse(part.card))))
        self._next_lesson()

    def _lay(self, position: NewCards) -> Script:
        self.deal, self._is_face_up = position.deal(self._rules), position.face_up
        yield Lay(self._view)
        yield Say(Guidance(_("Watch the table.")))
        if position.leader is None:
            seats = self.deal.seats
            yield Show(self._view, dealer=seat_of(seats - 1, seats, self._rules))

    def _explain(self, part: Explain, *, is_last: bool) -> Script:
        yield from self._catch_up(keep_trick=part.over_trick)
        label = _("Next")
        if is_last:
            mark_finished(self._school.notebook, self.key)
            label = _("Next lesson") if lesson_after(self.key) else _("Finish")
        yield from self.ask(
            Guidance(part.text, buttons=[self.reply_button("next", label, primary=True)])
        )
        yield Say(Guidance(part.text))

    def _ask_who(self, part: AskWho) -> Script:
        yield from self._catch_up(keep_trick=True, caption="")  # Narration would give the answer.
        names, text = cast()[: self.deal.seats], part.text
        buttons = [self.reply_button(f"who{player}", name) for player, name in enumerate(names)]
        while (yield from self.ask(Guidance(text, buttons=buttons))) != f"who{part.answer}":
            self.shell.speaker.play("refuse")
            text = part.correction
        yield Say(Guidance(_("That’s right!")))

    def _ask_card(self, part: AskCard) -> Generator[Step, Any, Card]:
        right, slips = min(CardSet.parse(part.right) & self.deal.playable), 0
        prompt = part.prompt or (_("Your lead.") if part.slips and not self.deal.trick else "")
        advice = Advice(right, _("Try the {card}.").format(card=card_name(right)))
        yield from self._catch_up()
        yield Say(Guidance(part.text))
        while True:
            card: Card = yield Offer(
                self.deal.view(YOU),
                prompt,
                right if part.prompt else None,
                advice if slips >= _SLIPS_BEFORE_HELP else None,
            )
            if (slip := part.slip(card)) is None:
                return card
            slips += 1
            if slip.sequel:
                outcome = slip.sequel.after(self.deal.after(Play(card)))
                yield Show(events=events_since(self.deal, outcome), paced=True)
            else:
                self.shell.speaker.play("refuse")
            again = self.reply_button("again", _("Try again"), primary=True)
            yield from self.ask(Guidance(slip.text, buttons=[again]))
            yield Say(Guidance(part.text))
            yield Show(self._view, caption="")

    def _reach(self, deal: Deal) -> None:
        self._unshown += events_since(self.deal, deal)
        self.deal = deal

    def _catch_up(self, *, keep_trick: bool = False, caption: str | None = None) -> Script:
        """Show what has happened. With `keep_trick`, stop at the last card that was played."""
        events, count = self._unshown, len(self._unshown)
        if keep_trick:
            count = max((n + 1 for n, e in enumerate(events) if isinstance(e, Played)), default=0)
        self._unshown = events[count:]
        yield Show(None if self._unshown else self._view, events[:count], caption, paced=True)

    @property
    def _view(self) -> View:
        return self.deal.open_view() if self._is_face_up else self.deal.view(YOU)

    def config(self) -> TableConfig:
        seats = self.deal.seats
        names = cast(self.shell.settings.portrait)
        labels = [SeatLabel(names[seat_of(seat, seats, self._rules)]) for seat in range(seats)]
        return TableConfig(labels, open_hands=self._is_face_up)

    def speed(self) -> str:
        """Any faster than normal, and a newcomer could not follow."""
        return "slow" if self.shell.settings.speed == "slow" else "normal"

    def bar(self) -> Bar:
        place = _("Lesson {number} of {count}")
        return Bar(
            self._entry.title,
            place.format(number=LESSONS.index(self.key) + 1, count=len(LESSONS)),
            [
                Button("rules", _("House rules"), self._show_rules),
                Button("skip", _("Skip lesson"), self._next_lesson),
                Button("leave", _("Leave"), self.back),
            ],
        )

    def _show_rules(self) -> None:
        self.navigator.push(HouseRulesScene(self.shell, self._rules))

    def _next_lesson(self) -> None:
        if following := lesson_after(self.key):
            self.navigator.replace(Lesson(self.shell, self._school, following).scene)
        else:
            self.navigator.replace(LessonsFinishedScene(self.shell, self._school))
