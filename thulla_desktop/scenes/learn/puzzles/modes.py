"""The ways to meet puzzles: rated, in a streak, or again from the history."""

from thulla_desktop.coach.puzzles import Puzzle, grade_of, note_solved
from thulla_desktop.coach.puzzles.record import (
    chosen_offset,
    note_tried,
    save_streak,
    streak_record,
)
from thulla_desktop.scenes.learn.puzzles.controller import Finding, Puzzles
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.scenes.table import Guidance, Say, Wait
from thulla_desktop.session.puzzles import Wish
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.puzzles import rating_words, streak_words


def usual_wish(school: School, topic: str = "") -> Wish:
    return Wish(topic, school.log.rating().value + chosen_offset(school.notebook))


class _NewPuzzles(Puzzles):
    """From the stock. Each goes into the history, and one that is failed will come back."""

    is_rated = False

    def __init__(self, shell: Shell, school: School, title: str) -> None:
        super().__init__(shell, school, title)
        self._finder = school.puzzle_finder()

    def wish(self) -> Wish:
        raise NotImplementedError

    def find_puzzle(self) -> Finding:
        while not (puzzle := self._finder.take(self.wish())):
            yield Say(Guidance("", _("Finding the next puzzle…")))
            yield Wait(until=lambda: not self._finder.is_searching)
        return puzzle

    def on_first_try(self, solved: bool) -> None:
        school = self.school
        school.log.note_attempt(self.puzzle, solved, school.today(), is_rated=self.is_rated)
        note_tried(school.notebook, self.puzzle, solved)

    def on_solved_late(self) -> None:
        note_solved(self.school.notebook, grade_of(self.puzzle.difficulty), first_try=False)

    def on_close(self) -> None:
        super().on_close()
        self._finder.close()


class RatedPuzzles(_NewPuzzles):
    """`topic` is a theme or a kind of choice, or empty for any."""

    is_rated = True

    def __init__(self, shell: Shell, school: School, topic: str = "") -> None:
        super().__init__(shell, school, _("Puzzle"))
        self._topic = topic
        self._before = self._rating = school.log.rating()

    def wish(self) -> Wish:
        return usual_wish(self.school, self._topic)

    def find_puzzle(self) -> Finding:
        self._before = self._rating
        return super().find_puzzle()

    def on_first_try(self, solved: bool) -> None:
        super().on_first_try(solved)
        self._rating = self.school.log.rating()

    def progress_line(self) -> str:
        return rating_words(self._rating, self._rating.value - self._before.value)

    def skip_button(self) -> Button | None:
        return Button("skip", _("Skip"), self.start_next)


class PuzzleStreak(_NewPuzzles):
    """Each is harder than the last, until the first slip. It waits for a player who leaves."""

    def __init__(self, shell: Shell, school: School) -> None:
        super().__init__(shell, school, _("Streak"))
        self.streak = self._shown = streak_record(school.notebook)

    def wish(self) -> Wish:
        self._shown = self.streak
        return Wish("", self.streak.difficulty)

    def on_first_try(self, solved: bool) -> None:
        super().on_first_try(solved)
        self.streak = self.streak.after(solved)
        self._shown = self.streak if solved else self._shown
        save_streak(self.school.notebook, self.streak)

    def progress_line(self) -> str:
        return streak_words(self._shown, is_over=self.has_slipped)

    def next_button(self) -> Button:
        if self.has_slipped:
            return Button("next", _("New streak"), self.start_next, primary=True)
        return super().next_button()

    def skip_button(self) -> Button | None:
        may_skip = not (self.streak.skips or self.has_slipped)
        return Button("skip", _("Skip"), self._skip, enabled=may_skip)

    def _skip(self) -> None:
        self.streak = self.streak._replace(skips=1)
        save_streak(self.school.notebook, self.streak)
        self.start_next()


class KnownPuzzle(Puzzles):
    """One that has been met before, and so is not rated."""

    def __init__(self, shell: Shell, school: School, puzzle: Puzzle) -> None:
        super().__init__(shell, school, _("Puzzle"))
        self.puzzle = puzzle

    def find_puzzle(self) -> Finding:
        yield from ()
        return self.puzzle

    def progress_line(self) -> str:
        return _("Not rated")

    def next_button(self) -> Button:
        return Button("next", _("Done"), self.back, primary=True)
