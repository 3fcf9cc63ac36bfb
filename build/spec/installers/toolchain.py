"""The Python that gets frozen: conda-forge's, because it runs on older systems than its builder."""

import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from installers import nastaliq, wine
from installers.product import BUILD, HOST, RECIPES
from installers.tools import emptied, run, write

PYTHON_VERSION = "3.12"
OLDEST_GLIBC = (2, 28)
OLDEST_MACOS = "11.0"
PLATFORMS = {
    "linux-64": "x86_64-manylinux_{}_{}".format(*OLDEST_GLIBC),
    "win-64": "x86_64-pc-windows-msvc",
    "osx-64": "x86_64-apple-darwin",
    "osx-arm64": "aarch64-apple-darwin",
}
"""Conda's name for each kind of computer, and uv's."""
LOCKED_LIBRARIES = RECIPES / "locks" / "libraries.txt"


class Toolchain(NamedTuple):
    python: tuple[str | Path, ...]
    env: Mapping[str, str]
    work: Path

    def freeze(self) -> None:
        """Build the spec into the `work` folder."""
        nastaliq.fetch()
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


def prepared(system: str, work: Path | None = None) -> Toolchain:
    """The system's locked Python and libraries, kept under build/ until the locks change."""
    print(f"Preparing Python {PYTHON_VERSION} for {system}", flush=True)
    work = work or BUILD / system
    home = work / "python"
    foreign = system != HOST
    platform = _platform_of(system)
    locks = locked_python(platform).read_bytes() + LOCKED_LIBRARIES.read_bytes()
    made_from = home / "locks.txt"
    if not made_from.exists() or made_from.read_bytes() != locks:
        emptied(work)
        create_environment(platform, home, "--no-deps", "--file", locked_python(platform))
        if foreign:
            _adapt_to_wine(home)
        library = "Lib" if system == "windows" else f"lib/python{PYTHON_VERSION}"
        install_locked_libraries(platform, home / library / "site-packages")
        write(made_from, locks)

    if system != "windows":
        return Toolchain((home / "bin" / "python",), os.environ, work)
    python, libraries = home / "python.exe", home / "Library" / "bin"
    if foreign:
        env = wine.new_prefix(work / "wine", home) | {"WINEPATH": wine.windows_path(libraries)}
        return Toolchain(("wine", python), env, work)
    path = os.pathsep.join((str(home), str(libraries), os.environ["PATH"]))
    return Toolchain((python,), {**os.environ, "PATH": path}, work)


def locked_python(platform: str) -> Path:
    return LOCKED_LIBRARIES.with_name(f"python-{platform}.txt")


def create_environment(platform: str, home: Path, *arguments: object) -> str:
    """With conda packages for the oldest supported system, not the best ones for this machine."""
    oldest = {
        "CONDA_OVERRIDE_GLIBC": "{}.{}".format(*OLDEST_GLIBC),
        "CONDA_OVERRIDE_OSX": OLDEST_MACOS,
    }
    return run(
        *("micromamba", "create", "--yes", "--prefix", home, "--platform", platform),
        *("--override-channels", "--channel=conda-forge", *arguments),
        env=os.environ | oldest,
    )


def install_libraries(platform: str, folder: Path, *arguments: object) -> None:
    """With wheels for the oldest supported system, not the best ones for this machine."""
    run(
        *(sys.executable, "-m", "uv", "pip", "install", "--link-mode=copy"),
        *("--target", folder, "--python", sys.executable, "--python-version", PYTHON_VERSION),
        *("--python-platform", PLATFORMS[platform], *arguments),
        env={**os.environ, "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS},
    )


def install_locked_libraries(platform: str, folder: Path, *arguments: object) -> None:
    locked = ("--only-binary=:all:", "--require-hashes", "--requirements", LOCKED_LIBRARIES)
    install_libraries(platform, folder, *locked, *arguments)


def _platform_of(system: str) -> str:
    if system == "macos":
        return "osx-arm64" if os.uname().machine == "arm64" else "osx-64"
    return "win-64" if system == "windows" else "linux-64"


def _adapt_to_wine(home: Path) -> None:
    for stray in ("lib", "bin"):  # Made for Linux, and Wine would take `lib` for `Lib`.
        shutil.rmtree(home / stray, ignore_errors=True)
    (home / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)  # Wine cannot run it.
