"""Every string that a player reads goes through `_` or `ngettext`, as a whole sentence."""

from gettext import NullTranslations
from typing import NamedTuple

import pygame


class CatalogueError(Exception):
    """Its arguments are the catalogue's path, and what is wrong with it."""


class Language(NamedTuple):
    code: str
    name: str
    """In its own script."""
    right_to_left: bool = False


ENGLISH = Language("en", "English")
LANGUAGES = {
    language.code: language
    for language in (
        ENGLISH,
        Language("ur_Latn", "Roman Urdu"),
        Language("ur", "اردو", right_to_left=True),
        Language("hi", "हिन्दी"),
        Language("pa", "ਪੰਜਾਬੀ"),
    )
}

_language = ENGLISH
_catalogue = NullTranslations()


def current_language() -> Language:
    return _language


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


def use_language(language: Language) -> bool:
    """Return whether that is a change. A `CatalogueError` leaves the language as it was."""
    global _language, _catalogue
    if language == _language:
        return False
    if language == ENGLISH:
        _catalogue = NullTranslations()
    else:
        from thulla_desktop.ui.catalogues import catalogue_path, read_catalogue

        _catalogue = read_catalogue(catalogue_path(language.code), language.right_to_left)
    _language = language
    return True


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For English words that mean different things in different places."""
    return _catalogue.pgettext(context, message)
