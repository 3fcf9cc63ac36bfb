"""The one text renderer. Sizes and widths are in pixels."""

from thulla_desktop.ui.text.clusters import initial, next_boundary, previous_boundary
from thulla_desktop.ui.text.line import caret_offset, line_width, render_line
from thulla_desktop.ui.text.wrapping import ellipsized, shortened, wrap

__all__ = [
    "caret_offset",
    "ellipsized",
    "initial",
    "line_width",
    "next_boundary",
    "previous_boundary",
    "render_line",
    "shortened",
    "wrap",
]
