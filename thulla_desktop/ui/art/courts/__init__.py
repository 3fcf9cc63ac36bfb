"""The court cards: two half-length portraits on embroidered cloth, joined by a band."""

from thulla_desktop.ui.art.courts.frame import court

__all__ = ["court"]
