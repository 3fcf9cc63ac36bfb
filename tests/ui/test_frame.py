from random import Random

import pygame
import pytest

from tests import monkey
from tests.caches import no_repeated_parts
from thulla_desktop.rules.cards import FULL_PACK
from thulla_desktop.ui.drawing import frame
from thulla_desktop.ui.drawing.canvas import Canvas
from tools.driver import table_of

RED, BLUE = (255, 0, 0), (0, 0, 255)


def square(x, colour):
    return frame.Mark(frame.fill, (x, 0, 10, 10), (colour,))


def test_only_what_moved_is_painted_again():
    still = square(5000, BLUE)
    regions = frame.changed_regions([still, square(0, RED)], [still, square(5, RED)])
    assert regions == [pygame.Rect(0, 0, 15, 10)]


def test_a_change_of_order_is_a_change():
    marks = [square(0, RED), square(5, BLUE)]
    assert frame.changed_regions(marks, marks) == []
    assert frame.changed_regions(marks, marks[::-1]) == [pygame.Rect(0, 0, 15, 10)]


@pytest.mark.parametrize("language", ["en", "ur"])
def test_a_patched_frame_equals_one_painted_afresh(open_game, monkeypatch, language):
    finish, compared = Canvas.finish, []

    def finish_and_compare(canvas, surface, **options):
        regions, whole = finish(canvas, surface, **options), surface.copy()
        whole.fill(RED)
        with no_repeated_parts():
            canvas.begin()
            game.app.navigator.draw(canvas)
        frame.paint(whole, canvas._marks, [whole.get_rect()])
        compared.append(pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(surface, "RGB"))
        return regions

    game, rng = open_game(language=language, counter="everything"), Random(3)
    monkeypatch.setattr(Canvas, "finish", finish_and_compare)
    game.app.quit = lambda: None
    game.start(table_of(6))
    for _ in range(160):
        monkey.act(game, rng)
    assert len(compared) > 100
    assert all(compared)


def test_cards_that_hide_each_other_look_as_if_all_were_painted_whole(game):
    canvas = game.app.canvas
    canvas.begin()
    canvas.felt()
    for number, card in enumerate(list(FULL_PACK)[::3]):
        canvas.card(card, (150 + 26 * number, 300 + number % 3), 90, 12 - 1.5 * number)
    marks, whole = canvas._marks, [canvas.surface.get_rect()]
    culled, plain = canvas.surface.copy(), canvas.surface.copy()
    frame.paint(culled, marks, whole)
    frame.paint(plain, [mark._replace(solid=None) for mark in marks], whole)
    assert all(mark.solid for mark in marks[1:])
    assert culled.get_buffer().raw == plain.get_buffer().raw
