"""Each sample was written by its version of the schema. Never regenerate one: add the next."""

import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from tests.storage.games import contents, finish, kinds, start
from thulla_desktop.coach.course import course_record
from thulla_desktop.coach.lessons import finished_lessons
from thulla_desktop.coach.progress.repeats import Source
from thulla_desktop.coach.progress.skills import skill_records
from thulla_desktop.coach.puzzles import puzzles_solved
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


def test_a_learners_progress_in_version_1_is_read(database, launch):
    shutil.copy(SAMPLE.with_name("database-version-1-learner.db"), database)
    store = launch()
    notebook = store.notebook
    assert (store.profile.name, store.settings().four_colour) == ("عائشہ", True)
    assert (len(finished_lessons(notebook)), puzzles_solved(notebook)) == (3, 2)
    assert [stage.value for stage in course_record(notebook).passed] == ["one_suit"]
    assert sum(each.asked for each in skill_records(notebook).values()) == 12
    assert (store.deal_count(), store.unfinished_count(), kinds(store)) == (2, 1, [])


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


def test_the_cards_of_a_version_1_history_count_as_seen(store):
    number = store.past_deals(2, 1)[0].round.number
    finish(start(store, number, replace(store.past_deals(2, 1)[0].setup, deals=1), key="again"))
    assert store.past_deals(0, 1)[0].seen_before


def test_a_deal_played_twice_in_version_1_is_unaided_once(sql, launch):
    sql("INSERT INTO deals SELECT 9, profile, 'x', 'x', 'x', record FROM deals WHERE id = 1")
    sql("INSERT INTO results SELECT 9, profile, aid, level, 4, 1, 0, 0, day FROM results LIMIT 1")
    store = launch()
    assert [store.statistics(Selection(aid)).overall.deals for aid in ("none", "seen")] == [2, 1]


def test_a_damaged_version_1_database_is_carried_over(sql, launch):
    sql("DROP TABLE results")
    store = launch()
    assert kinds(store) == [NoticeKind.DAMAGED]
    assert_holds_the_sample(store)


def test_a_version_3_database_is_read(database, launch):
    shutil.copy(SAMPLE.with_name("database-version-3.db"), database)
    store = launch()
    log, tomorrow = store.practice, date(2026, 3, 15)
    assert [each.solved for each in log.attempts(0, 9)] == [True, False, True]
    assert round(log.rating().value) == 1259
    assert [type(log.next_due(tomorrow, source).item).__name__ for source in Source] == [
        *("Puzzle", "QuizItem", "Puzzle")
    ]
    assert_holds_the_sample(store)
    assert kinds(store) == []


def test_a_version_2_database_is_read(database, launch):
    shutil.copy(SAMPLE.with_name("database-version-2.db"), database)
    store = launch()
    assert store.statistics(Selection()).abandoned == 1
    assert_holds_the_sample(store)
    assert kinds(store) == []
