"""Runs a lesson's script at the table."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from thulla_desktop.coach.lessons import LESSONS, lesson_after, mark_finished
from thulla_desktop.rules import Card, CardSet, Deal, Draw, Move, Play, View
from thulla_desktop.rules.deal import events_since
from thulla_desktop.rules.events import Event, Played
from thulla_desktop.scenes.house_rules.page import HouseRulesScene
from thulla_desktop.scenes.learn.lessons.finished import LessonsFinishedScene
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.play import Games
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.table.guided_table import GuidedTable
from thulla_desktop.ui.drawing.boxes import box_at, columns, rows
from thulla_desktop.ui.widgets import Button, Widget
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.lessons.script import (
    YOU,
    Ask,
    Lay,
    Pick,
    Say,
    Step,
    Watch,
    Who,
    cast,
    seat_of,
)
from thulla_desktop.wording.lessons.syllabus import lesson_named
from thulla_desktop.wording.narration import Narrator
from thulla_desktop.wording.phrases import SeatLabel, card_name

_SLIPS_BEFORE_HELP = 2


class _SilentNarrator(Narrator):
    """For the cards before a question, whose captions would give the answer."""

    def caption(self, events: Sequence[Event], counts: Sequence[int] = ()) -> str:
        return ""


class LessonScene(GuidedTable):
    deal: Deal

    def __init__(self, app: App, key: str) -> None:
        super().__init__(app)
        self.key = key
        self.lesson = lesson_named(key)
        self.rules = app.store.last_table().rules
        self._steps = list(self.lesson.steps(self.rules))
        self._index = -1
        self._face_up = False
        self._slips = 0
        self._unshown: list[Event] = []
        self._when_still: Callable[[], None] | None = None
        self._advance()

    @property
    def step(self) -> Step:
        return self._steps[self._index]

    @property
    def is_active(self) -> bool:
        return super().is_active or self._when_still is not None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._when_still and not self.table.is_busy:
            action, self._when_still = self._when_still, None
            action()

    def bar(self) -> Iterator[Widget]:
        number = LESSONS.index(self.key) + 1
        return self.top_bar(
            self.lesson.title,
            _("Lesson {number} of {count}").format(number=number, count=len(LESSONS)),
            [
                Button("rules", _("House rules"), self._show_rules),
                Button("skip", _("Skip lesson"), self._next_lesson),
                Button("leave", _("Leave"), self.back),
            ],
        )

    def aside(self, box: FRect) -> Iterator[Widget]:
        if len(self.commands) == 1:
            cells = [box_at(box.center, box.width, 44)]
        else:
            cells = [cell for row in rows(box.inflate(0, -6), 2, 8) for cell in columns(row, 2, 8)]
        for command, cell in zip(self.commands, cells, strict=False):
            yield command.at(cell)

    @property
    def _view(self) -> View:
        return self.deal.open_view() if self._face_up else self.deal.view(YOU)

    def _advance(self) -> None:
        """Go on to the next step that needs the learner."""
        self._index += 1
        self._slips = 0
        match step := self.step:
            case Lay():
                self._lay(step)
                self._advance()
            case Watch():
                self._reach(step.after(self.deal))
                self._advance()
            case Say():
                self._after_showing(partial(self._say, step), over_trick=step.over_trick)
            case Who():
                narrator = self.table.narrator
                self.table.narrator = _SilentNarrator(narrator.names, YOU)
                self._after_showing(partial(self._ask_who, step, step.text), over_trick=True)
                self.table.narrator = narrator
            case Ask():
                self._after_showing(partial(self._ask_card, step))
            case Pick():
                self._after_showing(partial(self._ask_draw, step))

    def _lay(self, step: Lay) -> None:
        self.deal, self._face_up = step.deal(self.rules), step.face_up
        seats = self.deal.seats
        labels = [SeatLabel(cast()[seat_of(seat, seats, self.rules)]) for seat in range(seats)]
        self.lay_table(self._view, labels, YOU, YOU)
        if self.app.settings.speed != "slow":
            self.table.set_speed("normal")  # Any faster, and a newcomer could not follow.
        self.text = _("Watch the table.")
        if step.leader is None:
            self.table.deal(self._view, dealer=seat_of(seats - 1, seats, self.rules))

    def _reach(self, deal: Deal) -> None:
        self._unshown += events_since(self.deal, deal)
        self.deal = deal

    def _after_showing(self, action: Callable[[], None], *, over_trick: bool = False) -> None:
        events = self._unshown
        count = len(events)
        if over_trick:
            count = max((n + 1 for n, e in enumerate(events) if isinstance(e, Played)), default=0)
        self.show_events(events[:count])
        self._unshown = events[count:]
        if not self._unshown:
            self.table.glide_to(self._view)
        self._when_still = action
        self.guide(self.text)

    def _say(self, step: Say) -> None:
        if self._index < len(self._steps) - 1:
            self.guide(step.text, Button("next", _("Next"), self._advance, primary=True))
            return
        mark_finished(self.app.notebook, self.key)
        label = _("Next lesson") if lesson_after(self.key) else _("Finish")
        self.guide(step.text, Button("next", label, self._next_lesson, primary=True))

    def _ask_who(self, step: Who, text: str) -> None:
        def answer(player: int) -> None:
            if player == step.answer:
                self.text = _("That’s right!")
                self._advance()
            else:
                self.app.speaker.play("refuse")
                self._ask_who(step, step.correction)

        names = enumerate(cast()[: self.deal.seats])
        self.guide(text, *(Button(f"who{n}", name, partial(answer, n)) for n, name in names))

    def _ask_draw(self, step: Pick) -> None:
        self.table.offer_draw(self.deal.view(YOU), partial(self._make, Draw(Card.parse(step.card))))
        self.guide(step.text)

    def _ask_card(self, step: Ask) -> None:
        self.table.offer_cards(self.deal.view(YOU), partial(self._try, step))
        picker, card = self.table.picker, min(CardSet.parse(step.right) & self.deal.playable)
        assert picker is not None
        if step.prompt:
            picker.label, picker.index = step.prompt, self.table.tableau.hands[YOU].index(card)
        elif step.slips and not self.deal.trick:
            picker.label = _("Your lead.")
        if self._slips >= _SLIPS_BEFORE_HELP:
            self.table.advise(card, {}, _("Try the {card}.").format(card=card_name(card)))
        self.guide(step.text)

    def _try(self, step: Ask, card: Card) -> None:
        slip = step.slip(card)
        if slip is None:
            self._make(Play(card))
            return
        self._slips += 1
        self.table.withdraw()
        if slip.sequel:
            self.show_events(
                events_since(self.deal, slip.sequel.after(self.deal.after(Play(card))))
            )
        else:
            self.app.speaker.play("refuse")
        again = Button("again", _("Try again"), partial(self._retry, step), primary=True)
        self._when_still = partial(self.guide, slip.text, again)
        self.refresh()

    def _retry(self, step: Ask) -> None:
        self.table.glide_to(self._view, "")
        self.text = step.text
        self._after_showing(partial(self._ask_card, step))

    def _make(self, move: Move) -> None:
        self._reach(self.deal.after(move))
        self._advance()

    def _show_rules(self) -> None:
        self.navigator.push(HouseRulesScene(self.app, self.rules))

    def _next_lesson(self) -> None:
        following = lesson_after(self.key)
        self.navigator.replace(
            LessonScene(self.app, following)
            if following
            else LessonsFinishedScene(
                self.app,
                School(
                    self.app.notebook,
                    self.app.store.last_table(),
                    Games(self.app, self.app.store, self.app.rng),
                    self.app.rng,
                    self.app.today,
                ),
            )
        )
