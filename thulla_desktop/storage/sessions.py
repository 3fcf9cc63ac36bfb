"""Sessions in progress.

A stored session names the writer that last saved it. A writer that finds another's changes there
saves under a new id instead, so two copies of the game can never mix or lose each other's moves.
"""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from itertools import count
from sqlite3 import Connection
from typing import NamedTuple

from thulla_desktop.session.session import Origin, Round, Session
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.storage import history, profiles
from thulla_desktop.storage.codec import dump, load_object, setup_from_json, setup_to_json
from thulla_desktop.storage.played import PlayedDeal, load_played


class Version(NamedTuple):
    """One state of a stored session."""

    id: str
    writer: str
    revision: int


@dataclass(frozen=True, slots=True)
class Claim:
    """What one `Session` object knows of its place in the database."""

    profile: str
    writer: str
    resumed: Version | None = None
    revision: int = 0


@dataclass(frozen=True, slots=True)
class Snapshot:
    key: str
    setup: TableSetup
    rounds: tuple[Round, ...]
    seed: int
    origin: Origin
    is_over: bool
    date: datetime

    @classmethod
    def of(cls, session: Session, date: datetime) -> Snapshot:
        rounds, is_over = tuple(session.rounds), session.is_over
        return cls(session.key, session.setup, rounds, session.seed, session.origin, is_over, date)


class UnfinishedGame(NamedTuple):
    id: str
    setup: TableSetup
    deal_count: int
    """How many deals have been dealt, the latest included."""
    latest: PlayedDeal


def save(db: Connection, claim: Claim, snapshot: Snapshot) -> None:
    session_id = _id_for(db, claim)
    header = {
        "key": snapshot.key,
        "seed": snapshot.seed,
        "setup": setup_to_json(snapshot.setup),
    }
    recency = None if snapshot.is_over else _next_recency(db, claim.profile)
    profiles.ensure(db, claim.profile)
    db.execute(
        "INSERT OR REPLACE INTO sessions VALUES (?, ?, ?, ?, ?, ?)",
        (session_id, claim.profile, dump(header), claim.writer, claim.revision, recency),
    )
    for ordinal in range(_first_to_write(db, session_id, snapshot), len(snapshot.rounds)):
        played = PlayedDeal(
            snapshot.rounds[ordinal], snapshot.setup, snapshot.origin, snapshot.date
        )
        db.execute(
            "INSERT OR REPLACE INTO rounds VALUES (?, ?, ?)",
            (session_id, ordinal, dump(played.to_record())),
        )
        occasion = history.occasion_of(played, snapshot.key, ordinal)
        history.settle(db, claim.profile, session_id, occasion, played)
    if snapshot.is_over:
        db.execute("DELETE FROM rounds WHERE session = ?", (session_id,))


def unfinished_ids(db: Connection, profile: str) -> list[str]:
    """The most recently played first."""
    query = (
        "SELECT id FROM sessions WHERE profile = ? AND recency IS NOT NULL ORDER BY recency DESC"
    )
    return [session_id for (session_id,) in db.execute(query, (profile,))]


def describe(db: Connection, session_id: str) -> UnfinishedGame | None:
    row = db.execute(
        "SELECT header, ordinal, record FROM sessions JOIN rounds ON session = id"
        " WHERE id = ? ORDER BY ordinal DESC LIMIT 1",
        (session_id,),
    ).fetchone()
    if row is None or not isinstance(row[1], int) or not (latest := load_played(row[2])):
        return None
    setup = _setup_in(load_object(row[0]), latest)
    return UnfinishedGame(session_id, setup, row[1] + 1, latest) if setup else None


def load(db: Connection, session_id: str) -> tuple[Session, Version] | None:
    """Replay a stored session in full. None if any of it is unreadable."""
    game = describe(db, session_id)
    if game is None:
        return None
    query = "SELECT header, writer, revision FROM sessions WHERE id = ?"
    text, writer, revision = db.execute(query, (session_id,)).fetchone()
    header = load_object(text)
    key, seed = header.get("key"), header.get("seed")
    query = "SELECT record FROM rounds WHERE session = ? ORDER BY ordinal"
    stored = [load_played(record) for (record,) in db.execute(query, (session_id,))]
    rounds = [played.round for played in stored if played]
    if len(rounds) != game.deal_count or not isinstance(key, str) or not isinstance(seed, int):
        return None
    session = Session(key, game.setup, rounds, seed, game.latest.origin)
    return session, Version(session_id, writer, revision)


def shelve(db: Connection, session_id: str) -> None:
    """Stop offering a session, and delete nothing."""
    db.execute("UPDATE sessions SET recency = NULL WHERE id = ?", (session_id,))


def discard(db: Connection, session_id: str) -> None:
    """Its finished deals stay in the history."""
    shelve(db, session_id)
    db.execute("DELETE FROM rounds WHERE session = ?", (session_id,))


def _id_for(db: Connection, claim: Claim) -> str:
    """The id that the writer was using, or a new one if another writer has taken that over."""

    def stored(session_id: str) -> Version | None:
        query = "SELECT id, writer, revision FROM sessions WHERE id = ?"
        row = db.execute(query, (session_id,)).fetchone()
        return Version(*row) if row else None

    found = claim.resumed and stored(claim.resumed.id)
    if found and (found == claim.resumed or found.writer == claim.writer):
        return found.id
    own_ids = (f"{claim.writer}.{fork}" for fork in count())
    return next(own for own in own_ids if not (row := stored(own)) or row.writer == claim.writer)


def _next_recency(db: Connection, profile: str) -> int:
    query = "SELECT max(recency) + 1 FROM sessions WHERE profile = ? AND recency IS NOT NULL"
    return int(db.execute(query, (profile,)).fetchone()[0] or 1)


def _first_to_write(db: Connection, session_id: str, snapshot: Snapshot) -> int:
    """The last round, unless earlier ones are missing."""
    query = "SELECT count(*) FROM rounds WHERE session = ? AND ordinal < ?"
    last = len(snapshot.rounds) - 1
    return last if db.execute(query, (session_id, last)).fetchone()[0] == last else 0


def _setup_in(header: dict[str, object], latest: PlayedDeal) -> TableSetup | None:
    data = header.get("setup")
    if not isinstance(data, dict):
        return None
    setup = setup_from_json(data)
    return setup if setup.seats == latest.setup.seats else None
