from random import Random

import pytest

from tests import monkey
from thulla_desktop.scenes.play import Game
from thulla_desktop.wording.i18n import LANGUAGES


def test_random_input_breaks_nothing(game, monkeypatch):
    monkeypatch.setattr(monkey, "BURST", 40)
    visits, faces_checked = monkey.run(game, 40 * len(monkey.STARTS), Random(1))
    starts = {"Game", "Lesson", "WelcomeScene", "LearnScene", "SetupScene", "SettingsScene"}
    starts |= {"EntryScene", "AnalysisTable", "Retry", "ProgressScene", "PuzzlesScene"}
    starts |= {"_ReturnedPuzzle", "DayDoneScene", "PodiumScene", "DealFileScene"}
    starts |= {"TakenCardsDialog"}
    assert {scene for scene, _language in visits} >= starts
    assert {language for _scene, language in visits} == set(LANGUAGES)
    assert faces_checked


def test_the_monkey_would_notice_a_hidden_card(game, monkeypatch):
    monkeypatch.setattr(Game, "view", property(lambda game: game.session.deal.open_view()))
    with pytest.raises(AssertionError, match="drawn face up"):
        monkey.run(game, 1500, Random(1))
