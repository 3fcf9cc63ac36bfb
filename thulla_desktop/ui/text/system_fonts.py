"""Lists the font files installed on this computer."""

import os
import sys
from functools import cache
from pathlib import Path

_SUFFIXES = {".otc", ".otf", ".ttc", ".ttf"}
_INTERFACE_FACES = ("sans", "segoe", "nirmala", "msyh", "yugoth", "malgun", "gothic", "heiti")
_ODD_STYLES = ("bold", "black", "italic", "oblique", "light", "thin", "mono", "condensed")


@cache
def system_font_files() -> tuple[Path, ...]:
    """Upright sans-serif faces come first, as far as a file's name tells."""
    files = (
        Path(parent, name)
        for folder in _folders()
        for parent, _, names in os.walk(folder)
        for name in names
        if "lastresort" not in name.lower()  # It claims every character.
    )
    return tuple(sorted((file for file in files if file.suffix.lower() in _SUFFIXES), key=_rank))


def _rank(file: Path) -> tuple[bool, bool, str]:
    name = file.stem.lower()
    return (
        any(style in name for style in _ODD_STYLES),
        not any(face in name for face in _INTERFACE_FACES),
        name,
    )


def _folders() -> list[str]:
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
