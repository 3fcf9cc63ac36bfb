import json
import subprocess
import sys
from glob import glob
from pathlib import Path

import pytest
from installers import contents, licences, product
from installers.tools import BuildError

from thulla_desktop import credits as game_credits

_WITHOUT_THE_UNUSED = """
import importlib, json, sys
unused, modules = json.load(sys.stdin)
sys.modules.update(dict.fromkeys(unused))
sys.path.append("build/spec")
importlib.import_module("start_up").install({})
for module in modules:
    importlib.import_module(module)

from thulla_desktop.players import roster
from thulla_desktop.ui.text.fonts import Weight
from thulla_desktop.ui.text import render_line
roster.prepare()
assert render_line("عائشہ ਹਰਪ੍ਰੀਤ 1", 20, Weight.BOLD, (0, 0, 0)).width > 50
"""


def binaries(*names):
    return [(name, "", "BINARY") for name in names]


def names_in(texts):
    return {credit.name for credit in texts}


def test_the_game_needs_none_of_the_modules_that_are_left_out():
    given = json.dumps([contents.UNUSED_MODULES, contents.game_modules()])
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", _WITHOUT_THE_UNUSED],
        input=given,
        cwd=product.ROOT,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr


def test_modules_are_found_without_being_listed():
    modules = contents.game_modules()
    assert {"thulla_desktop", "thulla_desktop.session.worker"} <= set(modules)
    assert not [module for module in modules if "training" in module or "__" in module]


def test_every_data_source_exists():
    sources = [source for source, _ in contents.data_files()]
    assert all(Path(source).exists() or glob(source) for source in sources)  # noqa: PTH207


def test_each_system_loses_only_its_own_spare_files():
    entries = binaries("libstdc++.so.6", "SDL2.dll", "pygame/SDL2.dll", "libpng16-16.dll")
    assert contents.wanted(entries, "linux") == entries[1:]
    assert contents.wanted(entries, "win32") == [entries[0], entries[1], entries[3]]
    assert contents.wanted(entries, "darwin") == entries


@pytest.mark.parametrize(
    ("file", "credited"),
    [
        ("pygame_ce.libs/libopus-ddd6afb9.so.0.11.1", {"Opus"}),
        ("pygame/.dylibs/libopusfile.0.dylib", {"opusfile"}),
        ("pygame\\SDL2_ttf.dll", {"SDL", "FreeType", "HarfBuzz"}),
        ("VCRUNTIME140_1.dll", {"Visual C++ runtime"}),
        ("libpython3.12.so.1.0", set()),
    ],
)
def test_a_library_is_credited_by_its_file(file, credited):
    assert names_in(licences.library_texts(binaries(file))) == credited


def test_an_unknown_library_stops_the_build():
    with pytest.raises(BuildError, match=r"libmystery\.so\.1 has no entry"):
        licences.library_texts(binaries("libmystery.so.1"))


def test_every_text_in_the_folder_belongs_to_a_library():
    folder = product.RECIPES / "licences"
    table = (folder / "libraries.toml").read_text(encoding="utf-8")
    named = {line.split('"')[1] for line in table.splitlines() if line.endswith('.txt"')}
    assert named == {file.name for file in folder.glob("*.txt")}


def test_packages_are_credited_by_their_modules_and_with_their_texts():
    texts = licences.package_texts(
        ["pygame.font", "bidi", "fontpkg_mukta", "json", "thulla_desktop"]
    )
    by_name = {credit.name: text for credit, text in texts.items()}
    assert set(by_name) == {"pygame-ce", "python-bidi", "Mukta typeface"}
    assert "LESSER GENERAL PUBLIC LICENSE" in by_name["pygame-ce"]
    assert "LESSER GENERAL PUBLIC LICENSE" in by_name["python-bidi"]
    assert "SIL OPEN FONT LICENSE" in by_name["Mukta typeface"]


def test_a_shared_text_is_written_once_under_all_its_names():
    document = licences.document(licences.library_texts(binaries("libmpg123.so", "libsndfile.so")))
    assert "libsndfile: LGPL-2.1-or-later\nmpg123: LGPL-2.1-only\n" in document
    assert document.count("Version 2.1, February 1999") == 1


def test_every_package_in_use_names_its_licence():
    assert all(credit.licence for credit in game_credits.all_credits())


def test_the_packages_under_the_lgpl_are_those_that_can_be_replaced():
    lesser = {credit.name for credit in game_credits.all_credits() if "LGPL" in credit.licence}
    assert lesser == set(contents.REPLACEABLE_PACKAGES.values())
