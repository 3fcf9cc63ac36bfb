"""Deals in files: one record, or one a line as `thulla history --json` prints them."""

import io
import json
from dataclasses import replace
from itertools import islice
from pathlib import Path

from thulla_desktop.rules import MalformedError
from thulla_desktop.rules.errors import cause
from thulla_desktop.rules.record import decode_record
from thulla_desktop.session.session import Origin
from thulla_desktop.session.setup import MAX_NAME_LENGTH
from thulla_desktop.storage.files import drafting
from thulla_desktop.storage.played import PlayedDeal

SUFFIX = ".json"
MAX_FILE_BYTES = 100_000_000


def read_records(path: Path) -> list[bytes] | list[str]:
    """Each record in a file, not yet replayed. Raises `OSError` or `ThullaError`."""
    if path.exists() and not path.is_file():  # Reading a pipe or a device might never end.
        raise MalformedError(cause("this is a folder or a device, not a file"))
    if path.stat().st_size > MAX_FILE_BYTES:
        raise MalformedError(
            cause("a deal record may be 1 MB at most, and a file of many deals 100 MB")
        )
    data = path.read_bytes()
    lines = io.StringIO(data.decode(json.detect_encoding(data), errors="replace"), newline=None)
    filled = [line for line in map(str.strip, lines) if line and not line.startswith("```")]
    whole_records = (line for line in filled if line.startswith("{") and '"hands"' in line)
    return filled if len(list(islice(whole_records, 2))) == 2 else [data]


def read_deal(record: bytes | str) -> PlayedDeal:
    """Raises `ThullaError`."""
    played = PlayedDeal.from_record(decode_record(record))
    if (deal := played.round.deal).unknown:
        # The table needs a seat to look from, and `view` says why one will not do.
        for seat in played.setup.humans or deal.start.seats_in:
            deal.view(seat)
    seats = tuple(replace(seat, name=seat.name[:MAX_NAME_LENGTH]) for seat in played.setup.seats)
    return replace(played, setup=replace(played.setup, seats=seats), origin=Origin.IMPORTED)


def write_deal_file(path: Path, played: PlayedDeal) -> None:
    """If it raises `OSError`, any file that was there is as it was."""
    lines = (
        f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in played.to_record().items()
    )
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    with drafting(path) as draft:
        draft.write_text(text, encoding="utf-8", errors="backslashreplace")
