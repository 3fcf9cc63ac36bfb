"""Ties the spoken mode to the game, without loading it until it is wanted."""

from __future__ import annotations

from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from thulla_desktop.scenes.shell.app import App
from thulla_desktop.storage import Store
from thulla_desktop.ui.platform.inputs import Action
from thulla_desktop.ui.platform.window import Window

if TYPE_CHECKING:
    from thulla_desktop.scenes.spoken import SpokenMode


class SpeakingApp(App):
    """Has a spoken mode for as long as the settings ask for one."""

    def __init__(self, window: Window, store: Store, rng: Random) -> None:
        super().__init__(window, store, rng)
        self.on_key = self._offer_key
        self._spoken: SpokenMode | None = None

    @property
    def is_held(self) -> bool:
        return super().is_held or (self._spoken is not None and self._spoken.holds_the_game)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self.settings.spoken and not self._spoken:
            from thulla_desktop.scenes.spoken import SpokenMode

            self._spoken = SpokenMode(self)
        if self._spoken:
            self._spoken.update()
            if self._spoken.is_over:
                self._spoken.close()
                self._spoken = None

    def close(self) -> None:
        if self._spoken:
            self._spoken.close(wait=True)
        super().close()

    def _offer_key(self, action: Action) -> bool:
        if action is not Action.SPOKEN_MODE:
            return self._spoken is not None and self._spoken.on_key(action)
        self.change_settings(replace(self.settings, spoken=not self.settings.spoken))
        self.navigator.top.refresh()
        return True
