"""Draws each card's chance of losing on the hand, with the legend just under the figures."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from thulla_desktop.ui.art import INDEX_HEIGHT
from thulla_desktop.ui.drawing.boxes import box_at
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.table.layout import CLEAR_OF_A_PLATE, Pose
from thulla_desktop.wording.i18n import _

_HEIGHT = 21
_WIDEST = 50
_ROOM_FOR_THE_SIGN = 40
_NARROWEST = 23
"""A narrower strip of card cannot hold two digits, so its figures take turns in two rows."""


class NotedCard(NamedTuple):
    pose: Pose
    lift: Vector2
    note: str
    is_best: bool
    is_equal: bool


def draw_chances(canvas: Canvas, hand: Sequence[NotedCard], room: FRect, plate: FRect) -> None:
    """Each figure lies under its card's index, in the strip that the next card leaves showing."""
    theme = canvas.theme
    strip = hand[1].pose.x - hand[0].pose.x if len(hand) > 1 else hand[0].pose.width
    width, rows = min(max(strip, _NARROWEST) - 1, _WIDEST), 1 if strip >= _NARROWEST else 2
    resting = []
    for index, card in enumerate(hand):
        if not card.note:
            continue
        pose, down = card.pose, _HEIGHT * (index % rows + 0.5)
        across = min(width, strip) / 2 + 0.5
        centre = pose.point(across / pose.width, INDEX_HEIGHT + 0.02 + down / pose.height)
        resting.append(box_at(centre, width, _HEIGHT))
        chip, is_good = resting[-1].move(card.lift), card.is_best or card.is_equal
        canvas.box(chip, theme.gold if is_good else theme.panel, 6)
        text = card.note if width >= _ROOM_FOR_THE_SIGN else card.note.strip("%")
        style = Style(16, theme.ink if is_good else theme.text, bold=True, align=Align.CENTRE)
        canvas.text(text, chip.inflate(0, 4), style)
    if resting:
        _draw_legend(canvas, resting[0].unionall(resting), room, plate)


def _draw_legend(canvas: Canvas, figures: FRect, room: FRect, plate: FRect) -> None:
    """It keeps off the player's plate, which moves into the room that a small hand leaves."""
    text = _("Chance of losing (%). Gold is best.")
    style = Style(14, align=Align.CENTRE)
    left, right = room.left, room.right
    if plate.bottom > figures.bottom and plate.centerx < figures.centerx:
        left = max(left, plate.right + CLEAR_OF_A_PLATE)
    elif plate.bottom > figures.bottom:
        right = min(right, plate.left - CLEAR_OF_A_PLATE)
    width = min(canvas.text_width(text, style) + 24, right - left)
    box = box_at((figures.centerx, figures.bottom + 3 + _HEIGHT / 2), width, _HEIGHT)
    box.clamp_ip(FRect(left, 0, right - left, canvas.area.height))
    canvas.box(box, canvas.theme.panel, _HEIGHT / 2, alpha=235)
    canvas.text(text, box.inflate(-8, 4), style)
