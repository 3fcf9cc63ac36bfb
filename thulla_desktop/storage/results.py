"""One short row for each deal that counts: in `results` if finished, or else in `abandoned`."""

from collections import Counter
from sqlite3 import Connection
from typing import NamedTuple

from thulla_desktop.session.session import Origin
from thulla_desktop.session.tally import tally
from thulla_desktop.storage.codec import dump
from thulla_desktop.storage.played import PlayedDeal, load_played

MIXED_LEVELS = "mixed"
"""The level of a table whose computer players differ."""

_PERSONAL_ORIGINS = (Origin.DEALT, Origin.DAILY)


class HeadToHead(NamedTuple):
    """The deals in which the player finished ahead of one regular, and behind them."""

    ahead: int = 0
    behind: int = 0


def head_to_heads(db: Connection, profile: str) -> dict[str, HeadToHead]:
    query = "SELECT regulars, count(*) FROM results WHERE profile = ? GROUP BY regulars"
    marks: Counter[str] = Counter()
    for regulars, deals in db.execute(query, (profile,)):
        marks.update(dict.fromkeys(str(regulars).split(), deals))
    return {mark[1:]: HeadToHead(marks[f"+{mark[1:]}"], marks[f"-{mark[1:]}"]) for mark in marks}


def record_result(db: Connection, deal_id: int, profile: str, played: PlayedDeal) -> None:
    """Add the result of a first attempt, if it belongs in personal statistics."""
    if played.round.deal.is_over and _is_personal(played):
        query = "REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        db.execute(query, (deal_id, profile, *_figures(played), _regulars(played)))


def record_abandoned(db: Connection, profile: str, sighting: str, played: PlayedDeal) -> None:
    if _is_personal(played):
        db.execute(
            "REPLACE INTO abandoned VALUES"
            " (NULL, ?, (SELECT ifnull(max(id), 0) FROM deals), ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (sighting, dump(played.to_record()), profile, *_figures(played)),
        )


def forget_abandoned(db: Connection, profile: str, sighting: str) -> None:
    db.execute("DELETE FROM abandoned WHERE profile = ? AND sighting = ?", (profile, sighting))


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


def _is_personal(played: PlayedDeal) -> bool:
    """The last person left at a shared screen may be a guest, so those deals are not."""
    seat = played.setup.solo_seat
    is_alone = seat is not None and played.setup.seats[seat].player_number is None
    return is_alone and played.origin in _PERSONAL_ORIGINS


def _figures(played: PlayedDeal) -> tuple[object, ...]:
    """The columns from `aid` to `day`."""
    seat, deal = played.setup.solo_seat, played.round.deal
    levels = {each.level for each in played.setup.computer_players}
    assert seat is not None
    counted = tally(deal, seat)
    return (
        played.aid,
        levels.pop() if len(levels) == 1 else MIXED_LEVELS,
        deal.seats,
        deal.away.index(seat) + 1 if seat in deal.away else played.place,
        counted.thullas,
        len(counted.pickups),
        played.date.date().isoformat() if played.date else "",
    )


def _regulars(played: PlayedDeal) -> str:
    """Such as "+bilal -meher", if the player finished ahead of Bilal and behind Meher."""
    away, place = played.round.deal.away, played.place or 0
    return " ".join(
        ("-" if number in away[: place - 1] else "+") + seat.regular.key
        for number, seat in enumerate(played.setup.seats)
        if seat.regular
    )
