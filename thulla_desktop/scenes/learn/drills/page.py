"""The learner's level, records and pace."""

from collections.abc import Sequence

from pygame import FRect

from thulla_desktop.coach.drills import (
    TOP_LEVEL,
    Pacing,
    drill_record,
    save_drill_record,
)
from thulla_desktop.rules.cards import SUITS
from thulla_desktop.scenes.learn.drills.quizzes import Drill
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import figure_tile
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.drawing.boxes import columns
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text.style import HEADING, REMARK, SMALL
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import (
    TIGHT,
    Button,
    Choice,
    Described,
    Label,
    Node,
    Ornament,
    Panel,
    Row,
    Space,
    centred,
)
from thulla_desktop.wording.i18n import _, ngettext
from thulla_desktop.wording.learning import level_words, seconds_words


class DrillsScene(Page):
    default_focus = "start"

    def __init__(self, shell: Shell, school: School) -> None:
        super().__init__(shell)
        self._school = school

    def on_show(self) -> None:
        self._record = drill_record(self._school.notebook)

    def title(self) -> str:
        return _("Drills")

    def subtitle(self) -> str:
        return _("Tricks from real deals flash by. Take as long as you like over the questions.")

    def buttons(self) -> Sequence[Button]:
        shell, school, push = self.shell, self._school, self.navigator.push
        return [
            self.back_button(),
            Button(
                "start", _("Start a drill"), lambda: push(Drill(shell, school).scene), primary=True
            ),
        ]

    def body(self) -> Node:
        record = self._record
        ladder = Panel(
            Label(level_words(record), HEADING).sized(height=28),
            Label(
                _("Answer a whole round rightly to go up. Miss all of it and you go down."), REMARK
            ),
            Ornament(self._paint_ladder).sized(height=118, least=SMALL.line_height + 16),
            Described(
                "", Row(*(Label(_suits(n), REMARK.centred) for n in range(1, len(SUITS) + 1)))
            ),
            gap=TIGHT,
        )
        by_hand = record.pacing is Pacing.BY_HAND
        figures = {
            _("Streak"): str(record.streak),
            _("Longest streak"): str(record.best_streak),
            _("Highest level"): str(record.best_level),
            _("Time to read a trick"): _("Your own")
            if by_hand
            else seconds_words(record.seconds_a_trick),
        }
        return centred(
            ladder,
            Row(*(figure_tile(figure, below=name) for name, figure in figures.items())).sized(
                height=92
            ),
            self._pacing(),
        )

    def _pacing(self) -> Node:
        names = {Pacing.RISING: _("Rising"), Pacing.HELD: _("Held"), Pacing.BY_HAND: _("By hand")}
        meaning = {
            Pacing.RISING: _("The tricks go by faster as your level rises."),
            Pacing.HELD: _("The pace stays as it is now. Only the number of suits changes."),
            Pacing.BY_HAND: _("Each trick waits until you ask for the next."),
        }[self._record.pacing]
        choice = Choice("pacing", _("Pace"), names, self._record.pacing, self._set_pacing)
        return Panel(
            Row(Label(_("Pace"), HEADING), choice.sized(grow=4, height=48)),
            Row(Space(), Label(meaning, REMARK.centred).sized(grow=4, height=28)),
        )

    def _set_pacing(self, pacing: Pacing) -> None:
        self._record = drill_record(self._school.notebook).paced(pacing)
        save_drill_record(self._school.notebook, self._record)
        self.refresh()

    def _paint_ladder(self, canvas: Canvas, box: FRect) -> None:
        theme, record, lowest = canvas.theme, self._record, SMALL.line_height + 3
        for level, cell in enumerate(columns(box, TOP_LEVEL, 6), 1):
            height = lowest + (cell.height - lowest) * (level - 1) / (TOP_LEVEL - 1)
            step = FRect(cell.left, cell.bottom - height, cell.width, height)
            if level <= max(record.level, record.best_level):
                canvas.box(step, theme.gold if level == record.level else theme.highlight, 6)
            else:
                canvas.box(step, theme.control_hover, 6, line=1.5)
            style = SMALL.strong.centred.coloured(Role.INK if level == record.level else None)
            canvas.text(
                str(level), FRect(cell.left, cell.bottom - lowest, cell.width, lowest), style
            )


def _suits(count: int) -> str:
    return ngettext("{count} suit", "{count} suits", count).format(count=count)
