"""The tour in test_every_screen.py is by touch too."""

import pygame
import pytest

from tests.pupil import answer
from thulla_desktop.coach.drills import Pacing
from thulla_desktop.rules import Card
from thulla_desktop.scenes.learn.questions.asking import Asking
from thulla_desktop.scenes.learn.questions.summary import SummaryScene
from thulla_desktop.scenes.menu.home import MenuScene
from tools.driver import table_of


@pytest.mark.parametrize(("language", "zoom"), [("en", 100), ("ur", 150)])
def test_a_whole_session_needs_only_taps(open_tourist, monkeypatch, language, zoom):
    game, kinds = open_tourist(language, zoom, (1080, 698)), set()
    post = game.post
    monkeypatch.setattr(game, "post", lambda kind, **how: (kinds.add(kind), post(kind, **how)))
    game.app.store.save_last_table(table_of(deals=2))
    game.tap("new", "start")
    session = game.session
    while not isinstance(game.scene, MenuScene):
        game.wait_for_player()
        if game.activity is None or game.scene.guidance or game.focus == "skip":
            game.tap(game.focus)
        else:
            game.tap_card()
        assert not any(each.pointer for each in game.scene.widgets.all)
    assert (session.is_over, len(session.rounds)) == (True, 2)
    assert kinds == {pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP}


@pytest.mark.parametrize("way_in", [("drills", "start"), ("course", "test")])
def test_no_step_of_a_drill_or_the_test_has_a_time_limit(open_tourist, way_in):
    game = open_tourist()
    game.tap("learn", "drills")
    game.choose("pacing", Pacing.BY_HAND)
    game.go_back()
    game.tap(*way_in)
    run = game.activity
    game.wait_until(lambda: "start" in game.scene.widgets)
    game.tap("start")
    if "test" in way_in:
        game.tap("hold")
    while not isinstance(game.scene, SummaryScene):
        game.wait(2)
        game.wait_until(lambda: not game.scene.is_active)
        before = game.scene, run.table.tableau, len(run.answers)
        game.wait(3600, frame=60)
        assert (game.scene, run.table.tableau, len(run.answers)) == before
        if isinstance(game.activity, Asking) and not game.activity.answer:
            answer(game)
        elif not isinstance(game.scene, SummaryScene):
            game.tap(game.focus)
    assert run.answers
    assert all(outcome.right for outcome in run.answers)


def test_a_finger_on_the_counter_asks_about_that_card(open_tourist):
    game = open_tourist()
    game.prefer(counter="everything")
    game.start()
    game.wait_for_player()
    card = Card.parse("7H")
    game.mouse(pygame.MOUSEBUTTONDOWN, game.scene.widgets["counter_panel"].grid.cells[card].center)
    game.frame()
    assert game.scene.widgets["counter_panel"].selected == card
