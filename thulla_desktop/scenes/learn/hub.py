"""The school's front page, which says what to do next."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from thulla_desktop.coach.course import Stage, course_record
from thulla_desktop.coach.drills import drill_record
from thulla_desktop.coach.lessons import lessons_done
from thulla_desktop.coach.progress import missed_stops, skill_records
from thulla_desktop.coach.progress.next_step import Activity, NextStep, next_step
from thulla_desktop.coach.puzzles import puzzles_solved
from thulla_desktop.scenes.learn.course import CountingTestScene, CourseScene, StageScene
from thulla_desktop.scenes.learn.drills import (
    DrillScene,
    DrillsScene,
    MissedScene,
    level_words,
    waiting_words,
)
from thulla_desktop.scenes.learn.lessons import LessonsScene
from thulla_desktop.scenes.learn.practice import PracticeScene
from thulla_desktop.scenes.learn.progress import ProgressScene
from thulla_desktop.scenes.learn.puzzles import PuzzlesScene
from thulla_desktop.scenes.learn.tiles import Entry, banner, entry_boxes
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.ui.drawing.boxes import Stack
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.widgets import Button, Widget
from thulla_desktop.wording.course import method_of
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.quiz import skill_name

Opener = Callable[[App], Scene]


class LearnScene(Page):
    default_focus = "recommended"

    def on_show(self) -> None:
        done, total = lessons_done(self.app.notebook)
        self.advice = next_step(self.app.notebook, self.app.today(), lessons_left=done < total)

    def title(self) -> str:
        return _("Learn")

    def subtitle(self) -> str:
        return _("From the first trick to naming the last opponent’s whole hand.")

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        stack = Stack(box, gap=12)
        name, reason, scene = self._recommendation(self.advice)
        start = self._opening("recommended", _("Start"), scene)
        start.primary = True
        title = _("Next: {activity}").format(activity=name)
        yield from banner(stack.take(88), title, reason, start, self.app.theme)
        yield from self._entries(iter(entry_boxes(stack.rest)))

    def _opening(self, key: str, label: str, scene: Opener) -> Button:
        return Button(key, label, lambda: self.navigator.push(scene(self.app)))

    def _entries(self, boxes: Iterator[FRect]) -> Iterator[Entry]:
        notebook = self.app.notebook
        done, total = lessons_done(notebook)
        yield Entry(
            self._opening("lessons", _("Lessons"), LessonsScene),
            next(boxes),
            "4H QH 8C",
            _("The rules and the first tactics, played at the table."),
            _("{done} of {total} done").format(done=done, total=total),
            done == total,
        )
        passed = len(course_record(notebook).passed)
        yield Entry(
            self._opening("course", _("Counting course"), CourseScene),
            next(boxes),
            "2S 3S 4S 5S",
            _("How to keep track of the cards, one method at a time."),
            _("{done} of {total} passed").format(done=passed, total=len(Stage)),
            passed == len(Stage),
        )
        seats = len(self.app.store.last_table().seats)
        yield Entry(
            self._opening("practice", _("Practice table"), PracticeScene),
            next(boxes),
            "- - KH",
            _("A real deal that stops to ask, just when the answer matters."),
            _("{count} seats").format(count=seats),
        )
        yield Entry(
            self._opening("drills", _("Drills"), DrillsScene),
            next(boxes),
            "7D 9D JD KD",
            _("Tricks flash by, faster as you improve. Two minutes or so."),
            level_words(drill_record(notebook)),
        )
        solved = puzzles_solved(notebook)
        yield Entry(
            self._opening("puzzles", _("Puzzles"), PuzzlesScene),
            next(boxes),
            "2C - AC",
            _("Endings in which just one play gets you away."),
            _("{count} solved").format(count=solved),
        )
        asked = sum(record.asked for record in skill_records(notebook).values())
        yield Entry(
            self._opening("progress", _("Progress"), lambda app: ProgressScene(app, app.notebook)),
            next(boxes),
            "JH QH KH AH",
            _("Your accuracy and speed in each skill."),
            ngettext("{count} answer", "{count} answers", asked).format(count=asked),
        )

    def _recommendation(self, step: NextStep) -> tuple[str, str, Opener]:
        """A name, a reason, and where it leads."""
        weakness = step.weak_skill and _("Your weakest skill lately is “{skill}”.").format(
            skill=skill_name(step.weak_skill)
        )
        if step.stage:
            method = method_of(step.stage)
            return method.name, weakness or method.purpose, partial(StageScene, stage=step.stage)
        match step.activity:
            case Activity.LESSONS:
                reason = _("If you know the game already, go straight to the counting course.")
                return _("Lessons"), reason, LessonsScene
            case Activity.TEST:
                return _("Counting test"), _("See how far you have come."), CountingTestScene
            case Activity.MISSED:
                count = len(missed_stops(self.app.notebook))
                return _("Missed questions"), waiting_words(count), MissedScene
            case Activity.DRILL:
                reason = weakness or _("A drill a day keeps the count sharp.")
                return _("Drill"), reason, partial(DrillScene, focus=step.weak_skill)
        return _("Practice table"), _("Now count while you play your own cards."), PracticeScene
