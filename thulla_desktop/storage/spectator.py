"""The store of `thulla watch`, which borrows the player's settings and saves no game."""

from contextlib import closing, suppress
from pathlib import Path

from thulla_desktop.rules import Deal
from thulla_desktop.storage import codec, files, profiles, sightings
from thulla_desktop.storage.database import PATIENCE_SECONDS, Database
from thulla_desktop.storage.disk import transact
from thulla_desktop.storage.faults import FAULTS
from thulla_desktop.storage.store import Store, local_time


class SpectatorStore(Store):
    """It writes only which cards were seen, and leaves any fault for the game to report."""

    def __init__(self, folder: Path) -> None:
        super().__init__(Database(None, local_time), local_time)
        self._path = folder / files.DATABASE_NAME
        self._watcher: str | None = None
        with suppress(*FAULTS), closing(files.open_for_reading(self._path, PATIENCE_SECONDS)) as db:
            watcher = profiles.last_used(db).id
            self.save_settings(
                codec.settings_from_json(profiles.preference(db, watcher, "settings"))
            )
            self._watcher = watcher

    def note_seen(self, deal: Deal) -> None:
        if (watcher := self._watcher) and not files.is_blank(self._path):
            seen = (watcher, sightings.cards_of(deal), sightings.ON_SHOW)
            with suppress(*FAULTS), closing(files.open_for_writing(self._path, 0.0)) as db:
                transact(db, lambda db: sightings.note(db, *seen), writes=True)
