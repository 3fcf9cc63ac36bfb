"""What to do once the lessons are over."""

from collections.abc import Sequence

from thulla_desktop.players.roster import BEGINNER
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.scenes.shell.parts import star
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.setup import HUMAN, Seat, TableSetup
from thulla_desktop.ui.text.style import HEADLINE, LARGE
from thulla_desktop.ui.widgets import (
    MARGIN,
    Button,
    Label,
    Node,
    Panel,
    centred,
)
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.learning import lessons_done_words


class LessonsFinishedScene(Page):
    default_focus = "play"

    def __init__(self, shell: Shell, school: School) -> None:
        super().__init__(shell)
        self._school = school

    def title(self) -> str:
        return _("Lessons")

    def subtitle(self) -> str:
        return lessons_done_words(self._school.notebook)

    def buttons(self) -> Sequence[Button]:
        return [self.back_button(), Button("play", _("Play a game"), self._play, primary=True)]

    def body(self) -> Node:
        advice = (
            _("Start with one deal against three beginners. Undo takes back any card."),
            _("Afterwards, the review shows which of your cards mattered most."),
            _(
                "When you want to win more often, take the counting course: "
                "it teaches you to remember the cards, one suit at a time."
            ),
        )
        panel = Panel(
            star(96),
            Label(_("You are ready to play!"), HEADLINE),
            *(Label(text, LARGE.centred).sized(grow=1, height=56) for text in advice),
            padding=(28, MARGIN),
        )
        return centred(panel.sized(width=640, height=440))

    def _play(self) -> None:
        games, seats = self._school.games, (HUMAN, *[Seat(controller=BEGINNER)] * 3)
        setup = TableSetup(seats, self._school.table.rules, deals=1).with_own_faces()
        games.open(games.new_session(setup))
