"""Font fallback: finds a bundled font that has a cluster's glyphs, or else one of the system's."""

import os
import sys
import unicodedata
from collections.abc import Container, Iterator
from functools import cache, lru_cache
from pathlib import Path

import manimgx_fonts
import uharfbuzz as hb

from thulla_desktop.ui.text.fonts import Weight, font_file
from thulla_desktop.wording.characters import visible

_NOTO = Path(manimgx_fonts.__file__).parent
NOTO_SANS = _NOTO / "NotoSans[wght].ttf"
_EMOJI = _NOTO / "NotoEmoji[wght].ttf"
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}


_SUFFIXES = {".otc", ".otf", ".ttc", ".ttf"}
_INTERFACE_FACES = ("sans", "segoe", "nirmala", "msyh", "yugoth", "malgun", "gothic", "heiti")
_ODD_STYLES = ("bold", "black", "italic", "oblique", "light", "thin", "mono", "condensed")


@lru_cache(maxsize=2048)
def file_for(cluster: str, weight: Weight) -> Path | None:
    """The first font with the whole cluster, or failing that with its base character."""
    shown = visible(cluster)
    if unicodedata.category(shown[0]) == "Co":  # A private-use glyph could be anything.
        return None
    spellings = {shown, unicodedata.normalize("NFC", shown)}
    for file in _candidates(cluster, weight):
        coverage = _coverage(file)
        if any(all(ord(character) in coverage for character in text) for text in spellings):
            return file
    return file_for(shown[0], weight) if len(shown) > 1 else None


def open_face(file: Path) -> hb.Face:
    return hb.Face(hb.Blob.from_file_path(str(file)))


def _candidates(cluster: str, weight: Weight) -> Iterator[Path]:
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


@cache
def system_font_files() -> tuple[Path, ...]:
    """The fonts installed on this computer. Upright sans-serif faces come first, by their names."""
    files = (
        Path(parent, name)
        for folder in _system_font_folders()
        for parent, _, names in os.walk(folder)
        for name in names
        if "lastresort" not in name.lower()  # It claims every character.
    )
    return tuple(
        sorted((file for file in files if file.suffix.lower() in _SUFFIXES), key=_preference)
    )


def _preference(file: Path) -> tuple[bool, bool, str]:
    name = file.stem.lower()
    return (
        any(style in name for style in _ODD_STYLES),
        not any(face in name for face in _INTERFACE_FACES),
        name,
    )


def _system_font_folders() -> list[str]:
    if sys.platform == "win32":
        folders = ["%WINDIR%/Fonts", "%LOCALAPPDATA%/Microsoft/Windows/Fonts"]
    elif sys.platform == "darwin":
        folders = ["/System/Library/Fonts", "/Library/Fonts", "$HOME/Library/Fonts"]
    else:
        folders = [
            "/usr/share/fonts",
            "/usr/local/share/fonts",
            "$HOME/.local/share/fonts",
            "$HOME/.fonts",
        ]
    return [os.path.expandvars(folder) for folder in folders]
