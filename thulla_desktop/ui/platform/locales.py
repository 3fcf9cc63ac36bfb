"""The language that the operating system asks for."""

import os
import re
import sys
from collections.abc import Iterator

import pygame

from thulla_desktop.wording.i18n import ENGLISH, LANGUAGES, Language


def language_for(code: str) -> Language:
    """The language with this code, or else the first of the system's that the game has."""
    if code in LANGUAGES:
        return LANGUAGES[code]
    for language, country in _preferred_locales():
        if (language, country) == ("pa", "PK"):
            return LANGUAGES["ur"]  # Punjabi is written in Urdu's script there.
        if language in LANGUAGES:
            return LANGUAGES[language]
    return ENGLISH


def _preferred_locales() -> Iterator[tuple[str, str | None]]:
    """Languages with their countries, best first."""
    if sys.platform in ("win32", "darwin"):
        for locale in pygame.system.get_pref_locales():
            yield locale["language"], locale["country"]
        return
    # This is gettext's order. SDL puts LANG first, and ignores the LC_ variables.
    variables = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    wanted = f"{os.environ.get('LANGUAGE', '')}:{next(variables, '')}"
    yield from re.findall(r"(?:^|:)([a-z]+)(?:[_-]([A-Z]+))?", wanted)
