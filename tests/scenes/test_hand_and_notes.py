"""What the hand shows, and what must not get in its way."""

from dataclasses import replace

import pygame
import pytest

from tests.caches import no_repeated_parts
from thulla_desktop.rules import Card
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.table import marks

HANDS = ["AH 2S 9S 4D", "5H 3S 6D", "2C"]
card = Card.parse


def hand(game):
    return " ".join(map(str, game.table.tableau.hands[0]))


def raised(game):
    game.wait(0.5)
    cards = game.table.tableau.hands[0]
    return {str(cards[index]) for index, offset in game.table.picker.offsets.items() if offset}


def rings(game, monkeypatch):
    found = {}
    with monkeypatch.context() as patch, no_repeated_parts():
        patch.setattr(Canvas, "card", lambda _, face, *a, ring, **k: found.update({face: ring}))
        game.scene.draw(game.app.canvas)
    return {str(face): ring for face, ring in found.items() if ring}


@pytest.mark.parametrize(
    ("by_rank", "high_first", "expected"),
    [(False, True, "9S 2S AH 4C"), (True, False, "2S 4C 9S AH"), (True, True, "AH 9S 4C 2S")],
)
def test_a_hand_is_sorted_anew_in_the_middle_of_a_turn(game, by_rank, high_first, expected):
    game.start_at(["AH 2S 9S 4C", "5H 3S", "2C 3C"])
    game.wait_for_player()
    game.key(pygame.K_ESCAPE)
    game.app.change_settings(
        replace(game.app.settings, sort_by_rank=by_rank, high_cards_first=high_first)
    )
    game.click("resume")
    game.pause()
    assert hand(game) == expected
    game.click_at(game.card_point(card("9S")))
    assert str(game.session.deal.moves[0]) == "9S"


def test_cards_just_picked_up_are_marked_until_the_next_play(game, monkeypatch):
    game.start_at(HANDS)
    game.wait_for_player()
    game.click_at(game.card_point(card("AH")))
    game.wait_for_player()
    assert game.table.tableau.picked_up == {card("AH"), card("5H"), card("2C")}
    marked = []
    monkeypatch.setattr(marks, "draw_picked_up_mark", lambda canvas, pose: marked.append(pose))
    game.scene.draw(game.app.canvas)
    assert len(marked) == 3
    game.click_at(game.card_point(card("4D")))
    game.wait(0.4)
    assert not game.table.tableau.picked_up


def test_with_a_mouse_only_the_card_under_it_is_raised(game, monkeypatch):
    game.start_at(HANDS)
    game.click_at((400, 250))
    game.wait_for_player()
    assert (raised(game), rings(game, monkeypatch)) == (set(), {})
    game.mouse(pygame.MOUSEMOTION, game.card_point(card("9S")))
    assert raised(game) == {"9S"}
    game.mouse(pygame.MOUSEMOTION, (400, 250))
    assert raised(game) == set()
    game.key(pygame.K_RETURN)
    assert (raised(game), game.session.deal.moves) == ({"9S"}, [])


def test_gold_in_the_hand_is_advice_and_the_focus_is_not_gold(game, monkeypatch):
    game.start_at(HANDS)
    game.wait_for_player()
    theme = game.app.canvas.theme
    game.table.advise(card("9S"), {}, "Try it.")
    game.key(pygame.K_HOME)
    assert rings(game, monkeypatch) == {"9S": theme.gold, "AH": theme.focus}


def test_a_rule_note_stays_in_the_bar_while_play_goes_on(game):
    game.start_at(["2H 3S 4S 5D", "3H 5S 6S 6D", "9H 2S 8S 7D"], direction="anticlockwise")
    game.wait_for_player()
    game.click_at(game.card_point(card("2H")))
    game.wait_for_player()
    assert game.table.picker
    assert game.scene.widgets["rule note"].box.bottom < game.table.layout.discard.top
    assert not game.app.settings.explained
    game.wait(10, frame=5)
    game.enter()
    assert game.app.settings.explained == {"direction=anticlockwise"}
    assert "rule note" not in game.scene.widgets


def test_the_counter_is_blank_until_the_deal_is_turned_over(open_game):
    game = open_game(counter="everything")
    game.start(number=7)
    while not game.table.tableau.face_up:
        assert "counter_panel" not in game.scene.widgets
        game.frame(0.3)
    assert game.scene.widgets["counter_panel"].knowledge.view.hand == game.session.deal.hands[0]


def test_nobody_is_called_to_the_curtain_for_a_card_that_plays_itself(open_game):
    game = open_game(auto_play=True, speed="instant")
    game.start_at(["2H 4S", "5H 3S", "6H 7H"], moves=["2H"], humans=(0, 1, 2))
    game.wait_for_player()
    assert (game.focus, game.session.deal.turn, game.playing.viewer) == ("reveal", 2, None)
