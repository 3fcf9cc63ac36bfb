"""The deal of the day and its calendar."""

import re
from datetime import date

import pygame
import pytest

from tests.jobs import InProcessJobs
from tests.storage.games import finish_deal
from thulla_desktop.rules import HouseRules, numbered_deal
from thulla_desktop.session.session import Origin
from thulla_desktop.session.setup import daily_table


@pytest.fixture
def game(open_game):
    game = open_game(speed="instant")
    game.app.jobs = InProcessJobs()
    game.app.today = lambda: date(2027, 1, 2)
    return game


def finish(game, number, seed=0):
    return finish_deal(game.app.games.new_session(daily_table(), number, Origin.DAILY), seed)


def test_a_past_day_is_begun_resumed_and_then_marked_on_the_calendar(game):
    for key in ("daily", "earlier", "day30", "play"):
        game.click(key)
    game.wait_for_player()
    game.enter()
    game.app.navigator.pop_to_root()
    for key in ("daily", "earlier", "day30"):
        game.click(key)
    assert game.scene.widgets["play"].label == "Continue"
    game.click("play")
    assert game.session.deal.start == numbered_deal(20261230, 4, HouseRules())
    assert len(game.app.store.unfinished()) == 1
    game.play_to_result()
    game.enter()
    assert re.fullmatch("Got away .*|Deal lost", game.scene.widgets["day30"].detail)
    assert game.scene.widgets["day31"].detail == ""


def test_the_counter_starts_off_and_the_page_says_that_it_counts(open_game):
    game = open_game(counter="everything")
    game.app.jobs = InProcessJobs()
    game.click("daily")
    assert "Your result will say if you use undo, a hint or the counter." in game.texts()
    game.click("play")
    assert not game.session.round.counter
    game.key(pygame.K_c)
    assert game.session.round.counter
    game.key(pygame.K_c)
    assert game.app.settings.counter == "everything"


def test_days_to_come_cannot_be_chosen_and_today_has_a_par(game):
    game.click("daily")
    assert [key in game.scene.widgets for key in ("day2", "day3", "later")] == [True, False, False]
    game.wait_until(lambda: any(re.match(r"Par: .* \d+%", text) for text in game.texts()))


def test_the_calendar_keeps_the_first_attempt(game):
    first = finish(game, 20270101, seed=0).round.order.index(0) + 1
    assert any(finish(game, 20270101, seed).round.order[first - 1] != 0 for seed in range(1, 9))
    places = game.app.store.daily_places(date(2026, 12, 1), date(2027, 1, 31))
    assert places == {date(2027, 1, 1): first}


def test_the_copied_result_gives_no_card_away(game, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    finish(game, 20270102)
    game.click("daily")
    game.wait_until(lambda: any(text.startswith("Accuracy") for text in game.texts()))
    game.click("copy")
    assert re.fullmatch(
        "Thulla · Deal of the day · 2 Jan 2027\n"
        "(Got away (1st|2nd|3rd)|Deal lost)\n"
        "Accuracy: \\d+ out of 100\n"
        "[🟩🔴]+…?\n"
        "Par: a good player gets away about \\d+% of the time.",
        *copied,
    )
    assert game.scene.widgets["copy"].label == "Copied"


def test_the_result_names_the_day_and_copies_only_a_first_try(game, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    for seed, may_copy in ((0, True), (1, False)):
        game.app.games.open(finish(game, 20270101, seed))
        game.wait_for_player()
        assert "Deal of the day · 1 Jan 2027" in game.texts()
        assert ("copy" in game.scene.widgets) == may_copy
        if may_copy:
            game.click("copy")
    assert [text.split("\n")[0] for text in copied] == ["Thulla · Deal of the day · 1 Jan 2027"]


def test_the_voice_names_each_day_and_how_it_went(open_spoken):
    game, ear = open_spoken()
    game.app.jobs, game.app.today = InProcessJobs(), lambda: date(2027, 1, 2)
    finish(game, 20270101)
    game.click("daily")
    game.tab_to("day2")
    assert re.search(
        "1 Jan 2027, option, not chosen, (Got away|Deal lost)", ear.press(pygame.K_LEFT)
    )
