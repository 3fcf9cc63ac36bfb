"""What every installer says about the game, and where the builds go."""

import sys
from pathlib import Path

from thulla_desktop import __version__

NAME = "Thulla"
VERSION = __version__
SUMMARY = "The Punjabi card game, against fair computer players"
DESCRIPTION = (
    "Thulla, also known as Bhabhi and Get Away, is a card game in which you follow suit, shed "
    "your cards and try not to be the last one holding any. Play by your family's own rules, "
    "against computer players who never see your cards, or with others at the same screen. "
    "It never goes online."
)
PUBLISHER = "Thulla maintainers"
EMAIL = "maintainers@users.noreply.thulla.example"
# The formats demand a domain. This reserved one stands in until the project has its own.
HOMEPAGE = "https://thulla.example/"
IDENTIFIER = "example.thulla.Thulla"

RECIPES = Path(__file__).resolve().parents[1]
ROOT = RECIPES.parents[1]
BUILD = ROOT / "build"
DIST = ROOT / "dist"
HOST = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


def program_name(platform: str) -> str:
    """Of the program and of its folder, given a `sys.platform`."""
    return NAME.lower() if platform == "linux" else NAME
