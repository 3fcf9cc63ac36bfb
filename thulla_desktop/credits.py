"""Other people's work that the game is made with, and its licences."""

from __future__ import annotations

import json
import platform
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from thulla_desktop.resources import asset_path

PACKAGED_LIST = "credits.json"
PACKAGED_TEXTS = "licences.txt"
"""The two assets that only a packaged game has. Its build writes them from what it bundles."""

_PROJECT = "thulla-desktop"
_FAMILIAR_NAMES = {"fontpkg-mukta": "Mukta typeface", "manimgx-fonts": "Noto typefaces"}


class Credit(NamedTuple):
    name: str
    version: str
    licence: str


@cache
def all_credits() -> tuple[Credit, ...]:
    """What is bundled, or when run from source, the Python and the packages in use."""
    packaged = asset_path(PACKAGED_LIST)
    if packaged.exists():
        return tuple(Credit(*entry) for entry in json.loads(packaged.read_bytes()))
    return in_order([python_credit(), *map(package_credit, _requirements(_PROJECT))])


def licence_texts() -> Path | None:
    """The packaged game's file of full licence texts."""
    path = asset_path(PACKAGED_TEXTS)
    return path if path.exists() else None


def in_order(entries: Iterable[Credit]) -> tuple[Credit, ...]:
    return tuple(sorted(set(entries), key=lambda credit: credit.name.casefold()))


def python_credit() -> Credit:
    return Credit("Python", platform.python_version(), "PSF-2.0")


def package_credit(package: str) -> Credit:
    from importlib.metadata import metadata

    fields = metadata(package)
    classified = (
        re.sub(r".*\((.+)\)", r"\1", classifier.rpartition(" :: ")[2])
        for classifier in fields.get_all("Classifier", [])
        if classifier.startswith("License ::")
    )
    stated = (*fields.get_all("License-Expression", []), *fields.get_all("License", []))
    # Some packages put the whole text where its name belongs.
    licence = next((name for name in (*stated, *classified) if "\n" not in name), "")
    name = fields["Name"]
    return Credit(_FAMILIAR_NAMES.get(name, name), fields["Version"], _principal(licence))


def _principal(licence: str) -> str:
    """A long expression names the package's own licence first, then those of its parts."""
    first, *others = licence.split(" AND ")
    return f"{first}, …" if len(others) > 1 else ", ".join([first, *others])


def _requirements(package: str) -> set[str]:
    """The installed packages that this one always needs, and those that they need."""
    from importlib.metadata import distributions

    found = set()
    for distribution in distributions(name=package):
        for requirement in distribution.requires or ():
            name = re.split(r"[^\w.-]", requirement)[0]
            if "extra ==" not in requirement and any(distributions(name=name)):
                found |= {name, *_requirements(name)}
    return found
