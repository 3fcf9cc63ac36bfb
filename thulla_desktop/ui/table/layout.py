"""Where everything lies, as pure functions of the area, the seats and the hand sizes.

A *place* is a seat as the screen shows it: 0 is at the bottom, and the rest follow clockwise.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.math import clamp

from thulla_desktop.ui.art import CARD_ASPECT, INDEX_HEIGHT, INDEX_WIDTH
from thulla_desktop.ui.drawing.boxes import box_at, columns, rows, within

LIFT = 14
"""How far the card in focus stands out of its hand."""
TAG_HEIGHT = 20
BANNER_SIZE = (132, 50)
MARGIN = 10
CORNER_HEIGHT = 100
NARROW_PANEL = 184
NARROWEST_PILL = 118
"""A plate with less width than this has the count under the name."""
CLEAR_OF_A_PLATE = 8
"""How far a bubble or a button keeps from a plate, which leaves room for the dealer's tag."""

_LARGEST_TABLE = (1320, 860)
_PLATE_HEIGHT = 48
_ROW_HEIGHT = 50
_WIDEST_BUTTON = 156
_LEAST_PLATE_GAP = 24
_TALL_PANEL = 236
_TALL_PANEL_FROM = 1030
_FAN_CARD = 42
_TIGHTEST_STEP = INDEX_WIDTH + 0.04
_SECOND_ROW = INDEX_HEIGHT + 0.2
_ARCH = 7
_CAPTION_LINE = 22
_WIDEST_STEP = 0.56
LARGE_PRINT_STEP = 0.39
"""Any wider, and half of the great rank would show, and read as another rank."""

_OWN_PLATE = (96, 52)
PORTRAIT_ABOVE = 56
"""How far the portrait of the bottom place stands above its plate."""
_WIDEST_HAND = 860
_WIDEST_TRICK_CARD = 112
_WIDEST_CARD_BY_A_PLATE = 90

_SIDE_SEATS = {3: 1, 4: 1, 5: 1, 6: 1, 7: 2, 8: 2}
# At a small table, where each opponent's card lies, in cells from the middle of the trick.
_SPOTS: dict[int, list[tuple[float, float]]] = {
    3: [(-1.1, -0.3), (1.1, -0.3)],
    4: [(-1.2, 0), (0, -0.5), (1.2, 0)],
    5: [(-1.65, 0.2), (-0.55, -0.5), (0.55, -0.5), (1.65, 0.2)],
}
_TILTS = (1.0, -2.5, 2.0, -1.5, 2.5, -2.0, 1.5, -1.0)

_Span = tuple[float, float]


class Pose(NamedTuple):
    """A card's centre and width, and its turn in degrees anticlockwise."""

    x: float
    y: float
    width: float
    angle: float = 0.0

    @property
    def centre(self) -> Vector2:
        return Vector2(self.x, self.y)

    @property
    def height(self) -> float:
        return self.width * CARD_ASPECT

    @property
    def bounds(self) -> FRect:
        sine, cosine = abs(math.sin(math.radians(self.angle))), math.cos(math.radians(self.angle))
        width, height = self.width, self.height
        return box_at(self.centre, width * cosine + height * sine, height * cosine + width * sine)

    def point(self, across: float, down: float) -> Vector2:
        """A point on the card, in shares of its width and height from its top left corner."""
        offset = Vector2((across - 0.5) * self.width, (down - 0.5) * self.height)
        return self.centre + offset.rotate(-self.angle)

    def contains(self, point: Vector2) -> bool:
        local = (point - self.centre).rotate(self.angle)
        return abs(local.x) <= self.width / 2 and abs(local.y) <= self.height / 2

    def moved(self, offset: Vector2) -> Pose:
        return self._replace(x=self.x + offset.x, y=self.y + offset.y)


@dataclass(frozen=True, slots=True, eq=False)
class TableLayout:
    plates: tuple[FRect, ...]
    hands: tuple[FRect, ...]
    """The bottom place's hand, then the room above each other place's plate."""
    spots: tuple[Pose, ...]
    """Where each place's card lies in the trick."""
    middle: FRect
    led_suit: FRect
    discard: FRect
    caption: FRect
    action: FRect
    """Room for one button, beside the caption."""
    panel: FRect
    """Room for a side panel, if that was asked for."""
    table: FRect
    """The outer edge of the table's rim."""
    column: float | None = None
    """The width that each place has, if they stand in a row."""
    is_tucked: bool = False
    """Whether a panel lies at the foot. It may cover the hand, so the plate stays at the side."""

    @property
    def pile(self) -> Pose:
        return corner_emblem(self.discard)

    @property
    def tall_caption(self) -> FRect:
        """With a line more where no card is in the way, as the bottom seat has yet to play."""
        tall = self.caption.union(self.caption.move(0, -_CAPTION_LINE))
        cards = (box_at(at.centre, at.width, at.height + TAG_HEIGHT) for at in self.spots[1:])
        is_free = not self.column and tall.collidelist([*cards, *self.plates]) < 0
        return tall if is_free else self.caption

    def hand(self, count: int) -> list[Pose]:
        return hand_poses(self.hands[0], count, LARGE_PRINT_STEP if self.column else _WIDEST_STEP)

    def plate(self, place: int, hand_size: int) -> FRect:
        """At the foot of the table the plate keeps close beside the hand, as that shrinks."""
        plate, room = self.plates[place], self.hands[0]
        if place or self.column or self.is_tucked:
            return plate
        if not hand_size:
            return plate.move_to(centerx=room.centerx)
        reach = max(pose.x + pose.width / 2 for pose in self.hand(hand_size)) + 16
        slack = max(0, room.right - reach)
        return plate.move(math.copysign(slack, room.centerx - plate.centerx), 0)

    def below(self, plate: FRect) -> FRect | None:
        """Room for a button under this plate, if it would cover nothing there."""
        button = FRect(0, 0, min(plate.width - 8, _WIDEST_BUTTON), self.action.height)
        button.midtop = plate.centerx, plate.bottom + CLEAR_OF_A_PLATE + 2
        is_free = button.collidelist([self.caption, self.middle, *self.hands]) < 0
        return button if is_free and not self.column else None

    def pack(self, dealer: int) -> Pose:
        """Where that place shuffles."""
        spot = self.spots[dealer]
        return spot._replace(x=self.middle.centerx) if self.column else spot


def corner_emblem(corner: FRect) -> Pose:
    """The pile or the led suit, above its label."""
    if corner.height < CORNER_HEIGHT:
        return Pose(corner.centerx, corner.top + 17, 21)
    return Pose(corner.centerx, corner.top + 42, 50)


def table_layout(
    area: FRect,
    seats: int,
    *,
    open_hands: bool = False,
    with_panel: bool = False,
    is_tucked: bool = False,
) -> TableLayout:
    area = within(area, _LARGEST_TABLE).inflate(-2 * MARGIN, -8)
    panel = FRect(area.topright, (0, 0))
    if with_panel and area.width >= _TALL_PANEL_FROM:
        panel = FRect(area.right - _TALL_PANEL, area.top + 4, _TALL_PANEL, area.height - 8)
        area.width -= _TALL_PANEL + MARGIN
    hand_height = min(176, area.height * 0.255)
    hand_width = min(_WIDEST_HAND, area.width - 2 * _OWN_PLATE[0])
    hand = box_at((area.centerx, area.bottom - hand_height / 2), hand_width, hand_height)
    above_plate = 20 if is_tucked else PORTRAIT_ABOVE + 6
    own_plate = FRect((hand.left - _OWN_PLATE[0], hand.top + above_plate), _OWN_PLATE)
    row = FRect(area.left, hand.top - _ROW_HEIGHT - 4, area.width, _ROW_HEIGHT)
    action_width = _plate_width(area)
    action = FRect(row.right - action_width, row.centery - 21, action_width, 42)
    caption = box_at(row.center, min(720, row.width - 2 * action_width - 20), row.height)
    is_crowded = with_panel and not panel.width
    if is_crowded:  # In a narrow window the panel stops above the caption.
        panel = FRect(area.right - NARROW_PANEL, area.top + 2, NARROW_PANEL, row.top - area.top - 6)
        area.width -= NARROW_PANEL + MARGIN / 2

    plate_width = _plate_width(area)
    corner = (min(132, area.width * 0.16), CORNER_HEIGHT)
    fan_height = 66 if open_hands else 42
    seat_height = fan_height + _PLATE_HEIGHT
    at_side = _SIDE_SEATS[seats]
    on_top = seats - 1 - 2 * at_side
    below_top = CORNER_HEIGHT if on_top < 3 else max(CORNER_HEIGHT, seat_height + 2)
    side = FRect(area.left, area.top + below_top, plate_width, row.top - area.top - below_top)
    if at_side == 1:
        side.height -= max(0, side.height - seat_height) * 0.6
    led_suit, discard = FRect(area.topleft, corner), FRect((0, area.top), corner)
    discard.right = area.right
    top_width = on_top * (plate_width + max(_LEAST_PLATE_GAP, area.width / 6 - 120))
    if is_crowded and on_top == 3:  # The top seats need the corners too.
        led_suit, discard = rows(FRect(hand.topright, (_OWN_PLATE[0], hand.height)), 2)
    else:
        top_width = min(top_width, area.width - 2 * corner[0])
    top = box_at((area.centerx, area.top + seat_height / 2), top_width, seat_height)
    left = rows(side, at_side)
    right = [cell.move(area.width - plate_width, 0) for cell in left]
    cells = left[::-1] + columns(top, on_top) + right
    places = [box_at(cell.center, plate_width, seat_height) for cell in cells]

    middle_top = top.bottom + 6 if on_top else area.top + 62
    middle = FRect(side.right + 6, middle_top, 0, row.top - 4 - middle_top)
    middle.width = 2 * (area.centerx - middle.left)
    plates = [FRect(p.x, p.y + fan_height, p.w, _PLATE_HEIGHT) for p in places]
    table = FRect(side.centerx, middle_top - 36, 2 * (area.centerx - side.centerx), 0)
    table.height = hand.top + 0.3 * hand.height - table.top
    return TableLayout(
        plates=(own_plate, *plates),
        hands=(hand, *(FRect(p.x, p.y, p.w, fan_height) for p in places)),
        spots=_spots_together(middle, seats)
        if seats in _SPOTS
        else _spots_by_plates(middle, plates),
        middle=middle,
        led_suit=led_suit,
        discard=discard,
        caption=caption,
        action=action,
        panel=panel,
        table=table,
        is_tucked=is_tucked,
    )


def _plate_width(area: FRect) -> float:
    return max(128, min(188, area.width * 0.2))


def _spots_together(middle: FRect, seats: int) -> tuple[Pose, ...]:
    cells = [(0, 0.5), *_SPOTS[seats]]
    room_across = middle.width / (2 * max(x for x, _ in cells) + 1)
    tag_room = TAG_HEIGHT * 0.9
    width = min(_WIDEST_TRICK_CARD, room_across - 12, (middle.height / 2 - tag_room) / CARD_ASPECT)
    across, down = min(room_across, width * 1.42), width * CARD_ASPECT + tag_room
    return tuple(
        Pose(middle.centerx + x * across, middle.centery + y * down - 5, width, tilt)
        for (x, y), tilt in zip(cells, _TILTS, strict=False)
    )


def _spots_by_plates(middle: FRect, plates: Sequence[FRect]) -> tuple[Pose, ...]:
    """The largest cards that can each lie in front of their owner's plate."""
    at_side = _SIDE_SEATS[len(plates) + 1]
    side, top = plates[:at_side], plates[at_side:-at_side]
    widest = round(min(_WIDEST_CARD_BY_A_PLATE, max(52, middle.height / 3.6)))
    for width in range(widest, 10, -2):
        height = width * CARD_ASPECT
        across, down = width + 9, height + TAG_HEIGHT * 0.6
        first, last = middle.top + height / 2 + 1, middle.bottom - height / 2 - 6
        side_reach = (middle.width - across) / 2
        # The side seats' cards lie below the top row if there is room, or else beside it.
        is_below = last - first >= at_side * down
        reach = side_reach - (across / 4 * (at_side - 1) if is_below else across)
        xs = [clamp(plate.centerx - middle.centerx, -abs(reach), abs(reach)) for plate in top]
        astray = xs[0] + middle.centerx > top[0].right - width / 3
        if last - first >= down and reach >= across and not astray:
            break
    ys, lowest = [], last
    for row, plate in enumerate(side):
        highest = first + (at_side - 1 - row + is_below) * down
        ys.append(min(max(plate.centery, highest), lowest))
        lowest = ys[-1] - down
    points = [
        (0.0, last),
        *((-side_reach, y) for y in ys),
        *((x, first) for x in xs),
        *((side_reach, y) for y in reversed(ys)),
    ]
    return tuple(
        Pose(middle.centerx + x, y, width, tilt)
        for (x, y), tilt in zip(points, _TILTS, strict=False)
    )


def hand_poses(box: FRect, count: int, widest_step: float = _WIDEST_STEP) -> list[Pose]:
    """A gentle fan that shows every card's index, in two rows if that keeps the cards larger."""
    room = box.inflate(-24, 0)
    one_row = min(
        (box.height - LIFT - _ARCH - 6) / CARD_ASPECT,
        room.width / (1 + _TIGHTEST_STEP * (count - 1)),
    )
    two_rows = min(
        (box.height - LIFT / 2) / (CARD_ASPECT * (1 + _SECOND_ROW)),
        room.width / (1 + _TIGHTEST_STEP * ((count - 1) // 2)),
    )
    if one_row >= two_rows:
        return _row(room, count, one_row, box.bottom - _ARCH - 5, widest_step, arched=True)
    upper = box.bottom - two_rows * CARD_ASPECT * _SECOND_ROW
    return [
        *_row(room, count // 2, two_rows, upper, widest_step),
        *_row(room, count - count // 2, two_rows, box.bottom, widest_step),
    ]


def _row(
    room: FRect,
    count: int,
    width: float,
    bottom: float,
    widest_step: float,
    *,
    arched: bool = False,
) -> list[Pose]:
    step = min(width * widest_step, (room.width - width) / max(1, count - 1))
    curve = min(1, count / 13) if arched else 0
    poses = []
    for index in range(count):
        offset = index - (count - 1) / 2
        lean = offset / max(1, (count - 1) / 2)
        y = bottom - width * CARD_ASPECT / 2 + _ARCH * curve * lean * lean
        poses.append(Pose(room.centerx + offset * step, y, width, -5 * curve * lean))
    return poses


def fan_poses(box: FRect, count: int) -> list[Pose]:
    """An opponent's cards, tucked behind the plate."""
    width, sunk = (_FAN_CARD, -9) if box.height >= _FAN_CARD else (_FAN_CARD * 0.6, 7)
    step = min(11, max(0, box.width - width - 44) / max(1, count - 1))
    poses = []
    for index in range(count):
        offset = (index - (count - 1) / 2) * step
        y = box.bottom + sunk + (offset / 20) ** 2
        poses.append(Pose(box.centerx + offset, y, width, round(-offset / 3)))
    return poses


def spread_poses(layout: TableLayout, count: int) -> list[Pose]:
    """The face-down cards that a draw is picked from."""
    width = layout.spots[0].width
    bottom = layout.middle.centery + width * CARD_ASPECT / 2
    return _row(layout.middle.inflate(-24, 0), count, width, bottom, _WIDEST_STEP, arched=True)


def banner_box(layout: TableLayout, giver: int, played: Collection[int]) -> FRect:
    """The free room nearest to the card that `giver` played, given every place that has played."""
    taken = [layout.spots[place].bounds.inflate(6, TAG_HEIGHT) for place in played]
    middle, target = layout.middle, layout.spots[giver].centre
    for width, height in (Vector2(BANNER_SIZE) * scale for scale in (1, 0.8, 0.62)):
        across = _stops(
            target.x, width, (middle.left, middle.right), ((t.x, t.right) for t in taken)
        )
        down = _stops(
            target.y, height, (middle.top, middle.bottom), ((t.y, t.bottom) for t in taken)
        )
        free = [
            box
            for x in across
            for y in down
            if (box := FRect(x, y, width, height)).collidelist(taken) < 0
        ]
        if free:
            return min(free, key=lambda box: target.distance_squared_to(box.center))
    return box_at(
        layout.led_suit.center, min(BANNER_SIZE[0], layout.led_suit.width), BANNER_SIZE[1]
    )


def _stops(aim: float, length: float, room: _Span, obstacles: Iterable[_Span]) -> set[float]:
    """Where a box nearest to `aim` may start on one axis: level with it, or against an edge."""
    first, last = room[0], room[1] - length
    starts = [first, last, aim - length / 2]
    for start, end in obstacles:
        starts += math.floor(start - length - 0.1), math.ceil(end + 0.1)
    return {start for start in starts if first <= start <= last}
