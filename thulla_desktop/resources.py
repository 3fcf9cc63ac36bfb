"""Where the game's assets are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def asset_path(*parts: str) -> Path:
    """A file under `assets/`: inside the package once installed or frozen, else beside it."""
    packaged = _PACKAGE / "assets"
    root = packaged if packaged.is_dir() else _PACKAGE.parent / "assets"
    return root.joinpath(*parts)
