import json
import platform
import re
import tomllib
from importlib.metadata import requires, version
from pathlib import Path

import pygame
import pytest

from thulla_desktop import __version__
from thulla_desktop import credits as game_credits
from thulla_desktop.scenes.help.about import AboutScene
from thulla_desktop.scenes.menu.home import MenuScene

LIBRARIES = Path(__file__).parents[2] / "build" / "spec" / "licences" / "libraries.toml"


@pytest.fixture(autouse=True)
def _forget_the_credits():
    game_credits.all_credits.cache_clear()
    yield
    game_credits.all_credits.cache_clear()


@pytest.fixture
def packaged(tmp_path, monkeypatch):
    """The assets of a build that holds every package and every known library."""
    libraries = tomllib.loads(LIBRARIES.read_text(encoding="utf-8"))
    listed = [
        *game_credits.all_credits(),
        *(game_credits.Credit(name, "", library["licence"]) for name, library in libraries.items()),
    ]
    (tmp_path / game_credits.PACKAGED_LIST).write_text(json.dumps(listed))
    (tmp_path / game_credits.PACKAGED_TEXTS).write_text("The texts")
    monkeypatch.setattr(game_credits, "asset_path", tmp_path.joinpath)
    game_credits.all_credits.cache_clear()
    return listed


def open_about(game):
    game.click("about")
    game.pause()
    assert isinstance(game.scene, AboutScene)


def test_from_source_it_names_the_version_python_and_every_dependency(game):
    open_about(game)
    texts = game.texts()
    game.key(pygame.K_PAGEDOWN)
    texts += game.texts()
    assert {f"Version {__version__}", platform.python_version(), "OFL-1.1"} <= set(texts)
    needed = [each for each in requires("thulla-desktop") if ";" not in each]
    assert needed
    assert all(version(re.split(r"[^\w.-]", each)[0]) in texts for each in needed)
    assert not {"pytest", "Full licences"} & set(texts)
    assert not game.app.canvas.cut_short


@pytest.mark.parametrize("key", [pygame.K_DOWN, pygame.K_PAGEDOWN])
def test_packaged_it_scrolls_through_all_that_is_bundled(game, packaged, key):
    open_about(game)
    pages = []
    while game.texts() not in pages:
        pages.append(game.texts())
        game.key(key)
    seen = {text for page in pages for text in page}
    assert len(pages) > 1
    assert all({credit.name, credit.licence} <= seen for credit in packaged)
    assert not game.app.canvas.cut_short
    game.key(pygame.K_HOME)
    assert game.texts() == pages[0]


@pytest.mark.usefixtures("packaged")
def test_packaged_it_says_where_the_full_texts_are(game):
    open_about(game)
    game.click("texts")
    assert game_credits.PACKAGED_TEXTS in "".join(game.texts())
    game.key(pygame.K_ESCAPE, times=2)
    assert isinstance(game.scene, MenuScene)
