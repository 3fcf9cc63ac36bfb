"""Makes the names in a group, such as a table's seats, easy to tell apart."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count

from thulla_desktop.wording.characters import printable, visible
from thulla_desktop.wording.clusters import clusters_of, shortened
from thulla_desktop.wording.gender import Gender, Gendered, gender_of

LONGEST_MENTION = 16
"""Letters of a name that a sentence has room for."""


class Name(Gendered):
    """A name from `distinct_names`. Pass it on unchanged: badges and `mention` read its fields."""

    monogram: str
    """One or two characters for a badge."""
    short: str
    """For a sentence."""
    portrait: str
    """The key of the bearer's portrait, or empty."""
    colour: int | None = None
    """Which seat's colour the bearer has, if not that of the seat that they are in."""


def portrait_of(name: str) -> str:
    return name.portrait if isinstance(name, Name) else ""


def colour_of(name: str, seat: int) -> int:
    return name.colour if isinstance(name, Name) and name.colour is not None else seat


@lru_cache(maxsize=64)
def with_portrait(text: str, portrait: str, gender: Gender = Gender.UNSAID) -> Name:
    (name,) = distinct_names([text])
    name.portrait, name.gender = portrait, gender
    return name


def name_key(name: str) -> str:
    """Equal for names that read alike, and empty for a name that shows nothing."""
    shown = visible(printable(name)).replace("\N{BRAILLE PATTERN BLANK}", " ")
    return " ".join(unicodedata.normalize("NFKC", shown).casefold().split())


def distinct_names(texts: Sequence[str]) -> list[Name]:
    """No two share a name, a monogram or a short form. A repeated name gets a free number."""
    names = list(map(Name, _numbered(texts)))
    for name, text, monogram in zip(names, texts, _monograms(names), strict=True):
        name.portrait, name.gender = portrait_of(text), gender_of(text)
        name.monogram, name.short = monogram, shortened(name, LONGEST_MENTION)
    uses = Counter(name_key(name.short) for name in names)
    for name in names:
        if uses[name_key(name.short)] > 1:
            name.short = f"{shortened(name, LONGEST_MENTION - 3)} {name.monogram}"
    return names


def _numbered(texts: Sequence[str]) -> Iterator[str]:
    taken, seen = set(map(name_key, texts)), set()
    for text in texts:
        name = text
        if name_key(text) in seen:
            numbered = (f"{text.rstrip()} {number}" for number in count(2))
            name = next(each for each in numbered if name_key(each) not in taken)
            taken.add(name_key(name))
        seen.add(name_key(name))
        yield name


def _monograms(names: Sequence[str]) -> Iterator[str]:
    """A name keeps its first choice unless another has that too. The last resort is a number."""
    choices = list(map(_monogram_choices, names))
    firsts = Counter(first for first, *_others in choices)
    taken = set(firsts)
    for first, *others in choices:
        monogram = first
        if firsts[first] > 1:
            numbers = map(str, range(1, 2 * len(names) + 1))
            monogram = next(each for each in (*others, *numbers) if each not in taken)
            taken.add(monogram)
        yield monogram


def _monogram_choices(name: str) -> list[str]:
    """For "Ali Khan": A, AK, AL, AI and so on. For "Player 2": 2, P2, PL and so on."""
    parts = printable(name).upper().split()
    words = [shown for part in parts if (shown := list(filter(name_key, clusters_of(part))))]
    if not words:
        return [""]
    initial, *letters = (letter for word in words for letter in word)
    last = words[-1]
    is_numbered = len(words) > 1 and len(last) == 1 and last[0].isdigit()
    seconds = [word[0] for word in reversed(words[1:])] + letters
    return [last[0] if is_numbered else initial, *(initial + second for second in seconds)]
