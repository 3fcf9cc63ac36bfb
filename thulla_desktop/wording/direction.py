"""Which way text runs, by the Unicode bidirectional algorithm, whole or cut into parts."""

import re
import unicodedata

LRM, RLM = "\u200e", "\u200f"
LRI, RLI, FSI, PDI = "\u2066", "\u2067", "\u2068", "\u2069"
PDF = "\u202c"
_ISOLATES = LRI + RLI + FSI
_SCOPE_CONTROL = re.compile("[\u202a-\u202e\u2066-\u2069]")


def is_right_to_left(text: str, *, in_isolate: bool = False) -> bool:
    """The direction of the first letter that is outside every isolate."""
    depth = 0
    for character in text:
        if character in _ISOLATES:
            depth += 1
        elif character == PDI:
            if in_isolate and not depth:
                break
            depth = max(0, depth - 1)
        elif not depth and (kind := unicodedata.bidirectional(character)) in ("L", "R", "AL"):
            return kind != "L"
    return False


def embedding_levels(text: str) -> list[int]:
    """The level of each character of a printable line. Odd levels run right to left."""
    import bidi

    # python-bidi gives levels only in its debug report, one for each byte of UTF-8. Its older
    # `bidi.algorithm` returns them, but fails on isolates, and HarfBuzz does no reordering.
    report = bidi.get_display(text, base_dir="R" if is_right_to_left(text) else "L", debug=True)
    levels = re.findall(r"Level\(\s*(\d+)", str(report).rpartition("levels: [")[2])
    return [int(levels[at]) for at, byte in enumerate(text.encode()) if byte & 0xC0 != 0x80]


def visual_order(levels: list[int]) -> list[int]:
    """The indices of runs with these levels, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        start = 0
        for end, reached in enumerate([*(levels[index] for index in order), 0]):
            if reached < level:
                order[start:end] = reversed(order[start:end])
                start = end + 1
    return order


def excerpt(text: str, start: int, end: int, ending: str = "") -> str:
    """`text[start:end] + ending`, with the controls it needs to read as it did in `text`."""
    opening = "".join(_reopened(text, index) for index in _open_scopes(text, start))
    closing = "".join(
        PDI if text[index] in _ISOLATES else PDF for index in reversed(_open_scopes(text, end))
    )
    part = opening + text[start:end] + ending + closing
    right_to_left = is_right_to_left(text)
    if is_right_to_left(part) == right_to_left:
        return part
    return (RLM if right_to_left else LRM) + part


def _open_scopes(text: str, end: int) -> list[int]:
    """Where the isolates and embeddings that are still open at `end` begin."""
    scopes: list[int] = []
    for control in _SCOPE_CONTROL.finditer(text, 0, end):
        if control[0] == PDI:
            if any(text[index] in _ISOLATES for index in scopes):
                while text[scopes.pop()] not in _ISOLATES:
                    pass
        elif control[0] != PDF:
            scopes.append(control.start())
        elif scopes and text[scopes[-1]] not in _ISOLATES:
            scopes.pop()
    return scopes


def _reopened(text: str, index: int) -> str:
    """An FSI is pinned to its direction, as the letter that decided it is left behind."""
    if text[index] != FSI:
        return text[index]
    return RLI if is_right_to_left(text[index + 1 :], in_isolate=True) else LRI
