"""Credits whatever a build really holds, and refuses a build that holds something unknown."""

import json
import re
import sys
import sysconfig
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path, PureWindowsPath

from installers import nastaliq, sources
from installers.contents import ASSETS, Entry
from installers.product import NAME, RECIPES, VERSION, program_name
from installers.tools import BuildError, write
from thulla_desktop import credits as game_credits
from thulla_desktop.credits import Credit

_FOLDER = RECIPES / "licences"
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
_PYTHON_ITSELF = re.compile(r"python(3.*)?")
_RULE = "=" * 80
_PREAMBLE = f"""\
{NAME} {VERSION} includes the work of others, under the licences below.

Each is included as its makers published it, and its source is available from them. The libraries
under the LGPL are loaded from files in the program's folder, and you may replace those files.
The source of pygame-ce and python-bidi is offered beside this program's installers, in
{sources.ARCHIVE.name}.
"""


def write_assets(
    work: Path, modules: Iterable[str], binaries: Sequence[Entry], platform: str
) -> list[Entry]:
    """The About screen's list, and the full texts."""
    program = program_name(platform) + (".exe" if platform == "win32" else "")
    texts = {
        game_credits.python_credit(): _python_text(),
        nastaliq.CREDIT: _read(nastaliq.LICENCE),
        **package_texts(modules),
        **library_texts([(program, "", "BINARY"), *binaries]),
    }
    assets = {
        game_credits.PACKAGED_LIST: json.dumps(game_credits.in_order(texts)),
        game_credits.PACKAGED_TEXTS: document(texts),
    }
    return [
        (f"{ASSETS}/{name}", str(write(work / name, content)), "DATA")
        for name, content in assets.items()
    ]


def package_texts(modules: Iterable[str]) -> dict[Credit, str]:
    owners = metadata.packages_distributions()
    top_levels = {module.partition(".")[0] for module in modules} - {"thulla_desktop"}
    packages = {package for module in top_levels for package in owners.get(module, [])}
    return {game_credits.package_credit(package): _package_text(package) for package in packages}


def library_texts(binaries: Iterable[Entry]) -> dict[Credit, str]:
    libraries = tomllib.loads((_FOLDER / "libraries.toml").read_text(encoding="utf-8"))
    texts = {}
    for path, _, kind in binaries:
        file = PureWindowsPath(path).name.lower().removeprefix("lib")
        names = [
            name
            for name, library in libraries.items()
            if any(fnmatch(file, pattern) for pattern in library["files"])
        ]
        if not names and kind == "BINARY" and not _PYTHON_ITSELF.fullmatch(file):
            raise BuildError(f"{path} has no entry in {_FOLDER / 'libraries.toml'}")
        for name in names:
            library = libraries[name]
            source = library["text"]
            text = _read(_FOLDER / source) if source.endswith(".txt") else _package_text(source)
            notice = f"{library['notice']}\n\n" if "notice" in library else ""
            texts[Credit(name, "", library["licence"])] = notice + text
    return texts


def document(texts: Mapping[Credit, str]) -> str:
    """Each text once, under the names of all that it covers."""
    headings = defaultdict(list)
    for credit in game_credits.in_order(texts):
        title = f"{credit.name} {credit.version}".strip()
        headings[texts[credit]].append(f"{title}: {credit.licence}")
    sections = ("\n".join((_RULE, *names, _RULE, "", text, "")) for text, names in headings.items())
    return "\n".join((_PREAMBLE, *sections))


def _package_text(package: str) -> str:
    files = [
        file
        for file in metadata.files(package) or ()
        if _LICENCE_FILE.match(file.name) and file.suffix not in (".py", ".pyc")
    ]
    declared = [file for file in files if file.parts[0].endswith(".dist-info")]
    if not files:
        raise BuildError(f"the package {package} has no licence file")
    return "\n\n".join(_read(Path(file.locate())) for file in declared or files)


def _python_text() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for folder in folders:
        for file in folder.glob("LICENSE*"):
            return _read(file)
    raise BuildError(f"Python's licence is not in {folders[0]}")


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").strip("\n")
