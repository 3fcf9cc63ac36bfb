"""A player's name and portrait: at the first start, from the home screen, and at a shared table."""

import pygame
import pytest

from thulla_desktop.scenes.menu.home import MenuScene
from thulla_desktop.scenes.settings.language import welcome
from thulla_desktop.session.setup import Identity
from thulla_desktop.wording.names import portrait_of
from thulla_desktop.wording.tables import seat_names


@pytest.fixture
def game(open_tourist):
    return open_tourist()


def start_afresh(game):
    game.prefer(welcomed=False)
    welcome(game.app, game.app.go_to)


def people(game):
    setup = game.session.setup
    names = [seat_names(setup)[seat] for seat in setup.humans]
    return [(name, portrait_of(name)) for name in names]


def test_the_name_and_portrait_of_the_first_start_come_to_the_table(game):
    start_afresh(game)
    game.tap("done")
    game.type("Mahi")
    game.tap("plait", "done")
    assert game.scene.widgets["profile"].label == "Playing as Mahi"
    game.tap("quick")
    assert people(game) == [("Mahi", "plait")]


@pytest.mark.parametrize(("key", "times"), [(pygame.K_RETURN, 3), (pygame.K_ESCAPE, 1)])
def test_the_first_start_can_be_skipped_with_one_key(game, key, times):
    start_afresh(game)
    game.key(key, times=times)
    assert isinstance(game.scene, MenuScene)
    assert game.app.store.player() == Identity()
    assert game.scene.widgets["profile"].label == "Add your name"


def test_a_name_given_from_home_replaces_one_typed_for_the_last_table(game):
    game.tap("new", "name0")
    game.type("Jeet")
    game.tap("back", "profile", "glasses", "cancel", "profile")
    assert game.scene.widgets["name"].text == "Jeet"
    game.type("Mahi")
    game.tap("done", "quick")
    assert people(game) == [("Mahi", "star")]


def test_another_profile_is_changed_without_touching_the_current_one(game):
    store = game.app.store
    game.tap("profile", "profiles", "add")
    game.type("Sana")
    game.tap("scarf", "scarf", "change0", "patka", "done")
    assert list(map(store.identity_of, store.profiles())) == [
        Identity("", "patka"),
        Identity("Sana", "scarf"),
    ]
    assert game.app.settings.portrait == "scarf"


def test_a_person_is_added_to_the_table_and_the_player_keeps_their_name(game):
    game.app.store.save_identity(game.app.store.profile.id, Identity("Mahi", "plait"))
    game.tap("new", "person", "cancel")
    assert game.scene.setup.humans == (0,)
    game.tap("person")
    game.type("Sana")
    game.tap("scarf", "done", "start")
    assert people(game) == [("Mahi", "plait"), ("Sana", "scarf")]
