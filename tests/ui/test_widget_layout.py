from itertools import pairwise
from random import Random

import pygame
import pytest
from pygame import FRect

from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text.style import BODY
from thulla_desktop.ui.theme import Theme
from thulla_desktop.ui.widgets import Button, Column, Label, Ornament, Picture, Row
from thulla_desktop.ui.widgets.chart import Chart, Point
from thulla_desktop.wording.phrases import percent

WORDS = "Everyone plays a card of the suit that was led, high or low, and aces are high"


def canvas_of(size=(800, 600)):
    return Canvas(pygame.Surface(size), Theme())


def block(**size):
    return Ornament(print).sized(**size)


def boxes(node, width, height):
    return [tuple(each.box) for each in node.lay_out(canvas_of(), FRect(0, 0, width, height))]


def test_a_row_shares_what_its_fixed_children_leave_and_centres_its_controls():
    row = Row(block(width=40), Button("", "", print), None, block(grow=3), gap=10)
    assert boxes(row, 460, 100) == [(0, 0, 40, 100), (50, 29, 100, 42), (160, 0, 300, 100)]


def test_growing_children_end_up_level_unless_one_needs_more():
    column = Column(block(grow=1, least=10), block(grow=1, least=80), block(height=20), gap=0)
    assert [box[3] for box in boxes(column, 100, 220)] == [100, 100, 20]
    assert [box[3] for box in boxes(column, 100, 130)] == [30, 80, 20]


@pytest.mark.parametrize("height", [0, 30, 78, 100, 140, 400])
def test_a_column_stays_inside_any_box(height):
    column = Column(*(block(height=40, least=20) for _ in range(3)), padding=(5, 10))
    found = [FRect(box) for box in boxes(column, 100, height)]
    assert found[-1].bottom <= height + 0.01
    assert all(above.bottom <= below.top + 0.01 for above, below in pairwise(found))


def test_a_measured_label_never_has_to_shrink():
    rng = Random(1)
    for size in [(800, 600), (1111, 833), (1920, 1080)]:
        canvas = canvas_of(size)
        for _ in range(50):
            box = FRect(rng.uniform(0, 9), rng.uniform(0, 9), rng.uniform(90, 600), 0)
            box.height = Label(WORDS).heights(canvas, box.width).least
            assert canvas.fit(WORDS, box, BODY, shrink=False).is_whole


def test_a_picture_cannot_be_made_without_its_description():
    with pytest.raises(ValueError, match="description"):
        Picture("", print)


def test_a_long_chart_reads_out_a_sample_that_ends_with_its_last_point():
    chart = Chart([Point(n / 100, str(n)) for n in range(1, 51)], axis_name="Trick")
    said = str(chart.describe()).split("; ")
    assert (len(said), said[0], said[-1]) == (10, "Trick 5: 5%", "Trick 50: 50%")


def test_only_none_and_all_are_0_and_100_percent():
    assert list(map(percent, (0, 0.001, 0.5, 0.999, 1))) == ["0%", "1%", "50%", "99%", "100%"]
