"""The court cards: two half-length portraits on embroidered cloth, joined by a band."""

from thulla_desktop.ui.art.courts.frame import COURT_RANKS, SEAL_SIZE, court, portrait, seal

__all__ = ["COURT_RANKS", "SEAL_SIZE", "court", "portrait", "seal"]
