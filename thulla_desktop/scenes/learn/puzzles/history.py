"""Every puzzle that has been tried, newest first."""

from collections.abc import Iterator
from functools import partial

from thulla_desktop.coach.puzzles import Puzzle
from thulla_desktop.scenes.learn.puzzles.modes import KnownPuzzle
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.shell.listing import FIRST_ITEM, ListItem, item_list, text_badge
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import star
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.widgets import Node
from thulla_desktop.wording.dates import day_name
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.puzzles import change_words, puzzle_words


class PuzzleHistoryScene(Page):
    default_focus = FIRST_ITEM

    def __init__(self, shell: Shell, school: School) -> None:
        super().__init__(shell)
        self._school = school

    def on_show(self) -> None:
        self._count = self._school.log.attempt_count()

    def title(self) -> str:
        return _("Past puzzles")

    def subtitle(self) -> str:
        return _("Choose one to try it again. Your rating stays as it is.") if self._count else ""

    def body(self) -> Node:
        when_empty = (_("No puzzles yet"), _("Every puzzle that you try is kept here."))
        return item_list(self.list, self._count, self._items, when_empty)

    def _items(self, start: int, count: int) -> Iterator[ListItem]:
        for day, solved, change, puzzle in self._school.log.attempts(start, count):
            if puzzle is None:
                yield ListItem(_("This deal cannot be read"), lambda: None, text_badge("?"))
                continue
            yield ListItem(
                _("Solved") if solved else _("Missed"),
                partial(self._reopen, puzzle),
                star(30, is_won=solved),
                puzzle_words(puzzle),
                (
                    day_name(day) if day else "",
                    _("Streak") if change is None else change_words(change),
                ),
            )

    def _reopen(self, puzzle: Puzzle) -> None:
        self.navigator.push(KnownPuzzle(self.shell, self._school, puzzle).scene)
