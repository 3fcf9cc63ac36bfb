import json
from dataclasses import replace
from pathlib import Path

import pytest

from tests.storage.games import finish_deal, kinds, start
from thulla_desktop.rules import PRESETS
from thulla_desktop.session.settings import Settings
from thulla_desktop.session.setup import HUMAN, TableSetup, first_table
from thulla_desktop.storage import data_folder
from thulla_desktop.storage.profiles import SavedTable
from thulla_desktop.storage.statistics import Selection

CHOSEN = Settings(speed="fast", volume=0, muted=True, explained=frozenset({"a=b", "c=d"}))
SIX_SEATS = TableSetup(rules=PRESETS["punjab"], deals=9).resized(6)


def test_the_data_folder_can_be_overridden(monkeypatch):
    monkeypatch.setenv("THULLA_DATA_DIR", "~/cards")
    assert data_folder() == Path.home() / "cards"
    monkeypatch.setenv("THULLA_DATA_DIR", "")
    assert data_folder().name == "Thulla"


def test_settings_and_the_last_table_are_kept(store, launch):
    assert (store.settings(), store.last_table()) == (Settings(), first_table())
    store.save_settings(CHOSEN)
    store.save_last_table(SIX_SEATS)
    later = launch()
    assert (later.settings(), later.last_table()) == (CHOSEN, SIX_SEATS)


def test_nothing_of_one_last_table_lingers_in_the_next(store):
    shared = SIX_SEATS.with_seat(1, replace(HUMAN, portrait="dupatta", gender="woman"))
    store.save_last_table(replace(shared.keeping([0, 1, 3, 5]), losses_allowed=1))
    store.save_last_table(TableSetup())
    assert store.last_table() == TableSetup()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[1]",
        b"\xff",
        '{"speed": "warp", "volume": 101, "muted": 1, "explained": [[]]}',
        '{"speed": [], "volume": true, "counter": "on", "explained": "ab"}',
        '{"levels": [null], "names": 3, "rules": {"jokers": 2}, "deals": 0}',
    ],
)
def test_bad_values_give_the_defaults(store, sql, text):
    store.save_settings(CHOSEN)
    sql("UPDATE profiles SET settings = ?, last_table = ?", text, text)
    assert (store.settings(), kinds(store)) == (Settings(), [])
    assert store.last_table() in (TableSetup(), first_table())


def test_a_later_version_s_settings_are_ignored_and_kept(store, sql):
    store.save_settings(CHOSEN)
    sql("UPDATE profiles SET settings = ?", '{"volume": 5, "hologram": true}')
    assert store.settings() == Settings(volume=5)
    store.save_settings(CHOSEN)
    assert json.loads(sql("SELECT settings FROM profiles")[0][0])["hologram"] is True


def test_an_unknown_level_becomes_the_default(store, sql):
    store.save_last_table(SIX_SEATS)
    sql("UPDATE profiles SET last_table = replace(last_table, 'casual', 'oracle')")
    assert store.last_table() == SIX_SEATS


def test_tables_are_saved_replaced_and_deleted_by_name(store):
    for name in ("Sunday", "cousins", "Work"):
        store.save_table(SavedTable(name, TableSetup(), "slow"))
    store.save_table(SavedTable("Sunday", SIX_SEATS, "fast"))
    store.delete_table("Work")
    assert store.saved_tables() == [
        ("cousins", TableSetup(), "slow"),
        ("Sunday", SIX_SEATS, "fast"),
    ]


def belongings(store):
    return [
        store.has_unfinished(),
        store.deal_count() > 0,
        store.statistics(Selection()) is not None,
        store.settings() == CHOSEN,
        store.last_table() == SIX_SEATS,
        bool(store.saved_tables()),
        store.notebook.read("lessons") == {"done": [1]},
    ]


def fill(store):
    store.notebook.write("lessons", {"done": [1]})
    finish_deal(start(store))
    store.save_settings(CHOSEN)
    store.save_last_table(SIX_SEATS)
    store.save_table(SavedTable("Sunday", SIX_SEATS, "fast"))


def test_each_profile_has_its_own_of_everything(store, launch):
    (first,) = store.profiles()
    fill(store)
    added = store.add_profile("Noor")
    assert launch().profile == first
    store.switch_profile(added.id)
    store.rename_profile(added.id, "Zoya")
    assert launch().profile.name == "Zoya"
    assert not any(belongings(store))
    store.switch_profile(first.id)
    assert all(belongings(store))


def test_removing_a_profile_removes_only_its_own(store, sql):
    first = store.profile
    fill(store)
    added = store.add_profile("Noor")
    store.switch_profile(added.id)
    fill(store)
    store.remove_profile(added.id)
    assert store.profiles() == [store.profile] == [first]
    assert all(belongings(store))
    for table in ("sessions", "rounds", "deals", "results", "saved_tables", "notebooks"):
        assert sql(f"SELECT count(*) FROM {table}") == [(1,)]


def test_a_game_stays_with_the_profile_that_began_it(store):
    first, session = store.profile, start(store)
    store.switch_profile(store.add_profile("Noor").id)
    finish_deal(session)
    assert store.deal_count() == 0
    store.switch_profile(first.id)
    assert store.deal_count() == 1
