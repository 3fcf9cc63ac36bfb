"""Reads gettext catalogues as a translator saves them, or as an installer has compiled them."""

import codecs
import struct
import unicodedata
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter

from thulla_desktop.resources import asset_path
from thulla_desktop.rules.errors import cause
from thulla_desktop.wording.direction import RLM
from thulla_desktop.wording.gender import has_sound_selects

MAX_BYTES = 2_000_000
Placeholder = tuple[str | None, str | None, str | None]


class CatalogueError(Exception):
    """Its arguments are the catalogue's path, and the error that it gave."""


def catalogue_path(code: str) -> Path:
    """The packaged game has them compiled, which spares a fifth of a second at each start."""
    source = asset_path("locale") / f"{code}.po"
    compiled = source.with_suffix(".mo")
    return compiled if compiled.exists() and not source.exists() else source


def placeholders(message: str) -> set[Placeholder] | None:
    """Each field's name, format and conversion. None if the braces do not pair up."""
    try:
        return {field[1:] for field in Formatter().parse(message) if field[1] is not None}
    except ValueError:
        return None


def read_catalogue(path: Path, right_to_left: bool) -> GNUTranslations:
    try:
        data = path.read_bytes() if path.suffix == ".mo" else compile_catalogue(path, right_to_left)
        catalogue = GNUTranslations(BytesIO(data))
        for count in range(200):  # A faulty plural rule must fail here, and not in mid-deal.
            catalogue.ngettext(str(count), "", count)
        return catalogue
    except (OSError, ValueError, IndexError, ArithmeticError, struct.error) as error:
        raise CatalogueError(path, error) from None


def compile_catalogue(path: Path, right_to_left: bool) -> bytes:
    """An entry that is fuzzy, or has a faulty placeholder or select, is left in English."""
    import polib

    entries = polib.pofile(_text_of(path), encoding="utf-8")
    for entry in entries:
        known = placeholders(f"{entry.msgid}{entry.msgid_plural}") or set()
        entry.msgstr = _usable(entry.msgstr, known, right_to_left)
        for form, text in entry.msgstr_plural.items():
            entry.msgstr_plural[form] = _usable(text, known, right_to_left)
    entries.metadata["Content-Type"] = "text/plain; charset=UTF-8"
    return entries.to_binary()


def _text_of(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ValueError(cause("a catalogue may be 2 MB at most"))
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if is_wide else "utf-8-sig")
    if "msgstr" not in text:
        raise ValueError(cause("it holds no translations"))
    return text


def _usable(text: str, known: set[Placeholder], right_to_left: bool) -> str:
    used = placeholders(text)
    if used is None or not used <= known:
        return ""
    if not has_sound_selects(text, {name for name, _format, _conversion in known}):
        return ""
    return "\n".join(map(_anchored, text.split("\n"))) if right_to_left else text


def _anchored(line: str) -> str:
    """A line that opens with a name or a number must still run from right to left."""
    kinds = [unicodedata.bidirectional(character) for character in line]
    return RLM + line if "AL" in kinds and kinds[0] != "AL" else line
