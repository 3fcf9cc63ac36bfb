"""The Python that gets frozen: conda-forge's, because it runs on older systems than its builder."""

import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from installers import wine
from installers.product import BUILD, HOST, RECIPES, ROOT
from installers.tools import run

PYTHON_VERSION = "3.12"
OLDEST_GLIBC = (2, 28)
OLDEST_MACOS = "11.0"


class Toolchain(NamedTuple):
    python: tuple[str | Path, ...]
    env: Mapping[str, str]
    work: Path

    def freeze(self) -> None:
        """Build the spec into the `work` folder."""
        print("Freezing the game", flush=True)
        program, *arguments = self.python
        arguments += ["-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"]
        arguments += ["--distpath", self.work, "--workpath", self.work / "analysis"]
        env = {
            **self.env,
            "PYINSTALLER_CONFIG_DIR": str(self.work / "cache"),
            # Modules then load sooner, and the installers compress them better than zlib would.
            "PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0",
        }
        run(program, *arguments, RECIPES / "thulla.spec", env=env)


def running() -> Toolchain:
    return Toolchain((sys.executable,), os.environ, BUILD / "folder")


def prepared(system: str) -> Toolchain:
    """The system's Python with the game's libraries, kept under build/ for the next time."""
    print(f"Preparing Python {PYTHON_VERSION} for {system}", flush=True)
    work = BUILD / system
    home = work / "python"
    foreign = system != HOST
    if not (home / "conda-meta" / "history").exists():
        platform = ["--platform=win-64"] if foreign else []
        run(
            "micromamba",
            *("create", "--yes", "--prefix", home, *platform),
            *("--override-channels", "--channel=conda-forge", f"python={PYTHON_VERSION}"),
        )
    if foreign:
        _adapt_to_wine(home)
    _install_libraries(system, home)

    if system != "windows":
        return Toolchain((home / "bin" / "python",), os.environ, work)
    python, libraries = home / "python.exe", home / "Library" / "bin"
    if foreign:
        env = wine.new_prefix(work / "wine", home) | {"WINEPATH": wine.windows_path(libraries)}
        return Toolchain(("wine", python), env, work)
    path = os.pathsep.join((str(home), str(libraries), os.environ["PATH"]))
    return Toolchain((python,), {**os.environ, "PATH": path}, work)


def _install_libraries(system: str, home: Path) -> None:
    """Wheels for the oldest supported system, not the best ones for this machine."""
    processor = "aarch64" if system == "macos" and os.uname().machine == "arm64" else "x86_64"
    platform = {
        "linux": "manylinux_{}_{}".format(*OLDEST_GLIBC),
        "windows": "pc-windows-msvc",
        "macos": "apple-darwin",
    }[system]
    library = "Lib" if system == "windows" else f"lib/python{PYTHON_VERSION}"
    run(
        sys.executable,
        *("-m", "uv", "pip", "install", "--only-binary=:all:", "--link-mode=copy"),
        *("--target", home / library / "site-packages", "--python", sys.executable),
        *("--python-version", PYTHON_VERSION, "--python-platform", f"{processor}-{platform}"),
        *("--requirements", ROOT / "pyproject.toml", "--extra=build"),
        env={**os.environ, "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS},
    )


def _adapt_to_wine(home: Path) -> None:
    for stray in ("lib", "bin"):  # Made for Linux, and Wine would take `lib` for `Lib`.
        shutil.rmtree(home / stray, ignore_errors=True)
    (home / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)  # Wine cannot run it.
