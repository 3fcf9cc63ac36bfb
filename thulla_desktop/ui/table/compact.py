"""The table at large sizes, which leave no room to sit round it.

The seats stand in one row, in their order, and each one's card lies under its plate.
"""

from pygame import FRect

from thulla_desktop.ui.art import CARD_ASPECT
from thulla_desktop.ui.drawing.boxes import Stack, box_at, columns, rows, within
from thulla_desktop.ui.table.layout import (
    CORNER_HEIGHT,
    MARGIN,
    NARROW_PANEL,
    NARROWEST_PILL,
    TAG_HEIGHT,
    Pose,
    TableLayout,
)

_LARGEST_TABLE = (1100, 620)
_GAP = 4
_WIDEST_COLUMN = 172
_WIDEST_CARD = 124
_TALLEST_HAND = 166
_HAND_SHARE = 0.57
"""Of the height that the hand and the trick have between them."""
_NARROWEST_HAND = 520
_CORNER_WIDTH = 86
_SMALL_CORNER_WIDTH = 74
_ACTION_SIZE = (136, 40)
_BEYOND = 2000
"""The table runs out of the window on three sides, so that only its far edge shows."""


def compact_layout(
    area: FRect,
    seats: int,
    *,
    open_hands: bool = False,
    with_panel: bool = False,
    with_action: bool = True,
) -> TableLayout:
    area = within(area, _LARGEST_TABLE).inflate(-2 * MARGIN, -4)
    panel = action = FRect(area.topright, (0, 0))
    if with_panel:
        panel = FRect(area.right - NARROW_PANEL, area.top + 2, NARROW_PANEL, area.height - 7)
        if with_action:
            panel, action = rows(panel, (panel.height - _ACTION_SIZE[1] - 6, _ACTION_SIZE[1]), 6)
        area.width -= NARROW_PANEL + _GAP

    between_corners = area.width - 2 * _CORNER_WIDTH
    corners_by_trick = between_corners >= seats * (NARROWEST_PILL + _GAP)
    corners_by_hand = not corners_by_trick and between_corners >= _NARROWEST_HAND
    width = min(seats * _WIDEST_COLUMN, between_corners if corners_by_trick else area.width)
    column = width / seats
    fan_height = 62 if open_hands else 12
    plate_height = 52 if column - _GAP < NARROWEST_PILL else 44
    row_height = 46 if corners_by_trick or corners_by_hand else 62
    spare = area.height - fan_height - plate_height - row_height
    hand_height = min(_TALLEST_HAND, spare * _HAND_SHARE)

    stack = Stack(box_at(area.center, width, area.height))
    fans = stack.take(fan_height)
    plates = stack.take(plate_height)
    middle = stack.take(spare - hand_height)
    row = FRect(area.left, middle.bottom, area.width, row_height)
    hand = FRect(area.left, row.bottom, area.width, hand_height)

    if with_action and not with_panel:
        action = box_at((row.right - _ACTION_SIZE[0] / 2, row.centery), *_ACTION_SIZE)
        row.width -= action.width + _GAP
    if corners_by_trick:
        led_suit, discard = _corners(area, middle.centery - CORNER_HEIGHT / 2 - 8, middle)
        caption = row
    elif corners_by_hand:
        hand.inflate_ip(-2 * _CORNER_WIDTH, 0)
        led_suit, discard = _corners(area, hand.top if with_action else row.top, hand)
        caption = row if with_action else row.inflate(-2 * _CORNER_WIDTH, 0)
    else:
        corner = _SMALL_CORNER_WIDTH
        led_suit, caption, discard = columns(row, (corner, row.width - 2 * corner - 4, corner), 2)

    def by_seat(band: FRect) -> list[FRect]:
        return [cell.inflate(-_GAP, 0) for cell in columns(band, seats)]

    plate_gap = 3 * _GAP if column - 3 * _GAP >= NARROWEST_PILL else _GAP
    card = min(_WIDEST_CARD, column - 6, (middle.height - TAG_HEIGHT - 2) / CARD_ASPECT)
    slack = middle.height - TAG_HEIGHT - 2 - card * CARD_ASPECT
    y = middle.top + 7 + min(12, slack / 2) + card * CARD_ASPECT / 2
    return TableLayout(
        plates=tuple(cell.inflate(-plate_gap, 0) for cell in columns(plates, seats)),
        hands=(hand, *by_seat(fans)[1:]),
        spots=tuple(Pose(cell.centerx, y, card) for cell in by_seat(middle)),
        middle=middle,
        led_suit=led_suit,
        discard=discard,
        caption=caption,
        action=action,
        panel=panel,
        table=FRect(plates.left - _BEYOND, plates.bottom - 12, plates.width + 2 * _BEYOND, _BEYOND),
        column=column,
    )


def _corners(area: FRect, top: float, between: FRect) -> tuple[FRect, FRect]:
    """The led suit and the discard pile, at their full size on either side of a box."""
    first = FRect(area.left, top, min(132, between.left - area.left), CORNER_HEIGHT)
    return first, first.move(area.width - first.width, 0)
