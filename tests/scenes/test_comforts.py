"""Languages, large cards, reduced motion, confirming a card, and the page of keys."""

from dataclasses import replace

import pygame
import pytest

from thulla_desktop.rules import Card
from thulla_desktop.scenes.help.shortcuts import ShortcutsScene
from thulla_desktop.scenes.menu.home import MenuScene
from thulla_desktop.scenes.settings.language import WelcomeScene, welcome
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.wording import i18n
from thulla_desktop.wording.i18n import current_language
from tools.driver import table_of

HANDS = ["2H 9H KS", "4H 5S", "6H 7S"]


@pytest.mark.parametrize(
    ("locales", "code"),
    [
        ([("hi", "IN")], "hi"),
        ([("fr", "FR"), ("ur", "PK")], "ur"),
        ([("pa", "IN")], "pa"),
        ([("pa", "PK")], "ur"),
        ([("en", "GB"), ("ur", None)], "en"),
        ([], "en"),
    ],
)
def test_the_first_start_is_in_the_systems_language(open_game, monkeypatch, locales, code):
    monkeypatch.setattr("thulla_desktop.ui.platform.locales._preferred_locales", lambda: locales)
    game = open_game()
    welcome(game.app, game.app.go_to)
    assert current_language().code == code
    assert game.scene.widgets[f"language:{code}"].primary


def test_the_first_start_offers_large_cards_once(game):
    welcome(game.app, game.app.go_to)
    assert isinstance(game.scene, WelcomeScene)
    game.click("language:pa")
    game.click("large")
    game.click("done")
    game.click("cancel")
    kept = game.app.store.settings()
    assert (kept.language, kept.size) == ("pa", 150)
    assert game.app.theme.deck.large_print
    welcome(game.app, game.app.go_to)
    assert isinstance(game.scene, MenuScene)


def test_a_language_chosen_in_mid_deal_rewords_the_table(game):
    game.start_at(HANDS, leader=2, moves=["6H"])
    game.wait_for_player()
    before = game.session.deal
    game.key(pygame.K_ESCAPE)
    game.click("settings")
    game.key(pygame.K_LEFT)
    game.click("language:hi")
    game.key(pygame.K_ESCAPE, times=2)
    game.wait_for_player()
    assert game.session.deal is before
    for words in (game.table.caption, game.table.picker.label, *game.table.narrator.names):
        assert not any(letter.isascii() and letter.isalpha() for letter in words)


def test_a_new_profile_can_be_read_by_whoever_made_it(open_game):
    game = open_game(language="ur", speed="fast")
    for key in ("settings", "profiles", "add"):
        game.click(key)
    game.type("Nani")
    game.click("done")
    assert game.app.store.profile.name == "Nani"
    assert (game.app.settings.language, game.app.settings.speed) == ("ur", "normal")


def test_a_broken_catalogue_is_named_and_the_game_goes_on(game, monkeypatch, tmp_path):
    monkeypatch.setattr(i18n, "catalogue_path", lambda code: tmp_path / "missing.po")
    game.click("language")
    game.click("language:ur")
    assert current_language().code == "en"
    assert "missing.po" in game.scene.text.replace("\n", "")


@pytest.mark.parametrize("language", ["en", "ur"])
def test_a_card_to_be_confirmed_is_played_only_when_chosen_twice(open_game, language):
    game = open_game(confirm_play=True, language=language)
    game.start_at(HANDS)
    game.wait_for_player()
    start, two, nine = game.session.deal, Card.parse("2H"), Card.parse("9H")
    game.click_at(game.card_point(two))
    game.click_at(game.card_point(two))  # A tremor: the second half of a double click.
    game.pause()
    game.click_at(game.card_point(nine))
    assert game.session.deal is start
    assert "9♥" in game.table.remark
    game.mouse(pygame.MOUSEMOTION, game.card_point(two))
    game.pause()
    game.enter()
    assert game.session.deal.history()[1].trick[0].card == nine


def test_enter_alone_still_finishes_a_deal_when_cards_are_confirmed(open_game):
    game = open_game(confirm_play=True, speed="instant")
    game.start(table_of(deals=1))
    game.play_to_result()
    assert game.session.deal.is_over


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_fades_cards_and_never_moves_them(open_game, monkeypatch, reduced):
    game = open_game(reduced_motion=reduced)
    game.start_at(HANDS)
    game.wait_for_player()
    places, opacities, card = set(), set(), Canvas.card

    def note(canvas, face, centre, *more, opacity=1, **options):
        if face == Card.parse("4H"):
            places.add(tuple(centre))
            opacities.add(opacity)
        card(canvas, face, centre, *more, opacity=opacity, **options)

    monkeypatch.setattr(Canvas, "card", note)
    moved, moving = [], game.app.canvas.cards.moving
    game.app.canvas.cards.moving = lambda *given: moved.append(given) or moving(*given)
    game.click_at(game.card_point(Card.parse("2H")))
    game.wait(4, frame=0.03)
    assert bool(moved) != reduced
    assert (len(opacities) > 3) == reduced
    assert len(places) == 1 or not reduced


def test_f1_shows_the_keys_from_anywhere_and_hides_them_again(game):
    game.start()
    table = game.scene
    game.key(pygame.K_F1)
    assert isinstance(game.scene, ShortcutsScene)
    assert "H: Hint" in game.texts()
    game.key(pygame.K_F1)
    assert game.scene is table


def test_letter_keys_work_on_an_urdu_keyboard(game):
    game.start()
    game.post(pygame.KEYDOWN, key=ord("چ"), scancode=pygame.KSCAN_C, mod=0)
    game.frame()
    assert game.app.settings.counter == "everything"


def test_a_tremor_does_not_undo_a_switch_when_cards_are_confirmed(open_game):
    game = open_game(confirm_play=True)
    game.click("settings")
    game.click("reduced_motion")
    game.click_at(game.scene.widgets["reduced_motion"].box.center)
    assert game.app.settings.reduced_motion


@pytest.mark.parametrize("direction", ["clockwise", "anticlockwise"])
def test_a_row_of_seats_stands_in_the_order_of_play(open_game, direction):
    game = open_game()
    game.app.change_settings(replace(game.app.settings, size=150))
    game.start_at(["2H", "3H", "4H", "5H"], direction=direction)
    plates, deal = game.table.layout.plates, game.session.deal
    row = sorted(range(4), key=lambda seat: plates[seat].x)
    assert row[1:] == [deal.next_seat(seat) for seat in row[:-1]]


def test_a_window_that_has_lost_its_picture_is_painted_again(game):
    game.frame()  # The line about the rating comes with the second frame.
    picture = game.app.window.surface.get_buffer().raw
    game.app.window.surface.fill("black")
    game.post(pygame.WINDOWSIZECHANGED)
    game.frame()
    assert game.app.window.surface.get_buffer().raw == picture


def test_the_game_waits_for_the_voice_at_the_instant_speed(open_spoken, voice):
    game, _ear = open_spoken(speed="instant")
    voice.frames = 10**6
    game.start(table_of(humans=()))
    game.wait(6)
    assert len(game.session.deal.moves) < 3
