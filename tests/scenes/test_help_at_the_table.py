"""Hints and the card counter."""

import re

import pygame
import pytest

from thulla_desktop.coach import advice
from thulla_desktop.rules import Card, Suit
from thulla_desktop.session.tasks import FindHint
from thulla_desktop.wording.phrases import percent

card = Card.parse
FOUR = ["4H 9S 2C 7D", "QH 2D 3S KD", "8C 3D 4S 9C", "5H 6H 5S AD"]


def ask_for_hint(game):
    game.wait_for_player()
    game.key(pygame.K_h)
    game.wait_until(lambda: game.table.notes)


def test_a_hint_marks_a_card_gives_every_chance_and_marks_the_deal(game):
    game.start_at(FOUR)
    ask_for_hint(game)
    assert set(game.table.notes) == set(game.session.deal.playable)
    assert game.session.round.assisted
    sentence = game.table.remark
    game.enter()
    played = game.session.deal.moves[0].card
    assert re.match(f"(Play|.*equal. [Tt]ry) the {str(played)[:-1]}{'♠♥♦♣'[played.suit]}", sentence)
    assert game.app.canvas.cut_short == set()


def test_a_hint_on_a_forced_card_states_the_rule_and_is_not_help(game):
    game.start_at(FOUR, moves=["4H"], humans=(1,))
    game.wait_for_player()
    game.key(pygame.K_h)
    game.wait_until(lambda: game.table.remark.startswith("You must follow suit, and the Q♥"))
    assert (game.table.notes, game.session.round.assisted) == ({}, False)


def test_a_long_reason_takes_a_third_line_beside_the_counter(open_game):
    game = open_game(size=(1280, 800), counter="everything")
    game.start_at(FOUR)
    ask_for_hint(game)
    reason = (
        "Play the Q♦ (one of several as good), not the 10♦. Harmanpreet has no diamonds left, and "
        "Muhammad Ali’s 9♦ goes under the 10♦: you pick up (85% of the time; 25% with the Q♦)."
    )
    game.table.advise(None, {}, reason)
    game.frame()
    assert game.app.canvas.cut_short == set()
    assert game.table.layout.tall_caption.height > game.table.layout.caption.height


def test_a_proven_ending_is_called_proven(game):
    game.start_at(["2H 9S", "5H 3C", ""])
    ask_for_hint(game)
    assert game.table.remark.startswith("Proven: the 2♥ gets you away, and the 9♠ may not.")
    assert game.table.notes == {card("2H"): "0%", card("9S"): "100%"}


def test_show_me_plays_a_line_for_each_card_and_leaves_the_deal_as_it_was(game):
    game.start_at(["2H 9S", "5H 3C", ""])
    ask_for_hint(game)
    table, deal = game.scene, game.session.deal
    game.key(pygame.K_h)
    for first in ("9S", "2H"):
        game.wait_until(lambda: "other" in game.scene.widgets and game.scene.is_waiting)
        assert game.scene.table.events[0].card == card(first)
        assert not any(game.scene.table.tableau.hands[1])
        game.pause()
        game.enter()
    assert (game.scene, game.session.deal) == (table, deal)
    assert game.table.notes


def test_a_hint_that_comes_too_late_is_dropped(game):
    game.start_at(FOUR)
    game.wait_for_player()
    game.key(pygame.K_h)
    game.enter()
    game.wait_for_player()
    assert not game.table.notes
    assert not game.session.round.assisted


def test_only_a_certainty_is_shown_as_0_or_100():
    assert list(map(percent, (0, 0.001, 0.5, 0.999, 1))) == ["0%", "1%", "50%", "99%", "100%"]


def test_the_counters_middle_step_says_what_it_is_until_it_is_left(open_game):
    game = open_game(counter="everything")
    game.start_at(FOUR)
    game.wait_for_player()
    game.key(pygame.K_c)
    assert game.scene.widgets["counter"].label == "Missing suits"
    assert game.table.remark.endswith("Press it again to turn it off.")
    game.key(pygame.K_c)
    assert game.table.remark == ""


def test_the_aim_is_told_while_the_first_game_is_dealt(game):
    game.start()
    assert game.table.config.status.startswith("Get rid of all your cards.")
    game.key(pygame.K_RETURN)
    game.wait(0.2)
    assert game.table.config.status == ""


def test_the_counter_is_given_up_in_steps_and_marks_the_deal(game):
    game.start_at(FOUR, moves=["4H", "QH", "8C"], humans=(1,))
    game.wait_for_player()
    assert not game.session.round.counter
    seen = []
    for _ in range(3):
        game.key(pygame.K_c)
        seen.append(
            (
                "counter_panel" in game.scene.widgets,
                Suit.HEARTS in game.table.config.voids.get(2, ()),
            )
        )
    assert seen == [(True, True), (False, True), (False, False)]
    assert game.session.round.counter


def test_the_counter_tells_where_each_card_is(open_game):
    game = open_game(counter="everything")
    game.start_at(FOUR, moves=["4H", "QH", "8C", "2D", "3D", "AD"])
    game.wait_for_player()
    panel = game.scene.widgets["counter_panel"]
    states = [panel.grid.states[card(name)].name for name in ("9S", "QH", "AD", "AS", "5H")]
    assert states == ["YOURS", "OUT", "ON_TABLE", "GONE", "OUT"]
    assert (panel.grid.holders[card("QH")], card("5H") in panel.grid.holders) == (1, False)

    def point_at(name):
        game.mouse(pygame.MOUSEMOTION, panel.grid.cells[card(name)].center)
        game.frame()
        return panel.readout()

    assert point_at("QH") == ("Meher picked up the Q♥ in trick 2.", {})
    question, odds = point_at("5H")
    assert (question, set(odds)) == ("Who holds the 5♥?", {1, 3})
    assert sum(odds.values()) == pytest.approx(1)
    game.mouse(pygame.MOUSEMOTION, (1, 599))
    game.tab_to("counter_panel")
    game.key(pygame.K_DOWN, times=5)
    assert panel.readout()[0] == "The 9♠ is in your hand."


def test_a_void_mark_goes_with_a_pickup_and_returns_once_it_is_played(open_game):
    game = open_game(counter="voids")
    hands = ["4H 9S 2C 7H 8S", "QD 2D KC 3S", "5H 3D 4S 9D"]
    void, pickup, played = ["4H", "2D"], ["2C", "KC", "5H"], ["5H"]
    for moves, is_void in ((void, True), (void + pickup, False), (void + pickup + played, True)):
        game.start_at(hands, moves=moves, humans=(0, 1, 2))
        assert (Suit.HEARTS in game.table.config.voids[1]) == is_void


def test_a_hint_to_take_marks_the_take_button(game, monkeypatch):
    take = advice.TakeAdvice(1, if_taken=0.3, if_declined=0.5, take=True)
    hint = advice.Hint(card("4H"), advice.BestChance(), {card("4H"): 0.5}, take)
    monkeypatch.setattr(FindHint, "needs_worker", False)
    monkeypatch.setattr(FindHint, "run", lambda self: hint)
    game.start_at(FOUR, take_hand="leader")
    ask_for_hint(game)
    assert game.table.remark.startswith("Take Meher’s hand")
    assert game.scene.widgets["take"].detail == "30% if you take"
    assert game.focus == "cards"


def test_the_counter_knows_a_void_while_its_thulla_lies_on_the_table(open_game):
    game = open_game(counter="everything")
    game.start_at(FOUR, moves=["4H", "QH"])
    game.wait_until(lambda: len(game.table.tableau.trick) == 3)
    assert Suit.HEARTS in game.table.config.voids[2]
    assert game.scene.widgets["counter_panel"].knowledge.odds()[card("5H")][2] == 0


def test_a_hint_asked_for_while_the_table_moves_comes_at_the_turn(game):
    game.start_at(["2H 9H 2S KS", "4H 5S", "6H 7S"], leader=1)
    assert game.table.picker is None
    game.key(pygame.K_h)
    game.wait_until(lambda: game.table.notes)
    assert set(game.table.notes) == set(game.session.deal.playable)
