"""What one seat can know: known cards, voids, exact odds and sampled deals."""

from thulla_desktop.counting.knowledge import Knowledge
from thulla_desktop.counting.ledger import Clue, Evidence

__all__ = ["Clue", "Evidence", "Knowledge"]
