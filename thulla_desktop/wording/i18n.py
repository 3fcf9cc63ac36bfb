"""Every string that a player reads goes through `_` or `ngettext`, as a whole sentence."""

from gettext import NullTranslations
from typing import NamedTuple

from thulla_desktop.wording.catalogues import catalogue_path, read_catalogue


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


def use_language(language: Language) -> bool:
    """Return whether that is a change. A `CatalogueError` leaves the language as it was."""
    global _language, _catalogue
    if language == _language:
        return False
    if language == ENGLISH:
        _catalogue = NullTranslations()
    else:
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


def translate_marked(message: str) -> str:
    """For a message that a layer below `wording` has marked with `N_`."""
    return _catalogue.gettext(message)
