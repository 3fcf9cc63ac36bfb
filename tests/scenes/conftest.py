import pytest

from tests.listener import Ear, FakeVoice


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
