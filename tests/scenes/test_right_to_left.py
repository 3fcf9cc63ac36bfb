import pygame
import pytest

from tests.caches import no_repeated_parts
from thulla_desktop.rules import Card
from thulla_desktop.scenes.setup.page import SetupScene
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text.fonts import Weight
from thulla_desktop.ui.text.line import lay_out
from thulla_desktop.wording.dates import players
from tools.driver import table_of

HANDS = ["2S 9H KH 4C 8D", "3S 2H 5C", "4S 3H 6C", "5S 4H 7C"]


@pytest.fixture
def urdu(open_game):
    return open_game(language="ur")


def pixel_of(game, key):
    return pygame.Rect(game.app.canvas.pixel_box(game.scene.widgets[key].box)).center


def click_pixel(game, pixel):
    game.pause()
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        game.post(kind, pos=pixel, button=pygame.BUTTON_LEFT)
    game.frame()


def card_pixels(game, monkeypatch):
    """Where each face-up card is painted."""
    pixels = {}

    def note(canvas, face, centre, *how, **options):
        pixels[face] = canvas.pixel_point(centre)

    with monkeypatch.context() as patch, no_repeated_parts():
        patch.setattr(Canvas, "card", note)
        game.scene.draw(game.app.canvas)
    return pixels


def test_a_page_is_mirrored_and_clicks_land_where_things_are_seen(urdu):
    click_pixel(urdu, pixel_of(urdu, "new"))
    assert isinstance(urdu.scene, SetupScene)
    assert pixel_of(urdu, "back")[0] > pixel_of(urdu, "start")[0]
    x, y = pixel_of(urdu, "level1")
    click_pixel(urdu, (x - 50, y))
    assert urdu.scene.setup.seats[1].controller.level == "skilled"
    click_pixel(urdu, (x + 50, y))
    assert urdu.scene.setup.seats[1].controller.key == "meher"


def test_the_arrows_go_the_way_they_point(urdu):
    urdu.click("new")
    urdu.key(pygame.K_RIGHT)
    assert pixel_of(urdu, urdu.focus)[0] > pixel_of(urdu, "start")[0]
    urdu.tab_to("seats")
    urdu.key(pygame.K_LEFT)
    assert len(urdu.scene.setup.seats) == 5


def test_the_hand_is_sorted_from_the_left_and_is_played_by_eye(urdu, monkeypatch):
    urdu.start_at(HANDS)
    urdu.wait_for_player()
    hand, pixels = urdu.table.tableau.hands[0], card_pixels(urdu, monkeypatch)
    assert sorted(hand, key=pixels.get) == [Card.parse(name) for name in HANDS[0].split()]
    first = urdu.table.picker.index
    urdu.key(pygame.K_RIGHT)
    assert urdu.table.picker.index == (first + 1) % len(hand)
    x, y = pixels[hand[1]]
    click_pixel(urdu, (x - 25, y))
    assert urdu.session.deal.moves[0].card == hand[1]


def test_play_still_goes_clockwise(urdu, monkeypatch):
    urdu.start_at(HANDS, leader=1, moves=["3S", "4S", "5S"])
    urdu.wait_for_player()
    pixels = card_pixels(urdu, monkeypatch)
    left, top, right = (pixels[Card.parse(name)] for name in ("3S", "4S", "5S"))
    assert left[0] < top[0] < right[0]
    assert top[1] < min(left[1], right[1])


def test_a_list_of_names_starts_at_the_right(urdu):
    spans = [span for _x, span in lay_out(players(table_of(8)), 16, Weight.REGULAR).spans]
    starts = [span.start for span in spans]
    assert len(starts) > 1
    assert starts == sorted(starts, reverse=True)


@pytest.mark.parametrize("language", ["en", "ur"])
@pytest.mark.parametrize(("direction", "is_left"), [("clockwise", True), ("anticlockwise", False)])
def test_take_is_on_the_side_of_the_seat_that_it_names(open_game, language, direction, is_left):
    game = open_game(language=language, speed="instant")
    game.start_at(HANDS, take_hand="leader", direction=direction)
    game.wait_for_player()
    assert (pixel_of(game, "take")[0] < 400) == is_left
