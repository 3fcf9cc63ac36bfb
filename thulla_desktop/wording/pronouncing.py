"""Turns what is written for the eye into words for the ear."""

import re
import unicodedata
from collections.abc import Iterable

from thulla_desktop.rules import Card
from thulla_desktop.rules.cards import RANK_NAMES
from thulla_desktop.wording.i18n import _, pgettext
from thulla_desktop.wording.phrases import SUIT_SIGNS, suit_name

_CARD = re.compile(r"(?<![0-9A-Za-z])(10|[2-9JQKA])[♠♥♦♣]")
_GAP = re.compile(r"(?<=[0-9JQKA][♠♥♦♣]) +(?=(10|[2-9JQKA])[♠♥♦♣])")
_SUIT = re.compile(r"([\w\u0900-\u0a7f]*) ?([♠♥♦♣])")
_SAFE_BRACKETS = str.maketrans("<>[]", "    ")
"""Engines take these for markup or commands, and a typed name may hold them."""
_JOINERS = "\u200c\u200d"
_STOPS = tuple(".!?…:,\u06d4؟।")


def rank_word(rank: int) -> str:
    courts = {
        "J": pgettext("spoken rank", "jack"),
        "Q": pgettext("spoken rank", "queen"),
        "K": pgettext("spoken rank", "king"),
        "A": pgettext("spoken rank", "ace"),
    }
    return courts.get(RANK_NAMES[rank], RANK_NAMES[rank])


def spoken_card(card: Card) -> str:
    if RANK_NAMES[card.rank] == "Q":  # The one rank that is feminine in every translation.
        return _("queen of {suit}").format(suit=suit_name(card.suit))
    # Translators: a card as it is spoken, such as "king of hearts" or "7 of clubs".
    return _("{rank} of {suit}").format(rank=rank_word(card.rank), suit=suit_name(card.suit))


def sentences(parts: Iterable[str]) -> str:
    """Joined so that the voice pauses after each."""
    stripped = filter(None, (part.strip() for part in parts))
    return " ".join(part if part.endswith(_STOPS) else f"{part}." for part in stripped)


def speakable(text: str) -> str:
    text = _audible(text).translate(_SAFE_BRACKETS)
    text = _CARD.sub(lambda card: spoken_card(Card.parse(card[0])), _GAP.sub(", ", text))
    text = _audible(_SUIT.sub(_spoken_suit, text))
    return " ".join(re.sub(r"\s*·", ",", text).split())


def _audible(text: str) -> str:
    return "".join(
        char
        for char in text
        if char.isspace() or char in _JOINERS or unicodedata.category(char)[0] != "C"
    )


def _spoken_suit(match: re.Match[str]) -> str:
    """A symbol that only repeats the word before it, as in "a spade ♠", is left out."""
    word, name = match[1], suit_name(SUIT_SIGNS[match[2]])
    return word if len(word) > 2 and name.lower().startswith(word.lower()) else f"{word} {name}"
