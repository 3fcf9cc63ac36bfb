"""The screens for what the game keeps: games, deals, statistics, tables and profiles."""

from thulla_desktop.scenes.library.history import HistoryScene
from thulla_desktop.scenes.library.profiles import ProfilesScene
from thulla_desktop.scenes.library.replay import ReplayScene, open_deal_file
from thulla_desktop.scenes.library.saved_tables import SavedTablesScene
from thulla_desktop.scenes.library.statistics import StatisticsScene
from thulla_desktop.scenes.library.unfinished import UnfinishedScene

__all__ = [
    "HistoryScene",
    "ProfilesScene",
    "ReplayScene",
    "SavedTablesScene",
    "StatisticsScene",
    "UnfinishedScene",
    "open_deal_file",
]
