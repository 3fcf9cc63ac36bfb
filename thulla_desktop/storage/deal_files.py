"""A deal in a file of its own."""

import json
import os
from dataclasses import replace
from pathlib import Path

from thulla_desktop.rules import MalformedError
from thulla_desktop.rules.record import MAX_RECORD_BYTES, decode_record
from thulla_desktop.session.session import Origin
from thulla_desktop.session.setup import MAX_NAME_LENGTH
from thulla_desktop.storage.played import PlayedDeal

SUFFIX = ".json"


def read_deal_file(path: Path) -> PlayedDeal:
    """Raises `OSError` or `ThullaError`."""
    if path.exists() and not path.is_file():  # Reading a pipe or a device might never end.
        raise MalformedError("this is a folder or a device, not a file")
    with path.open("rb") as file:
        played = PlayedDeal.from_record(decode_record(file.read(MAX_RECORD_BYTES + 1)))
    seats = tuple(replace(seat, name=seat.name[:MAX_NAME_LENGTH]) for seat in played.setup.seats)
    return replace(played, setup=replace(played.setup, seats=seats), origin=Origin.IMPORTED)


def write_deal_file(path: Path, played: PlayedDeal) -> None:
    """If it raises `OSError`, any file that was there is as it was."""
    lines = (
        f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in played.to_record().items()
    )
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    draft = path.with_name(f".thulla-{os.getpid()}.tmp")
    try:
        draft.write_text(text, encoding="utf-8", errors="backslashreplace")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
