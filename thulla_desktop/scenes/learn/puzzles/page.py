"""The puzzle rating, and the choice of a theme."""

from collections.abc import Callable, Sequence
from functools import partial

from thulla_desktop.coach.puzzles import PuzzleTheme, puzzles_solved
from thulla_desktop.coach.puzzles.record import (
    OFFSETS,
    choose_offset,
    chosen_offset,
    streak_record,
    theme_record,
)
from thulla_desktop.scenes.learn.puzzles.controller import Puzzles
from thulla_desktop.scenes.learn.puzzles.history import PuzzleHistoryScene
from thulla_desktop.scenes.learn.puzzles.modes import PuzzleStreak, RatedPuzzles
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.learn.tiles import TileWords, tile_grid
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.text.style import BODY, HEADLINE, REMARK
from thulla_desktop.ui.widgets import (
    GAP,
    TIGHT,
    WIDE,
    Button,
    Choice,
    Column,
    Described,
    Label,
    Node,
    Panel,
    Row,
    centred,
)
from thulla_desktop.wording.house_rules import rules_name
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import joined, with_commas
from thulla_desktop.wording.puzzles import theme_words
from thulla_desktop.wording.rating import margin_words, rating_figure

_EMBLEMS = {
    PuzzleTheme.DODGING: "9H 4H KC",
    PuzzleTheme.KNOWN_CARDS: "2D - - AS",
    PuzzleTheme.THE_LEAD: "10D JD AD",
    PuzzleTheme.WAY_OUT: "KS QH 2C",
    PuzzleTheme.SHEDDING: "- - KH",
    PuzzleTheme.ENDING: "2C - AC",
}


class PuzzlesScene(Page):
    default_focus = "start"

    def __init__(self, shell: Shell, school: School) -> None:
        super().__init__(shell)
        self._school = school

    def title(self) -> str:
        return _("Puzzles")

    def subtitle(self) -> str:
        return rules_name(self._school.table.rules)

    def buttons(self) -> Sequence[Button]:
        history = PuzzleHistoryScene(self.shell, self._school)
        return [
            self.back_button(),
            Button("history", _("Past puzzles"), lambda: self.navigator.push(history)),
            Button("streak", _("Streak"), partial(self._open, PuzzleStreak)),
            Button("start", _("Mixed puzzles"), partial(self._open, RatedPuzzles), primary=True),
        ]

    def body(self) -> Node:
        return Column(self._standing(), tile_grid(list(map(self._tile, PuzzleTheme))), gap=WIDE)

    def _standing(self) -> Node:
        notebook, rating = self._school.notebook, self._school.log.rating()
        name, figure, margin = _("Puzzle rating"), rating_figure(rating), margin_words(rating)
        standing = centred(
            Label(figure, HEADLINE, lines=1), Label(joined(name, margin), REMARK.centred), gap=0
        )
        counts = joined(
            _("{count} solved").format(count=puzzles_solved(notebook)),
            _("Longest streak: {count}").format(count=streak_record(notebook).best),
        )
        names = dict(zip(OFFSETS, (_("Easier"), _("At my level"), _("Harder")), strict=True))
        choice = Choice("offset", _("Difficulty"), names, chosen_offset(notebook), self._choose)
        return Panel(
            Row(
                Described(with_commas([name, figure, margin]), standing),
                centred(choice.sized(height=36), Label(counts, BODY.centred), gap=TIGHT).sized(
                    grow=1.2
                ),
                gap=WIDE,
            ),
            padding=(16, GAP),
        )

    def _tile(self, theme: PuzzleTheme) -> TileWords:
        words, record = theme_words(theme), theme_record(self._school.notebook, theme)
        status = _("{first_try} of {tried} at the first try").format(**record._asdict())
        start = partial(self._open, partial(RatedPuzzles, topic=theme))
        return TileWords(
            Button(theme.value, words.name, start),
            _EMBLEMS[theme],
            words.summary,
            status if record.tried else _("Not tried yet"),
        )

    def _choose(self, offset: int) -> None:
        choose_offset(self._school.notebook, offset)
        self.refresh()

    def _open(self, mode: Callable[[Shell, School], Puzzles]) -> None:
        self.navigator.push(mode(self.shell, self._school).scene)
