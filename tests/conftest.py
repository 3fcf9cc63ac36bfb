import gc
import os

import pytest

from thulla_desktop.players.threads import use_one_blas_thread

gc.set_threshold(100_000)  # The tests keep many objects, which each collection would go through.
use_one_blas_thread()
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ.update(LANG="C.UTF-8", LANGUAGE="", LC_ALL="", LC_MESSAGES="")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the real player's data."""
    folder = tmp_path / "player data"
    monkeypatch.setenv("THULLA_DATA_DIR", str(folder))
    return folder


@pytest.fixture(scope="session")
def caches():
    from tests.caches import remember_drawings_and_catalogues

    remember_drawings_and_catalogues()


@pytest.fixture
def open_game(caches):
    """Opens the game at its menu, and gives a `Driver` for it."""
    from tests.jobs import OnDemandJobs
    from thulla_desktop.wording.gender import Gender
    from thulla_desktop.wording.i18n import ENGLISH, address_reader_as, use_language
    from tools.driver import Driver

    drivers = []

    def open_(**options):
        drivers.append(Driver(**options))
        drivers[-1].app.jobs = OnDemandJobs()
        return drivers[-1]

    yield open_
    for driver in drivers:
        driver.close()
    use_language(ENGLISH)
    address_reader_as(Gender.UNSAID)


@pytest.fixture
def game(open_game):
    return open_game()
