"""A Windows of the build's own, on Linux."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from installers.tools import BuildError, run

_OVERRIDES = "mscoree,mshtml=;winedbg.exe=d;winemenubuilder.exe=d"


def new_prefix(prefix: Path, python_home: Path) -> dict[str, str]:
    """The environment for a Windows 10 in this folder, which is made unless it is there."""
    env = {
        **{name: value for name, value in os.environ.items() if not name.startswith("PYTHON")},
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": _OVERRIDES,
    }
    if not prefix.exists():
        run("wine", "winecfg", "-v", "win10", env=env)
        run("wineserver", "--wait", env=env)
        for link in prefix.glob("drive_c/users/*/*"):
            if link.is_symlink():  # Wine would share the real Desktop and Documents.
                link.unlink()
                link.mkdir()
        # NumPy needs parts of Windows' C library that Wine's own lacks.
        shutil.copy(python_home / "ucrtbase.dll", prefix / "drive_c" / "windows" / "system32")
    return env | {"WINEDLLOVERRIDES": f"{_OVERRIDES};ucrtbase=n,b"}


def shut_down(env: Mapping[str, str]) -> None:
    """End the programs of this prefix, and of no other."""
    with suppress(BuildError):  # It fails if the prefix's server has already gone.
        run("wineserver", "--kill", env=env)
    run("wineserver", "--wait", env=env)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")
