"""What to do once the lessons are over."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from thulla_desktop.coach.lessons import lessons_done
from thulla_desktop.scenes.play import GameScene
from thulla_desktop.scenes.shell.page import Page
from thulla_desktop.session.setup import HUMAN, Seat, TableSetup
from thulla_desktop.ui.drawing.boxes import Stack, rows, within
from thulla_desktop.ui.drawing.canvas import Align, Style
from thulla_desktop.ui.widgets import Button, Label, Ornament, Widget, paint_panel
from thulla_desktop.wording.i18n import _


class OnwardScene(Page):
    default_focus = "play"

    def title(self) -> str:
        return _("Lessons")

    def subtitle(self) -> str:
        done, count = lessons_done(self.app.notebook)
        return _("{done} of {count} done").format(done=done, count=count)

    def buttons(self) -> Sequence[Button]:
        return [self.back_button(), Button("play", _("Play a game"), self._play, primary=True)]

    def by_hand(self, box: FRect) -> Iterator[Widget]:
        panel = within(box, (640, 440))
        yield Ornament(paint_panel).at(panel)
        stack = Stack(panel.inflate(-56, -panel.height / 10), gap=8)
        star = stack.take(min(96, stack.rest.height - 240))
        yield Ornament(lambda canvas, box: canvas.star(box.center, box.height)).at(star)
        heading = Style(30, self.app.theme.gold, bold=True, align=Align.CENTRE)
        yield Label(_("You are ready to play!"), heading).at(stack.take(42))
        advice = (
            _("Start with one deal against three beginners. Undo takes back any card."),
            _("Afterwards, the review shows which of your cards mattered most."),
            _(
                "When you want to win more often, take the counting course: "
                "it teaches you to remember the cards, one suit at a time."
            ),
        )
        for text, row in zip(advice, rows(stack.rest, (1, 1, 1.4)), strict=True):
            yield Label(text, Style(19, align=Align.CENTRE)).at(row)

    def _play(self) -> None:
        app = self.app
        seats = (HUMAN, *[Seat(level="beginner")] * 3)
        setup = TableSetup(seats, app.store.last_table().rules, deals=1)
        self.navigator.push_on_root(GameScene(app, app.new_session(setup)))
