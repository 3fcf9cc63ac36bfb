"""Fits text to a width."""

from functools import lru_cache

from thulla_desktop.ui.fonts import Weight
from thulla_desktop.ui.text.line import line_width


@lru_cache(maxsize=512)
def wrap(text: str, width: int, size: int, weight: Weight) -> tuple[str, ...]:
    """Break at spaces and newlines. A word wider than `width` gets a line of its own."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and line_width(longer, size, weight) > width:
                lines.append(line)
                line = word
            else:
                line = longer
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=256)
def ellipsized(text: str, width: int, size: int, weight: Weight) -> str:
    if line_width(text, size, weight) <= width:
        return text
    while text and line_width(text + "…", size, weight) > width:
        text = text[:-1]
    return text + "…"
