"""The table: fed a view and events, and giving back what the player asked for."""

from thulla_desktop.ui.table.component import Table
from thulla_desktop.ui.table.narration import Narrator
from thulla_desktop.ui.words import SeatLabel

__all__ = ["Narrator", "SeatLabel", "Table"]
