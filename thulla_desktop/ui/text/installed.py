"""The fonts that no Python package brings: this computer's own, and Noto Nastaliq Urdu."""

import os
import sys
from functools import cache
from pathlib import Path

from thulla_desktop.resources import asset_path
from thulla_desktop.ui.text.fonts import Weight

PACKAGED_FONTS = "fonts"
"""The folder of assets in which a packaged game has Nastaliq."""

_SUFFIXES = {".otc", ".otf", ".ttc", ".ttf"}
_INTERFACE_FACES = ("sans", "segoe", "nirmala", "msyh", "yugoth", "malgun", "gothic", "heiti")
_ODD_STYLES = ("bold", "black", "italic", "oblique", "light", "thin", "mono", "condensed")


@cache
def nastaliq_file(weight: Weight) -> Path | None:
    """The packaged game's or else the system's, in this weight if there is one."""
    packaged = sorted(asset_path(PACKAGED_FONTS).glob("*.ttf"))
    files = [file for file in packaged or system_font_files() if is_nastaliq(file)]
    is_bold = weight is Weight.BOLD
    return min(files, key=lambda file: file.stem.endswith("-Bold") != is_bold, default=None)


def is_nastaliq(file: Path) -> bool:
    return file.name.startswith("NotoNastaliq")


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
