"""Sorts characters into the plain, the invisible and the unprintable."""

import re

# Latin that the interface's own typeface has, with one character to a cluster.
_LATIN = "\x20-\x7e\xa0-\xac\xae-\u0137\u0139-\u017e–—\u2018’“”„•…‹›€₹™\u2212≈≠≤≥"
_LATIN_TEXT = re.compile(f"[{_LATIN}]+")
_PLAIN_TEXT = re.compile(f"[{_LATIN}♠♥♦♣\u2066\u2068\u2069]*")

# Unicode's default ignorable code points, and the annotation controls.
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb"
    "\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_BREAK = re.compile("[\t-\r\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def is_latin(text: str) -> bool:
    return _LATIN_TEXT.fullmatch(text) is not None


def is_plain(text: str) -> bool:
    """Whether the text needs no reordering, shaping or other typeface."""
    return _PLAIN_TEXT.fullmatch(text) is not None


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def printable(text: str) -> str:
    """The text as one line of valid characters, each at the index it had."""
    text = _CONTROL.sub("\N{ZERO WIDTH SPACE}", _BREAK.sub(" ", text))
    return _SURROGATE.sub("\N{REPLACEMENT CHARACTER}", text)
