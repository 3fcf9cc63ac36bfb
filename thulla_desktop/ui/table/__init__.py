"""The table: fed a view and events, and giving back what the player asked for."""

from thulla_desktop.ui.table.choreography import Cue, Effect
from thulla_desktop.ui.table.component import Table
from thulla_desktop.ui.table.config import TableConfig

__all__ = ["Cue", "Effect", "Table", "TableConfig"]
