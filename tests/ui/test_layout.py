"""A sweep of the table's layout over window sizes, seat counts and hand sizes."""

from itertools import combinations
from math import hypot

import pytest
from pygame import FRect

from thulla_desktop.scenes.shell.page import below_the_bar
from thulla_desktop.ui.art import INDEX_HEIGHT, INDEX_WIDTH
from thulla_desktop.ui.platform.scaling import scale_for
from thulla_desktop.ui.table.compact import compact_layout
from thulla_desktop.ui.table.layout import (
    LIFT,
    banner_box,
    fan_poses,
    hand_poses,
    spread_poses,
    table_layout,
)

SIZES = [
    (800, 600),
    (1024, 768),
    (1060, 600),
    (1366, 600),
    (1280, 800),
    (800, 1400),
    (1920, 1080),
    (3440, 1440),
    (3840, 2160),
]
STYLES = [{}, {"with_panel": True}, {"open_hands": True}]
USUAL = [(size, 1) for size in SIZES]
ENLARGED = [
    ((1080, 698), 1.5),
    ((1280, 800), 1.5),
    ((1920, 1080), 1.5),
    ((1080, 1920), 1.5),
    ((3440, 1440), 1.5),
    ((900, 600), 1.25),
    ((1280, 800), 1.25),
]


def area_of(size, zoom):
    scale = scale_for(size, zoom)
    return below_the_bar(FRect(0, 0, size[0] / scale, size[1] / scale))


def layouts(size, zoom, seats):
    area = area_of(size, zoom)
    if zoom == 1:
        return [table_layout(area, seats, **style) for style in STYLES]
    return [
        compact_layout(area, seats, with_action=with_action, **style)
        for style in STYLES
        for with_action in (True, False)
    ]


@pytest.mark.parametrize(("size", "zoom"), USUAL + ENLARGED)
def test_nothing_is_clipped_or_overlaps(size, zoom):
    area = area_of(size, zoom)
    for seats in range(3, 9):
        for layout in layouts(size, zoom, seats):
            boxes = [*layout.plates, *layout.hands, *(spot.bounds for spot in layout.spots)]
            boxes += [layout.led_suit, layout.discard, layout.caption]
            boxes += filter(None, [layout.action, layout.panel])
            assert all(area.contains(box) for box in boxes), layout
            for one, other in combinations(boxes, 2):
                assert not one.inflate(-0.1, -0.1).colliderect(other), (layout, one, other)
            assert min(spot.width for spot in layout.spots) >= 50


@pytest.mark.parametrize(("size", "zoom"), USUAL + ENLARGED[:3])
def test_every_index_of_every_hand_shows(size, zoom):
    area = area_of(size, zoom)
    for box in map(FRect, {tuple(layout.hands[0]) for layout in layouts(size, zoom, 8)}):
        for count in range(1, 53):
            poses = hand_poses(box, count)
            assert len(poses) == count
            for index, pose in enumerate(poses):
                assert pose.width * zoom >= 56
                assert area.contains(pose.bounds)
                assert pose.bounds.top - LIFT >= box.top - 10
                for corner in (
                    pose.point(INDEX_WIDTH, 0.02),
                    pose.point(INDEX_WIDTH, INDEX_HEIGHT),
                ):
                    assert not any(later.contains(corner) for later in poses[index + 1 :]), count


@pytest.mark.parametrize(("size", "zoom"), USUAL[:4] + ENLARGED[:3])
def test_fans_and_spreads_of_any_size_keep_to_their_room(size, zoom):
    for layout in layouts(size, zoom, 4) + layouts(size, zoom, 8):
        room = layout.hands[1].union(layout.plates[1]).inflate(2, 2)
        for count in range(1, 52):
            assert all(room.contains(pose.bounds) for pose in fan_poses(layout.hands[1], count))
            assert all(layout.middle.contains(pose.bounds) for pose in spread_poses(layout, count))


@pytest.mark.parametrize(("size", "zoom"), USUAL + ENLARGED)
def test_the_banner_covers_no_card_and_no_seat(size, zoom):
    for seats in range(3, 9):
        for layout in layouts(size, zoom, seats):
            covered = [*layout.plates, *layout.hands, *(spot.bounds for spot in layout.spots)]
            for giver in range(seats):
                banner = banner_box(layout, giver, range(seats))
                assert banner.collidelist(covered) < 0, layout
                assert area_of(size, zoom).contains(banner)


@pytest.mark.parametrize(("size", "zoom"), USUAL)
def test_plates_keep_apart_and_a_button_by_one_covers_no_card_or_plate(size, zoom):
    for seats in range(3, 9):
        for layout in layouts(size, zoom, seats):
            assert all(gap(*pair) >= 16 for pair in combinations(layout.plates, 2)), layout
            covered = [*layout.plates, layout.caption, *(spot.bounds for spot in layout.spots)]
            for plate in layout.plates[1:]:
                if button := layout.below(plate):
                    assert button.collidelist([*covered, *layout.hands]) < 0, (layout, plate)
                    assert gap(button, plate) < 12
    usual = table_layout(area_of(size, zoom), 4)
    assert usual.below(usual.plates[1])


def gap(one, other):
    across = max(one.left - other.right, other.left - one.right, 0)
    down = max(one.top - other.bottom, other.top - one.bottom, 0)
    return hypot(across, down)


@pytest.mark.parametrize(("size", "zoom"), USUAL)
def test_at_a_large_table_each_card_lies_in_front_of_its_owner(size, zoom):
    for seats in (6, 7, 8):
        for layout in layouts(size, zoom, seats):
            for plate, spot in zip(layout.plates[1:], layout.spots[1:], strict=True):
                assert gap(plate, spot.bounds) < 24, (seats, plate, spot)


@pytest.mark.parametrize(("size", "zoom"), USUAL[:5])
def test_the_plate_at_the_foot_keeps_beside_a_hand_of_any_size(size, zoom):
    layout = layouts(size, zoom, 4)[0]
    for count in range(1, 53):
        plate = layout.plate(0, count)
        assert 0 < min(gap(plate, pose.bounds) for pose in layout.hand(count)) < 24, count
