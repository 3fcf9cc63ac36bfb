"""The sample was written by version 1 of the schema. Never regenerate it: add the next one."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from tests.storage.games import contents, finish, kinds
from thulla_desktop.storage import NoticeKind, schema
from thulla_desktop.storage.history import stored_records
from thulla_desktop.storage.statistics import Selection

SAMPLE = Path(__file__).parents[1] / "data" / "database-version-1.db"
NEXT_STEP = ("ALTER TABLE profiles ADD COLUMN colour TEXT DEFAULT 'gold'",)


@pytest.fixture(autouse=True)
def _sample(folder, database):
    folder.mkdir()
    shutil.copy(SAMPLE, database)


def assert_holds_the_sample(store):
    assert [profile.name for profile in store.profiles()] == ["ਅੰਮ੍ਰਿਤ", "Noor"]
    assert (store.settings().speed, store.last_table().rules.preset) == ("fast", "punjab")
    assert [(table.name, table.speed) for table in store.saved_tables()] == [("Sunday", "slow")]
    assert store.notebook.read("sample") == {"kept": True}
    assert store.deal_count() == 3
    assert store.daily_deal(date(2026, 3, 14)).round.assisted
    assert store.statistics(Selection("none")).overall.deals == 2
    session = store.latest_unfinished()
    assert (len(session.rounds), len(session.deal.moves)) == (3, 10)
    finish(session)
    assert store.deal_count() == 4


def test_a_version_1_database_is_read(store):
    assert_holds_the_sample(store)
    assert kinds(store) == []


def test_an_older_database_is_upgraded_once(launch, sql, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, NEXT_STEP])
    assert_holds_the_sample(launch())
    assert kinds(launch()) == []
    assert sql("PRAGMA user_version") == [(len(schema.MIGRATIONS),)]
    assert sql("SELECT DISTINCT colour FROM profiles") == [("gold",)]


def test_an_upgrade_that_fails_changes_nothing(launch, sql, monkeypatch):
    failing = ("DELETE FROM deals", "CREATE UNIQUE INDEX impossible ON results (profile)")
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, failing])
    assert kinds(launch()) == [NoticeKind.CANNOT_SAVE]
    assert (sql("PRAGMA user_version"), sql("SELECT count(*) FROM deals")) == ([(1,)], [(3,)])


def test_listing_an_older_history_does_not_upgrade_it(folder, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, NEXT_STEP])
    before = contents(folder)
    assert len(stored_records(folder)) == 3
    assert contents(folder) == before
