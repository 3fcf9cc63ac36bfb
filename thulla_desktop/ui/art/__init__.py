"""The deck and its ornaments, drawn as vectors at any size. Callers cache what they keep.

The cards' faces and backs are not imported here, as the first frame does without them.
"""

from thulla_desktop.ui.art.blank import CARD_ASPECT, CORNER_RADIUS, INDEX_HEIGHT, INDEX_WIDTH
from thulla_desktop.ui.art.emblems import border_strip, icon, star, suit_symbol
from thulla_desktop.ui.art.palette import DIMMING, suit_ink

__all__ = [
    "CARD_ASPECT",
    "CORNER_RADIUS",
    "DIMMING",
    "INDEX_HEIGHT",
    "INDEX_WIDTH",
    "border_strip",
    "icon",
    "star",
    "suit_ink",
    "suit_symbol",
]
