"""Where the menu leads. Importing this loads the whole game, so the menu is drawn first."""

from collections.abc import Callable

from thulla_desktop.scenes.backups.page import BackupsScene
from thulla_desktop.scenes.help.about import AboutScene
from thulla_desktop.scenes.help.how_to_play import HowToPlayScene
from thulla_desktop.scenes.history.finished import HistoryScene
from thulla_desktop.scenes.history.unfinished import UnfinishedScene
from thulla_desktop.scenes.house_rules.family import FamilyScene
from thulla_desktop.scenes.learn.hub import LearnScene
from thulla_desktop.scenes.learn.lessons import start_lessons
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.play import Games, GameScene, start_game
from thulla_desktop.scenes.play.daily import offer_daily_deal
from thulla_desktop.scenes.profiles.page import ProfilesScene
from thulla_desktop.scenes.settings.language import LanguageScene
from thulla_desktop.scenes.settings.page import SettingsScene
from thulla_desktop.scenes.setup.page import SetupScene
from thulla_desktop.scenes.shell.app import App
from thulla_desktop.scenes.statistics.page import StatisticsScene
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.i18n import _


def games_of(app: App) -> Games:
    return Games(app, app.store, app.rng)


def school_of(app: App) -> School:
    return School(app.store.notebook, app.store.last_table(), games_of(app), app.rng, app.today)


def _opening(scene: Callable[[App], Scene]) -> Callable[[App], None]:
    return lambda app: app.navigator.push(scene(app))


def _settings(app: App) -> Scene:
    profiles = Button(
        "profiles", _("Profiles"), lambda: app.navigator.replace(ProfilesScene(app, app.store))
    )
    backups = Button(
        "backups", _("Backups"), lambda: app.navigator.push(BackupsScene(app, app.store, app.today))
    )
    return SettingsScene(app, [profiles, backups])


def _continue(app: App) -> None:
    if session := app.store.latest_unfinished():
        app.navigator.push(GameScene(app, session))
    else:
        app.navigator.pop_to_root()


DESTINATIONS: dict[str, Callable[[App], object]] = {
    "continue": _continue,
    "unfinished": _opening(lambda app: UnfinishedScene(app, games_of(app), app.today)),
    "quick": lambda app: start_game(app, app.store.last_table()),
    "new": _opening(lambda app: SetupScene(app, games_of(app))),
    "daily": offer_daily_deal,
    "learn": _opening(lambda app: LearnScene(app, school_of(app))),
    "lessons": lambda app: start_lessons(app, school_of(app)),
    "family": _opening(lambda app: FamilyScene(app, app.store)),
    "history": _opening(lambda app: HistoryScene(app, games_of(app), app.today)),
    "statistics": _opening(lambda app: StatisticsScene(app, app.store)),
    "how": _opening(HowToPlayScene),
    "settings": _opening(_settings),
    "about": _opening(AboutScene),
    "profile": _opening(lambda app: ProfilesScene(app, app.store)),
    "language": _opening(LanguageScene),
}
"""By the key of the menu's button."""
