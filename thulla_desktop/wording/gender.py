"""Grammatical gender: a select in a translation picks the form that agrees with a person.

`[gaye|gayin]` agrees with the reader, and `[name:gaye|gayin|gaya|gayi]` with whoever fills
`{name}`. The forms are in the order of `Gender`.
"""

import re
from collections.abc import Container, Mapping
from enum import StrEnum

_SELECT = re.compile(r"\[(?:([a-z_]+):)?([^\[\]|]*(?:\|[^\[\]|]*)+)\]")


class Gender(StrEnum):
    UNSAID = ""
    WOMAN = "woman"
    MAN = "man"
    YOUNG_MAN = "young man"
    """The young among the regulars are spoken of in the singular, and all others politely."""
    YOUNG_WOMAN = "young woman"


_FORM = {Gender.WOMAN: 1, Gender.YOUNG_MAN: 2, Gender.YOUNG_WOMAN: 3}


class Gendered(str):
    """A name that a sentence can agree with."""

    gender = Gender.UNSAID


def gender_of(name: object) -> Gender:
    return name.gender if isinstance(name, Gendered) else Gender.UNSAID


class _Agreeing(str):
    """Reads as it would of someone unknown, until `format` is told who."""

    source: str
    reader: Gender

    def format(self, *args: object, **kwargs: object) -> str:
        return _selected(self.source, self.reader, kwargs).format(*args, **kwargs)


def agreeing(translation: str, reader: Gender) -> str:
    if "|" not in translation:
        return translation
    text = _Agreeing(_selected(translation, reader, {}))
    text.source, text.reader = translation, reader
    return text


def _selected(translation: str, reader: Gender, people: Mapping[str, object]) -> str:
    def form(select: re.Match[str]) -> str:
        forms = select[2].split("|")
        gender = gender_of(people.get(select[1])) if select[1] else reader
        return forms[_FORM.get(gender, 0) % len(forms)]

    return _SELECT.sub(form, translation)


def has_sound_selects(translation: str, fields: Container[str | None]) -> bool:
    """Each has two or four forms with no placeholder in them, and names a field or none."""
    return "|" not in _SELECT.sub("", translation) and all(
        forms.count("|") in (1, 3) and not {*forms} & {*"{}:"} and (not who or who in fields)
        for who, forms in _SELECT.findall(translation)
    )
