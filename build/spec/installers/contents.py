"""What goes into the program's folder beyond what PyInstaller finds, and what is left out."""

import os
import sys
from collections.abc import Iterable
from fnmatch import fnmatch
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

import start_up

from installers.product import ROOT
from installers.tools import run, write
from thulla_desktop.ui.text.fonts import Weight, font_file
from thulla_desktop.wording.catalogues import catalogue_path, compile_catalogue
from thulla_desktop.wording.i18n import ENGLISH, LANGUAGES

Entry = tuple[str, str, str]
"""PyInstaller's name in the bundle, source and kind."""

ASSETS = "thulla_desktop/assets"

REPLACEABLE_PACKAGES = {"pygame": "pygame-ce", "bidi": "python-bidi"}
"""Those under the LGPL, by their modules. They lie beside the program, and not inside it."""

UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "http", "urllib.request", "ftplib", "xmlrpc", "asyncio"),
    *("bz2", "_bz2", "lzma", "_lzma", "_uuid", "_wmi", "readline", "curses", "tkinter"),
    *("unittest", "doctest", "pydoc", "pdb", "setuptools", "pkg_resources", "yaml", "psutil"),
    *("numpy.f2py", "numpy.testing", "numpy.fft", "numpy.polynomial"),
    *("pygame.freetype", "pygame._freetype", "pygame.ftfont", "pygame.midi", "pygame._sdl2"),
    *("pygame._debug", "fsrs.optimizer", "thulla_desktop.players.training"),
]

_UNUSED_FILES = {
    "all": [
        *("*Italic*.ttf", "*freesansbold.ttf", "*.dist-info*", "*.po"),
        *("pyi_rth_inspect", "pyi_rth_pkgutil"),  # Start-up scripts that only cost time here.
    ],
    # Every Linux has these, and its own drivers and sound libraries need its own versions.
    "linux": ["libstdc++.so*", "libgcc_s.so*", "libz.so*"],
    "win32": [
        *("api-ms-win-*", "ucrtbase.dll"),  # Part of Windows 10.
        "pygame/*.dll",  # pygame's hook puts them in the top folder as well.
        *("freetype.dll", "portmidi.dll"),
        # SDL loads these only for a file of their kind.
        *(f"lib{name}*.dll" for name in ("tiff", "webp", "xmp", "opus", "ogg", "wavpack")),
    ],
}


def game_modules() -> list[str]:
    """All of them, however they come to be imported."""
    files = (file.relative_to(ROOT) for file in (ROOT / "thulla_desktop").rglob("*.py"))
    names = (".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)
    return sorted(name for name in names if not name.endswith("__main__") and is_used(name))


def rating_modules() -> list[str]:
    """openskill is compiled by mypyc, which hides its imports from PyInstaller."""
    files = (file for file in metadata.files("openskill") or () if file.suffix in (".so", ".pyd"))
    compiled = (".".join((*file.parent.parts, file.name.partition(".")[0])) for file in files)
    return [*compiled, "copy", "statistics", "uuid"]


def is_used(module: str) -> bool:
    return not any(f"{module}.".startswith(f"{unused}.") for unused in UNUSED_MODULES)


def data_files() -> list[tuple[str, str]]:
    """Sources, each with its folder in the bundle."""
    return [
        (str(ROOT / "assets"), ASSETS),
        *((str(font_file(weight)), "fontpkg_mukta/files") for weight in Weight),
        (str(_folder_of("manimgx_fonts") / "*.ttf"), "manimgx_fonts"),
        (str(_folder_of("grapheme") / "data" / "*.json"), "grapheme/data"),
    ]


def compiled_catalogues(work: Path) -> list[Entry]:
    entries = []
    for code, language in LANGUAGES.items():
        if language != ENGLISH:
            data = compile_catalogue(catalogue_path(code), language.right_to_left)
            file = write(work / "locale" / f"{code}.mo", data)
            entries.append((f"{ASSETS}/locale/{file.name}", str(file), "DATA"))
    return entries


def start_up_cache(work: Path) -> Entry:
    """Made by a fresh process of the Python that is frozen, in which nothing is imported yet."""
    run(sys.executable, start_up.__file__, work, env=os.environ | {"PYTHONPATH": str(ROOT)})
    return start_up.CACHE_FILE, str(work / start_up.CACHE_FILE), "DATA"


def speech_libraries() -> list[tuple[str, str]]:
    """Prism's, where it is used. It finds them by a path that PyInstaller cannot follow."""
    files = (_folder_of("prism") / "_native").iterdir()
    return [(str(file), "prism/_native") for file in files if file.suffix != ".lib"]


def wanted(entries: Iterable[Entry], platform: str) -> list[Entry]:
    patterns = _UNUSED_FILES["all"] + _UNUSED_FILES.get(platform, [])
    return [entry for entry in entries if not any(fnmatch(entry[0], each) for each in patterns)]


def _folder_of(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent
