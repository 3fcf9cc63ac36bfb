import os
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from benchmarks.kill_test import kill_repeatedly
from tests.storage.games import contents, finish, finish_deal, kinds, play, start, state
from thulla_desktop.session.settings import Settings
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.storage import NoticeKind, files
from thulla_desktop.storage.statistics import Selection

PAGE = 4096
NOBODY = 65534
QUIET = Settings(volume=3)

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files and limits")


@pytest.fixture
def earlier_game(launch):
    """An unfinished game, with one finished deal and some settings, from a run that has ended."""
    store = launch()
    store.save_settings(QUIET)
    session = finish_deal(start(store))
    store.close()
    return session


def assert_play_goes_on(store, kind):
    before = store.deal_count()
    finish(start(store, 77))
    store.save_settings(Settings(volume=9))
    assert (store.deal_count(), store.settings().volume) == (before + 2, 9)
    assert kinds(store) == [kind]
    assert kinds(store) == []


@contextmanager
def file_size_limit(size):
    """The system refuses writes past `size`, even to root."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder):
    """Root ignores permissions, so it acts as another user meanwhile."""
    is_root = os.geteuid() == 0
    for path in [*folder.iterdir(), folder]:
        path.chmod(0o555)
    if is_root:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        if is_root:
            os.setresuid(0, 0, 0)
        folder.chmod(0o755)


def overwrite(path, offset, size):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xa5" * size)


def test_kill_at_random_moments(folder):
    assert kill_repeatedly(folder, kills=5, seed=1).kills == 5


@posix_only
class TestReadOnly:
    @pytest.fixture
    def folder(self):
        with TemporaryDirectory() as name:  # Another user cannot reach pytest's own folders.
            yield Path(name)

    def test_a_read_only_folder_still_gives_its_games(self, folder, launch, earlier_game):
        before = contents(folder)
        with read_only(folder):
            store = launch()
            assert store.settings() == QUIET
            assert state(store.latest_unfinished()) == state(earlier_game)
            assert_play_goes_on(store, NoticeKind.READ_ONLY)
            store.close()
        assert contents(folder) == before

    def test_an_empty_read_only_folder(self, folder, launch):
        with read_only(folder):
            assert_play_goes_on(launch(), NoticeKind.READ_ONLY)


def test_a_file_where_the_folder_should_be(folder, launch):
    folder.write_text("in the way")
    assert_play_goes_on(launch(), NoticeKind.CANNOT_SAVE)


def test_a_full_database_gives_one_notice(launch, earlier_game, monkeypatch):
    def open_with_no_room(path, patience):
        db = open_for_writing(path, patience)
        db.execute("PRAGMA max_page_count = 1")  # SQLite then fails just as on a full disk.
        return db

    open_for_writing = files.open_for_writing
    monkeypatch.setattr(files, "open_for_writing", open_with_no_room)
    store = launch()
    for number in range(5):
        finish_deal(start(store, number + 10))
    assert_play_goes_on(store, NoticeKind.DISK_FULL)


@posix_only
def test_a_disk_that_fills_in_mid_play_catches_up_when_it_has_room(store, launch, caplog):
    caplog.set_level("CRITICAL")
    session = play(start(store, setup=TableSetup(deals=3)), 5)
    with file_size_limit(0):
        finish_deal(session).next_deal()
        assert_play_goes_on(store, NoticeKind.CANNOT_SAVE)
    play(session, 1)
    later = launch()
    assert [state(later.resume(game.id)) for game in later.unfinished()] == [state(session)]
    assert (later.deal_count(), later.settings().volume, kinds(store)) == (3, 9, [])


def test_a_locked_database_catches_up_on_closing(store, launch, database):
    session = start(store)
    with closing(sqlite3.connect(database)) as other:
        other.execute("BEGIN IMMEDIATE")
        play(session, 5)
        assert kinds(store) == [NoticeKind.LOCKED]
    store.close()
    assert state(launch().latest_unfinished()) == state(session)


@posix_only
def test_a_folder_deleted_in_mid_play_gets_the_game_back(store, launch, folder):
    session = finish_deal(start(store))
    shutil.rmtree(folder)
    session.next_deal()
    assert state(launch().latest_unfinished()) == state(session)


def test_a_damaged_database_is_set_aside_and_never_overwritten(folder, database, launch):
    folder.mkdir()
    for junk in (b"not a database " * 500, b"SQLite format 3\0" + b"\xff" * 5000):
        database.write_bytes(junk)
        store = launch()
        (notice,) = store.take_notices()
        assert (notice.kind, notice.path.read_bytes()) == (NoticeKind.DAMAGED, junk)
        session = start(store)
        assert state(store.latest_unfinished()) == state(session)
        store.close()
    assert len(contents(folder)) == 3


def test_another_program_s_database_is_set_aside(folder, sql, launch):
    folder.mkdir()
    sql("CREATE TABLE recipes (name)")
    assert kinds(launch()) == [NoticeKind.DAMAGED]


def test_damage_that_shows_in_mid_play_loses_no_move(earlier_game, database, sql, launch):
    ((page,),) = sql("SELECT rootpage FROM sqlite_master WHERE name = 'results'")
    overwrite(database, (page - 1) * PAGE, PAGE)
    store = launch()
    session = store.latest_unfinished()
    session.next_deal()
    assert kinds(store) == []
    finish_deal(session)
    assert kinds(store) == [NoticeKind.DAMAGED]
    later = launch()
    assert (later.deal_count(), later.settings(), kinds(later)) == (2, QUIET, [])
    assert later.statistics(Selection()).overall.deals == 2


def test_damage_to_any_one_page_is_survived(earlier_game, database, folder, launch):
    sound = database.read_bytes()
    for offset in range(0, len(sound), PAGE):
        shutil.rmtree(folder)
        folder.mkdir()
        database.write_bytes(sound)
        overwrite(database, offset, PAGE)
        store = launch()
        store.latest_unfinished(), store.saved_tables(), store.selections(), store.profiles()
        session = finish_deal(start(store, 5))
        assert state(store.latest_unfinished()) == state(session)
        assert set(kinds(store)) <= {NoticeKind.DAMAGED, NoticeKind.UNREADABLE_GAME}
        store.close()


def test_most_of_a_database_cut_short_is_carried_over(store, database, launch):
    finish(start(store, setup=TableSetup(deals=15)))
    store.close()
    os.truncate(database, database.stat().st_size - 2 * PAGE)
    later = launch()
    assert kinds(later) == [NoticeKind.DAMAGED]
    assert 8 <= later.deal_count() == later.statistics(Selection()).overall.deals


def test_a_garbled_schema_counts_as_damage(earlier_game, database, launch):
    database.write_bytes(
        database.read_bytes().replace(b"CREATE TABLE saved", b"CREATE T\xffBLE saved")
    )
    store = launch()
    assert (kinds(store), store.deal_count()) == ([NoticeKind.DAMAGED], 1)


def test_a_dropped_table_counts_as_damage(earlier_game, sql, launch):
    sql("DROP TABLE results")
    store = launch()
    assert store.statistics(Selection()).overall.deals == 1
    assert kinds(store) == [NoticeKind.DAMAGED]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE rounds SET record = CAST(x'ff00fe' AS TEXT) WHERE record LIKE '%\"number\":2,%'",
        'UPDATE rounds SET record = replace(record, \'"moves":[]\', \'"moves":["2C"]\')',
        "UPDATE sessions SET id = CAST(x'ff' AS TEXT) WHERE header LIKE '%game 2%'",
        "UPDATE sessions SET header = '{}' WHERE header LIKE '%game 2%'",
    ],
)
def test_one_unreadable_game_does_not_hide_the_others(store, sql, damage):
    good = play(start(store, 1), 3)
    start(store, 2)
    sql(damage)
    assert state(store.latest_unfinished()) == state(good)
    assert len(store.unfinished()) == 1
    assert kinds(store) == [NoticeKind.UNREADABLE_GAME]
    assert sql("SELECT count(*) FROM rounds") == [(2,)]


def test_one_unreadable_deal_does_not_hide_the_others(store, sql):
    finish(start(store))
    sql("UPDATE deals SET record = '{\"hands' WHERE id = 2")
    assert [each is None for each in store.past_deals(0, 5)] == [True, False]


def test_a_newer_database_is_left_untouched(earlier_game, folder, sql, launch):
    sql("PRAGMA user_version = 999")
    before = contents(folder)
    store = launch()
    assert not store.has_unfinished()
    assert_play_goes_on(store, NoticeKind.NEWER_VERSION)
    store.close()
    assert contents(folder) == before


def test_a_database_upgraded_in_mid_play_is_written_no_more(store, sql):
    session = start(store)
    sql("PRAGMA user_version = 999")
    before = sql("SELECT * FROM rounds")
    play(session, 3)
    assert (kinds(store), sql("SELECT * FROM rounds")) == ([NoticeKind.NEWER_VERSION], before)
