"""The one scene with a table in it, and the steps that a controller feeds it."""

from thulla_desktop.scenes.table.guidance import AboveTable, BelowTable, Guidance
from thulla_desktop.scenes.table.scene import Bar, TableController, TableScene
from thulla_desktop.scenes.table.steps import (
    NEXT_FRAME,
    Advice,
    Lay,
    Offer,
    Say,
    Script,
    Show,
    Step,
    Wait,
)

__all__ = [
    "NEXT_FRAME",
    "AboveTable",
    "Advice",
    "Bar",
    "BelowTable",
    "Guidance",
    "Lay",
    "Offer",
    "Say",
    "Script",
    "Show",
    "Step",
    "TableController",
    "TableScene",
    "Wait",
]
