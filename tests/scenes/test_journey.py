"""The journey and the feats, through the real screens."""

import pygame
import pytest

from tests.jobs import InProcessJobs
from tests.tour.journey import end_attempt
from tests.tour.play import short_deal
from thulla_desktop.players.moves import next_move
from thulla_desktop.players.roster import BEGINNER
from thulla_desktop.rules import from_record
from thulla_desktop.scenes.journey.page import JourneyScene
from thulla_desktop.scenes.results import podium
from thulla_desktop.scenes.results.page import ResultsScene
from thulla_desktop.scenes.results.podium import PodiumScene
from thulla_desktop.session.feats import Feat, feats_done
from thulla_desktop.session.formats import Standing
from thulla_desktop.session.journey import JOURNEY, Goal, JourneyProgress
from thulla_desktop.session.session import Origin, Round, Session
from thulla_desktop.ui.art.feats import MEDALS, medal
from thulla_desktop.ui.art.places import PLACES
from thulla_desktop.wording.portraits import Expression
from tools.driver import table_of


def stars(game, table):
    return JourneyProgress(game.app.games.store.notebook).stars(table)


def test_every_feat_has_a_medal_of_its_own():
    assert list(MEDALS) == list(Feat)
    for is_won in (True, False):
        pictures = {pygame.image.tobytes(medal(feat, 24, is_won=is_won), "RGBA") for feat in Feat}
        assert len(pictures) == len(Feat)


def test_the_tables_have_their_own_settings_and_rules_and_every_seat_count_but_seven():
    assert [table.key for table in JOURNEY] == list(PLACES)
    assert len({table.setup.rules for table in JOURNEY}) == 10
    assert {len(table.setup.seats) for table in JOURNEY} == {3, 4, 5, 6, 8}


def test_an_attempt_is_played_in_its_setting_and_waits_to_be_continued(game):
    game.click("journey")
    game.click("play")
    game.wait_for_player()
    key = game.session.key
    assert game.table.config.place == "courtyard"
    game.click("menu")
    game.click("leave")
    game.app.navigator.pop_to_root()
    game.frame()
    assert game.scene.widgets["continue"].detail == "The courtyard · Deal 1 of 3"
    game.click("journey")
    assert game.scene.widgets["play"].label == "Continue"
    game.click("play")
    assert (game.session.key, game.table.config.place) == (key, "courtyard")
    assert game.app.games.store.last_table().seats != JOURNEY[0].setup.seats


def test_a_table_opens_when_the_one_before_it_is_passed(game):
    game.click("journey")
    game.click("rooftop")
    assert "Pass the table before it to sit here." in game.texts()
    assert "play" not in game.scene.widgets
    end_attempt(game, JOURNEY[0], [0, 1, 2])
    assert "The courtyard · Deal 3 of 3" in game.texts()
    game.click("next")
    assert isinstance(game.scene, PodiumScene)
    assert {"You passed this table!", "Star not won: Lose no deal."} <= set(game.texts())
    game.frame(2)
    game.click("leave")
    assert isinstance(game.scene, JourneyScene)
    game.click("play")
    assert game.session.opening.rules.direction == "anticlockwise"


@pytest.mark.parametrize(
    ("losers", "assisted", "won"),
    [
        ([0, 0, 1], False, set()),
        ([0, 1, 1], False, {Goal.PASS}),
        ([2, 1, 1], False, {Goal.PASS, Goal.NO_LOSS}),
        ([2, 1, 1], True, {Goal.PASS}),
    ],
)
def test_stars_are_kept_as_soon_as_the_last_result_shows(game, losers, assisted, won):
    end_attempt(game, JOURNEY[0], losers, assisted=assisted)
    assert stars(game, JOURNEY[0]) == won


def test_between_deals_the_result_recalls_the_goal_and_explains_a_tie(game):
    end_attempt(game, JOURNEY[0], [0])
    assert {
        "The courtyard · Deal 1 of 3 · To pass, lose one deal at most.",
        "Ties go by finishing places",
    } <= set(game.texts())


@pytest.mark.parametrize(
    ("losers", "look"), [([1, 2, 0], Expression.PLEASED), ([0, 0], Expression.RUEFUL)]
)
def test_in_last_place_the_players_face_goes_by_the_pass(game, monkeypatch, losers, look):
    looks, last = {}, [Standing(1, 1, 1, 5), Standing(2, 2, 1, 6), Standing(3, 0, 1, 7)]
    monkeypatch.setattr(podium, "draw_avatar", lambda *args: looks.update({args[3]: args[5]}))
    monkeypatch.setattr(Session, "standings", lambda _session: last)
    end_attempt(game, JOURNEY[0], losers)
    game.click("next")
    assert looks[0] is look


def test_the_podium_starts_a_new_attempt_at_the_same_table(game):
    end_attempt(game, JOURNEY[0], [0, 0])
    game.click("next")
    game.frame(2)
    assert game.focus == "rematch"
    game.click("rematch")
    assert (game.table.config.place, len(game.session.rounds)) == ("courtyard", 1)
    assert game.app.games.store.last_table().seats != JOURNEY[0].setup.seats


def test_a_listener_hears_each_table_its_company_and_whether_it_is_open(open_spoken):
    _game, ear = open_spoken()
    ear.listen()
    heard = ear.choose("The journey")
    assert "The courtyard. 3 deals. With Amrit and Zoya. Nobody picks up" in heard
    assert ear.find("The rooftop") == "The rooftop, button, Not open yet"


def test_a_worse_attempt_takes_no_star_away(game):
    end_attempt(game, JOURNEY[0], [1, 1, 1])
    end_attempt(game, JOURNEY[0], [0, 0, 0])
    assert stars(game, JOURNEY[0]) == {Goal.PASS, Goal.NO_LOSS}


@pytest.mark.parametrize(("card", "is_accurate"), [("2C", True), ("KH", False)])
def test_the_star_for_accuracy_comes_when_the_judge_has_finished(game, card, is_accurate):
    game.app.jobs = InProcessJobs()
    game.app.jobs.in_background = True
    games, table = game.app.games, JOURNEY[0]
    choice = from_record({"hands": ["2C KH", "9C", ""], "leader": 0, "moves": [card, "9C"]})
    forced = from_record({"hands": ["2C", "AH", "2H"], "leader": 1, "moves": ["AH", "2H", "2C"]})
    session = games.session_from(table.setup, Round(choice, 1), Origin.DEALT)
    while not session.deal.is_over:
        session.make(next_move(session.deal, [BEGINNER] * 3, 0))
    session.rounds.append(Round(forced, 2))
    session.rounds.append(Round(forced, 3))
    JourneyProgress(games.store.notebook).note_attempt(table, session)
    games.open(session)
    game.wait_until(lambda: isinstance(game.scene, ResultsScene) and game.app.jobs.is_idle)
    game.frame()
    assert Goal.PASS in stars(game, table)
    assert (Goal.ACCURACY in stars(game, table)) == is_accurate


@pytest.mark.parametrize(
    ("origin", "assisted", "earned"),
    [(Origin.DEALT, False, True), (Origin.DEALT, True, False), (Origin.REPLAYED, False, False)],
)
def test_a_feat_is_announced_only_for_a_new_deal_played_unaided(game, origin, assisted, earned):
    games = game.app.games
    deal = from_record(
        {"hands": ["2C", "AH", "2H", "3H"], "leader": 1, "moves": ["AH", "2H", "3H"]}
    )
    games.open(games.session_from(table_of(4, deals=1), Round(deal, 1, assisted), origin))
    game.play_to_result()
    assert (Feat.PARTING_THULLA in feats_done(games.store.notebook)) == earned
    assert ("New feats: 2" in game.texts()) == earned


def test_an_attempt_ends_at_its_second_loss_even_after_a_restart(game):
    games = game.app.games
    lost = Round(short_deal(4, loser=0), 1)
    begun = games.session_from(JOURNEY[-1].setup, lost, Origin.DEALT)
    resumed = games.store.unfinished_with_key(begun.key)
    assert not resumed.is_over
    resumed.rounds.append(lost)
    assert resumed.is_over
