"""Installs the game over an earlier release that holds a player's games and progress."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from installers.product import ROOT

from checks.game import Game, expect
from thulla_desktop.storage import schema
from thulla_desktop.storage.files import DATABASE_NAME

_SAMPLE = ROOT / "tests" / "data" / "database-version-1-learner.db"
"""Lessons, puzzles, drills, two finished deals, and a game in which an expert is to move."""
_KEPT = (
    "SELECT id, name, last_table FROM profiles",
    "SELECT profiles.id, key, value FROM profiles, json_each(settings)",
    "SELECT * FROM notebooks",
    "SELECT * FROM deals",
)


def check_upgrade(game: Game, install: Callable[[], object]) -> None:
    """The earlier release is installed. It is killed in play, so its log holds the last move."""
    game.data.mkdir(parents=True)  # It fails, rather than touch a real player's data.
    shutil.copy(_SAMPLE, game.data / DATABASE_NAME)
    first = game.moves_saved()
    with game.running("play", "--resume") as run:
        run.watch_until(lambda: run.has_ended() or game.moves_saved() > first)
        expect(not run.has_ended(), "the earlier release resumes the sample's game, and saves")
    moves, rows, history = game.moves_saved(), _rows(game), game.output_of("history", "--json")
    expect(history.count(b"thulla-deal") == 2, "the earlier release lists its two deals")

    install()
    with game.running("play", "--resume") as run:
        run.watch_until(lambda: run.has_ended() or (run.workers and _is_current(game)))
        expect(not run.has_ended(), "the new release opens the same game, and updates the database")
        game.expect_a_clean(run)
    expect(game.moves_saved() >= moves, "the game in progress has every move")
    expect(_rows(game) >= rows, "profiles, settings, progress and finished deals are as they were")
    expect(game.output_of("history", "--json") == history, "the history lists the same deals")
    shutil.rmtree(game.data)


def _rows(game: Game) -> set[tuple[object, ...]]:
    """Each setting is a row of its own, since a new release adds more."""
    with _database(game) as db:
        return {row for query in _KEPT for row in db.execute(query)}


def _is_current(game: Game) -> bool:
    with suppress(sqlite3.Error), _database(game) as db:
        return schema.is_current(db)
    return False


@contextmanager
def _database(game: Game) -> Iterator[sqlite3.Connection]:
    with game.copy_of_data() as copy, closing(sqlite3.connect(copy / DATABASE_NAME)) as db:
        yield db
