"""Draws the words on the felt: tags on the trick, the led suit, the banner and the caption."""

import math
import re
from collections.abc import Sequence

import pygame
from pygame import FRect

from thulla_desktop.rules import Suit
from thulla_desktop.ui.art import INDEX_WIDTH
from thulla_desktop.ui.drawing.avatars import draw_avatar
from thulla_desktop.ui.drawing.boxes import box_at, rows
from thulla_desktop.ui.drawing.canvas import Align, Canvas, Style
from thulla_desktop.ui.table.layout import (
    CORNER_HEIGHT,
    TAG_HEIGHT,
    Pose,
    corner_emblem,
)
from thulla_desktop.ui.theme import Colour
from thulla_desktop.wording.i18n import _
from thulla_desktop.wording.phrases import suit_name

_SENTENCE_BREAK = re.compile("(?<=[.\N{ARABIC FULL STOP}\N{DEVANAGARI DANDA}]) ")


def draw_trick_tags(
    canvas: Canvas,
    pose: Pose,
    seat: int,
    name: str,
    *,
    led: bool,
    highest: bool,
    thulla: bool,
    away: bool = False,
    column: float | None = None,
) -> None:
    """Who played this card, unless its `column` says so, and what part it has in the trick."""
    theme = canvas.theme
    if not column:
        badge = pose.point(1, 0.02) if theme.deck.large_print else pose.point(0.92, 0.08)
        canvas.disc(badge, 12.5, theme.panel)
        draw_avatar(canvas, badge, 11, seat, name)
    if highest:
        text, fill, ink = _("led, highest") if led else _("highest"), theme.gold, theme.ink
    elif thulla:
        text, fill, ink = _("thulla"), theme.thulla, theme.text
    elif away:
        text, fill, ink = _("away"), theme.good, theme.ink
    elif led:
        text, fill, ink = _("led"), theme.panel, theme.text
    else:
        return
    style = Style(13, ink, bold=True, align=Align.CENTRE)
    tag = box_at(
        pose.point(0.5, 1) + pygame.Vector2(0, 3), canvas.text_width(text, style) + 18, TAG_HEIGHT
    )
    if column and tag.width > column:
        lines = min(2, canvas.line_count(text, column - 2, style))
        tag = box_at(tag.center, column - 2, TAG_HEIGHT + 14 * (lines - 1)).move(0, 7 - 7 * lines)
    canvas.box(tag, fill, TAG_HEIGHT / 2)
    canvas.text(text, tag, style)


def draw_picked_up_mark(canvas: Canvas, pose: Pose) -> None:
    """A bead pinned to the card's top edge, above its index."""
    centre = pose.point(INDEX_WIDTH / 2, 0) - (0, 2)
    canvas.disc(centre, 7, canvas.theme.text)
    canvas.disc(centre, 5, canvas.theme.thulla)


def draw_led_suit(canvas: Canvas, box: FRect, suit: Suit) -> None:
    emblem = corner_emblem(box)
    radius = min(24, emblem.height / 2)
    canvas.disc(emblem.centre, radius * 9 / 8, canvas.theme.panel)
    canvas.disc(emblem.centre, radius, canvas.theme.text)
    canvas.suit(suit, emblem.centre, radius * 7 / 6)
    _draw_corner_label(canvas, box, _("{suit} led").format(suit=suit_name(suit)))


def draw_pile_place(canvas: Canvas, box: FRect, pile: Pose, count: int) -> None:
    canvas.box(pile.bounds, canvas.theme.quiet, 5, alpha=70, line=1.5)
    _draw_corner_label(canvas, box, _("{count} discarded").format(count=count))


def _draw_corner_label(canvas: Canvas, box: FRect, text: str) -> None:
    height = 30 if box.height < CORNER_HEIGHT else 18
    label = FRect(box.left, box.bottom - height, box.width, height)
    canvas.text(text, label, Style(14, canvas.theme.quiet, align=Align.CENTRE))


def draw_ribbon(
    canvas: Canvas, box: FRect, text: str, fill: Colour, ink: Colour, growth: float, opacity: float
) -> None:
    """Words on a tilted ribbon with notched ends, which never outgrows its box."""
    key, growth = ("ribbon", text, fill, *box.size), round(growth * 20) / 20

    def ribbon() -> pygame.Surface:
        band = FRect(0, 0, box.width - 6, box.height * 0.76)
        style, notch = Style(band.height * 0.66, ink, True, Align.CENTRE), band.height * 0.28
        band.width = min(band.width, canvas.text_width(text, style) + 5 * notch)
        corners = (
            *(band.topleft, band.topright, (band.right - notch, band.centery)),
            *(band.bottomright, band.bottomleft, (notch, band.centery)),
        )
        size = style.size * min(1, (band.width - 2.5 * notch) / canvas.text_width(text, style))

        def paint() -> None:
            canvas.polygon(corners, fill)
            canvas.text(text, band.inflate(0, band.height), style._replace(size=size))

        return canvas.picture_of(band.inflate(4, 4), paint)

    def grown() -> pygame.Surface:
        tilt = math.degrees(box.height * 0.23 / box.width)
        return pygame.transform.rotozoom(canvas.kept(key, ribbon), tilt, growth)

    if growth > 0.05:
        canvas.place(canvas.kept((key, growth), grown), box.center, opacity)


def draw_caption(
    canvas: Canvas, room: FRect, middle: float, lines: Sequence[tuple[str, Colour]]
) -> None:
    """One sentence or two, on a pill as wide as they need and as near to `middle` as it can be."""
    if not lines:
        return
    if len(lines) == 1 and canvas.text_width(lines[0][0], Style(17)) + 44 > room.width:
        lines = _by_sentence(canvas, room, *lines[0])
    size = 17 if len(lines) == 1 else 16
    widest = max(canvas.text_width(text, Style(size)) for text, _colour in lines) + 44
    one_line = len(lines) == 1 and widest <= room.width
    height = 38 if one_line else min(50, room.height) if widest <= room.width else room.height
    pill = box_at((middle, room.centery), min(room.width, widest), height).clamp(room)
    canvas.box(pill, canvas.theme.panel, 25)
    inside = pill.inflate(-32, -4 if height < 50 else -6)
    shares = [canvas.line_count(text, inside.width, Style(13)) for text, _colour in lines]
    for (text, colour), row in zip(lines, rows(inside, shares), strict=True):
        canvas.text(text, row, Style(size, colour, align=Align.CENTRE))


def is_long_caption(canvas: Canvas, room: FRect, text: str) -> bool:
    """Whether two lines could hold it only in small print."""
    return canvas.line_count(text, room.width - 32, Style(15)) > 2


def _by_sentence(
    canvas: Canvas, room: FRect, text: str, colour: Colour
) -> list[tuple[str, Colour]]:
    """Two lines that break between sentences, if they then fit."""
    halves = _SENTENCE_BREAK.split(text, maxsplit=1)
    fits = all(0 < canvas.text_width(half, Style(16)) <= room.width - 32 for half in halves)
    return [(line, colour) for line in (halves if fits else [text])]
