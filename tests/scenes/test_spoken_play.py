"""Deals played by ear."""

import re
from random import Random

import pygame
import pytest

from tests.listener import CARD, BlindPlayer, card_named, cards_in
from thulla_desktop.rules import HouseRules
from thulla_desktop.rules.events import Played
from thulla_desktop.scenes.results.page import ResultsScene
from thulla_desktop.storage import open_store
from tools.driver import table_of

SHORT = ["2H 9C", "5H 3C 4D", "KH 8C 6D"]


def played_cards(deal):
    return [event.card for event in deal.view(None).events if isinstance(event, Played)]


@pytest.mark.parametrize(
    ("seed", "seats", "speed", "rules"),
    [
        (1, 4, "normal", {}),
        (2, 3, "instant", {}),
        (3, 5, "instant", {"last_card": "draw_discard", "last_two": "draw_discard"}),
        (4, 8, "fast", {"direction": "anticlockwise"}),
    ],
)
def test_a_deal_is_played_from_the_announcements_alone(
    open_spoken, voice, seed, seats, speed, rules
):
    voice.frames = 2
    store = open_store(None)
    store.save_last_table(table_of(seats, rules=HouseRules(**rules)))
    game, ear = open_spoken(store=store, seed=seed, speed=speed)
    assert "Quick start, button" in ear.listen()
    heard = ear.until(r"You have \d+ cards", ear.press(pygame.K_RETURN))
    names = game.table.narrator.names
    player, turns = BlindPlayer(ear, Random(seed)), []

    def check_against_the_deal():
        deal = game.session.deal
        trick = [(names[play.seat], play.card) for play in deal.trick]
        counts = dict(zip(names, deal.counts, strict=True))
        assert (player.hand, player.trick, player.counts) == (set(deal.hands[0]), trick, counts)
        assert cards_in(ear.ask(pygame.K_s)) == player.hand
        read = re.findall(rf"(\w+): ({CARD})", ear.ask(pygame.K_d))
        assert [(name, card_named(card)) for name, card in read] == trick
        read = re.findall(r"(\w+) ha(?:s|ve) (\d+) card", ear.ask(pygame.K_f))
        assert dict(read) == {names[seat]: str(deal.counts[seat]) for seat in deal.seats_in}
        turns.append(deal)

    dealt = zip(names, game.session.deal.start.counts, strict=True)
    result = player.play_deal(heard, dealt, check_against_the_deal)
    deal = game.session.deal
    assert isinstance(game.scene, ResultsScene)
    assert len(turns) >= 52 // seats
    assert player.played == played_cards(deal)
    assert f"{names[deal.loser]} lost this deal" in result
    assert re.search("Standings.*Next deal, button", result)


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_impatient_keys_lose_no_event_and_repeat_none(open_spoken, voice, speed):
    voice.frames = 5
    game, ear = open_spoken(speed=speed)
    game.start(table_of(3), number=5)
    rng, deal = Random(0), game.session.deal
    while not deal.is_over:
        keys = [pygame.K_RETURN, pygame.K_RIGHT, pygame.K_s, pygame.K_f]
        ear.tap(rng.choice(keys))
        if "watch" in game.scene.widgets:
            game.click("watch")
        if game.focus == "skip":
            game.tab_to("cards")
        game.frame(0.1)
        voice.tick()
        deal = game.session.deal
    heard = ear.until("lost this deal")
    told = re.findall(rf"(?:lead|play)s? the ({CARD})\.", heard)
    assert [card_named(card) for card in told] == played_cards(deal)
    assert len(voice.started) > len(voice.heard)


def test_the_game_waits_for_a_slow_voice(open_spoken, voice):
    game, ear = open_spoken()
    voice.frames = 1
    game.start(table_of(humans=()))
    game.wait(30)
    assert len(played_cards(game.session.deal)) <= 1
    assert "lost this deal" in ear.until("lost this deal")


def test_skipping_is_summed_up(open_spoken):
    game, ear = open_spoken()
    hands = ["2H", "5H 3C 4C 5C 6C 7C 2D", "KH 8C 9C 10C JC QC 3D", "3H 4D 5D 6D 7D KC AC"]
    game.start_at(hands)
    ear.until("Your lead")
    ear.until("Skip to the result, button", ear.press(pygame.K_RETURN))
    heard = ear.until("The deal is over", ear.press(pygame.K_RETURN))
    assert not cards_in(heard.partition("The deal is over")[0])
    assert cards_in(heard) == set(game.session.deal.hands[game.session.deal.loser])
    assert (heard.count("gets away"), heard.count("loses the deal")) == (2, 1)


def test_hints_undo_and_the_last_trick_are_spoken(open_spoken):
    game, ear = open_spoken()
    game.start_at(SHORT)
    assert ear.until("Your lead").endswith("Your lead: play any card. 2 of hearts")
    hint = ear.until("chance of losing", ear.press(pygame.K_h))
    assert re.search(r"Play the .* 2 of hearts \d+%, 9 of clubs \d+%", hint)
    ear.find("2 of hearts", pygame.K_RIGHT)
    told = ear.until("Your turn|You have no", ear.press(pygame.K_RETURN))
    assert ear.ask(pygame.K_a).startswith(told.split(" Trick")[0])
    assert "You: 2 of hearts. Meher: 5 of hearts. Bilal: king of hearts." in ear.press(pygame.K_l)
    assert re.search("Your turn|You have no", ear.press(pygame.K_ESCAPE))
    assert re.search(r"Undone\..*Your lead", ear.press(pygame.K_u))


def test_the_counter_is_spoken(open_spoken):
    game, ear = open_spoken()
    game.start_at(SHORT)
    ear.listen()
    assert ear.press(pygame.K_c) == "Counter, on."
    assert cards_in(ear.ask(pygame.K_f)) == {
        *game.session.deal.hands[1],
        *game.session.deal.hands[2],
    }
    assert ear.find("Card counter").endswith("The ace of spades has been discarded.")
    ear.ask(pygame.K_RIGHT)
    assert ear.ask(pygame.K_DOWN) == "Who holds the king of hearts? Meher 50%, Bilal 50%"


def test_a_draw_names_no_card_until_it_is_turned(open_spoken):
    game, ear = open_spoken()
    game.start_at(["AH", "5H 3C 4D", "KH 8C 6D"], last_card="draw_hand")
    ear.listen()
    heard = ear.until("Pick a face-down", ear.press(pygame.K_RETURN))
    assert "Win with your last card, and you draw" in heard
    assert heard.endswith("Pick a face-down card. Face-down card 1 of 2")
    assert ear.ask(pygame.K_RIGHT) == "Face-down card 2 of 2"
    assert re.match(
        rf"You draw the ({CARD}) from Meher’s hand. You lead the \1", ear.press(pygame.K_RETURN)
    )


def test_a_shared_screen_says_only_what_the_viewer_may_see(open_spoken, voice):
    game, ear = open_spoken(speed="instant")
    game.start(table_of(3, humans=(0, 1)))
    curtains = 0
    heard = ear.listen()
    while not isinstance(game.scene, ResultsScene):
        deal, viewer = game.session.deal, game.playing.viewer
        hand = set() if viewer is None else set(deal.hands[viewer])
        public = {*played_cards(deal), card_named("ace of spades")}
        for key in (pygame.K_a, pygame.K_s, pygame.K_d, pygame.K_f, pygame.K_F3):
            heard += " " + ear.ask(key)
        assert hand <= cards_in(heard) <= hand | public
        if "Show my cards" in heard:
            curtains += 1
            assert "No hand is showing." in heard
        heard = ear.press(pygame.K_RETURN)
    assert curtains > 10


def test_a_hand_is_cut_short_when_the_screen_is_passed(open_spoken, voice):
    game, ear = open_spoken()
    game.start_at(SHORT, humans=(0, 1))
    ear.listen()
    ear.press(pygame.K_RETURN)
    voice.frames = 50
    ear.tap(pygame.K_s)
    game.click_at(game.card_point(card_named("2 of hearts")))
    assert cards_in(ear.until("Pass the screen")) == {card_named("2 of hearts")}
