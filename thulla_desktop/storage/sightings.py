"""Which deals' cards a profile has seen. Only a first sight can count as unaided."""

import hashlib
from collections.abc import Iterable
from sqlite3 import Connection

from thulla_desktop.rules import Deal
from thulla_desktop.storage.codec import dump, load_object

ON_SHOW = "on show"
"""The sighting of cards that were watched or replayed, and not played."""


def sighting_in(session_key: object, ordinal: int) -> str:
    return dump([session_key, ordinal])


def cards_of(deal: Deal) -> str:
    return _digest(map(str, deal.start.hands))


def note(db: Connection, profile: str, cards: str, sighting: str) -> None:
    db.execute("INSERT OR IGNORE INTO sightings VALUES (?, ?, ?)", (profile, cards, sighting))


def seen_elsewhere(db: Connection, profile: str, cards: str, sighting: str) -> bool:
    query = "SELECT 1 FROM sightings WHERE profile = ? AND cards = ? AND sighting != ? LIMIT 1"
    return bool(db.execute(query, (profile, cards, sighting)).fetchall())


def derive_missing_sightings(db: Connection) -> None:
    """Note the cards of every stored deal, and mark the finished ones that were not the first."""
    finished = """
        SELECT deals.id, deals.profile, occasion, header, record
        FROM deals LEFT JOIN sessions ON sessions.id = session ORDER BY deals.id"""
    repeats = []
    for deal_id, profile, occasion, header, text in db.execute(finished):
        record = load_object(text)
        is_daily = record.get("origin") == "daily"
        sighting = sighting_in(load_object(header).get("key"), 0) if is_daily else occasion
        if cards := _cards_in(record):
            if seen_elsewhere(db, profile, cards, sighting):
                repeats.append((dump(record | {"seen_before": True}), deal_id))
            note(db, profile, cards, sighting)
    db.executemany("UPDATE deals SET record = ? WHERE id = ?", repeats)
    db.executemany("UPDATE results SET aid = 'seen' WHERE deal = ?", (r[1:] for r in repeats))

    in_play = "SELECT profile, header, ordinal, record FROM rounds JOIN sessions ON id = session"
    for profile, header, ordinal, text in db.execute(in_play):
        if cards := _cards_in(load_object(text)):
            note(db, profile, cards, sighting_in(load_object(header).get("key"), ordinal))


def _cards_in(record: dict[str, object]) -> str | None:
    hands = record.get("hands")
    return _digest(map(str, hands)) if isinstance(hands, list) else None


def _digest(hands: Iterable[str]) -> str:
    """The same for the same hands, whatever the rules and whoever holds which."""
    return hashlib.sha256(dump(sorted(hands)).encode()).hexdigest()[:16]
