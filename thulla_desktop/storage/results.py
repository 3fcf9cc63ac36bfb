"""The `results` table: one short row for each deal that counts, derived from its record."""

from sqlite3 import Connection

from thulla_desktop.rules.events import PickedUp, Played
from thulla_desktop.session.session import Origin
from thulla_desktop.storage.played import PlayedDeal, load_played

MIXED_LEVELS = "mixed"
"""The level of a table whose computer players differ."""

_PERSONAL_ORIGINS = (Origin.DEALT, Origin.DAILY)


def record_result(db: Connection, deal_id: int, profile: str, played: PlayedDeal) -> None:
    """Add the result of a first attempt, if it belongs in personal statistics."""
    seat, deal = played.setup.solo_seat, played.round.deal
    if played.place is None or played.origin not in _PERSONAL_ORIGINS:
        return
    levels = {each.level for each in played.setup.seats if each.level}
    events = [event for position in deal.history() for event in position.last_events]
    db.execute(
        "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            deal_id,
            profile,
            played.aid,
            levels.pop() if len(levels) == 1 else MIXED_LEVELS,
            deal.seats,
            played.place,
            sum(isinstance(each, Played) and each.thulla and each.seat == seat for each in events),
            sum(isinstance(each, PickedUp) and each.seat == seat for each in events),
            played.date.date().isoformat() if played.date else "",
        ),
    )


def derive_result(db: Connection, deal_id: int) -> None:
    query = "SELECT profile, record FROM deals WHERE id = ?"
    profile, record = db.execute(query, (deal_id,)).fetchone()
    if played := load_played(record):
        record_result(db, deal_id, profile, played)


def derive_missing_results(db: Connection) -> None:
    """With `results` emptied first, this rebuilds it from the records."""
    query = "SELECT min(id) FROM deals GROUP BY profile, occasion EXCEPT SELECT deal FROM results"
    for (deal_id,) in db.execute(query).fetchall():
        derive_result(db, deal_id)
