"""The deals behind the statistics, and a learner's practice, as CSV for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from sqlite3 import Connection

from thulla_desktop.rules.position import MAX_SEATS
from thulla_desktop.storage.codec import dump, load_object, seats_from_json
from thulla_desktop.storage.profiles import Profile

SUFFIX = ".csv"

_HEADINGS = (
    *("date", "profile", "deal_number", "seats", "level", "aid", "result", "place"),
    *("thullas_given", "thullas_taken"),
    *(f"name_{seat}" for seat in range(1, MAX_SEATS + 1)),
)
_ROWS = """
    SELECT deal, 0, day, seats, level, aid, place, given, taken, record
    FROM results JOIN deals ON id = deal WHERE results.profile = :profile
    UNION ALL
    SELECT after_deal, id, day, seats, level, aid, place, given, taken, record
    FROM abandoned WHERE profile = :profile
    ORDER BY 1, 2
"""
_PRACTICE_HEADINGS = (
    *("date", "row", "topic", "difficulty", "solved", "rating", "returns", "due", "record"),
)
_PRACTICE_ROWS = """
    SELECT day, 'attempt', solved, CAST(round(rating) AS INTEGER), NULL, NULL, puzzle, rowid
    FROM puzzle_attempts WHERE profile = :profile
    UNION ALL
    SELECT seen, source, NULL, NULL, returns, due, content, rowid
    FROM repeats WHERE profile = :profile
    ORDER BY 1, 2, 8
"""
# Some spreadsheets split cells at semicolons or tabs, whatever the quotes.
_FORMULA_AFTER_BREAK = re.compile(r'(?<=[;\t\r\n])(?=[\s"]*[-=+@])')


def statistics_csv(db: Connection, profile: Profile) -> bytes:
    rows: list[Sequence[object]] = [_HEADINGS]
    for row in db.execute(_ROWS, {"profile": profile.id}):
        day, seats, level, aid, place, given, taken, stored = row[2:]
        record = load_object(stored)
        result = "abandoned" if place is None else "lost" if place == seats else "got away"
        names = [as_text(seat.name) for seat in seats_from_json(record, seats)]
        about = (day, as_text(profile.name), record.get("number"), seats, level, aid)
        padding = [""] * (MAX_SEATS - seats)
        rows.append((*about, result, place, given, taken, *names, *padding))
    return _as_csv(rows)


def practice_csv(db: Connection, profile: str) -> bytes:
    rows: list[Sequence[object]] = [_PRACTICE_HEADINGS]
    for day, row, *figures, stored, _order in db.execute(_PRACTICE_ROWS, {"profile": profile}):
        content = load_object(stored)
        topic = content.get("skill") or content.get("theme") or content.get("kind")
        difficulty = content.get("difficulty") or None
        rows.append((day, row, topic, difficulty, *figures, dump(content.get("deal"))))
    return _as_csv(rows)


def _as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """In UTF-8 with the byte-order mark by which Excel knows it."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def as_text(name: str) -> str:
    """Put an apostrophe before what a spreadsheet might take for a formula, number or date."""
    is_plain = (
        name[:1].isalpha()
        and not any(map(str.isdigit, name))
        and name.strip().casefold() not in ("true", "false")
    )
    name = _FORMULA_AFTER_BREAK.sub("'", name)
    return name if is_plain or not name else f"'{name}"
