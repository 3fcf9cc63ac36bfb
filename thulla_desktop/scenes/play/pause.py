"""The pause menu."""

from collections.abc import Callable, Sequence

from thulla_desktop.scenes.help.how_to_play import HowToPlayScene
from thulla_desktop.scenes.house_rules.page import HouseRulesScene
from thulla_desktop.scenes.settings.page import SettingsScene
from thulla_desktop.scenes.shell.dialogs import Dialog
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.session import Session
from thulla_desktop.ui.widgets import Button, Column, Node
from thulla_desktop.wording.i18n import _


class PauseScene(Dialog):
    width = 340

    def __init__(self, shell: Shell, session: Session, restart: Callable[[], None] | None) -> None:
        super().__init__(shell)
        self._rules = session.setup.rules
        self._restart = restart

    def title(self) -> str:
        return _("Paused")

    def body(self) -> Node:
        shell, push = self.shell, self.navigator.push
        return Column(
            Button("resume", _("Resume"), self.back, primary=True),
            Button("settings", _("Settings"), lambda: push(SettingsScene(shell))),
            Button("rules", _("House rules"), lambda: push(HouseRulesScene(shell, self._rules))),
            Button("how", _("How to play"), lambda: push(HowToPlayScene(shell))),
            Button(
                "restart",
                _("Start this deal again"),
                self._start_again,
                enabled=bool(self._restart),
            ),
            Button("leave", _("Main menu"), self.navigator.pop_to_root),
            Button("quit", _("Quit"), shell.quit),
            gap=10,
        )

    def buttons(self) -> Sequence[Button]:
        return []

    def _start_again(self) -> None:
        assert self._restart
        self._restart()
        self.back()
