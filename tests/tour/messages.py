"""Works out which messages of the catalogue some texts were made from.

A message's key is its context, which is usually None, and its English.
"""

import re
import sys
from collections import defaultdict
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

from thulla_desktop.wording import i18n
from thulla_desktop.wording.gender import agreeing
from thulla_desktop.wording.phrases import capitalised

_LETTER = r"[\w\u064b-\u0670\u0900-\u0963\u0a00-\u0a7f]"
_WORD = re.compile(rf"{_LETTER}+|[^\s\u200e\u200f\u2066-\u2069]")
"""A word with its vowel marks, or a sign. Spaces and direction marks are passed over."""


class _Template(str):
    """A translation that notes how it is filled in."""

    def format(self, *args, **facts):
        text = self.translation.format(*args, **facts)
        for shown in (text, capitalised(text) if self.startswith("{") else text):
            self.sources[shown] |= {self.key, *map(str, facts.values())}
        return text


class MessageLog:
    """Stands in for the catalogue, and keeps every text that is made from it."""

    def __init__(self, catalogue):
        self._catalogue = catalogue
        self._sources = defaultdict(set)
        """For each text, the keys of the messages that gave it, and the texts filled into them."""
        self.agreeing = cache(self.agreeing)

    def gettext(self, message):
        return (None, message), self._catalogue.gettext(message)

    def ngettext(self, singular, plural, count):
        return (None, singular), self._catalogue.ngettext(singular, plural, count)

    def pgettext(self, context, message):
        return (context, message), self._catalogue.pgettext(context, message)

    def agreeing(self, found, reader):
        if isinstance(found, str):  # A new profile is in English for an instant.
            return found
        key, text = found[0], agreeing(found[1], reader)
        self._sources[text].add(key)
        if "{" not in text:
            return text
        template = _Template(text)
        template.translation, template.key, template.sources = text, key, self._sources
        return template

    def messages_in(self, texts):
        """Their keys, by longest match: "out" is not found in a text that has "still out:"."""
        sources = defaultdict(set)
        for text, found in self._sources.items():
            sources[_words(text)] |= found
        seen, waiting = set(texts), list(texts)
        while waiting:
            for phrase in _longest_matches(_words(waiting.pop()), sources):
                facts = {each for each in sources[phrase] if isinstance(each, str)}
                # A cause is given a capital letter before it is filled in.
                facts |= {each[:1].lower() + each[1:] for each in facts}
                waiting += facts - seen
                seen |= facts | sources[phrase]
        return {each for each in seen if isinstance(each, tuple)}


@contextmanager
def logging_messages():
    """Gives a `MessageLog` for the language that is in use."""
    for name, module in list(sys.modules.items()):
        if name.startswith("thulla_desktop.wording"):  # What it has cached was made unlogged.
            for each in vars(module).values():
                if hasattr(each, "cache_clear"):
                    each.cache_clear()
    log = MessageLog(i18n._catalogue)
    with patch.multiple(i18n, _catalogue=log, agreeing=log.agreeing, read_catalogue=lambda *_: log):
        yield log


def _words(text):
    return tuple(_WORD.findall(text))


def _longest_matches(words, phrases):
    start = 0
    while start < len(words):
        end = next((n for n in range(len(words), start, -1) if words[start:n] in phrases), None)
        if end:
            yield words[start:end]
        start = end or start + 1
