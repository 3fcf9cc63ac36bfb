from itertools import combinations

import numpy as np
import pygame
import pytest

from thulla_desktop.ui.art.portraits import portrait
from thulla_desktop.ui.art.portraits.people import SITTERS
from thulla_desktop.wording.portraits import Expression, own_portraits

GROUND = (56, 190, 180)


def pixels(key, side, expression=Expression.CALM):
    return pygame.surfarray.array3d(portrait(key, expression, side, GROUND)).astype(int)


def differing(first, second):
    return (np.abs(first - second).max(axis=2) > 48).sum()


def test_any_two_differ_in_an_eighth_of_their_pixels_when_tiny():
    tiny = {key: pixels(key, 24) for key in {*SITTERS, *own_portraits()}}
    for first, second in combinations(tiny, 2):
        assert differing(tiny[first], tiny[second]) > 24 * 24 / 8, (first, second)


@pytest.mark.parametrize("key", SITTERS)
def test_each_expression_shows(key):
    for first, second in combinations([pixels(key, 48, each) for each in Expression], 2):
        assert differing(first, second) > 20


@pytest.mark.parametrize("key", ["gurdev", "star", "from a later version"])
def test_a_portrait_is_a_disc_rimmed_in_the_seats_colour(key):
    picture = portrait(key, Expression.CALM, 96, GROUND)
    assert picture.get_at((2, 2)).a == 0
    for point in ((48, 1), (48, 94), (1, 48), (94, 48)):
        assert picture.get_at(point) == (*GROUND, 255)
