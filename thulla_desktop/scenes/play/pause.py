"""The pause menu."""

from collections.abc import Callable, Iterator

from thulla_desktop.scenes.help.how_to_play import HowToPlayScene
from thulla_desktop.scenes.house_rules.page import HouseRulesScene
from thulla_desktop.scenes.settings.page import SettingsScene
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.page import Command, Dialog
from thulla_desktop.session.session import Session
from thulla_desktop.ui.widgets import Widget
from thulla_desktop.wording.i18n import _


class PauseScene(Dialog):
    def __init__(self, app: App, session: Session, restart: Callable[[], None] | None) -> None:
        super().__init__(app)
        self._rules = session.setup.rules
        self._restart = restart

    def build(self) -> Iterator[Widget]:
        app, push = self.app, self.navigator.push
        commands = [
            Command("resume", _("Resume"), self.back, primary=True),
            Command("settings", _("Settings"), lambda: push(SettingsScene(app))),
            Command("rules", _("House rules"), lambda: push(HouseRulesScene(app, self._rules))),
            Command("how", _("How to play"), lambda: push(HowToPlayScene(app))),
            Command(
                "restart",
                _("Start this deal again"),
                self._start_again,
                enabled=bool(self._restart),
            ),
            Command("leave", _("Main menu"), self.navigator.pop_to_root),
            Command("quit", _("Quit"), app.quit),
        ]
        widgets, stack = self.panel(_("Paused"), 340, 78 + 52 * len(commands))
        yield from widgets
        yield from (command.at(stack.take(42)) for command in commands)

    def _start_again(self) -> None:
        assert self._restart
        self._restart()
        self.back()
