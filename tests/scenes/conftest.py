import pytest

from tests.listener import Ear, FakeVoice
from tests.tour.tourist import Tourist
from thulla_desktop.wording.i18n import ENGLISH, use_language


@pytest.fixture(autouse=True)
def voice(monkeypatch):
    """No test of a scene speaks aloud."""
    fake = FakeVoice()
    monkeypatch.setattr("thulla_desktop.ui.speech.system_voice", lambda: fake)
    return fake


@pytest.fixture
def open_spoken(open_game, voice):
    """Opens the game in the spoken mode, and gives its `Driver` and an `Ear`."""

    def open_(**options):
        game = open_game(spoken=True, welcomed=True, **options)
        return game, Ear(game, voice)

    return open_


@pytest.fixture
def open_tourist(caches):
    tourists = []

    def open_(*how):
        tourists.append(Tourist(*how))
        return tourists[-1]

    yield open_
    for tourist in tourists:
        tourist.close()
    use_language(ENGLISH)
