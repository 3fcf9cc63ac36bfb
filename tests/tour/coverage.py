"""The scenes to reach, the messages that a tour has shown, and why it cannot show the rest."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import NamedTuple

import polib

from thulla_desktop import scenes
from thulla_desktop.scenes.table import TableController
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.wording.catalogues import catalogue_path

_EXCUSED = {
    "A plate draws it in pieces round the suit signs, which cannot be traced back to it.": [
        ("chip", "no {suits}"),
        ("chip", "only {suits}"),
    ],
}
"""For each reason, the context and the English of its messages."""


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


def scene_classes():
    for module in pkgutil.walk_packages(scenes.__path__, f"{scenes.__name__}."):
        import_module(module.name)
    kinds = descendants(Scene) | descendants(TableController)
    return {kind for kind in kinds if kind.__module__.startswith(scenes.__name__)}


def excuses():
    return {key: reason for reason, keys in _EXCUSED.items() for key in keys}


@cache
def _all_messages():
    """Every catalogue has the same ones."""
    return {(entry.msgctxt, entry.msgid) for entry in polib.pofile(str(catalogue_path("hi")))}


class Coverage(NamedTuple):
    drawn: set
    only_spoken: set
    unshown: set

    @classmethod
    def of(cls, log, inspector):
        drawn = log.messages_in(inspector.drawn)
        spoken = log.messages_in(inspector.spoken | inspector.game.heard)
        return cls(drawn, spoken - drawn, _all_messages() - drawn - spoken)
