"""A quiz: the tricks of one exercise after another go by, and stop now and then for a question."""

from collections.abc import Generator, Iterator
from itertools import islice
from typing import Any

from thulla_desktop.coach.course import SEATS
from thulla_desktop.coach.progress import recent_answers
from thulla_desktop.coach.quiz import (
    LEARNER,
    Exercise,
    ExercisePlan,
    Facts,
    QuizItem,
    WatchedTrick,
    search_exercise,
)
from thulla_desktop.rules import HouseRules, numbered_deal
from thulla_desktop.scenes.learn.questions.asking import Asking
from thulla_desktop.scenes.learn.questions.summary import Answer
from thulla_desktop.scenes.learn.questions.tricks import TrickPlayer, house_labels
from thulla_desktop.scenes.learn.questions.walkthrough import pack_slide
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.table import NEXT_FRAME, Bar, Guidance, Say, Script, Step
from thulla_desktop.session.jobs import Job
from thulla_desktop.session.tasks import FindExercise
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.commentary import exercise_reminder, exercise_task
from thulla_desktop.wording.i18n import _

Search = Iterator[Exercise | None]

_SEARCH_STEPS_A_FRAME = 12


class Quiz(TrickPlayer):
    """A subclass says which exercises to show, and what comes of the answers."""

    holds_verdicts = False
    """Whether they wait for the end of the round, since one can give the next answer away."""
    exercise: Exercise

    def __init__(self, shell: Shell, school: School, title: str, count: int) -> None:
        super().__init__(shell, house_labels(shell, SEATS))
        self.school, self.title, self.count = school, title, count
        self.answers: list[Answer] = []
        self.number = 0
        """Of the exercise, from 0."""
        self._held: list[Asking] = []
        self._job: Job[Exercise] | None = None

    def find_exercise(self) -> Search:
        raise NotImplementedError

    def summary(self) -> Scene:
        """Called once, when the last question has been answered."""
        raise NotImplementedError

    def on_answer(self, answer: Answer) -> None:
        self.answers.append(answer)

    def on_exercise_end(self, answers: list[Answer]) -> None:
        pass

    def progress_line(self) -> str:
        return _("Round {number} of {count}").format(number=self.number + 1, count=self.count)

    def search(self, plan: ExercisePlan) -> Search:
        school, rules = self.school, self.school.table.rules
        recent = recent_answers(school.notebook)
        if not plan.needs_judge:
            yield from search_exercise(plan, rules, SEATS, recent, school.rng)
            return
        answers = tuple((skill, tuple(keys)) for skill, keys in recent.items())
        task = FindExercise(plan, rules, SEATS, answers, school.rng.getrandbits(31))
        job = self._job = school.games.jobs.submit(task)
        while not job.done:
            yield None
        yield job.result

    def script(self) -> Script:
        yield from self.lay(numbered_deal(0, SEATS, HouseRules()).view(None))
        for number in range(self.count):
            self.number = number
            self.exercise = yield from self._shuffle()
            start = self.exercise.items[0].deal.start
            self.labels = house_labels(self.shell, start.seats)
            yield from self.lay(start.view(LEARNER))
            yield from self.ask(self._briefing())
            task, reminder = exercise_task(self.exercise), exercise_reminder(self.exercise)
            yield self.say_while_watching(task, reminder)
            for item in self.exercise.script():
                yield from self.watch(item) if isinstance(item, WatchedTrick) else self._put(item)
            while self._held:
                self._held.pop(0).show_verdict()
                yield NEXT_FRAME
            self.on_exercise_end(self.answers[-len(self.exercise.items) :])
        self.navigator.replace(self.summary())

    def _shuffle(self) -> Generator[Step, Any, Exercise]:
        start = self.reply_button("start", _("Start"), primary=True, enabled=False)
        yield Say(Guidance("", _("Shuffling…"), [start], is_guarded=False))
        search = self.find_exercise()
        while not (found := next(filter(None, islice(search, _SEARCH_STEPS_A_FRAME)), None)):
            yield NEXT_FRAME
        return found

    def _put(self, item: QuizItem) -> Script:
        if self.lying:
            yield from self.go_to(item.deal.view(LEARNER))
        yield NEXT_FRAME
        leave, holds = Button("leave", _("Leave"), self.back), self.holds_verdicts
        asking = Asking(
            self.shell,
            self.school,
            self.title,
            item,
            self.labels,
            self.on_answer,
            leave,
            holds_verdict=holds,
        )
        if holds:
            self._held.append(asking)
        self.navigator.push(asking.scene)
        yield NEXT_FRAME

    def _briefing(self) -> Guidance:
        exercise, start = self.exercise, self.exercise.items[0].deal.start
        text = _("Look at your hand, then watch the tricks. Your cards are played for you.")
        if self.holds_verdicts:
            text += " " + _("The answers are shown at the end of each round.")
        briefing = Guidance(text, exercise_task(exercise))
        if start.trick_number > 1:
            title = _("You join late. Learn the white cards: they are still out.")
            briefing = pack_slide(
                Facts(start.view(LEARNER)), title, exercise_reminder(exercise)
            ).guidance
        return briefing._replace(
            buttons=[self.reply_button("start", _("Start"), primary=True)], is_guarded=False
        )

    def back(self) -> None:
        """From the tricks, or from a question that lies over them."""
        self.navigator.close(self.scene)

    def on_close(self) -> None:
        if self._job:
            self._job.cancel()

    def speed(self) -> str:
        return self.watching_speed()

    def bar(self) -> Bar:
        return Bar(self.title, self.progress_line(), [Button("leave", _("Leave"), self.back)])
