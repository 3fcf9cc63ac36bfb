import json
import shutil

import pytest

from tests.storage.games import contents, finish, play, start
from thulla_desktop.cli import main
from thulla_desktop.rules import to_record
from thulla_desktop.session.setup import Seat, TableSetup


@pytest.fixture
def history(folder, monkeypatch, capsys):
    monkeypatch.setenv("THULLA_DATA_DIR", str(folder))

    def run(*flags):
        status = main(["history", *flags])
        printed = capsys.readouterr()
        return status, printed.out.splitlines(), printed.err.splitlines()

    return run


def test_prints_every_finished_deal_oldest_first(store, history):
    session = finish(start(store, setup=TableSetup(deals=2).with_seat(1, Seat("ਨੂਰ\udc80"))))
    store.switch_profile(store.add_profile("Noor").id)
    finish(start(store, 50))
    play(start(store, 70), 3)
    status, lines, errors = history("--json")
    records = [json.loads(line) for line in lines]
    assert (status, errors) == (0, [])
    assert [record["number"] for record in records] == [1, 2, 50, 51]
    assert records[0] == to_record(session.rounds[0].deal) | {
        "names": ["", "ਨੂਰ\udc80", "", ""],
        "levels": [None, "casual", "casual", "casual"],
        "number": 1,
        "dealer": 0,
        "date": "2026-03-14T12:00:00+00:00",
        "assisted": False,
        "counter": False,
        "origin": "dealt",
    }
    assert history()[1][0].startswith("2026-03-14 12:00, deal 1, 4 seats, seat ")


def test_creates_nothing(folder, history):
    assert history("--json") == (0, [], [])
    assert history() == (0, ["No deal has been finished yet."], [])
    assert not folder.exists()


@pytest.mark.parametrize("killed", [False, True])
def test_changes_nothing(store, folder, history, tmp_path, killed):
    finish(start(store))
    shutil.copytree(folder, tmp_path / "while running")
    store.close()
    if killed:
        shutil.copytree(tmp_path / "while running", folder, dirs_exist_ok=True)
    before = contents(folder)
    assert len(history("--json")[1]) == 2
    assert contents(folder) == before


@pytest.mark.parametrize("cause", ["newer version", "not a database"])
def test_refuses_a_database_it_cannot_read(store, folder, database, sql, history, cause):
    store.close()
    sql("PRAGMA user_version = 999")
    if cause == "not a database":
        database.write_bytes(b"junk" * 2000)
    before = contents(folder)
    status, lines, (error,) = history("--json")
    assert (status, lines, contents(folder)) == (2, [], before)
    assert cause in error


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_leaves_out_an_unreadable_deal_and_says_so(store, sql, history, flags):
    finish(start(store))
    sql("UPDATE deals SET record = x'ff' WHERE id = 1")
    status, lines, errors = history(*flags)
    assert (status, len(lines), errors) == (
        0,
        1,
        ["thulla: deal 1 is unreadable, and was left out"],
    )


def test_an_emptied_database_is_not_passed_off_as_no_deals(folder, database, history):
    folder.mkdir()
    database.touch()
    status, lines, (warning,) = history()
    assert (status, lines) == (0, [])
    assert "empty or gone" in warning
