"""Nothing that was worked out without some stored data may replace it."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from tests.storage.games import fill, finish, finish_deal, kinds, play, start
from thulla_desktop.coach.puzzles.record import note_solved, puzzles_solved
from thulla_desktop.session.settings import Settings
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.storage.profiles import SavedTable
from thulla_desktop.storage.statistics import Selection

URDU = Settings(language="ur", size=150, welcomed=True, explained=frozenset({"a=b"}))
SIX = SavedTable("Eid", TableSetup().resized(6), "slow")


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize("lets_go", ["before the changes", "after them"])
def test_a_start_without_the_stored_data_replaces_none_of_it(launch, database, lets_go):
    earlier = fill(launch(), 2)
    earlier.save_settings(URDU)
    earlier.save_last_table(SIX.setup)
    earlier.save_table(SIX)
    earlier.rename_profile("first", "Noor")
    for _ in range(40):
        note_solved(earlier.notebook, "easy", first_try=True)
    earlier.close()

    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        other.execute("PRAGMA locking_mode = EXCLUSIVE")
        other.execute("UPDATE profiles SET recency = recency + 1")
        store = launch()
        defaults = store.settings()
        assert defaults == Settings()
        if lets_go == "before the changes":
            other.close()
        else:
            store.save_last_table(TableSetup())
            store.save_table(SavedTable("Eid", TableSetup(), "fast"))
            store.rename_profile("first", "Ali")
        store.save_settings(replace(defaults, language="en", welcomed=True))
        note_solved(store.notebook, "easy", first_try=True)
        finish(start(store, 5))
    store.save_settings(replace(defaults, language="en", welcomed=True))
    store.save_settings(replace(defaults, language="en", welcomed=True, muted=True))
    store.close()

    later = launch()
    assert later.settings() == replace(URDU, muted=True)
    assert puzzles_solved(later.notebook) == 40 + (lets_go == "before the changes")
    assert (later.last_table(), later.saved_tables()) == (SIX.setup, [SIX])
    assert (later.profile.name, later.deal_count()) == ("Noor", 4)
    assert [kind.name for kind in kinds(store)] == ["LOCKED", "FOUND_AGAIN"]


def test_two_copies_keep_each_other_s_settings_and_notes(launch):
    first, second = launch(), launch()
    for store in (first, second):
        assert (store.settings(), store.notebook.read("lessons")) == (Settings(), {})
    first.save_settings(URDU)
    first.notebook.write("lessons", {"one": True})
    second.save_settings(Settings(volume=3, explained=frozenset({"c=d"})))
    second.notebook.write("lessons", {"two": True})
    assert launch().settings() == replace(URDU, volume=3, explained={"a=b", "c=d"})
    assert launch().notebook.read("lessons") == {"one": True, "two": True}


def test_an_undo_in_one_copy_takes_no_deal_from_the_other(store, launch):
    start(store)
    first, second = (finish_deal(each) for each in [launch().latest_unfinished() for _ in "ab"])
    finish(second)
    first.undo()
    assert (store.deal_count(), store.statistics(Selection()).overall.deals) == (2, 2)


def test_a_deal_goes_once_both_copies_have_undone_it(store, launch):
    start(store)
    for session in [finish_deal(each) for each in [launch().latest_unfinished() for _ in "ab"]]:
        assert store.deal_count() == 1
        session.undo()
    assert store.deal_count() == 0


@pytest.mark.parametrize("resumed", [False, True])
def test_a_profile_removed_by_one_copy_lives_on_in_the_other(store, launch, resumed):
    noor = store.add_profile("Noor")
    store.switch_profile(noor.id)
    session = finish_deal(start(store))
    session.next_deal()
    if resumed:
        session = launch().latest_unfinished()
    launch().remove_profile(noor.id)
    assert store.profile == noor
    finish(play(session, 1))
    assert noor in launch().profiles()
    assert store.deal_count() == 2
