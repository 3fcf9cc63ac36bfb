"""Choosing regulars and portraits, and the record against each regular."""

from dataclasses import replace

import pygame
import pytest

from tests.storage.games import finish, start
from thulla_desktop.players.roster import LEVELS, ROSTER
from thulla_desktop.session.setup import (
    HUMAN,
    PERSON,
    VISITORS,
    Seat,
    TableSetup,
    daily_table,
    first_table,
)
from thulla_desktop.storage.statistics import Selection
from thulla_desktop.wording.names import colour_of, portrait_of
from thulla_desktop.wording.portraits import own_portraits
from thulla_desktop.wording.tables import seat_names
from tools.driver import table_of


@pytest.fixture
def game(open_tourist):
    return open_tourist()


def keys(setup):
    return [player.key for player in setup.computer_players]


def test_a_regular_is_invited_and_one_already_seated_changes_places(game):
    game.tap("new")
    assert keys(game.scene.setup) == ["meher", "bilal", "simran"]
    game.tap("face1", "rashida", "invite", "face1", "simran", "invite")
    assert seat_names(game.scene.setup) == ["You", "Simran", "Bilal", "Rashida"]
    game.tap("start")
    assert keys(game.app.store.latest_unfinished().setup) == ["simran", "bilal", "rashida"]


def test_another_level_seats_its_regulars_and_then_a_visitor(game):
    game.tap("new", "level1", "level1", "level2", "level2", "level3", "level3")
    assert keys(game.scene.setup) == ["yusuf", "kamla", "strong"]
    assert seat_names(game.scene.setup) == ["You", "Yusuf", "Kamla", "Asha"]
    game.tap("face1", "visitor", "start")
    assert seat_names(game.app.store.latest_unfinished().setup) == ["You", "Imran", "Kamla", "Asha"]
    assert keys(game.session.setup) == ["strong", "kamla", "strong"]


def test_a_bigger_table_gets_regulars_from_either_side_of_its_level(game):
    game.tap("new")
    game.choose("seats", 8)
    assert keys(game.scene.setup)[3:] == ["amrit", "harjit", "zoya", "noor"]
    assert {each.sentence for each in game.scene.setup.regulars} <= set(game.texts())


@pytest.mark.parametrize("level", LEVELS)
def test_a_stored_table_of_plain_levels_keeps_its_level_and_borrows_no_face(level):
    setup = table_of(8, humans=(), level=level).with_own_faces()
    assert {each.level for each in setup.computer_players} == {level}
    faces = list(map(portrait_of, seat_names(setup)))
    assert len(set(faces)) == 8
    for seat, face in zip(setup.seats, faces, strict=True):
        assert face == seat.regular.key if seat.regular else face in VISITORS


def test_a_stored_game_of_plain_levels_keeps_its_names_but_shows_no_regulars_face(game):
    game.start(table_of(8, humans=(7,), level="beginner"))
    names = game.table.narrator.full_names[:7]
    assert names[:3] == ["Amrit", "Meher", "Bilal"]
    assert [portrait_of(name) for name in names[:3]] == ["imran", "asha", "raju"]
    assert len(set(map(portrait_of, names)) & set(VISITORS)) == 7


def test_the_length_of_a_session_stops_at_its_ends(game):
    game.tap("new", *["deals"] * 6)
    assert game.scene.setup.deals == 20
    game.tab_to("deals")
    game.key(pygame.K_LEFT, times=9)
    assert game.scene.setup.deals == 1


def test_people_have_portraits_and_keep_them_and_their_colours_through_a_knockout():
    setup = table_of(8, humans=range(8)).with_seat(5, replace(HUMAN, portrait="jasmine"))
    before, after = seat_names(setup), seat_names(setup.keeping([0, 5, 6]))
    assert len({portrait_of(name) for name in before} & set(own_portraits())) == 8
    assert [colour_of(name, seat) for seat, name in enumerate(after)] == [0, 5, 6]
    plain = table_of(5, humans=(0, 2, 4))
    assert portrait_of(seat_names(plain.keeping([1, 3, 4]))[2]) == portrait_of(seat_names(plain)[4])


def test_a_player_takes_their_name_and_portrait_to_the_deal_of_the_day(game):
    game.tap("new", "face0", "turban", "done", "name0")
    game.type("Jeet")
    game.tap("back")
    game.app.games.new_session(daily_table())
    name = seat_names(game.app.store.latest_unfinished().setup)[0]
    assert (name, portrait_of(name)) == ("Jeet", "turban")


def test_the_record_counts_who_got_away_sooner(game):
    store, sooner = game.app.store, 0
    setup = TableSetup((HUMAN, Seat(controller=ROSTER["meher"]), Seat()), deals=1)
    for number in range(5):
        session = start(store, number, setup, key=str(number))
        finish(session)
        order = [*session.deal.away, session.deal.loser]
        sooner += order.index(0) < order.index(1)
    assert 0 < sooner < 5
    assert store.head_to_heads() == {"meher": (sooner, 5 - sooner)}
    assert list(store.statistics(Selection()).by_level) == ["casual"]
    game.tap("new", "face1")
    assert f"Who got away sooner: you {sooner}, Meher {5 - sooner}." in game.texts()


def test_a_regular_gives_up_a_name_that_the_player_typed_in_another_script(open_game):
    game = open_game(language="pa")
    game.start(first_table().with_seat(0, Seat("Simran", PERSON)))
    assert game.table.narrator.full_names == ["Simran", "ਮਿਹਰ", "ਬਿਲਾਲ", "ਸੀਟ 4"]
