"""The one file holds everything, and a backup copied over it opens as itself."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.storage.games import (
    deals_in_the_file_alone,
    fill,
    finish,
    kinds,
    open_at_noon,
    wait_for_background_work,
)
from thulla_desktop.storage.history import stored_records

VERSION_1 = Path(__file__).parents[1] / "data" / "database-version-1.db"
ANOTHER_DEAL = """INSERT INTO deals
    SELECT NULL, profile, session, random(), fingerprint, record FROM deals LIMIT 1"""


@pytest.fixture
def backup(tmp_path):
    fill(open_at_noon(tmp_path / "other"), 25).close()
    return tmp_path / "other" / "thulla.db"


def copy_as_if_killed(database, folder):
    folder.mkdir(exist_ok=True)
    for suffix in ("", "-wal"):
        shutil.copy2(f"{database}{suffix}", folder)


@pytest.fixture
def no_checkpoints(monkeypatch):
    monkeypatch.setattr("thulla_desktop.storage.checkpoints._QUIET_SECONDS", 60)


def test_at_rest_the_one_file_holds_everything(store, database):
    for deals in (1, 2):
        fill(store, 1)
        wait_for_background_work()
        assert deals_in_the_file_alone(database) == deals


def test_a_checkpoint_that_a_reader_holds_up_is_tried_again(store, database):
    fill(store, 1)
    with closing(sqlite3.connect(database)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM deals").fetchall()
        fill(store, 1)
        time.sleep(0.3)
    wait_for_background_work()
    assert deals_in_the_file_alone(database) == 2


@pytest.mark.usefixtures("no_checkpoints")
def test_a_file_s_own_log_is_replayed(tmp_path, folder, launch):
    with closing(fill(open_at_noon(tmp_path / "killed"), 3)):
        copy_as_if_killed(tmp_path / "killed" / "thulla.db", folder)
    assert deals_in_the_file_alone(folder / "thulla.db") == 0
    assert launch().deal_count() == 3


def test_a_backup_copied_over_a_killed_game_opens_as_itself(
    tmp_path, backup, folder, database, launch
):
    with closing(fill(open_at_noon(tmp_path / "killed"), 1)):
        copy_as_if_killed(tmp_path / "killed" / "thulla.db", folder)
    shutil.copy2(backup, database)
    assert len(stored_records(folder)) == 25
    store = launch()
    assert (store.deal_count(), kinds(store)) == (25, [])


def test_an_earlier_copy_of_the_same_file_opens_as_itself(tmp_path, backup, folder, launch):
    shutil.copy(backup, tmp_path / "earlier.db")
    with closing(fill(open_at_noon(backup.parent), 1)):
        wait_for_background_work()
        copy_as_if_killed(backup, folder)
    shutil.copy(tmp_path / "earlier.db", folder / "thulla.db")
    assert launch().deal_count() == 25


@pytest.mark.parametrize("then", ["plays on", "quits"])
def test_a_backup_copied_over_a_running_game_is_not_harmed(store, backup, database, launch, then):
    fill(store, 1)
    wait_for_background_work()
    database.write_bytes(backup.read_bytes())
    if then == "plays on":
        fill(store, 1)
    store.close()
    assert launch().deal_count() == 25 + (then == "plays on")


def test_a_log_that_got_no_further_than_its_header_is_passed_over(tmp_path, folder):
    with closing(fill(open_at_noon(tmp_path / "killed"), 1)):
        wait_for_background_work()
        copy_as_if_killed(tmp_path / "killed" / "thulla.db", folder)
    os.truncate(folder / "thulla.db-wal", 32)
    (folder / "thulla.db-shm").write_bytes(bytes(32768))
    assert len(stored_records(folder)) == 1


class TestLogsOfVersion1:
    @pytest.fixture(autouse=True)
    def _killed_after_two_more_deals(self, tmp_path, folder):
        original = Path(shutil.copy(VERSION_1, tmp_path / "thulla.db"))
        with closing(sqlite3.connect(original, isolation_level=None)) as db:
            db.execute(ANOTHER_DEAL)
            db.execute(ANOTHER_DEAL)
            copy_as_if_killed(original, folder)

    def test_its_own_log_is_replayed(self, launch):
        store = launch()
        assert (store.deal_count(), kinds(store)) == (5, [])
        finish(store.latest_unfinished())

    def test_a_backup_opens_as_itself(self, backup, database, launch):
        shutil.copy2(backup, database)
        assert launch().deal_count() == 25

    def test_the_file_that_the_log_began_on_opens_as_itself_if_copied_later(self, database, launch):
        shutil.copy(VERSION_1, database)
        os.utime(f"{database}-wal", (0, database.stat().st_mtime - 60))
        assert launch().deal_count() == 3
