"""The school's front page, which says what to do next."""

from collections.abc import Callable, Iterator

from thulla_desktop.coach.course import Stage, course_record
from thulla_desktop.coach.drills import drill_record
from thulla_desktop.coach.lessons import lessons_done
from thulla_desktop.coach.progress import skill_records
from thulla_desktop.coach.progress.day import day_record
from thulla_desktop.coach.progress.next_step import Activity, next_step
from thulla_desktop.coach.puzzles import puzzles_solved
from thulla_desktop.scenes.entry.deals import EnteredDealsScene
from thulla_desktop.scenes.learn.course import CountingTest, CourseScene, StageScene
from thulla_desktop.scenes.learn.drills.page import DrillsScene
from thulla_desktop.scenes.learn.lessons import LessonsScene
from thulla_desktop.scenes.learn.practice import Practice
from thulla_desktop.scenes.learn.progress import ProgressScene
from thulla_desktop.scenes.learn.puzzles import PuzzlesScene
from thulla_desktop.scenes.learn.puzzles.modes import usual_wish
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.learn.tiles import TileWords, banner, tile_grid
from thulla_desktop.scenes.learn.today import TodaysPractice
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.storage.entries import Entries
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.widgets import WIDE, Button, Column, Node
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.learning import (
    lessons_done_words,
    level_words,
    minutes_left_words,
    next_step_words,
)
from thulla_desktop.wording.tables import deal_count


class LearnScene(Page):
    default_focus = "recommended"

    def __init__(self, shell: Shell, school: School) -> None:
        super().__init__(shell)
        self._school, self._finder = school, school.puzzle_finder()
        school.carry_over()

    def on_show(self) -> None:
        school, today = self._school, self._school.today()
        done, total = lessons_done(school.notebook)
        self.advice = next_step(
            school.notebook, today, lessons_left=done < total, any_due=school.log.any_due(today)
        )
        self._finder.prepare(usual_wish(school))

    def on_close(self) -> None:
        self._finder.close()

    def title(self) -> str:
        return _("Learn")

    def subtitle(self) -> str:
        return _("From the first trick to naming the last opponent’s whole hand.")

    def body(self) -> Node:
        name, reason = next_step_words(self.advice)
        start = Button(
            "recommended",
            _("Start"),
            lambda: self.navigator.push(self._recommended()),
            primary=True,
        )
        advice = banner(_("Next: {activity}").format(activity=name), reason, start)
        return Column(advice, tile_grid(list(self._tiles()), across=4), gap=WIDE)

    def _opening(self, key: str, label: str, scene: Callable[[], Scene]) -> Button:
        return Button(key, label, lambda: self.navigator.push(scene()))

    def _tiles(self) -> Iterator[TileWords]:
        shell, school, notebook = self.shell, self._school, self._school.notebook
        day = day_record(notebook, school.today())
        yield TileWords(
            self._opening("today", _("Today’s practice"), self._todays_practice),
            "10S 10H 10C",
            _("Your own mistakes come back, in other suits."),
            _("Done for today") if day.is_done else minutes_left_words(day),
            day.is_done,
        )
        done, total = lessons_done(notebook)
        yield TileWords(
            self._opening("lessons", _("Lessons"), lambda: LessonsScene(shell, school)),
            "4H QH 8C",
            _("The rules and the first tactics, played at the table."),
            lessons_done_words(notebook),
            done == total,
        )
        passed = len(course_record(notebook).passed)
        yield TileWords(
            self._opening("course", _("Counting course"), lambda: CourseScene(shell, school)),
            "2S 3S 4S 5S",
            _("How to keep track of the cards, one method at a time."),
            _("{done} of {total} passed").format(done=passed, total=len(Stage)),
            passed == len(Stage),
        )
        yield TileWords(
            self._opening("practice", _("Practice table"), lambda: Practice(shell, school).scene),
            "- - KH",
            _("A real deal that stops to ask, just when the answer matters."),
            _("{count} seats").format(count=len(school.table.seats)),
        )
        yield TileWords(
            self._opening("drills", _("Drills"), lambda: DrillsScene(shell, school)),
            "7D 9D JD KD",
            _("Tricks flash by, faster as you improve. Two minutes or so."),
            level_words(drill_record(notebook)),
        )
        yield TileWords(
            self._opening("puzzles", _("Puzzles"), lambda: PuzzlesScene(shell, school)),
            "2C - AC",
            _("Keep the count, and find the one right card."),
            _("{count} solved").format(count=puzzles_solved(notebook)),
        )
        entered = len(Entries(notebook))
        yield TileWords(
            self._opening("real", _("Real deals"), lambda: EnteredDealsScene(school.games)),
            "AS - - -",
            _("What should I have played last night?"),
            deal_count(entered),
        )
        asked = sum(record.asked for record in skill_records(notebook).values())
        yield TileWords(
            self._opening("progress", _("Progress"), lambda: ProgressScene(shell, school)),
            "JH QH KH AH",
            _("Your ratings, and where your points go."),
            ngettext("{count} answer", "{count} answers", asked).format(count=asked),
        )

    def _todays_practice(self) -> Scene:
        return TodaysPractice(self.shell, self._school).next_scene()

    def _recommended(self) -> Scene:
        shell, school, step = self.shell, self._school, self.advice
        if step.stage:
            return StageScene(shell, school, step.stage)
        match step.activity:
            case Activity.LESSONS:
                return LessonsScene(shell, school)
            case Activity.TEST:
                return CountingTest(shell, school).scene
            case Activity.TODAY:
                return self._todays_practice()
        return Practice(shell, school).scene
