"""Every string that a player reads goes through `_` or `ngettext`, as a whole sentence."""

from gettext import NullTranslations
from typing import NamedTuple

from thulla_desktop.wording.catalogues import catalogue_path, read_catalogue
from thulla_desktop.wording.gender import Gender, agreeing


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
_reader = Gender.UNSAID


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


def readers_gender() -> Gender:
    return _reader


def address_reader_as(gender: Gender) -> bool:
    """Say whom "you" is to agree with. Return whether that is a change."""
    global _reader
    before, _reader = _reader, gender
    return gender != before


def _(message: str) -> str:
    return agreeing(_catalogue.gettext(message), _reader)


def ngettext(singular: str, plural: str, count: int) -> str:
    return agreeing(_catalogue.ngettext(singular, plural, count), _reader)


def pgettext(context: str, message: str) -> str:
    """For English words that mean different things in different places."""
    return agreeing(_catalogue.pgettext(context, message), _reader)


def translate_marked(message: str, about: Gender = Gender.UNSAID) -> str:
    """For a message marked with `N_` or `cause`. It agrees with `about`, and not the reader."""
    return agreeing(_catalogue.gettext(message), about)
