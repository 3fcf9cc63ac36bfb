"""The deck and its ornaments, drawn as vectors at any size. Callers cache what they keep."""

from thulla_desktop.ui.art.backs import card_back
from thulla_desktop.ui.art.blank import CARD_ASPECT, CORNER_RADIUS
from thulla_desktop.ui.art.emblems import border_strip, icon, star, suit_symbol
from thulla_desktop.ui.art.face import INDEX_HEIGHT, INDEX_WIDTH, card_face
from thulla_desktop.ui.art.palette import DIMMING, suit_ink

__all__ = [
    "CARD_ASPECT",
    "CORNER_RADIUS",
    "DIMMING",
    "INDEX_HEIGHT",
    "INDEX_WIDTH",
    "border_strip",
    "card_back",
    "card_face",
    "icon",
    "star",
    "suit_ink",
    "suit_symbol",
]
