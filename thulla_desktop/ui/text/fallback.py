"""Font fallback: finds a bundled font that has a cluster's glyphs, or else one of the system's."""

import unicodedata
from collections.abc import Container, Iterator
from functools import cache, lru_cache
from pathlib import Path

import manimgx_fonts
import uharfbuzz as hb

from thulla_desktop.ui.text.fonts import Weight, font_file
from thulla_desktop.ui.text.installed import nastaliq_file, system_font_files
from thulla_desktop.wording.characters import visible

_NOTO = Path(manimgx_fonts.__file__).parent
NOTO_SANS = _NOTO / "NotoSans[wght].ttf"
_EMOJI = _NOTO / "NotoEmoji[wght].ttf"
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}


@lru_cache(maxsize=2048)
def file_for(cluster: str, weight: Weight, nastaliq: bool = False) -> Path | None:
    """The first font with the whole cluster, or failing that with its base character."""
    shown = visible(cluster)
    if unicodedata.category(shown[0]) == "Co":  # A private-use glyph could be anything.
        return None
    spellings = {shown, unicodedata.normalize("NFC", shown)}
    for file in _candidates(cluster, weight, nastaliq):
        coverage = _coverage(file)
        if any(all(ord(character) in coverage for character in text) for text in spellings):
            return file
    return file_for(shown[0], weight, nastaliq) if len(shown) > 1 else None


def open_face(file: Path) -> hb.Face:
    return hb.Face(hb.Blob.from_file_path(str(file)))


def _candidates(cluster: str, weight: Weight, nastaliq: bool) -> Iterator[Path]:
    is_arabic = "ARABIC" in unicodedata.name(cluster[0], "")
    if nastaliq and is_arabic and (file := nastaliq_file(weight)):
        yield file
    if "\N{VARIATION SELECTOR-16}" in cluster:
        yield _EMOJI
    if not unicodedata.name(cluster[0], "").startswith("GREEK"):  # Mukta has only a letter or two.
        yield font_file(weight)
    yield from _noto_files()
    yield from system_font_files()


@cache
def _noto_files() -> tuple[Path, ...]:
    """Whichever are there: an installer may leave scripts to the system."""
    scripts = sorted(_NOTO.glob("NotoSans[A-Z]*.ttf"))
    return NOTO_SANS, *scripts, _EMOJI


@lru_cache(maxsize=8192)
def _coverage(file: Path) -> Container[int]:
    """The code points that the file has outlines for."""
    try:
        face = open_face(file)
    except (hb.HarfBuzzError, OSError):
        return ()
    if face.has_color_png or _OUTLINE_TABLES.isdisjoint(face.table_tags):
        return ()
    coverage: Container[int] = face.unicodes
    return coverage
