"""The end of the day's practice."""

from collections.abc import Callable, Sequence

from thulla_desktop.coach.progress.day import Day
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import figure_tile, headline
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.ui.text.style import LARGE
from thulla_desktop.ui.widgets import WIDE, Button, Label, Node, Row, centred
from thulla_desktop.wording.i18n import _


class DayDoneScene(Page):
    default_focus = "back"

    def __init__(self, shell: Shell, title: str, day: Day, do_more: Callable[[], object]) -> None:
        super().__init__(shell)
        self._title, self._day, self._do_more = title, day, do_more
        self.guard()

    def title(self) -> str:
        return self._title

    def buttons(self) -> Sequence[Button]:
        return [
            Button("more", _("A little more"), self._do_more),
            Button("back", _("Done"), self.back, primary=True),
        ]

    def body(self) -> Node:
        day = self._day
        scores = {
            _("Second tries right"): (day.returned_right, day.returned),
            _("New ones right"): (day.new_right, day.new),
        }
        figures = {name: f"{right}/{asked}" for name, (right, asked) in scores.items() if asked}
        figures[_("Days of practice")] = str(day.days)
        text = _("What you missed will come back another day. Come whenever it suits you.")
        return centred(
            headline(_("Done for today"), with_stars=True),
            Row(*(figure_tile(figure, below=name) for name, figure in figures.items())).sized(
                height=100
            ),
            Label(text, LARGE.centred),
            gap=2 * WIDE,
        ).sized(width=680)
