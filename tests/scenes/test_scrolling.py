from dataclasses import replace

import pygame
import pytest
from pygame import Vector2

from tools.driver import table_of


@pytest.fixture(params=["en", "ur"])
def large(request, open_game):
    game = open_game(size=(1080, 698), language=request.param)
    game.app.change_settings(replace(game.app.settings, size=150))
    game.app.store.save_last_table(table_of(8))
    return game


def open_page(game, page):
    game.app.go_to(page)
    game.pause()


def body(game):
    return next(each for each in game.scene.widgets.all if each.window)


def hidden(game):
    """How much of the body lies above its window, and how much below."""
    panel = body(game)
    return max(0, panel.window.top - panel.box.top), max(0, panel.box.bottom - panel.window.bottom)


def turn_wheel(game, notches):
    for _ in range(abs(notches)):
        game.post(pygame.MOUSEWHEEL, x=0, y=-1 if notches > 0 else 1)
        game.frame()


def test_the_wheel_scrolls_to_either_end_and_no_further(large):
    open_page(large, "how")
    top = body(large).box.top
    assert hidden(large)[1]
    turn_wheel(large, 9)
    assert not hidden(large)[1]
    assert body(large).box.bottom > body(large).window.bottom - 10
    turn_wheel(large, -9)
    assert body(large).box.top == top


@pytest.mark.parametrize(
    ("down", "up"), [(pygame.K_DOWN, pygame.K_UP), (pygame.K_PAGEDOWN, pygame.K_PAGEUP)]
)
@pytest.mark.parametrize("page", ["how", "new"])
def test_keys_bring_both_ends_into_sight(large, page, down, up):
    open_page(large, page)
    large.key(up, times=12)
    assert not hidden(large)[0]
    large.key(down, times=12)
    assert not hidden(large)[1]
    large.key(up, times=12)
    assert not hidden(large)[0]


def test_a_finger_drags_the_page_without_pressing_what_it_began_on(large):
    open_page(large, "new")
    large.by_finger = True
    setup, start = large.scene.setup, Vector2(large.scene.widgets["level3"].box.center)
    large.drag(start, start - (0, 60))
    assert large.scene.widgets["level3"].box.centery == pytest.approx(start.y - 60, abs=1)
    assert large.scene.setup == setup
    assert not any(each.pointer for each in large.scene.widgets.all)


def test_a_tap_that_wobbles_still_presses(large):
    open_page(large, "new")
    large.by_finger = True
    start = Vector2(large.scene.widgets["level3"].box.center)
    large.drag(start, start - (0, 6))
    assert large.scene.setup.seats[3].controller.level == "skilled"
    assert not hidden(large)[0]


def test_the_bar_is_dragged_the_way_the_reader_goes(large):
    open_page(large, "how")
    window = body(large).window
    bar = Vector2(window.right - 8, window.top + 40)
    large.drag(bar, bar + Vector2(0, 200))
    assert not hidden(large)[1]


def test_a_control_that_has_scrolled_away_cannot_be_pressed(large):
    open_page(large, "new")
    turn_wheel(large, 1)
    seats = large.scene.widgets["seats"]
    assert not seats.window.colliderect(seats.box)
    large.click_at(seats.segments()[3].center)
    assert len(large.scene.setup.seats) == 8


def test_a_page_stops_scrolling_once_it_fits(large):
    open_page(large, "new")
    large.tab_to("seats")
    turn_wheel(large, 9)
    large.enter()
    assert len(large.scene.setup.seats) == 3
    assert not any(each.window for each in large.scene.widgets.all)
