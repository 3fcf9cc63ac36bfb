"""The result of a deal, and the podium."""

from dataclasses import replace

import pytest

from tests.jobs import InProcessJobs
from tests.tour.play import short_deal
from thulla_desktop.rules import Card, from_record
from thulla_desktop.scenes.results.page import ResultsScene
from thulla_desktop.scenes.results.podium import PodiumScene
from thulla_desktop.scenes.review import AnalysisTable, ReviewScene
from thulla_desktop.session.session import Round, Session
from thulla_desktop.session.setup import PERSON, Seat
from thulla_desktop.ui.table.layout import LARGE_PRINT_STEP
from tools.driver import table_of

# Seat 0 leads its king into a void and loses. The 2♣ would have got it away.
BLUNDER = {"hands": ["2C KH", "9C", ""], "leader": 0, "moves": ["KH", "9C"]}
# Seat 0 gets away only by leading its king, and a casual player would lead low.
FINE_LEAD = {"hands": ["KC 4D", "7C 9D", ""], "leader": 0, "moves": ["KC", "7C", "4D", "9D"]}


def show(game, setup, *deals):
    game.app.jobs = InProcessJobs()
    game.app.jobs.in_background = True
    session = Session("key", setup, [Round(deal, 1) for deal in deals], 1)
    game.app.games.open(session)
    game.wait_until(lambda: isinstance(game.scene, ResultsScene) and game.app.jobs.is_idle)
    game.frame()


def test_the_result_gives_your_place_and_the_losers_cards(game):
    show(game, table_of(deals=1), short_deal(4, loser=3))
    texts = game.texts()
    assert {"You got away 1st!", "Left in Simran’s hand: 4 cards", "2♥, 3♥, A♥, 2♣"} <= set(texts)


def test_the_costliest_move_is_one_click_from_its_cards(game):
    show(game, table_of(3, deals=1), from_record(BLUNDER))
    assert game.scene.widgets["costliest"].detail.startswith("K♥, Chance of losing: 100%, against")
    game.click("costliest")
    assert isinstance(game.activity, AnalysisTable)


def test_the_best_move_opens_at_its_own_trick(game):
    show(game, table_of(3, deals=1), from_record(FINE_LEAD))
    assert "costliest" not in game.scene.widgets
    game.click("best")
    assert game.table.tableau.hands[0] == tuple(map(Card.parse, ("KC", "4D")))


def test_with_no_best_move_each_choice_is_marked_and_the_cards_left_are_yours(game):
    show(game, table_of(3, deals=1), from_record(BLUNDER))
    assert {"Sound choices: 0 of 1", "Left in your hand: 3 cards"} <= set(game.texts())


def test_a_taken_hand_is_told_and_choices_that_made_no_difference_earn_no_marks(game):
    record = {"rules": {"take_hand": "anyone"}, "hands": ["2C 3C", "9C 10C", "JC"], "leader": 0}
    deal = from_record(record | {"moves": ["take 1", "2C", "9C", "10C", "3C"]})
    show(game, table_of(3, deals=1, rules=deal.rules), deal)
    assert {"1st Bilal: hand taken", "No choice made a difference"} <= set(game.texts())


@pytest.mark.parametrize(
    ("seats", "words"),
    [(3, "Meher Bilal Muhammad 1st 2nd Lost"), (8, "1st 2nd 3rd 4th 5th 6th 7th Lost")],
)
def test_the_faces_of_the_deals_order_are_named_if_there_is_room(game, monkeypatch, seats, words):
    setup = table_of(seats).with_seat(0, Seat("Muhammad Abdullah Chaudhry", PERSON))
    show(game, setup, short_deal(seats, loser=0))
    boxes = []
    monkeypatch.setattr(
        type(game.app.canvas), "text", lambda self, text, box, *_, **__: boxes.append((text, box))
    )
    game.app.navigator.redraw()
    game.frame()
    strip = next(each.box for each in game.scene.widgets.all if each.label.startswith("1st"))
    drawn = {text for text, box in boxes if strip.collidepoint(box.center)}
    assert drawn == set(words.split())


def test_the_deals_order_is_told_apart_from_the_standings(game):
    show(game, table_of(3), short_deal(3, loser=0), short_deal(3, loser=0), short_deal(3, loser=1))
    texts = game.texts()
    assert texts[texts.index("This deal") + 1] == "1st Bilal, 2nd You, 3rd Meher"
    assert texts[texts.index("Standings") + 1 :][:3] == [
        "1st Bilal: none lost",
        "2nd Meher: 1 deal lost",
        "3rd You: 2 deals lost",
    ]


def test_each_person_at_a_shared_screen_opens_their_own_review(game):
    show(game, table_of(3, humans=(0, 1), deals=1), from_record(BLUNDER))
    assert "Player 1 lost this deal" in game.texts()
    game.click("review1")
    assert (type(game.scene), game.scene.analysis.seat) == (ReviewScene, 1)


def test_the_podium_is_read_from_the_winner_down_and_explains_a_tie_break(game):
    show(game, table_of(deals=2), short_deal(4, loser=3), short_deal(4, loser=3))
    game.click("next")
    assert isinstance(game.scene, PodiumScene)
    assert "You win the session!" in game.texts()
    places = [
        text.split(", ", 1) for text in game.texts() if text[:3] in ("1st", "2nd", "3rd", "4th")
    ]
    assert [(who[:3], record) for who, record in places] == [
        ("1st", "none lost, sum of places 2"),
        ("2nd", "none lost, sum of places 4"),
        ("3rd", "none lost, sum of places 6"),
        ("4th", "2 deals lost"),
    ]


def test_a_spectator_is_taken_through_the_podium_to_the_end(game):
    session = Session("key", table_of(humans=(), deals=2), [Round(short_deal(4, 1), 1)] * 2, 1)
    ended_on = []
    game.app.navigator.push(game.app.games.scene(session, lambda: ended_on.append(game.scene)))
    game.wait_until(lambda: ended_on)
    assert isinstance(ended_on[0], PodiumScene)


@pytest.mark.parametrize("seats", [3, 4, 8])
def test_large_print_cards_show_all_of_the_great_rank_or_none(open_game, monkeypatch, seats):
    game, drawn = open_game(size=(1080, 698)), {}
    game.app.change_settings(replace(game.app.settings, size=150))
    show(game, table_of(seats), short_deal(seats, loser=1))
    monkeypatch.setattr(
        type(game.app.canvas), "card", lambda _self, card, at, width: drawn.update({at[0]: width})
    )
    game.app.navigator.redraw()
    game.frame()
    (first, width), (second, _width) = sorted(drawn.items())[-2:]
    assert not LARGE_PRINT_STEP + 0.01 < (second - first) / width < 1
