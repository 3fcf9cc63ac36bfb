"""Small pictures of what a house rule does: a trick and what comes of it, or a table from above."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from thulla_desktop.rules import Card
from thulla_desktop.ui.art import CARD_ASPECT
from thulla_desktop.ui.drawing.boxes import box_at, rows
from thulla_desktop.ui.drawing.canvas import Canvas
from thulla_desktop.ui.text.style import CAPTION
from thulla_desktop.ui.theme import Role
from thulla_desktop.ui.widgets import Column, Label, Node, Ornament
from thulla_desktop.wording.i18n import _


class _Table(NamedTuple):
    step: int
    """Which way the arrows point: 1 for clockwise."""
    starts: tuple[int, ...]
    """The seats that an arrow starts from."""
    with_hands: bool = False


class _Story(NamedTuple):
    trick: str
    marked: int
    mark: str
    outcome: str
    cards: str = ""
    """What is drawn below: cards by name, or ? for one face down. With none, a star."""
    piled: bool = False


def _story(value: object) -> _Story:
    last = _("last card")
    stories: dict[object, _Story] = {
        "safe": _Story("AS 7S 9H 4S", 2, _("no spades"), _("all discarded"), "? ? ?", piled=True),
        "open": _Story("AS 7S 9H", 2, _("thulla"), _("the ace picks up"), "7S AS 9H"),
        "draw_discard": _Story("5H 9H KH", 2, last, _("one from the pile"), "? ? ? 6C", piled=True),
        "draw_hand": _Story("5H 9H KH", 2, last, _("one from the next hand"), "? ? 6C ? ?"),
        "escape": _Story("5H 9H KH", 2, last, _("away when the trick ends")),
        "escape_at_once": _Story("KH", 0, last, _("away that moment")),
    }
    return stories[value]


def rule_picture(value: object, step: int = 1) -> Node:
    """It only illustrates the rule's sentence, so it has nothing more to say.

    `step` is the direction of play.
    """
    everyone = (0, 1, 2, 3)
    tables: dict[object, _Table] = {
        "clockwise": _Table(1, everyone),
        "anticlockwise": _Table(-1, everyone),
        "off": _Table(step, ()),
        "leader": _Table(-step, (step,), with_hands=True),
        "anyone": _Table(-step, everyone, with_hands=True),
    }
    if value in tables:
        table = Ornament(partial(_paint_table, tables[value]))
        return Column(table.sized(grow=1, least=150), padding=(6, 6))
    story = _story(value)

    def paint(canvas: Canvas, box: FRect) -> None:
        with canvas.facing(box, right_to_left=False):
            _paint_story(story, canvas, box)

    caption = Label(story.outcome, CAPTION.coloured(None).strong.centred).sized(height=32)
    return Column(Ornament(paint).sized(grow=1, least=116), caption, gap=0, padding=(6, 6))


def _paint_story(story: _Story, canvas: Canvas, box: FRect) -> None:
    theme = canvas.theme
    link_height = max(CAPTION.line_height + 12, box.height / 5.5)
    cards = (box.height - link_height) / 2
    above, link, below = rows(box, (cards, link_height, cards))
    width = min(above.height / CARD_ASPECT, above.width / 2.5)

    trick = story.trick.split()
    step = min(width * 1.08, (above.width - width) / max(1, len(trick) - 1))
    centres = [
        above.center + Vector2(step * (n - (len(trick) - 1) / 2), 0) for n in range(len(trick))
    ]
    for number, (name, centre) in enumerate(zip(trick, centres, strict=True)):
        canvas.card(
            Card.parse(name), centre, width, ring=theme.gold if number == story.marked else None
        )
    style = CAPTION.coloured(Role.INK).strong.centred
    foot = centres[story.marked] + Vector2(0, width * CARD_ASPECT / 2 + 3)
    tag = box_at(foot, canvas.text_width(story.mark, style) + 16, style.line_height + 3).clamp(
        box.inflate(12, 0)
    )
    canvas.box(tag, theme.gold)
    canvas.text(story.mark, tag, style)

    canvas.arrow((link.centerx, link.centery + 6), 12, (0, 1), theme.text)
    _paint_outcome(canvas, story, below, width * 0.9)


def _paint_outcome(canvas: Canvas, story: _Story, box: FRect, width: float) -> None:
    names = story.cards.split()
    if not names:
        canvas.star(box.center, width * 1.35)
    drawing = len(set(names)) == 2
    for number, name in enumerate(names):
        face = None if name == "?" else Card.parse(name)
        offset = number - (len(names) - 1) / 2
        if not story.piled:
            lift = -8 if drawing and face else 0
            shift, angle = Vector2(offset * width * 0.36, abs(offset) * 2 + lift), -offset * 6
        elif face:
            shift, angle = Vector2(width * 0.4, -4), -12
        else:
            shift, angle = Vector2(-width * 0.3 * drawing, -number), offset * 5
        canvas.card(face, shift + box.center, width, angle)


def _paint_table(table: _Table, canvas: Canvas, box: FRect) -> None:
    """Four hands round a table. Seat 0, at the foot, is face up and has the lead."""
    step, starts, with_hands = table
    side = min(box.size)
    width, reach = side * 0.16, side * 0.36

    def point(seat: float, distance: float = reach) -> Vector2:
        return box.center + Vector2(0, distance).rotate(90 * seat)

    def hand(faces: Sequence[Card | None], centre: Vector2, width: float) -> None:
        for offset, face in enumerate(faces, -1):
            canvas.card(
                face, centre + Vector2(offset * 0.3, abs(offset) * 0.05) * width, width, -offset * 9
            )

    with canvas.facing(box, right_to_left=False):
        canvas.star(box.center, side * 0.24)
        for seat in range(4):
            hand(
                [None if seat else Card.parse(name) for name in ("4C", "9H", "KS")],
                point(seat),
                width,
            )
        for seat in starts:
            along = [seat + step * (0.33 + 0.033 * n) for n in range(10)]
            edges = (
                [point(at, reach + 2.5) for at in along],
                [point(at, reach - 2.5) for at in along],
            )
            canvas.polygon([*edges[0], *reversed(edges[1])], canvas.theme.gold)
            tip = point(along[-1])
            canvas.arrow(tip, side * 0.05, tip - point(along[-2]), canvas.theme.gold)
            if with_hands:
                hand([None] * 3, point(seat + step / 2, reach * 1.38), width * 0.5)
