"""Choosing regulars and portraits, and the record against each regular."""

import pytest

from tests.storage.games import finish, start
from thulla_desktop.players.roster import ROSTER
from thulla_desktop.session.setup import HUMAN, Seat, TableSetup, daily_table
from thulla_desktop.storage.statistics import Selection
from thulla_desktop.wording.names import portrait_of
from thulla_desktop.wording.tables import seat_names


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


def test_another_level_is_plain_and_stepping_back_restores_the_regular(game):
    game.tap("new", "level1")
    assert keys(game.scene.setup)[0] == "skilled"
    game.tap(*["level1"] * 5)
    assert keys(game.scene.setup)[0] == "meher"


def test_no_face_sits_twice_and_added_seats_keep_the_level():
    setup = TableSetup((HUMAN, Seat(), Seat(controller=ROSTER["meher"]))).resized(8)
    assert len({portrait_of(name) for name in seat_names(setup)}) == 8
    assert keys(setup) == ["casual", "meher", "bilal", "simran", *["casual"] * 3]


def test_a_player_takes_their_name_and_portrait_to_the_deal_of_the_day(game):
    game.tap("new", "face0", "turban", "name0")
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
