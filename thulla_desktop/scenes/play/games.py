"""Starts and resumes games."""

from dataclasses import dataclass
from random import Random
from typing import cast

from thulla_desktop.scenes.play.game import GameScene
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.shell.shell import Shell
from thulla_desktop.session.session import Origin, Round, Session
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.storage import Store
from thulla_desktop.ui.navigator import Scene


@dataclass(frozen=True, slots=True)
class Games:
    shell: Shell
    store: Store
    rng: Random

    def start(self, setup: TableSetup, number: int | None = None) -> None:
        """Start a new session, at a table that quick start then repeats."""
        self.store.save_last_table(setup)
        self.open(self.new_session(setup, number))

    def open(self, session: Session) -> None:
        """Sit down to a session. Leaving it leads to the menu."""
        self.shell.navigator.push_on_root(self.scene(session))

    def scene(self, session: Session) -> Scene:
        return GameScene(cast(App, self.shell), session)

    def new_session(
        self, setup: TableSetup, number: int | None = None, origin: Origin = Origin.DEALT
    ) -> Session:
        return cast(App, self.shell).new_session(setup, number, origin)

    def session_from(self, setup: TableSetup, first: Round, origin: Origin) -> Session:
        return cast(App, self.shell).session_from(setup, first, origin)
