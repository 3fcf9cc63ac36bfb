"""The language that the operating system asks for."""

import pygame

from thulla_desktop.wording.i18n import ENGLISH, LANGUAGES, Language


def language_for(code: str) -> Language:
    """The language with this code, or else the first of the system's that the game has."""
    if code in LANGUAGES:
        return LANGUAGES[code]
    for locale in pygame.system.get_pref_locales():
        if (locale["language"], locale["country"]) == ("pa", "PK"):
            return LANGUAGES["ur"]  # Punjabi is written in Urdu's script there.
        if locale["language"] in LANGUAGES:
            return LANGUAGES[locale["language"]]
    return ENGLISH
