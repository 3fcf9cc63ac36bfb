import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from tests.storage.games import (
    NOON,
    deals_in_the_file_alone,
    fill,
    finish_deal,
    kinds,
    open_at_noon,
    play,
    start,
    state,
    wait_for_background_work,
)
from thulla_desktop.session.settings import Settings
from thulla_desktop.session.setup import Seat, TableSetup
from thulla_desktop.storage import NoticeKind, backups, open_store
from thulla_desktop.storage.backups import BackupError, Reason, Refusal
from thulla_desktop.storage.spectator import SpectatorStore

VERSION_1 = Path(__file__).parents[1] / "data" / "database-version-1.db"


def play_on_day(folder, day, deals):
    fill(open_store(folder, lambda: NOON + timedelta(days=day)), deals).close()


def kept(store):
    return [each.contents.deals for each in store.kept_backups()]


def refusal_of(action, path):
    with pytest.raises(BackupError) as raised:
        action(path)
    return raised.value.refusal


def test_the_last_backup_of_each_of_five_days_is_kept(folder, launch):
    for day in (0, 1, 2, 3, 4, 5, 5):
        play_on_day(folder, day, 1)
    assert kept(launch()) == [7, 5, 4, 3, 2]


def test_a_game_that_is_never_closed_still_backs_up(folder):
    now = NOON
    with closing(fill(open_store(folder, lambda: now), 2)) as store:
        now += timedelta(minutes=10)
        fill(store, 1)
        wait_for_background_work()
        assert kept(store) == [3]


@pytest.mark.parametrize("loss", ["deleted", "emptied", "no tables", "damaged"])
def test_the_latest_backup_is_offered_after_a_loss(folder, database, sql, launch, loss):
    play_on_day(folder, 0, 4)
    database.unlink()
    if loss == "no tables":
        sql("PRAGMA journal_mode = WAL")
    elif loss != "deleted":
        database.write_bytes(b"junk" * 2000 if loss == "damaged" else b"")
    store = launch()
    (notice,) = store.take_notices()
    assert notice.kind is (NoticeKind.DAMAGED if loss == "damaged" else NoticeKind.MISSING)
    store.restore(notice.backup)
    assert (store.deal_count(), kinds(launch())) == (4, [])


def test_an_empty_file_is_reported_even_with_no_backup(folder, database, launch):
    folder.mkdir()
    database.touch()
    assert [(each.kind, each.backup) for each in launch().take_notices()] == [
        (NoticeKind.MISSING, None)
    ]


def test_playing_on_after_a_loss_never_pushes_the_offered_backup_out(folder, database, launch):
    play_on_day(folder, 0, 1)
    database.unlink()
    for day in range(7):
        play_on_day(folder, day, 1)
    assert [(each.reason, each.contents.deals) for each in launch().kept_backups()][5:] == [
        (Reason.OFFERED, 1)
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")
def test_a_folder_deleted_in_mid_game_is_offered_back_whole(store, folder, launch):
    session = play(start(fill(store, 5)), 3)
    wait_for_background_work()
    shutil.rmtree(folder)
    play(session, 1)
    (notice,) = store.take_notices()
    store.restore(notice.backup, keep_game=True)
    later = launch()
    assert (notice.kind, later.deal_count()) == (NoticeKind.MISSING, 5)
    assert [state(later.resume(game.id)) for game in later.unfinished()] == [state(session)]


def test_a_damaged_database_does_not_become_a_backup(folder, database, sql, launch):
    play_on_day(folder, 0, 2)
    ((page,),) = sql("SELECT rootpage FROM sqlite_master WHERE name = 'saved_tables'")
    with database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xa5" * 4096)
    play_on_day(folder, 0, 1)
    assert kept(launch()) == [2]


def test_a_family_moves_to_a_new_computer(store, launch, tmp_path):
    with closing(open_at_noon(tmp_path / "old")) as old:
        old.switch_profile(old.add_profile("Noor").id)
        old.save_settings(Settings(language="ur"))
        old.notebook.write("puzzles", {"solved": 40})
        session = finish_deal(start(old))
        old.back_up(tmp_path / "stick.db")
    replaced = fill(store, 3).restore(tmp_path / "stick.db")
    for each in (store, launch()):
        assert (each.profile.name, each.settings().language, each.deal_count()) == ("Noor", "ur", 1)
        assert each.notebook.read("puzzles") == {"solved": 40}
        assert state(each.latest_unfinished()) == state(session)
    assert deals_in_the_file_alone(replaced) == 3
    assert not list(tmp_path.glob("stick.db-*"))


def test_a_backup_of_version_1_is_restored_and_left_as_it_was(store, tmp_path):
    path = Path(shutil.copy(VERSION_1, tmp_path))
    store.restore(path)
    assert (store.deal_count(), path.read_bytes()) == (3, VERSION_1.read_bytes())


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        (lambda data: b"", Refusal.EMPTY),
        (lambda data: b'{"hands": []}' * 100, Refusal.NOT_A_BACKUP),
        (lambda data: data[: len(data) // 2], Refusal.DAMAGED),
        (lambda data: data[:-1], Refusal.DAMAGED),
        (lambda data: data[:-4096] + b"\xa5" * 4096, Refusal.DAMAGED),
        ("PRAGMA user_version = 999", Refusal.NEWER_VERSION),
        ("PRAGMA application_id = 1", Refusal.NOT_A_BACKUP),
        ("DROP TABLE notebooks", Refusal.DAMAGED),
    ],
)
def test_a_bad_backup_is_refused_by_name_and_changes_nothing(store, tmp_path, change, refusal):
    path = tmp_path / "backup.db"
    fill(store, 1).back_up(path)
    if callable(change):
        path.write_bytes(change(path.read_bytes()))
    else:
        with closing(sqlite3.connect(path)) as db:
            db.execute(change)
    assert (refusal_of(fill(store, 1).restore, path), store.deal_count()) == (refusal, 2)


def test_what_is_no_file_or_is_too_large_is_refused(store, tmp_path, monkeypatch):
    assert refusal_of(store.restore, tmp_path) is Refusal.NOT_A_BACKUP
    assert refusal_of(store.restore, tmp_path / "gone.db") is Refusal.UNREADABLE
    monkeypatch.setattr(backups, "MAX_BACKUP_BYTES", 100)
    assert refusal_of(store.restore, VERSION_1) is Refusal.TOO_LARGE


def test_a_backup_that_cannot_be_made_says_why_and_harms_nothing(store, database, tmp_path):
    fill(store, 1)
    assert refusal_of(store.back_up, database) is Refusal.IS_THE_DATABASE
    assert refusal_of(store.back_up, tmp_path / "no such" / "a.db") is Refusal.UNWRITABLE
    assert (store.deal_count(), kinds(store)) == (1, [])


def test_thulla_watch_leaves_a_loss_for_the_game_to_report(folder, database, launch):
    play_on_day(folder, 0, 1)
    database.write_bytes(b"")
    with closing(SpectatorStore(folder)) as spectator:
        start(spectator, setup=TableSetup((Seat(),) * 3))
    assert kinds(launch()) == [NoticeKind.MISSING]


def test_a_backup_that_is_on_show_is_not_deleted(folder, launch):
    play_on_day(folder, 0, 1)
    store = launch()
    (shown,) = store.kept_backups()
    fill(store, 1)
    wait_for_background_work()
    store.restore(shown.path)
    assert store.deal_count() == 1


def test_the_first_games_and_a_restore_are_backed_up_without_a_clean_exit(folder, tmp_path):
    with closing(fill(open_at_noon(tmp_path / "old"), 3)) as old:
        old.back_up(tmp_path / "moved.db")
    with closing(open_at_noon(folder)) as store:
        store.save_settings(Settings(welcomed=True))
        wait_for_background_work()
        start(store)
        assert kept(store) == [0]
        store.restore(tmp_path / "moved.db")
        assert kept(store)[0] == 3


def test_a_second_loss_does_not_offer_the_little_played_since_the_first(folder):
    for day, deals in enumerate((5, 1)):
        play_on_day(folder, day, deals)
        (folder / "thulla.db").unlink()
    with closing(open_at_noon(folder)) as store:
        store.deal_count()
        (notice,) = store.take_notices()
    assert backups.inspect(notice.backup).contents.deals == 5
