"""Where the menu leads. Importing this loads the whole game, so the menu is drawn first."""

from collections.abc import Callable

from thulla_desktop.scenes.about import AboutScene
from thulla_desktop.scenes.app import App
from thulla_desktop.scenes.daily import offer_daily_deal
from thulla_desktop.scenes.family import FamilyScene
from thulla_desktop.scenes.how_to_play import HowToPlayScene
from thulla_desktop.scenes.language import LanguageScene
from thulla_desktop.scenes.learn.hub import LearnScene
from thulla_desktop.scenes.learn.lessons import start_lessons
from thulla_desktop.scenes.library import (
    HistoryScene,
    ProfilesScene,
    StatisticsScene,
    UnfinishedScene,
)
from thulla_desktop.scenes.page import Command
from thulla_desktop.scenes.play import GameScene, start_game
from thulla_desktop.scenes.settings import SettingsScene
from thulla_desktop.scenes.setup import SetupScene
from thulla_desktop.ui.i18n import _
from thulla_desktop.ui.stage import Scene


def _opening(scene: Callable[[App], Scene]) -> Callable[[App], None]:
    return lambda app: app.stage.push(scene(app))


def _settings(app: App) -> Scene:
    profiles = Command("profiles", _("Profiles"), lambda: app.stage.replace(ProfilesScene(app)))
    return SettingsScene(app, [profiles])


def _continue(app: App) -> None:
    if session := app.store.latest_unfinished():
        app.stage.push(GameScene(app, session))
    else:
        app.stage.pop_to_root()


DESTINATIONS: dict[str, Callable[[App], object]] = {
    "continue": _continue,
    "unfinished": _opening(UnfinishedScene),
    "quick": lambda app: start_game(app, app.store.last_table()),
    "new": _opening(SetupScene),
    "daily": offer_daily_deal,
    "learn": _opening(LearnScene),
    "lessons": start_lessons,
    "family": _opening(FamilyScene),
    "history": _opening(HistoryScene),
    "statistics": _opening(StatisticsScene),
    "how": _opening(HowToPlayScene),
    "settings": _opening(_settings),
    "about": _opening(AboutScene),
    "profile": _opening(ProfilesScene),
    "language": _opening(LanguageScene),
}
"""By the key of the menu's button."""
