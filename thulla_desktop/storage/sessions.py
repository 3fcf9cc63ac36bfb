"""Sessions in progress.

A stored session names the writer that last saved it. A writer that finds another's changes there
saves under a new id instead, so two copies of the game can never mix or lose each other's moves.
"""

from __future__ import annotations

import string
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from sqlite3 import Connection
from typing import NamedTuple

from thulla_desktop.rules import MalformedError
from thulla_desktop.session.formats import FinishOrder, seated_after
from thulla_desktop.session.session import Origin, PastRound, Round, Rounds, Session
from thulla_desktop.session.setup import TableSetup
from thulla_desktop.storage import history, profiles, results, sightings
from thulla_desktop.storage.codec import dump, load_object, setup_from_json, setup_to_json
from thulla_desktop.storage.played import PlayedDeal, load_played
from thulla_desktop.storage.profiles import Profile


class Version(NamedTuple):
    """One state of a stored session."""

    id: str
    writer: str
    revision: int


@dataclass(frozen=True, slots=True)
class Claim:
    """What one `Session` object knows of its place in the database."""

    profile: Profile
    writer: str
    resumed: Version | None = None
    revision: int = 0


@dataclass(frozen=True, slots=True)
class Snapshot:
    key: str
    opening: TableSetup
    rounds: Rounds
    seed: int
    origin: Origin
    is_over: bool
    """Whether a person has nothing left to play in it."""
    date: datetime

    @classmethod
    def of(cls, session: Session, date: datetime) -> Snapshot:
        rounds, is_over = Rounds(session.rounds), session.is_over or session.goes_on_without_humans
        return cls(
            session.key, session.opening, rounds, session.seed, session.origin, is_over, date
        )

    def table_of(self, ordinal: int) -> TableSetup:
        earlier = (self.rounds.entry(each).order for each in range(ordinal))
        return self.opening.keeping(seated_after(self.opening, earlier))


@dataclass(frozen=True, slots=True)
class _StoredRound:
    record: str
    order: FinishOrder

    def replay(self) -> Round:
        if played := load_played(self.record):
            return played.round
        raise MalformedError("an earlier deal of this game cannot be read")


class UnfinishedGame(NamedTuple):
    id: str
    setup: TableSetup
    """The opening table."""
    deal_count: int
    """How many deals have been dealt, the latest included."""
    latest: PlayedDeal
    key: str
    """The session's."""


def save(db: Connection, claim: Claim, snapshot: Snapshot) -> None:
    session_id, profile = _id_for(db, claim), claim.profile.id
    header = {
        "key": snapshot.key,
        "seed": snapshot.seed,
        "setup": setup_to_json(snapshot.opening),
    }
    recency = None if snapshot.is_over else _next_recency(db, profile)
    profiles.ensure(db, *claim.profile)
    db.execute(
        "INSERT OR REPLACE INTO sessions VALUES (?, ?, ?, ?, ?, ?)",
        (session_id, profile, dump(header), claim.writer, claim.revision, recency),
    )
    for ordinal in range(_first_to_write(db, session_id, snapshot), len(snapshot.rounds)):
        _save_round(db, profile, session_id, snapshot, ordinal)
    if snapshot.is_over:
        db.execute("DELETE FROM rounds WHERE session = ?", (session_id,))


def unfinished_ids(db: Connection, profile: str) -> list[str]:
    """The most recently played first."""
    query = (
        "SELECT id FROM sessions WHERE profile = ? AND recency IS NOT NULL ORDER BY recency DESC"
    )
    return [session_id for (session_id,) in db.execute(query, (profile,))]


def unfinished_daily_ids(db: Connection, profile: str, number: int) -> list[str]:
    """The attempts at one deal of the day, the most recently played first. None is replayed."""
    query = """
        SELECT id FROM sessions JOIN rounds ON session = id AND ordinal = 0
        WHERE profile = ? AND recency IS NOT NULL
            AND instr(record, '"origin":"daily"') AND instr(record, ?)
        ORDER BY recency DESC"""
    return [session_id for (session_id,) in db.execute(query, (profile, f'"number":{number},'))]


def unfinished_ids_with_key(db: Connection, profile: str, key: str) -> list[str]:
    """Two copies of the game may have made several of one session. The latest comes first."""
    query = """
        SELECT id FROM sessions WHERE profile = ? AND recency IS NOT NULL AND instr(header, ?)
        ORDER BY recency DESC"""
    return [session_id for (session_id,) in db.execute(query, (profile, f'"key":{dump(key)}'))]


def describe(db: Connection, session_id: str) -> UnfinishedGame | None:
    row = db.execute(
        "SELECT header, ordinal, record FROM sessions JOIN rounds ON session = id"
        " WHERE id = ? ORDER BY ordinal DESC LIMIT 1",
        (session_id,),
    ).fetchone()
    if row is None or not isinstance(row[1], int) or not (latest := load_played(row[2])):
        return None
    header = load_object(row[0])
    setup, key = _setup_in(header, row[1], latest), str(header.get("key", ""))
    return UnfinishedGame(session_id, setup, row[1] + 1, latest, key) if setup else None


def load(db: Connection, session_id: str) -> tuple[Session, Version] | None:
    """Replay only the latest deal of a stored session. None if it is unreadable."""
    game = describe(db, session_id)
    if game is None:
        return None
    query = "SELECT header, writer, revision FROM sessions WHERE id = ?"
    text, writer, revision = db.execute(query, (session_id,)).fetchone()
    header = load_object(text)
    key, seed = header.get("key"), header.get("seed")
    query = "SELECT record, finish_order FROM rounds WHERE session = ? ORDER BY ordinal"
    *earlier, _ = db.execute(query, (session_id,))
    past = (
        _past_round(record, order, game.setup.seats_in_deal(ordinal))
        for ordinal, (record, order) in enumerate(earlier)
    )
    rounds = Rounds([*filter(None, past), game.latest.round])
    if len(rounds) != game.deal_count or not isinstance(key, str) or not isinstance(seed, int):
        return None
    session = Session(key, game.setup, rounds, seed, game.latest.origin)
    return session, Version(session_id, writer, revision)


def fill_in_orders(db: Connection, session_id: str, orders: list[FinishOrder]) -> None:
    """Version 1 did not store them, so its games are replayed in full, but only once."""
    db.executemany(
        "UPDATE rounds SET finish_order = ?"
        " WHERE session = ? AND ordinal = ? AND finish_order IS NULL",
        ((_digits(order), session_id, ordinal) for ordinal, order in enumerate(orders)),
    )


def lacks_orders(db: Connection, session_id: str) -> bool:
    query = "SELECT count(*) FROM rounds WHERE session = ? AND finish_order IS NULL"
    return bool(db.execute(query, (session_id,)).fetchone()[0] > 1)


def shelve(db: Connection, session_id: str) -> None:
    """Stop offering a session, and delete nothing."""
    db.execute("UPDATE sessions SET recency = NULL WHERE id = ?", (session_id,))


def discard(db: Connection, session_id: str) -> None:
    """Its finished deals stay in the history, and a deal in play counts as abandoned."""
    game = describe(db, session_id)
    if game and not game.latest.round.deal.is_over:
        query = "SELECT profile FROM sessions WHERE id = ?"
        (profile,) = db.execute(query, (session_id,)).fetchone()
        key, ordinal = game.key, game.deal_count - 1
        if not history.first_attempt(db, profile, history.occasion_of(game.latest, key, ordinal)):
            sighting = sightings.sighting_in(key, ordinal)
            played = _sighted(db, profile, sighting, game.latest)
            results.record_abandoned(db, profile, sighting, played)
    shelve(db, session_id)
    db.execute("DELETE FROM rounds WHERE session = ?", (session_id,))


def _save_round(
    db: Connection, profile: str, session_id: str, snapshot: Snapshot, ordinal: int
) -> None:
    entry, sighting = snapshot.rounds.entry(ordinal), sightings.sighting_in(snapshot.key, ordinal)
    played: PlayedDeal | None
    if isinstance(entry, _StoredRound):
        record = entry.record
        is_entered = history.first_attempt(db, profile, sighting) is not None
        played = None if is_entered else load_played(record)
    else:
        played = PlayedDeal(
            snapshot.rounds[ordinal], snapshot.table_of(ordinal), snapshot.origin, snapshot.date
        )
        record = dump(played.to_record())
    row = (session_id, ordinal, record, _digits(entry.order))
    db.execute("REPLACE INTO rounds VALUES (?, ?, ?, ?)", row)
    if played:
        results.forget_abandoned(db, profile, sighting)  # Another copy may have discarded it.
        occasion = history.occasion_of(played, snapshot.key, ordinal)
        history.settle(db, profile, session_id, occasion, _sighted(db, profile, sighting, played))


def _sighted(db: Connection, profile: str, sighting: str, played: PlayedDeal) -> PlayedDeal:
    """Note that the cards are being seen, and mark the deal if they were also seen elsewhere."""
    cards = sightings.cards_of(played.round.deal)
    sightings.note(db, profile, cards, sighting)
    return replace(played, seen_before=sightings.seen_elsewhere(db, profile, cards, sighting))


def _digits(order: FinishOrder) -> str | None:
    return "".join(map(str, order)) or None


def _past_round(record: str, digits: object, seats: int) -> Round | PastRound | None:
    if isinstance(digits, str) and "".join(sorted(digits)) == string.digits[:seats]:
        return _StoredRound(record, tuple(map(int, digits)))
    played = load_played(record)
    return played.round if played and len(played.round.order) == seats else None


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


def _setup_in(header: dict[str, object], ordinal: int, latest: PlayedDeal) -> TableSetup | None:
    data = header.get("setup")
    if not isinstance(data, dict):
        return None
    setup = setup_from_json(data)
    seats = latest.setup.seats
    is_whole = len(seats) == len(setup.seats)
    fits = len(seats) == setup.seats_in_deal(ordinal) and (seats == setup.seats or not is_whole)
    return setup if fits else None
