"""A run of exercises: tricks go by, and now and then they stop for a question."""

from collections import deque
from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice

from thulla_desktop.coach.course import SEATS
from thulla_desktop.coach.progress import answers_lately
from thulla_desktop.coach.quiz import LEARNER, Exercise, Facts, Plan, Stop, Trick, search_exercise
from thulla_desktop.rules import HouseRules, numbered_deal
from thulla_desktop.rules.cards import SUITS
from thulla_desktop.scenes.learn.questions.asking import Outcome, QuestionScene
from thulla_desktop.scenes.learn.questions.desk import DeskScene
from thulla_desktop.scenes.learn.questions.walkthrough import pack_picture
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.table.picker import Picker
from thulla_desktop.ui.widgets import Button, Widget
from thulla_desktop.wording.commentary import suit_list
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import SeatLabel
from thulla_desktop.wording.quiz import card_list
from thulla_desktop.wording.tables import house_name

Search = Iterator[Exercise | None]

_SEARCH_STEPS_A_FRAME = 12


def house_labels(seats: int) -> list[SeatLabel]:
    return [SeatLabel(_("You") if seat == LEARNER else house_name(seat)) for seat in range(seats)]


class Phase(Enum):
    SHUFFLING = auto()
    READY = auto()
    ROLLING = auto()


class RunScene(DeskScene):
    """A subclass says which exercises to show, and what comes of the answers."""

    seconds_a_trick = 2.4

    def __init__(self, app: App, title: str, exercises: int) -> None:
        super().__init__(app)
        self.title, self.exercises = title, exercises
        self.outcomes: list[Outcome] = []
        self.phase = Phase.SHUFFLING
        self.number = 0
        """Of the exercise, from 0."""
        self.by_hand = False
        self._search: Search | None = None
        self._exercise: Exercise
        self._script: deque[Trick | Stop] = deque()
        self._rest = 0.0
        self.sit_at(numbered_deal(0, SEATS, HouseRules()).view(None), house_labels(SEATS))

    def find_exercise(self) -> Search:
        raise NotImplementedError

    def summary(self) -> Scene:
        """Called once, when the last question has been answered."""
        raise NotImplementedError

    def on_answer(self, outcome: Outcome) -> None:
        self.outcomes.append(outcome)

    def on_exercise_end(self, outcomes: list[Outcome]) -> None:
        pass

    def standing(self) -> str:
        return _("Round {number} of {count}").format(number=self.number + 1, count=self.exercises)

    def search(self, plan: Plan) -> Search:
        app = self.app
        rules = app.store.last_table().rules
        return search_exercise(plan, rules, SEATS, answers_lately(app.notebook), app.rng)

    @property
    def is_active(self) -> bool:
        rolls = self.phase is Phase.ROLLING and not self._waits_for_hand
        return self.table.is_moving or rolls or self.phase is Phase.SHUFFLING

    def natural_focus(self) -> str:
        return {Phase.READY: "start", Phase.ROLLING: "step"}.get(self.phase, Picker.KEY)

    def furniture(self) -> Iterator[Widget]:
        if self.phase is Phase.SHUFFLING:
            start = Button("start", _("Start"), self._start, primary=True, enabled=False)
            yield from self.notes(_("Shuffling…"), "", [start])
        elif self.phase is Phase.READY:
            yield from self._briefing()
        else:
            step = Button(
                "step", _("Next trick"), self._step, primary=self.by_hand, repeatable=True
            )
            hold = Button("hold", _("Let it run") if self.by_hand else _("Pause"), self._hold)
            yield from self.notes(self._task(), self._reminder(), [step, hold])
        yield from self.top_bar(
            self.title, self.standing(), [Button("leave", _("Leave"), self.back)]
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.phase is Phase.SHUFFLING:
            self._shuffle()
        elif self.phase is Phase.ROLLING and not (self.table.is_busy or self._waits_for_hand):
            self._rest -= seconds
            if self._rest <= 0:
                self._advance()

    @property
    def _waits_for_hand(self) -> bool:
        return self.by_hand and self._rest > 0

    @property
    def _joins_late(self) -> bool:
        return self._exercise.stops[0].deal.start.trick_number > 1

    def _task(self) -> str:
        if len(self._exercise.suits) == len(SUITS):
            return _("Follow all four suits")
        return _("Follow the {suits}").format(suits=suit_list(self._exercise.suits))

    def _reminder(self) -> str:
        if self._joins_late:
            return _("Strike off each card that is discarded, until two players are left.")
        rules = self._exercise.stops[0].deal.rules
        if "draw_discard" in (rules.last_card, rules.last_two):
            return _(
                "A clean trick is gone, unless a card is later drawn from the discard pile. "
                "After a thulla, the cards are back in a hand."
            )
        return _("A clean trick is gone for good. After a thulla, the cards are back in a hand.")

    def _briefing(self) -> Iterator[Widget]:
        start = [Button("start", _("Start"), self._start, primary=True)]
        if self._joins_late:
            facts = Facts(self._exercise.stops[0].deal.start.view(LEARNER))
            picture, spoken = pack_picture(facts), card_list(facts.out)
            title = _("You join late. Learn the white cards: they are still out.")
            return self.notes(title, self._reminder(), start, picture, tall=True, spoken=spoken)
        text = _("Look at your hand, then watch the tricks. Your cards are played for you.")
        return self.notes(self._task(), text, start)

    def _shuffle(self) -> None:
        self._search = self._search or self.find_exercise()
        exercise = next(filter(None, islice(self._search, _SEARCH_STEPS_A_FRAME)), None)
        if exercise is None:
            return
        self._search, self._exercise, self.phase = None, exercise, Phase.READY
        self._script = deque(exercise.script())
        start = exercise.stops[0].deal.start
        self.sit_at(start.view(LEARNER), house_labels(start.seats))
        if self.app.settings.speed != "instant":
            self.table.set_speed("fast", pause_for_reading=False)
        self.refresh()

    def _start(self) -> None:
        self.phase = Phase.ROLLING
        self._advance()
        self.refresh()

    def _hold(self) -> None:
        self.by_hand = not self.by_hand
        self.refresh()

    def _step(self) -> None:
        if self.table.is_busy:
            self.hurry()
        else:
            self._advance()

    def _advance(self) -> None:
        self._rest = 0.0
        self.navigator.redraw()
        if not self._script:
            self._end_exercise()
            return
        upcoming = self._script[0]
        if isinstance(upcoming, Trick):
            self.lay_out(upcoming)
            self._rest = self.seconds_a_trick
        elif self.lying:
            self.cut_to(upcoming.deal.view(LEARNER))
            return
        else:
            leave = Button("leave", _("Leave"), self._leave_question)
            self.navigator.push(
                QuestionScene(self.app, self.title, upcoming, self.labels, self.on_answer, leave)
            )
        self._script.popleft()

    def _end_exercise(self) -> None:
        self.on_exercise_end(self.outcomes[-len(self._exercise.stops) :])
        if self.number + 1 == self.exercises:
            self.navigator.replace(self.summary())
        else:
            self.number += 1
            self.phase = Phase.SHUFFLING
            self.refresh()

    def _leave_question(self) -> None:
        self.navigator.close(self)
