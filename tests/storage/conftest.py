import sqlite3
from contextlib import closing

import pytest

from tests.storage.games import open_at_noon
from thulla_desktop.storage.files import DATABASE_NAME


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "ਮੇਰਾ data #1 100%"


@pytest.fixture
def database(folder):
    return folder / DATABASE_NAME


@pytest.fixture
def launch(folder):
    """Opens the store as another copy, or a later run, of the game would."""
    stores = []

    def open_another():
        stores.append(open_at_noon(folder))
        return stores[-1]

    yield open_another
    for store in stores:
        store.close()


@pytest.fixture
def store(launch):
    return launch()


@pytest.fixture
def impatient(monkeypatch):
    """For a test that holds a lock for good, which the store would wait for in vain."""
    monkeypatch.setattr("thulla_desktop.storage.database.PATIENCE_SECONDS", 0.01)


@pytest.fixture
def sql(database):
    """Runs a statement behind the game's back."""

    def run(statement, *values):
        with closing(sqlite3.connect(database)) as db, db:
            return db.execute(statement, values).fetchall()

    return run
