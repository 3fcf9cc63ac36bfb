"""Where the menu leads. Importing this loads the whole game, so the menu is drawn first."""

from collections.abc import Callable
from functools import partial

from thulla_desktop.scenes.backups.page import BackupsScene
from thulla_desktop.scenes.daily.page import DailyScene
from thulla_desktop.scenes.help.about import AboutScene
from thulla_desktop.scenes.help.how_to_play import HowToPlayScene
from thulla_desktop.scenes.history.finished import HistoryScene
from thulla_desktop.scenes.history.unfinished import UnfinishedScene
from thulla_desktop.scenes.house_rules.family import FamilyScene
from thulla_desktop.scenes.journey.page import JourneyScene
from thulla_desktop.scenes.learn.hub import LearnScene
from thulla_desktop.scenes.learn.lessons import start_lessons
from thulla_desktop.scenes.learn.progress import ProgressScene
from thulla_desktop.scenes.learn.school import School
from thulla_desktop.scenes.play import Games
from thulla_desktop.scenes.profiles.page import ProfilesScene, first_start_dialog, profile_scene
from thulla_desktop.scenes.settings.language import LanguageScene
from thulla_desktop.scenes.settings.page import SettingsScene
from thulla_desktop.scenes.setup.page import SetupScene
from thulla_desktop.scenes.statistics.page import StatisticsScene
from thulla_desktop.ui.navigator import Scene
from thulla_desktop.ui.widgets import Button
from thulla_desktop.wording.i18n import _


def school_of(games: Games) -> School:
    return School(games.store.notebook, games.store.last_table(), games, games.rng, games.today)


def _opening(scene: Callable[[Games], Scene]) -> Callable[[Games], None]:
    return lambda games: games.shell.navigator.push(scene(games))


def _settings(games: Games) -> Scene:
    profiles = Button(
        "profiles",
        _("Profiles"),
        lambda: games.shell.navigator.replace(ProfilesScene(games.shell, games.store)),
    )
    backups = Button(
        "backups",
        _("Backups"),
        lambda: games.shell.navigator.push(BackupsScene(games.shell, games.store, games.today)),
    )
    return SettingsScene(games.shell, [profiles, backups])


def _statistics(games: Games) -> Scene:
    show_points = partial(DESTINATIONS["weaknesses"], games)
    return StatisticsScene(games.shell, games.store, games.analyst, show_points)


def _continue(games: Games) -> None:
    if session := games.store.latest_unfinished():
        games.open(session)
    else:
        games.shell.navigator.pop_to_root()


DESTINATIONS: dict[str, Callable[[Games], object]] = {
    "continue": _continue,
    "unfinished": _opening(lambda games: UnfinishedScene(games.shell, games, games.today)),
    "quick": lambda games: games.start(games.store.last_table()),
    "new": _opening(lambda games: SetupScene(games.shell, games)),
    "daily": _opening(lambda games: DailyScene(games.shell, games)),
    "journey": _opening(lambda games: JourneyScene(games.shell, games)),
    "learn": _opening(lambda games: LearnScene(games.shell, school_of(games))),
    "weaknesses": _opening(lambda games: ProgressScene(games.shell, school_of(games), "points")),
    "lessons": lambda games: start_lessons(games.shell, school_of(games)),
    "family": _opening(lambda games: FamilyScene(games.shell, games.store)),
    "history": _opening(lambda games: HistoryScene(games.shell, games, games.today)),
    "statistics": _opening(_statistics),
    "how": _opening(lambda games: HowToPlayScene(games.shell)),
    "settings": _opening(_settings),
    "about": _opening(lambda games: AboutScene(games.shell)),
    "profile": _opening(lambda games: profile_scene(games.shell, games.store)),
    "identity": _opening(lambda games: first_start_dialog(games.shell, games.store)),
    "language": _opening(lambda games: LanguageScene(games.shell)),
}
"""By the key of the menu's button. The welcome leads to "identity", which has none."""
