"""Choosing cards, and not choosing them by accident."""

import pygame
import pytest

from thulla_desktop.rules import Card, Play, Take
from thulla_desktop.rules.cards import DECK
from thulla_desktop.rules.chance import fixed_draw
from thulla_desktop.scenes.menu.home import MenuScene
from thulla_desktop.scenes.play.last_trick import TrickScene
from thulla_desktop.scenes.play.pause import PauseScene
from thulla_desktop.scenes.results.page import ResultsScene
from thulla_desktop.session.settings import SPEEDS
from thulla_desktop.ui.platform.window import Window
from tools.driver import table_of

FOUR = ["4H 9S 2C", "QH 2D 3S", "8C 3D 4S", "5H 6H 5S"]
FOLLOWING = {"hands": ["4H 7H 9S 2C", "QH 2D", "8H 3D"], "leader": 2, "moves": ["8H"]}
card = Card.parse


def my_plays(game):
    deals = game.session.deal.history()[1:]
    return [str(deal.last_move) for deal in deals if deal.previous.turn == 0]


@pytest.mark.parametrize("count", [1, 13, 35, 45])
def test_clicking_an_index_plays_that_card(open_game, count):
    game = open_game(speed="instant")
    hand = DECK[:count]
    game.start_at([" ".join(map(str, hand)), "QC KC", "AC JC"])
    for each in hand:
        game.wait_for_player()
        game.click_at(game.card_point(each))
        assert game.session.deal.moves[0] == Play(each)
        game.key(pygame.K_u)


def test_clicks_land_where_they_point_on_a_high_dpi_screen(open_game, monkeypatch):
    monkeypatch.setattr(Window, "pixels_per_point", 2.0)
    game = open_game(size=(1600, 1200))
    game.start_at(FOUR)
    game.wait_for_player()
    game.click_at(game.card_point(card("2C")))
    assert my_plays(game) == ["2C"]


def test_a_card_is_played_by_dragging_it_out_and_kept_by_dragging_it_back(game):
    game.start_at(FOUR)
    game.wait_for_player()
    start = game.card_point(card("4H"))
    game.drag(start, start + pygame.Vector2(120, 10))
    assert my_plays(game) == []
    game.pause()
    game.drag(start, game.table.layout.middle.center)
    assert my_plays(game) == ["4H"]


def test_a_drag_ends_when_the_window_loses_the_focus(game):
    game.start_at(FOUR)
    game.wait_for_player()
    game.mouse(pygame.MOUSEBUTTONDOWN, game.card_point(card("4H")))
    game.mouse(pygame.MOUSEMOTION, (400, 200))
    game.post(pygame.WINDOWFOCUSLOST)
    game.mouse(pygame.MOUSEBUTTONUP, (400, 200))
    game.frame()
    assert my_plays(game) == []


def test_the_keys_move_over_legal_cards_only(game):
    game.start_at(**FOLLOWING)
    game.wait_for_player()
    game.key(pygame.K_RIGHT, times=3)
    game.enter()
    assert my_plays(game) == ["7H"]


def test_a_dimmed_card_says_why(game):
    game.start_at(**FOLLOWING)
    game.wait_for_player()
    game.click_at(game.card_point(card("9S")))
    assert my_plays(game) == []
    assert game.table.remark == "You still hold hearts, so you must follow suit."


def test_an_only_legal_card_plays_itself_when_asked_to(open_game):
    for auto_play, expected in ((False, []), (True, ["4H"])):
        game = open_game(auto_play=auto_play)
        game.start_at(["4H 9S 2C", "QH 2D", "8H 3D"], leader=2, moves=["8H"])
        game.wait(0.7)
        assert my_plays(game) == expected
        game.close()


def test_clicks_that_hurry_never_play_a_card(game):
    game.start(number=7)
    for _ in range(40):
        game.click_at((400, 540))
        game.frame(0.15)
    assert game.table.picker
    assert my_plays(game) == []


def test_a_press_during_the_animation_plays_nothing_when_released(game):
    game.start(number=7)
    game.mouse(pygame.MOUSEBUTTONDOWN, (130, 520))
    game.wait_for_player()
    game.mouse(pygame.MOUSEBUTTONUP, game.index_point(0))
    game.frame()
    assert my_plays(game) == []


def test_enter_just_after_a_hurry_plays_nothing(game):
    game.start(number=7)
    while not game.table.picker:
        game.enter()
    game.enter()
    assert my_plays(game) == []


def test_a_held_key_plays_one_card(open_game):
    game = open_game(speed="instant")
    game.start(number=7)
    game.wait_for_player()
    for _ in range(60):
        game.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        game.frame(0.1)
    assert len(my_plays(game)) == 1


def test_a_held_enter_does_not_dismiss_the_result_that_it_reaches(open_game):
    game = open_game(speed="instant")
    game.start_at(["2H", "9H 3S", ""])
    game.wait_for_player()
    for _ in range(60):
        game.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        game.frame(0.1)
    assert isinstance(game.scene, ResultsScene)
    game.post(pygame.KEYUP, key=pygame.K_RETURN, mod=0)
    game.enter()
    assert isinstance(game.scene, MenuScene)


def test_the_second_half_of_a_double_click_does_not_dismiss_the_result(open_game):
    game = open_game(speed="instant")
    game.start(table_of(deals=2))
    game.play_to_result()
    point = game.scene.widgets["next"].box.center
    game.key(pygame.K_u)
    game.wait_for_player()
    game.enter()
    while "next" not in game.scene.widgets:
        game.click_at(point)
        if game.scene is game.playing.scene and game.scene.is_waiting:
            game.enter()
    for _ in range(10):
        game.frame(0.2)
        game.click_at(point)
    assert len(game.session.rounds) == 1


def test_arrows_between_turns_do_not_wander_onto_a_button(game):
    game.start(number=7)
    game.key(pygame.K_RIGHT)
    game.key(pygame.K_LEFT, times=2)
    assert game.focus == "cards"


def test_the_player_picks_a_face_down_card_and_the_draw_is_fixed(game):
    for pick in (0, 9):
        game.start_at(["KH", "9H 3S", "5H 4S"], moves=["KH", "9H", "5H"])
        game.wait_for_player()
        expected = fixed_draw(game.session.deal)
        assert set(game.table.tableau.spread) == {None}
        game.click_at(game.index_point(pick))
        assert game.session.deal.last_move == expected
        game.wait(0.5)
        assert game.table.tableau.spread[pick] == expected.card


@pytest.mark.parametrize("speed", SPEEDS)
def test_an_armed_take_acts_at_the_next_chance(open_game, speed):
    game = open_game(speed=speed)
    game.start_at(FOUR, take_hand="anyone", leader=3, moves=["5H"])
    game.wait_for_player()
    game.click("take")
    assert game.focus == "cards"
    take = game.scene.widgets["take"]
    assert (take.label, take.detail) == ("Will take", "before the next lead")
    game.pause()
    game.enter()
    game.wait_until(lambda: "confirm" in game.scene.widgets)
    assert len(game.session.deal.moves) == 4
    game.click("confirm")
    game.wait_until(lambda: len(game.session.deal.moves) >= 5)
    assert game.session.deal.moves[4] == Take(0)


def test_the_leader_takes_at_once_and_keeps_the_turn(game):
    game.start_at(FOUR, take_hand="leader")
    game.wait_for_player()
    game.key(pygame.K_t)
    game.wait_for_player()
    assert {"Take Meher’s hand?", "Meher gets away, and you hold 6 cards in all."} < {*game.texts()}
    game.click("confirm")
    game.wait_until(lambda: game.table.picker)
    assert len(game.table.picker.allowed) == 6
    assert game.table.tableau.picked_up == set(map(card, FOUR[1].split()))


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_ESCAPE])
def test_a_take_that_is_not_confirmed_takes_nothing(game, key):
    game.start_at(FOUR, take_hand="leader")
    game.wait_for_player()
    game.key(pygame.K_t)
    game.wait_for_player()
    game.key(key)
    game.wait_for_player()
    assert (game.session.deal.moves, game.scene.widgets["take"].label) == ([], "Take")
    assert game.table.picker


def test_there_is_no_take_button_where_taking_is_off(game):
    game.start_at(FOUR)
    game.wait_for_player()
    game.key(pygame.K_t)
    assert "take" not in game.scene.widgets
    assert game.session.deal.moves == []


def test_escape_pauses_the_computer_players(game):
    game.start(table_of(humans=()))
    game.wait(4)
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, PauseScene)
    paused = game.session.deal
    game.wait(5)
    assert game.session.deal is paused
    game.key(pygame.K_ESCAPE)
    game.wait(2)
    assert game.session.deal is not paused


def test_the_last_trick_can_be_called_back(game):
    game.start_at(FOUR, moves=["4H", "QH", "8C"], humans=(1,))
    game.wait_for_player()
    game.key(pygame.K_l)
    assert isinstance(game.scene, TrickScene)
    assert [str(play.card) for play in game.scene.plays] == ["4H", "QH", "8C"]
    assert "Bilal has no hearts. You played the highest and pick up 3 cards." in game.texts()


def test_the_log_tells_the_deal_without_a_taken_hand_and_counts_as_an_aid(game):
    moves = ["4H", "QH", "8C", "take 1"]
    game.start_at(FOUR, moves=moves, humans=(0, 1), take_hand="leader")
    game.wait_for_player()
    assert not game.session.round.counter
    game.key(pygame.K_e)
    assert game.session.round.counter
    rows = [game.scene.widgets[f"row{index}"] for index in range(3)]
    assert [row.label for row in rows] == [
        "Bilal gives a thulla! Player 2 picks up 3 cards.",
        "Player 2 takes Bilal’s hand of 2 cards.",
        "Bilal gets away!",
    ]
    assert rows[0].detail.startswith("Player 1 leads the 4♥. Then Q♥, 8♣.")
    assert rows[1].detail == "2 of 3"
    assert game.focus == "row2"
    game.click("row0")
    assert [str(play.card) for play in game.scene.plays] == moves[:3]
