"""The table: fed a view and events, and giving back what the player asked for."""

from thulla_desktop.ui.table.component import Table
from thulla_desktop.ui.table.config import TableConfig

__all__ = ["Table", "TableConfig"]
