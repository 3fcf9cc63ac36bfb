"""The settings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from thulla_desktop.scenes.app import App
from thulla_desktop.scenes.names import speed_names
from thulla_desktop.scenes.page import Command, Dialog, button_row
from thulla_desktop.session.settings import Settings
from thulla_desktop.ui.i18n import _
from thulla_desktop.ui.widgets import Button, Choice, Slider, Toggle, Widget


class SettingsScene(Dialog):
    default_focus = "done"

    def __init__(self, app: App, more: Sequence[Command] = ()) -> None:
        super().__init__(app)
        self._more = more

    def build(self) -> Iterator[Widget]:
        now = self.app.settings
        widgets, stack = self.panel(_("Settings"), 480, 462)
        yield from widgets
        yield self.remark(_("Speed of play"), stack.take(14))
        yield Choice(
            "speed",
            _("Speed"),
            stack.take(40),
            speed_names(),
            now.speed,
            lambda speed: self._set(replace(now, speed=speed)),
        )
        yield Toggle(
            "auto_play",
            _("Play my only legal card for me"),
            stack.take(40),
            now.auto_play,
            lambda on: self._set(replace(now, auto_play=on)),
        )
        yield Slider("volume", _("Volume"), stack.take(40), now.volume, self._set_volume)
        yield Toggle(
            "muted",
            _("Mute (M)"),
            stack.take(40),
            now.muted,
            lambda on: self._set(replace(now, muted=on)),
        )
        yield Toggle(
            "full_screen",
            _("Full screen (F11)"),
            stack.take(40),
            now.full_screen,
            lambda on: self._set(replace(now, full_screen=on)),
        )
        yield Button(
            "explain",
            _("Explain the house rules again as they come up"),
            stack.take(40),
            lambda: self._set(replace(now, explained=frozenset())),
            enabled=bool(now.explained),
        )
        stack.skip(10)
        yield from button_row(
            stack.take(44), [*self._more, Command("done", _("Done"), self.back, primary=True)]
        )

    def _set(self, settings: Settings) -> None:
        self.app.change_settings(settings)
        self.refresh()

    def _set_volume(self, volume: int) -> None:
        self._set(replace(self.app.settings, volume=volume, muted=False))
        self.app.speaker.play("play")
