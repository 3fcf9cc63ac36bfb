"""All that the game keeps between runs, behind one object whose methods never fail."""

from __future__ import annotations

import os
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from thulla_desktop.coach.notebook import amend
from thulla_desktop.rules import Deal, HouseRules, ThullaError
from thulla_desktop.session.session import Session
from thulla_desktop.session.settings import Settings
from thulla_desktop.session.setup import Identity, TableSetup, daily_number, first_table
from thulla_desktop.storage import (
    codec,
    files,
    history,
    profiles,
    results,
    sessions,
    sightings,
)
from thulla_desktop.storage.backups import Backup, Contents, contents_of
from thulla_desktop.storage.database import Database
from thulla_desktop.storage.disk import Clock
from thulla_desktop.storage.files import DATABASE_NAME
from thulla_desktop.storage.notebook import StoredNotebook
from thulla_desktop.storage.notices import Notice, NoticeKind
from thulla_desktop.storage.played import PlayedDeal
from thulla_desktop.storage.profiles import Preference, Profile, SavedTable
from thulla_desktop.storage.results import HeadToHead
from thulla_desktop.storage.sessions import Claim, Snapshot, UnfinishedGame

if TYPE_CHECKING:
    from thulla_desktop.storage.practice import PracticeLog
    from thulla_desktop.storage.reviews import StoredReviews
    from thulla_desktop.storage.statistics import Selection, Statistics

_FAMILY = "family"


class Store:
    """Everything but the list of profiles belongs to the current profile."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._claims: WeakKeyDictionary[Session, Claim] = WeakKeyDictionary()
        self._unreadable: set[str] = set()
        self._last_saved: Session | None = None
        self._settings: dict[str, Settings] = {}
        """For each profile, as last read or saved."""
        self._current = database.read(profiles.last_used)
        self.notebook = StoredNotebook(database, lambda: self._current)

    def take_notices(self) -> list[Notice]:
        """What the player has not yet been told."""
        return self._database.take_notices()

    def close(self) -> None:
        self._database.close()

    # Preferences

    def settings(self) -> Settings:
        settings = codec.settings_from_json(self._preference("settings"))
        self._settings[self._profile] = settings
        return settings

    def save_settings(self, settings: Settings) -> None:
        before = self._settings.get(self._profile) or self.settings()
        self._settings[self._profile] = settings
        self._database.write(profiles.change_settings, self._current, before, settings)

    def last_table(self) -> TableSetup:
        return self._stored_table(self._profile)

    def _stored_table(self, profile_id: str) -> TableSetup:
        stored = self._database.read(profiles.preference, profile_id, "last_table")
        return codec.setup_from_json(stored) if stored else first_table()

    def save_last_table(self, setup: TableSetup) -> None:
        which: Preference = "last_table"
        # Keys that are left out would otherwise keep their stored values.
        unset = dict.fromkeys(codec.OPTIONAL_SETUP_KEYS)
        data, subject = unset | codec.setup_to_json(setup), (which, self._profile)
        self._database.write(profiles.set_preference, self._current, which, data, subject=subject)

    def family_rules(self) -> HouseRules | None:
        """What the player said that their family plays. Trying other rules leaves it alone."""
        try:
            return HouseRules.from_json(self.notebook.read(_FAMILY).get("rules"))
        except ThullaError:
            return None

    def save_family_rules(self, rules: HouseRules) -> None:
        """They also become the rules of the next game."""
        amend(self.notebook, _FAMILY, {"rules": rules.to_json()})
        self.save_last_table(replace(self.last_table(), rules=rules))

    def saved_tables(self) -> list[SavedTable]:
        return self._database.read(profiles.saved_tables, self._profile)

    def save_table(self, table: SavedTable) -> None:
        """Replaces any table of the same name."""
        may_replace = not self._database.is_stand_in
        self._database.write(profiles.save_table, self._current, table, may_replace, only_adds=True)

    def delete_table(self, name: str) -> None:
        self._database.write(profiles.delete_table, self._profile, name)

    # Games in progress

    def save(self, session: Session) -> None:
        """Keep the session as it now is, unless no human plays in it."""
        if not session.setup.humans:
            if not session.deal.previous:
                self.note_seen(session.deal)
            return
        self._last_saved = session
        claim = self._claims.get(session) or Claim(self._current, _new_id())
        claim = self._claims[session] = replace(claim, revision=claim.revision + 1)
        snapshot = Snapshot.of(session, self._clock())
        subject = (claim.writer, len(session.rounds))
        self._database.write(sessions.save, claim, snapshot, subject=subject, only_adds=True)

    def note_seen(self, deal: Deal) -> None:
        """The player is being shown this deal, so playing it will not be a first sight."""
        seen = (self._profile, sightings.cards_of(deal), sightings.ON_SHOW)
        self._database.write(sightings.note, *seen, only_adds=True)

    def has_unfinished(self) -> bool:
        return bool(self._unfinished_ids())

    def unfinished_count(self) -> int:
        return len(self._unfinished_ids())

    def unfinished(self, start: int = 0, count: int | None = None) -> list[UnfinishedGame]:
        """All of them, or a page. The most recently played come first."""
        games = []
        for game_id in self._unfinished_ids()[start:][:count]:
            if game := self._database.read(sessions.describe, game_id):
                games.append(game)
            else:
                self._give_up_on(game_id)
        return games

    def latest_unfinished(self) -> Session | None:
        return self._resume_first(self._unfinished_ids())

    def unfinished_daily(self, day: date) -> Session | None:
        """The attempt at that day's deal that was played last."""
        found = self._database.read(sessions.unfinished_daily_ids, self._profile, daily_number(day))
        return self._resume_first(found)

    def unfinished_with_key(self, key: str) -> Session | None:
        found = self._database.read(sessions.unfinished_ids_with_key, self._profile, key)
        return self._resume_first(found)

    def resume(self, game_id: str) -> Session | None:
        """The session, saving to this store. None if it is gone or unreadable."""
        loaded = self._database.read(sessions.load, game_id)
        if loaded is None:
            self._give_up_on(game_id)
            return None
        session, version = loaded
        if self._database.read(sessions.lacks_orders, game_id):
            self._database.write(sessions.fill_in_orders, game_id, session.rounds.orders()[:-1])
        session.journal = self
        self._claims[session] = Claim(self._current, _new_id(), version)
        return session

    def discard(self, game_id: str) -> None:
        self._last_saved = None
        self._database.write(sessions.discard, game_id, only_adds=True)

    # Finished deals

    def deal_count(self) -> int:
        return self._database.read(history.count_deals, self._profile)

    def past_deals(self, start: int, count: int) -> list[PlayedDeal | None]:
        """A page of the history, newest first, with None for a record that is unreadable."""
        return self._database.read(history.page_of_deals, self._profile, start, count)

    def latest_counted_deal(self) -> PlayedDeal | None:
        """The latest of those that the statistics hold."""
        return self._database.read(history.latest_counted, self._profile)

    def daily_deal(self, day: date) -> PlayedDeal | None:
        """The first finished attempt at that day's deal."""
        occasion = history.daily_occasion(daily_number(day))
        return self._database.read(history.first_played, self._profile, occasion)

    def daily_places(self, first: date, last: date) -> dict[date, int]:
        """Where the player finished in each day's deal, at the first attempt. None is replayed."""
        return self._database.read(history.daily_places, self._profile, first, last)

    @property
    def reviews(self) -> StoredReviews:
        """Imported late, as the menu is drawn before the coach is loaded."""
        from thulla_desktop.storage.reviews import StoredReviews

        return StoredReviews(self._database, lambda: self._profile)

    @property
    def practice(self) -> PracticeLog:
        """Imported late, like `reviews`."""
        from thulla_desktop.storage.practice import PracticeLog

        return PracticeLog(
            self._database, lambda: self._current, self.notebook, lambda: self._clock().date()
        )

    def statistics(self, selection: Selection) -> Statistics | None:
        from thulla_desktop.storage import statistics

        return self._database.read(statistics.statistics, self._profile, selection)

    def head_to_heads(self) -> dict[str, HeadToHead]:
        """By the key of each regular who has been met in a deal that counts."""
        return self._database.read(results.head_to_heads, self._profile)

    def selections(self) -> list[Selection]:
        """Each kind of deal that the statistics hold."""
        from thulla_desktop.storage import statistics

        return self._database.read(statistics.selections, self._profile)

    def export_statistics(self, path: Path) -> None:
        """Write a CSV file with a row for each deal that counts. Raises `OSError`."""
        from thulla_desktop.storage import export

        data = self._database.read(export.statistics_csv, self.profile)
        with files.drafting(path) as draft:
            draft.write_bytes(data)

    def export_practice(self, path: Path) -> None:
        """Write a CSV file of the puzzles tried and of what comes back. Raises `OSError`."""
        from thulla_desktop.storage import export

        data = self._database.read(export.practice_csv, self._profile)
        with files.drafting(path) as draft:
            draft.write_bytes(data)

    # Backups, which hold every profile

    def contents(self) -> Contents:
        return self._database.read(contents_of)

    def kept_backups(self) -> list[Backup]:
        """Those that the game has made by itself, newest first."""
        return self._database.kept_backups()

    def back_up(self, path: Path) -> None:
        """Raises `BackupError`."""
        self._database.back_up(path)

    def restore(self, path: Path, *, keep_game: bool = False) -> Path:
        """Replace everything with a backup, and return where the replaced data is kept.

        With `keep_game`, the game that was last played is added. Raises `BackupError`.
        """
        kept = self._database.restore(path)
        self._unreadable.clear()
        self._settings.clear()
        if keep_game and self._last_saved:
            self.save(self._last_saved)
        self._current = self._database.read(profiles.last_used)
        return kept

    # Profiles

    @property
    def profile(self) -> Profile:
        return next(each for each in self.profiles() if each.id == self._profile)

    def player(self) -> Identity:
        return self.identity_of(self.profile)

    def identity_of(self, profile: Profile) -> Identity:
        """A profile with no name goes by the one that was typed for its last table."""
        stored = self._database.read(profiles.preference, profile.id, "settings")
        settings, table = codec.settings_from_json(stored), self._stored_table(profile.id)
        typed = "" if table.solo_seat is None else table.seats[table.solo_seat].name
        return Identity(profile.name or typed, settings.portrait, settings.gender)

    def save_identity(self, profile_id: str, chosen: Identity) -> None:
        """The name also replaces any that was typed for the profile's last table."""
        self.rename_profile(profile_id, chosen.name)
        profile, table = Profile(profile_id, chosen.name), self._stored_table(profile_id)
        looks = {"portrait": chosen.portrait, "gender": chosen.gender}
        self._database.write(profiles.set_preference, profile, "settings", looks)
        if (solo := table.solo_seat) is not None and table.seats[solo].name:
            names = ["" if seat.is_human else seat.name for seat in table.seats]
            self._database.write(profiles.set_preference, profile, "last_table", {"names": names})

    def profiles(self) -> list[Profile]:
        """Oldest first. The current one is always among them."""
        stored = self._database.read(profiles.all_profiles)
        self._current = next((each for each in stored if each.id == self._profile), self._current)
        return stored if self._current in stored else [self._current, *stored]

    def add_profile(self, name: str) -> Profile:
        added = Profile(_new_id(), name)
        self._database.write(profiles.mark_used, *self._current)
        self._database.write(profiles.set_name, *added, only_adds=True)
        return added

    def rename_profile(self, profile_id: str, name: str) -> None:
        self._database.write(profiles.set_name, profile_id, name)
        if profile_id == self._profile:
            self._current = Profile(profile_id, name)

    def switch_profile(self, profile_id: str) -> None:
        chosen = (each for each in self.profiles() if each.id == profile_id)
        self._current = next(chosen, self._current)  # Another copy may have just removed it.
        self._database.write(profiles.mark_used, *self._current)

    def remove_profile(self, profile_id: str) -> None:
        """Delete a profile with all its games. If it is the current one, another takes over."""
        self._database.write(profiles.remove, profile_id)
        if profile_id == self._profile:
            self._current = self._database.read(profiles.last_used)

    @property
    def _profile(self) -> str:
        return self._current.id

    def _preference(self, which: Preference) -> dict[str, object]:
        return self._database.read(profiles.preference, self._profile, which)

    def _unfinished_ids(self) -> list[str]:
        stored = self._database.read(sessions.unfinished_ids, self._profile)
        return [game_id for game_id in stored if game_id not in self._unreadable]

    def _resume_first(self, game_ids: list[str]) -> Session | None:
        """The first of them that can be read."""
        return next(filter(None, map(self.resume, game_ids)), None)

    def _give_up_on(self, game_id: str) -> None:
        if game_id in self._unfinished_ids():  # Or another copy has just finished it.
            self._unreadable.add(game_id)  # Shelving misses it if the id itself is damaged.
            self._database.write(sessions.shelve, game_id)
            self._database.notify(NoticeKind.UNREADABLE_GAME)


def local_time() -> datetime:
    return datetime.now().astimezone()


def _new_id() -> str:
    return os.urandom(8).hex()


def open_store(folder: Path | None, clock: Clock = local_time) -> Store:
    """The store in `folder` or, given None, one that lives in memory only."""
    return Store(Database(folder and folder / DATABASE_NAME, clock), clock)
