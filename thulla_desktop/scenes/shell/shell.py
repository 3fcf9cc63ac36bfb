"""What every scene is given. Anything else that it needs is an argument of its own."""

from dataclasses import replace
from typing import Any, Protocol

from thulla_desktop.session.settings import Settings
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.navigator import Navigator
from thulla_desktop.ui.platform.sound import Speaker


class Shell(Protocol):
    navigator: Navigator
    canvas: Canvas
    speaker: Speaker
    settings: Settings

    def change_settings(self, settings: Settings) -> None:
        """Apply and save them."""

    def load_settings(self) -> None:
        """Apply the settings of the current profile."""

    def quit(self) -> None: ...


def change_settings(shell: Shell, **changes: Any) -> None:
    """They take effect at once, and the screen shows it."""
    shell.change_settings(replace(shell.settings, **changes))
    shell.navigator.top.refresh()
