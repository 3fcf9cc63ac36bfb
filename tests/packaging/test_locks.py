"""When one of these fails after a change to pyproject.toml, run build/spec/lock.py."""

import re
import tomllib

import pytest
from installers import product, toolchain
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

PROJECT = tomllib.loads((product.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
NEEDED = {
    canonicalize_name(requirement.name): requirement
    for requirement in map(
        Requirement, PROJECT["dependencies"] + PROJECT["optional-dependencies"]["build"]
    )
}
INSIDES = {
    "fontpkg-mukta": "the names of its font files",
    "graphemeu": "the folder of its data",
    "manimgx-fonts": "the names of its font files",
    "prismatoid": "the folder of its compiled library",
    "pygame-ce": "the copy of SDL 2 that it loads",
    "pyinstaller": "the layout of the folder that it makes",
    "python-bidi": "its debugging report",
}


def entries(lock):
    lines = lock.read_text(encoding="utf-8").replace("\\\n", "").splitlines()
    return [line for line in lines if not line.startswith("#")]


def locked_versions():
    found = (
        re.fullmatch(r"([\w-]+)==([\w.]+)( ;[^:/]*?)?( +--hash=sha256:[0-9a-f]{64})+", entry)
        for entry in entries(toolchain.LOCKED_LIBRARIES)
    )
    return [pin and (pin[1], pin[2]) for pin in found]


def test_each_library_is_locked_to_a_version_and_checksums_and_to_no_address():
    assert all(locked_versions())


@pytest.mark.parametrize("name", NEEDED)
def test_the_lock_meets_the_projects_needs(name):
    versions = [version for locked, version in locked_versions() if locked == name]
    assert versions, "Run build/spec/lock.py"
    assert all(version in NEEDED[name].specifier for version in versions), "Run build/spec/lock.py"


@pytest.mark.parametrize("platform", toolchain.PLATFORMS)
def test_each_python_is_locked_to_builds_and_checksums_and_to_no_address(platform):
    pins = entries(toolchain.locked_python(platform))
    assert all(re.fullmatch(r"[\w-]+=[\w.]+=\w+\[sha256=[0-9a-f]{64}]", pin) for pin in pins)
    assert any(pin.startswith(f"python={toolchain.PYTHON_VERSION}.") for pin in pins)


def test_no_lock_names_a_host():
    for lock in toolchain.LOCKED_LIBRARIES.parent.iterdir():
        assert not re.search(r"//|\.(org|com|net)\b", lock.read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", INSIDES)
def test_a_library_whose_insides_matter_has_an_upper_bound(name):
    bounds = {bound.operator for bound in NEEDED[name].specifier}
    assert "<" in bounds, f"The game relies on {INSIDES[name]}"
