"""Finished deals. Of several attempts on one occasion, all are kept and the first counts."""

import hashlib
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from sqlite3 import Connection

from thulla_desktop.session.session import Origin
from thulla_desktop.session.setup import daily_number
from thulla_desktop.storage.backups import BackupFolder
from thulla_desktop.storage.codec import dump
from thulla_desktop.storage.files import DATABASE_NAME, is_blank, open_for_reading, open_in_memory
from thulla_desktop.storage.played import PlayedDeal, load_played
from thulla_desktop.storage.results import derive_result, record_result
from thulla_desktop.storage.schema import is_current
from thulla_desktop.storage.sightings import sighting_in

_READING_PATIENCE_SECONDS = 2.0


def daily_occasion(number: int | None) -> str:
    return f"daily {number}"


def occasion_of(played: PlayedDeal, session_key: str, ordinal: int) -> str:
    if played.origin is Origin.DAILY:
        return daily_occasion(played.round.number)
    return sighting_in(session_key, ordinal)


def settle(db: Connection, profile: str, session: str, occasion: str, played: PlayedDeal) -> None:
    """Make the history agree with one round of a session: enter it, or take it back."""
    fingerprint = _fingerprint(played) if played.round.deal.is_over else ""
    attempts = db.execute(
        "SELECT id, session, fingerprint FROM deals WHERE profile = ? AND occasion = ?",
        (profile, occasion),
    ).fetchall()
    is_entered = False
    for deal_id, owner, stored in attempts:
        if stored != fingerprint:
            _take_back(db, deal_id, session, is_owner=owner == session)
            continue
        is_entered = True
        if owner != session:
            db.execute("REPLACE INTO shared_deals VALUES (?, ?, ?)", (deal_id, profile, session))
    first = first_attempt(db, profile, occasion)
    if first and first != min(deal_id for deal_id, *_ in attempts):
        derive_result(db, first)

    if fingerprint and not is_entered:
        entered = db.execute(
            "INSERT INTO deals VALUES (NULL, ?, ?, ?, ?, ?)",
            (profile, session, occasion, fingerprint, dump(played.to_record())),
        )
        if first is None and entered.lastrowid:
            record_result(db, entered.lastrowid, profile, played)


def count_deals(db: Connection, profile: str) -> int:
    return int(db.execute("SELECT count(*) FROM deals WHERE profile = ?", (profile,)).fetchone()[0])


def page_of_deals(db: Connection, profile: str, start: int, count: int) -> list[PlayedDeal | None]:
    rows = db.execute(
        "SELECT record FROM deals WHERE profile = ? ORDER BY id DESC LIMIT ? OFFSET ?",
        (profile, count, start),
    )
    return [load_played(record) for (record,) in rows]


def latest_counted(db: Connection, profile: str) -> PlayedDeal | None:
    query = "SELECT record FROM deals WHERE id = (SELECT max(deal) FROM results WHERE profile = ?)"
    row = db.execute(query, (profile,)).fetchone()
    return load_played(row[0]) if row else None


def first_played(db: Connection, profile: str, occasion: str) -> PlayedDeal | None:
    first = first_attempt(db, profile, occasion)
    row = db.execute("SELECT record FROM deals WHERE id = ?", (first,)).fetchone()
    return load_played(row[0]) if row else None


def daily_places(db: Connection, profile: str, first: date, last: date) -> dict[date, int]:
    query = """SELECT occasion, place FROM deals CROSS JOIN results ON deal = id
        WHERE deals.profile = ? AND occasion BETWEEN ? AND ?"""
    days = (first + timedelta(days=count) for count in range((last - first).days + 1))
    occasions = {daily_occasion(daily_number(day)): day for day in days}
    rows = db.execute(query, (profile, min(occasions), max(occasions)))
    return {occasions[occasion]: place for occasion, place in rows if occasion in occasions}


def stored_records(folder: Path) -> list[object]:
    """Every profile's records as stored, oldest first. Changes nothing, and raises `FAULTS`."""
    path = folder / DATABASE_NAME
    if not path.exists():
        return []
    query = "SELECT record FROM deals ORDER BY id"
    with closing(open_for_reading(path, _READING_PATIENCE_SECONDS)) as db:
        if is_current(db):
            return [record for (record,) in db.execute(query)]
    with closing(open_in_memory(path, _READING_PATIENCE_SECONDS)) as upgraded:
        return [record for (record,) in upgraded.execute(query)]


def has_lost_its_data(folder: Path) -> bool:
    path = folder / DATABASE_NAME
    return is_blank(path) and (path.exists() or bool(BackupFolder(path).all()))


def first_attempt(db: Connection, profile: str, occasion: str) -> int | None:
    query = "SELECT id FROM deals WHERE profile = ? AND occasion = ?"
    return min((deal_id for (deal_id,) in db.execute(query, (profile, occasion))), default=None)


def _take_back(db: Connection, deal_id: int, session: str, *, is_owner: bool) -> None:
    """Reference counting: a deal goes only when no session that finished it is left."""
    db.execute("DELETE FROM shared_deals WHERE deal = ? AND session = ?", (deal_id, session))
    if not is_owner:
        return
    if heir := db.execute("SELECT session FROM shared_deals WHERE deal = ?", (deal_id,)).fetchone():
        db.execute("UPDATE deals SET session = ? WHERE id = ?", (heir[0], deal_id))
        db.execute("DELETE FROM shared_deals WHERE deal = ? AND session = ?", (deal_id, heir[0]))
    else:
        db.execute(
            "DELETE FROM summaries WHERE (profile, occasion, fingerprint)"
            " = (SELECT profile, occasion, fingerprint FROM deals WHERE id = ?)",
            (deal_id,),
        )
        db.execute("DELETE FROM deals WHERE id = ?", (deal_id,))
        db.execute("DELETE FROM results WHERE deal = ?", (deal_id,))


def _fingerprint(played: PlayedDeal) -> str:
    """The same for two attempts only if they went the same way."""
    course = dump([replace(played, seen_before=False).aid, *map(str, played.round.deal.moves)])
    return hashlib.sha256(course.encode()).hexdigest()[:16]
