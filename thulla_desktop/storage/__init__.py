"""Settings, unfinished games and finished deals, in one SQLite database."""

from thulla_desktop.storage.files import data_folder
from thulla_desktop.storage.notices import Notice, NoticeKind
from thulla_desktop.storage.store import Store, open_store

__all__ = ["Notice", "NoticeKind", "Store", "data_folder", "open_store"]
