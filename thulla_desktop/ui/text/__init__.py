"""The one text renderer. Sizes and widths are in pixels."""

from thulla_desktop.ui.text.line import caret_offset, line_width, render_line
from thulla_desktop.ui.text.wrapping import ellipsized, wrap

__all__ = [
    "caret_offset",
    "ellipsized",
    "line_width",
    "render_line",
    "wrap",
]
