"""The journey's places: their pictures, and the floors round their tables."""

from dataclasses import replace

import pygame
import pytest
from pygame import FRect

from tests.ui.test_contrast import TEXT, contrast
from thulla_desktop.ui.art import places
from thulla_desktop.ui.art.places import FLOORS, PLACES, floor_tile
from thulla_desktop.ui.drawing.places import draw_place
from thulla_desktop.ui.theme import Deck, table_names, theme_for


def picture_of(canvas, key, size):
    box = FRect((0, 0), size)
    return canvas.picture_of(box, lambda: draw_place(canvas, box, key))


@pytest.mark.parametrize("size", [(78, 60), (180, 60)])
def test_each_place_fills_its_box_but_for_the_corners_and_looks_like_no_other(open_game, size):
    canvas = open_game().app.canvas
    pictures = [picture_of(canvas, key, size) for key in PLACES]
    for picture in pictures:
        opacity = pygame.surfarray.array_alpha(picture)
        assert opacity[0, 0] == opacity[-1, -1] == 0
        assert min(opacity[10:-10].min(), opacity[:, 10:-10].min()) > 250
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == 10


def test_a_place_is_drawn_once_wherever_its_box_moves(open_game, monkeypatch):
    canvas, drawn, scene = open_game().app.canvas, [], places.scene
    monkeypatch.setattr(places, "scene", lambda key, *rest: drawn.append(key) or scene(key, *rest))
    for top in (0, 0.3, 7.6):
        draw_place(canvas, FRect(5, top, 90, 56.4), "rooftop")
    assert drawn == ["rooftop"]


@pytest.mark.parametrize("key", PLACES)
def test_text_reads_on_every_pixel_of_a_floor(key):
    floor = pygame.Surface((208, 208), depth=32)
    floor.fill(FLOORS[key].ground)
    floor.blit(floor_tile(key, floor.width))
    pixels = pygame.surfarray.array3d(floor)
    for theme in (theme_for(table, Deck()) for table in table_names()):
        for ink in (theme.text, theme.quiet, theme.gold, theme.good):
            assert contrast(ink, pixels).min() >= TEXT


@pytest.mark.parametrize(("table_theme", "looks"), [("green", 3), ("contrast", 1)])
def test_a_place_changes_any_table_but_the_high_contrast_one(open_game, table_theme, looks):
    game = open_game(table_theme=table_theme)
    game.start_at(["2S 9H KD", "5S 3H 4C", "AS 7D 8C", "QH JD 6C"])
    game.wait_for_player()
    seen = []
    for place in ("", "orchard", "mela", ""):
        game.table.config = replace(game.table.config, place=place)
        game.frame()
        seen.append(pygame.image.tobytes(game.app.canvas.surface, "RGB"))
    assert len(set(seen)) == looks
    assert seen[0] == seen[-1]
