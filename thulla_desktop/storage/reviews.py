"""The judge's work. It is filed under the very moves that it judged, so it cannot go stale."""

from collections.abc import Callable, Hashable, Sequence, Set
from datetime import date
from hashlib import sha256
from sqlite3 import Connection

from thulla_desktop.coach.notebook import as_day
from thulla_desktop.coach.rating import RATED_DEALS
from thulla_desktop.coach.review import (
    DealSummary,
    Decision,
    Review,
    summary_from_json,
    summary_to_json,
    verdict_from_json,
    verdict_to_json,
)
from thulla_desktop.rules import Deal, to_record
from thulla_desktop.session.analyst import UnratedDeal
from thulla_desktop.storage.codec import dump, load_object
from thulla_desktop.storage.database import Database
from thulla_desktop.storage.played import Aid, load_played

RATED_AIDS = (Aid.NONE, Aid.COUNTER)
"""Each has a rating of its own."""
_SUMMED_AIDS = (*RATED_AIDS, Aid.ASSISTED)
"""Hints and undo would flatter a rating, but a mistake that was left to stand is still one."""
_REVIEWS_KEPT = 250
"""For each profile. An older one is worked out again when it is opened."""

_LATEST = """
    SELECT occasion, fingerprint, summary, day
    FROM results CROSS JOIN deals USING (profile)
    LEFT JOIN summaries USING (profile, occasion, fingerprint)
    WHERE id = deal AND profile = ? AND aid = ? ORDER BY deal DESC LIMIT ?"""
_SAME_DEAL = "profile = ? AND occasion = ? AND fingerprint = ?"


class StoredReviews:
    """The current profile's reviews, and the summaries that its ratings are made from."""

    def __init__(self, database: Database, current_profile: Callable[[], str]) -> None:
        self._database = database
        self._profile = current_profile

    def review(self, deal: Deal, seat: int, made: Sequence[Decision]) -> Review | None:
        stored = load_object(self._database.read(_read_review, self._profile(), _key(deal, seat)))
        summary, items = summary_from_json(stored.get("summary")), stored.get("verdicts")
        if summary is None or not isinstance(items, list) or len(items) != len(made):
            return None
        verdicts = tuple(filter(None, map(verdict_from_json, items, made)))
        return Review(verdicts, summary.luck) if len(verdicts) == len(made) else None

    def save_review(self, deal: Deal, seat: int, review: Review) -> None:
        verdicts = [verdict_to_json(verdict) for verdict in review.verdicts]
        text = dump({"summary": summary_to_json(review.summary()), "verdicts": verdicts})
        self._database.write(_write_review, self._profile(), _key(deal, seat), text)

    def summaries(self, aid: Aid) -> list[DealSummary | None]:
        """Of the latest deals with this aid, oldest first. None for one that is not yet rated."""
        return [summary for _, summary in self._latest(aid)][::-1]

    def dated_summaries(self, aid: Aid, most: int) -> list[tuple[date, DealSummary]]:
        """Of those among so many of the latest deals that this judge has rated, oldest first."""
        values = (self._profile(), aid, most)
        rows = self._database.read(lambda db: db.execute(_LATEST, values).fetchall())
        found = ((as_day(day), summary_from_json(load_object(text))) for *_, text, day in rows)
        return [(day, summary) for day, summary in found if day and summary][::-1]

    def own_summaries(self) -> list[DealSummary]:
        """Of the latest deals of every aid but cards seen before, oldest first."""
        dated = (each for aid in _SUMMED_AIDS for each in self.dated_summaries(aid, RATED_DEALS))
        return [summary for _day, summary in sorted(dated, key=lambda each: each[0])]

    def main_aid(self) -> Aid:
        """The one whose rating is shown first: no aid, unless only the counter has a rating."""
        return next((aid for aid in RATED_AIDS if self._latest(aid)), Aid.NONE)

    def unrated_deal(self, passed_over: Set[Hashable]) -> UnratedDeal | None:
        for aid in _SUMMED_AIDS:
            for deal_id, summary in self._latest(aid):
                if summary is None and deal_id not in passed_over:
                    played = load_played(self._database.read(_read_record, deal_id))
                    if played and (seat := played.setup.solo_seat) is not None:
                        return UnratedDeal(deal_id, played.round, seat)
        return None

    def save_summary(self, deal_id: tuple[str, ...], summary: DealSummary) -> None:
        self._database.write(_write_summary, deal_id, dump(summary_to_json(summary)))

    def _latest(self, aid: Aid) -> list[tuple[tuple[str, ...], DealSummary | None]]:
        profile = self._profile()
        rows = self._database.read(
            lambda db: db.execute(_LATEST, (profile, aid, RATED_DEALS)).fetchall()
        )
        return [((profile, *key), summary_from_json(load_object(text))) for *key, text, _ in rows]


def _key(deal: Deal, seat: int) -> str:
    return sha256(dump([to_record(deal), seat]).encode()).hexdigest()[:32]


def _read_review(db: Connection, profile: str, key: str) -> object:
    query = "SELECT review FROM reviews WHERE profile = ? AND moves = ?"
    row = db.execute(query, (profile, key)).fetchone()
    return row and row[0]


def _write_review(db: Connection, profile: str, key: str, text: str) -> None:
    db.execute("REPLACE INTO reviews VALUES (?, ?, ?)", (profile, key, text))
    oldest = "SELECT rowid FROM reviews WHERE profile = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?"
    db.execute(f"DELETE FROM reviews WHERE rowid IN ({oldest})", (profile, _REVIEWS_KEPT))


def _read_record(db: Connection, deal_id: tuple[str, ...]) -> object:
    row = db.execute(f"SELECT record FROM deals WHERE {_SAME_DEAL}", deal_id).fetchone()
    return row and row[0]


def _write_summary(db: Connection, deal_id: tuple[str, ...], text: str) -> None:
    """Nothing is written if undo has meanwhile taken the deal back."""
    source = f"SELECT profile, occasion, fingerprint, ? FROM deals WHERE {_SAME_DEAL}"
    db.execute(f"REPLACE INTO summaries {source}", (text, *deal_id))
